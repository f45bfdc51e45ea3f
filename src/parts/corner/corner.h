/* A corner sucks in the boids of its own letter from a short distance, and repels the others from a longer one. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpCorner {
    RpPoint position;
    int32_t letter;
    float reach; /* within which it catches its own */
    float guard; /* within which it repels the others */
    int32_t taken;
    float gulp;  /* 1 as it takes one, dying away */
    bool closed; /* by a scene's rules, so that it catches none and repels all; it is not saved */
    uint8_t unused[3];
} RpCorner;
RP_STATE_END

/* A record for rp_part_add. */
RpCorner rp_corner_def(RpPoint position);
/* The acceleration of a boid that is not its own. */
RpVec rp_corner_push(const RpCorner *corner, RpPoint place);
/* The first that has a boid of this letter within its reach, or NULL. */
const RpCorner *rp_corner_catching(const RpCorner *corners, int count, RpPoint place, int letter);
/* Credits a boid that has shrunk to nothing to the corner that caught it. */
void rp_corner_count_in(RpWorld *world, RpPoint place, int letter);
