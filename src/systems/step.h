/* The world's step. */
#pragma once

#include "world/world.h"

/* Advances by RP_STEP. `workers` may be NULL, and never changes the result. */
void rp_world_step(RpWorld *world, RpWorkers *workers);
