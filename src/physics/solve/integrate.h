/* A body's move to the step's end. */
#pragma once

#include "physics/solve/plan.h"

/* Its mean acceleration over the step by all but its constraints. */
RpQuad rp_outside_acceleration(const RpPhysics *physics, int index);

/* To where a solver left it. */
void rp_move(RpPhysics *physics, int index, RpQuad velocity, RpQuad offset, const RpIsland *island);
/* A body with no constraints goes in one exact leap. */
void rp_move_freely(RpPhysics *physics, int index, RpIsland *island);
void rp_move_kinematic(RpPhysics *physics, int index);
/* Changes where the step has left it. */
void rp_shift_body(RpPhysics *physics, int index, RpVec by);
