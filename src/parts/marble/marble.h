/* A marble rolls to and fro about where it was placed, and nothing stops it. Its body is a kinematic disc. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpMarble {
    RpPoint position; /* only places it */
    double phase;     /* it is travel * sin(phase) from the middle of its path */
    RpBodyId body;
    RpVec travel;
    float radius;
    float rate; /* of the phase */
    uint32_t color;
    uint32_t unused;
} RpMarble;
RP_STATE_END
