/* The world's variables, watches, stop, goal and script, in the editor. */
#pragma once

#include "editor/editor.h"

/* Rows of the open inspector. */
void rp_editor_formula_rows(RpEditor *editor, const RpWorld *world);
/* The script, while the editor shows it. */
void rp_editor_script_panel(RpEditor *editor, const RpWorld *world, RpRect room);
/* Sends an RP_EDIT_SET that is undone by itself. */
void rp_editor_set(RpEditor *editor, double value, const char *format, ...) __attribute__((format(printf, 3, 4)));
