/* Capitals wait at their home until a finished pencil line touches it, and then march along that line as it was drawn.
 * Where a newer line leads off they take it, and where theirs ends or is barred they take any that goes on. A
 * draught carries off those that have no line to march on. */
#pragma once

#include "parts/flock/flock.h"

/* Moves its waypoint on, and returns the acceleration that it asks for. */
RpVec rp_capital_steering(const RpWorld *world, const RpFlock *flock, RpBoid *boid, RpVec wind);
