/* The cracks of a damaged body, for drawing. They grow with its damage, and stay within it. */
#pragma once

#include "world/part.h"

#define RP_MAX_CRACKS 32

/* A straight stretch, in the body's frame. */
typedef struct RpCrack {
    RpVec from, to;
    float weight; /* 0 to 1: thinner toward the tips */
} RpCrack;

/* Returns how many; at once for a body that is whole. */
int rp_cracks(const RpWorld *world, RpBodyId body, RpCrack cracks[RP_MAX_CRACKS]);
