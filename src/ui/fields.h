/* Fields for what is more than a plain line of text: formulas, keys, and text of many lines. */
#pragma once

#include "base/property.h"
#include "ui/ui.h"
#include "world/world.h"

/* Reads a number as rp_number_from_label does, or else plain arithmetic, which may use a world's names if there is one.
 */
bool rp_number_from_arithmetic(const RpProperty *property, const char *text, const RpWorld *world, double *value,
                               RpError *error);
/* What a formula comes to, in words: its value as the property shows it, or its mistake. False for a mistake. */
bool rp_describe_formula(const RpProperty *property, const char *text, const RpWorld *world, RpError *words);

/* Each of these returns the new text when the typing ends, or NULL. It is good until the next field. */

/* A line that helps with whatever is typed after an equals sign. */
const char *rp_ui_formula_field(RpUi *ui, RpRect rect, const char *name, const char *text, const RpProperty *property,
                                const RpWorld *world);
/* Enter starts a line, and Escape or a click elsewhere ends the typing and keeps it. With a `world` it is for a script:
 * it numbers its lines and completes names. `limit` is in bytes. */
const char *rp_ui_text_area(RpUi *ui, RpRect rect, const char *name, const char *text, int limit, const RpWorld *world);

/* A button that takes the next key to be pressed. `no_key` is its word for none. */
RpTrigger rp_ui_key_field(RpUi *ui, RpRect rect, const char *name, RpTrigger key, const char *no_key);
