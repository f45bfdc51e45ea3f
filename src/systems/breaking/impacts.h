/* Turns impacts into damage, and shatters what has had too much. Only the energy of closing counts, so no load at rest
 * ever does any. */
#pragma once

#include "world/world.h"

#define RP_MIN_IMPACT_SPEED 1.2f /* m/s; a drop of 7 cm */

/* The joules that would break a body, if it were whole, by impacts to one of its shapes. 0 if none would. */
float rp_strength(const RpWorld *world, RpBodyId body, int shape);
/* Cracks or shatters the body, or leaves the impact to the part that owns it. */
void rp_strike(RpWorld *world, const RpImpact *impact, int shape);
/* What a push at a point along a unit vector has to move, as its inverse; 0 unless the body is dynamic. */
float rp_inverse_mass_at(const RpBody *body, RpPoint point, RpVec direction);

/* A phase of the world's step. */
void rp_apply_impacts(RpWorld *world);

bool rp_shape_can_break(const RpShape *shape);

/* Shapes that cannot break stay, as the body; with none of those it goes. Its joints pass to the nearest pieces.
 * The pieces are smaller near `point`, and fly apart at about `scatter` m/s. */
void rp_shatter(RpWorld *world, RpBodyId body, RpPoint point, float scatter);
