/* Outside forces on a body, and its move to the step's end. */
#pragma once

#include "physics/solve/batch.h"

/* From gravity, the air and the forces applied for this step, which it uses up. */
RpQuad rp_take_acceleration(RpPhysics *physics, int index);

/* To where the solver left it. */
void rp_move(RpPhysics *physics, int index, const RpSeat *seat, const RpIsland *island);
/* A body with no links goes in one exact leap. */
void rp_fly(RpPhysics *physics, int index, RpIsland *island);
/* A kinematic body. */
void rp_drive(RpPhysics *physics, int index);
