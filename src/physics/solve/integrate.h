/* Outside forces on a body, and its move to the step's end. */
#pragma once

#include "physics/solve/batch.h"

/* From gravity, the air and the forces applied for this step, which it uses up. */
RpQuad rp_take_acceleration(RpPhysics *physics, int index);

/* To where the solver left it. */
void rp_move(RpPhysics *physics, int index, const RpSolverBody *slot, const RpIsland *island);
/* A body with no constraints goes in one exact leap. */
void rp_move_freely(RpPhysics *physics, int index, RpIsland *island);
/* A kinematic body. */
void rp_move_kinematic(RpPhysics *physics, int index);
