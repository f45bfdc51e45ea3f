/* A ruler turns on a pin through its middle, and nothing stops it. Its body is a kinematic capsule. */
#pragma once

#include "parts/table.h"

#define RP_RULER_RADIUS 0.24f

RP_STATE_BEGIN
typedef struct RpRuler {
    RpPoint position; /* with the angle, only places it */
    double angle;
    RpBodyId body;
    float length; /* between the middles of its ends */
    float spin;
} RpRuler;
RP_STATE_END
