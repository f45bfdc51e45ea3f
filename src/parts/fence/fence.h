/* A fence is a strip of tape that boids cannot cross. It has no body. It may let one letter through, or be a gate that
 * is open while one pencil line joins its two dots. */
#pragma once

#include "parts/table.h"

#define RP_FENCE_RADIUS 0.13f
#define RP_DOT_REACH 0.5f /* m: a line that comes this near to a dot touches it */

RP_STATE_BEGIN
typedef struct RpFence {
    RpPoint from, to;
    RpPoint dots[2];
    int32_t passes; /* a letter, or RP_NO_LETTER */
    float opening;  /* from 0 to 1, for the eye */
    bool is_gate, is_open;
    uint8_t unused[6];
} RpFence;
RP_STATE_END

/* Whether a fence that stops this letter lies between two places. */
bool rp_fences_block(const RpWorld *world, RpPoint from, RpPoint to, int letter);
/* What is left of a boid's velocity once it has slid along the fences that it would touch in this step. */
RpVec rp_fences_deflect(const RpWorld *world, RpPoint place, RpVec velocity, float radius, int letter);
