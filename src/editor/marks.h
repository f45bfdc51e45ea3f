/* What the editor draws over the world. */
#pragma once

#include "editor/editor.h"

/* The grid, if it is on. It goes over the world, in the scene's `draw`. */
void rp_editor_draw_grid(const RpEditor *editor);
/* The selection, and what the gesture under way would make. First in the scene's `overlay`. */
void rp_editor_draw_marks(const RpEditor *editor, const RpPlay *play);
/* What a tool makes, or its own icon if it has one. */
void rp_draw_tool_icon(RpDrawList *list, RpRect tile, int tool);

/* joint_marks.c */
/* A few words over a point. */
void rp_editor_draw_tag(const RpView *view, RpPoint at, RpColor color, const char *text);
void rp_editor_mark_joints(const RpEditor *editor, const RpWorld *world);
/* Only their loads. */
void rp_editor_mark_loads(const RpEditor *editor, const RpWorld *world, bool names_worst);
/* From no load, at 0, to the most. */
RpColor rp_stress_color(float share);
