/* Jelly: a soft body of any outline. It is made from an ordinary body, which keeps its name, motion and joints. */
#pragma once

#include "parts/table.h"
#include "systems/soft/soft_body.h"

RP_STATE_BEGIN
typedef struct RpJelly {
    RpSoftBody soft;
    RpPoint position; /* of a block, if it is given no body */
    double angle;
    float stiffness; /* Young's modulus, N/m */
    float damping;   /* the damping ratio of its slowest wobble */
    float density, friction;
    uint32_t color;
    uint32_t unused;
} RpJelly;
RP_STATE_END

/* Turns a body of no part to jelly. Each of its shapes becomes one, and they are welded together. */
bool rp_jellify(RpWorld *world, RpBodyId body, RpError *error);
