/* A rocket motor that pushes its body, a box half as wide as it is high, along its own up. */
#pragma once

#include "parts/table.h"
#include "world/keys.h"

RP_STATE_BEGIN
typedef struct RpThruster {
    RpPoint position; /* of its middle; with the angle, only places it */
    double angle;
    RpBodyId body;
    float size; /* its height */
    float force;
    RpTrigger key;
    uint32_t unused;
} RpThruster;
RP_STATE_END
