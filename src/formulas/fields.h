/* The numbers and switches that formulas give values to. The commonest are got and set fast enough for every step. */
#pragma once

#include "parts/path.h"

/* A part's field is given by the part, and a shape's by one shape. For `points` the index counts x and y in turn. */
RpField rp_field(RpObject object, const RpPropertyPath *path);
RpPropertyPath rp_field_path(const RpField *field);
const RpProperty *rp_field_property(const RpField *field);
bool rp_field_is(const RpField *field, const char *name);
bool rp_same_field(const RpField *a, const RpField *b);
bool rp_property_takes_formulas(const RpProperty *property);

/* Whether it is the position or the motion of a body, which a run changes. */
bool rp_field_is_motion(const RpField *field);
/* Whether a change would give its part other bodies, or it has placed those and been forgotten. */
bool rp_field_shapes_a_part(const RpWorld *world, const RpField *field);
RpFormulaTiming rp_field_timing(const RpWorld *world, const RpField *field);

/* NaN if it has none. */
double rp_field_get(const RpWorld *world, const RpField *field);
/* Turns a formula's result into what the property can hold. The message reads "gives -1, but must be above 0". */
bool rp_field_accepts(const RpProperty *property, double *value, bool is_followed, RpError *error);
/* The value must have been accepted. `is_followed` vouches that no part needs building again. */
bool rp_field_set(RpWorld *world, const RpField *field, double value, bool is_followed, RpError *error);

/* As within its object in a file: "velocity[0]", "motor.speed", "shapes[1].points[2][0]". */
void rp_field_add_name(RpBytes *text, const RpField *field);
bool rp_field_named(RpObject object, const char *name, RpField *field);
/* Puts its place before the message, as in `joints[2].motor.speed (of "axle"): `, and returns false. */
bool rp_field_blame(const RpWorld *world, const RpField *field, RpError *error);
