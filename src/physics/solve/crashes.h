/* Bodies that fly together have no contacts with each other, as their paths do not meet. If the first is stopped and
 * they go more than their own width in a step, the rest would pass into it unseen. */
#pragma once

#include "physics/engine.h"

/* After the narrow phase. Gives a swarm that is about to hit something contacts with all that is near it, and the
 * substeps that the shock needs to pass through it. Sets `tracked`. */
void rp_foresee_crashes(RpPhysics *physics);
