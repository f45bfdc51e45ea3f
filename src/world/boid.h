/* One member of a flock. */
#pragma once

#include "base/array.h"
#include "base/state.h"

RP_STATE_BEGIN
/* A flat flock keeps z and vz at 0. */
typedef struct RpBoid {
    float x, y, z;
    union {
        float alarm;    /* in three dimensions: neighbours sense it while it is above 0 */
        float waypoint; /* of a capital: the pencil's point that it heads for, from 1; 0 for none */
    };
    float vx, vy, vz;
    union {
        float bank; /* in three dimensions: its roll, in radians */
        struct {
            uint8_t kind;    /* 0 for a, and so on */
            uint8_t sunk;    /* steps since a corner caught it */
            bool rebounding; /* from the pencil line */
            uint8_t rebound_steps;
        };
    };
} RpBoid;
RP_STATE_END

typedef RP_ARRAY(RpBoid) RpBoids;
