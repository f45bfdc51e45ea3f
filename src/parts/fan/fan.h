/* A fan blows a stream of air along its own up. Its body is a static box, which feels no recoil. */
#pragma once

#include "parts/table.h"
#include "world/keys.h"

#define RP_FAN_SPREAD 0.12f /* metres to each side for each metre downstream */
#define RP_FAN_DEPTH 0.3f   /* of its width */

RP_STATE_BEGIN
typedef struct RpFan {
    RpPoint position; /* of its middle; with the angle, only places it */
    double angle;
    RpBodyId body;
    float width;
    float reach; /* where the stream has died away */
    float speed; /* of the air as it leaves */
    RpTrigger key;
} RpFan;
RP_STATE_END
