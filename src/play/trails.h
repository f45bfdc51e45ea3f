/* Where charges have been, or all that moves in a world whose bodies attract. */
#pragma once

#include "physics/physics.h"
#include "render/camera.h"
#include "render/list.h"

#define RP_TRAILS 128 /* in a larger crowd, each gets a short streak instead */
#define RP_TRAIL_POINTS 110

typedef struct RpTrail {
    RpVec points[RP_TRAIL_POINTS]; /* a ring */
    uint32_t serial;               /* of its body */
    int laid;
} RpTrail;

/* By body index. All zero has none. */
typedef struct RpTrails {
    RpTrail items[RP_TRAILS];
} RpTrails;

void rp_trails_clear(RpTrails *trails);
/* After each step. */
void rp_trails_lay(RpTrails *trails, const RpPhysics *physics, int step);
void rp_trails_draw(const RpTrails *trails, RpDrawList *list, const RpCamera *camera, const RpPhysics *physics,
                    float blend);
