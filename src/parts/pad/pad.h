/* A spring pad throws whatever lands on it, a ragdoll as a whole, along its own up. Its body is a static box. */
#pragma once

#include "parts/table.h"

#define RP_PAD_THICKNESS 0.4f

RP_STATE_BEGIN
typedef struct RpPad {
    RpPoint position; /* of its middle; with the angle, only places it */
    double angle;
    RpBodyId body;
    float width;
    float speed;  /* at which things leave it; they keep their speed along it */
    float recoil; /* 1 at a throw, and fades to 0, for drawing */
    uint32_t unused;
} RpPad;
RP_STATE_END
