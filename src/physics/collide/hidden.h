/* A body whose shapes are heaped on each other would pair each of them with each of another's. Most lie within the rest
 * and can touch nothing, so the broad phase leaves them out. */
#pragma once

#include "physics/engine.h"

/* After a body has been given its shapes. */
void rp_hide_covered_hulls(RpPhysics *physics, int body);
