/* One member of a flock. */
#pragma once

#include "base/array.h"
#include "base/state.h"

RP_STATE_BEGIN
/* A flat flock keeps z and vz at 0. */
typedef struct RpBoid {
    float x, y, z;
    float alarm; /* neighbours sense it while it is above 0 */
    float vx, vy, vz;
    union {
        float bank; /* in three dimensions: its roll, in radians */
        struct {
            uint8_t kind;    /* 0 for a, and so on */
            uint8_t sunk;    /* steps since a corner caught it */
            bool rebounding; /* from the pencil line */
            uint8_t unused;
        };
    };
} RpBoid;
RP_STATE_END

typedef RP_ARRAY(RpBoid) RpBoids;
