/* The phase of a world's step in which its flocks fly. */
#pragma once

#include "base/workers.h"
#include "world/part.h"

void rp_flocks_step(RpWorld *world, RpWorkers *workers);
