/* The world's step. */
#pragma once

#include "world/world.h"

/* Advances by RP_STEP. `workers` may be NULL, and never changes the result. */
void rp_world_step(RpWorld *world, RpWorkers *workers);
/* The liquid's part of that, which goes just before and just after a step of the physics. */
void rp_world_begin_flow(RpWorld *world, RpWorkers *workers);
void rp_world_end_flow(RpWorld *world, RpWorkers *workers);
