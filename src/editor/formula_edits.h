/* The forms of RP_EDIT_SET that concern formulas and names:
 *
 *     body.velocity[0]==speed * 2        a formula; any name in it that means nothing yet becomes a variable
 *     body.name=cart, joint.name=axle    and "fan.name=" for a part; formulas follow the new name
 *     variables[2].max                   with the command's value; also .value, .min, .step, .unit= and .name=
 *     watch[0].formula==ball.x           and .name=
 *     stop==t > 3, goal=, script=...
 *
 * An index just past the last variable or watch adds one, and an empty name removes it. */
#pragma once

#include "editor/selection.h"

/* Whether the text is one of the last three forms, or names something. */
bool rp_is_formula_edit(const char *text);
bool rp_edit_formulas(RpWorld *world, const RpSelection *selection, const char *text, double value, RpError *error);

/* For all that is selected: gives the property a formula, or with NULL takes away any that it has. */
bool rp_set_formulas(RpWorld *world, const RpSelection *selection, const RpPropertyPath *path, const char *text,
                     RpError *error);
/* After an edit that formulas could notice. */
void rp_update_formulas(RpWorld *world);
