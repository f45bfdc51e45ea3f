/* A cloud, whose rain puts out each flame that has nothing over it. The rain is no liquid, and wets nothing else. */
#pragma once

#include "parts/table.h"
#include "world/keys.h"

#define RP_RAIN_WASTES 12.0f /* times as fast as it would burn, the fuel of a fire that has any */

RP_STATE_BEGIN
typedef struct RpCloud {
    RpPoint position; /* of the middle of its base */
    float width, reach;
    float wet, dry; /* seconds of each shower, and between showers */
    RpTrigger key;
    int32_t phase; /* steps since a shower began */
} RpCloud;
RP_STATE_END

bool rp_cloud_is_raining(const RpWorld *world, const RpCloud *cloud);
/* 1 while it rains, and rising to that just before a shower. */
float rp_cloud_darkness(const RpWorld *world, const RpCloud *cloud);
/* How far the rain falls at `x` before it meets a body other than `ignored`. */
float rp_cloud_fall(const RpWorld *world, const RpCloud *cloud, double x, RpBodyId ignored);
