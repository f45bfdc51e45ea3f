/* What a world says about itself. With a sling and targets, this makes it a level. */
#pragma once

#include "base/state.h"
#include "base/vec.h"

#define RP_MAX_SHOTS 16
#define RP_STARS 3

RP_STATE_BEGIN
typedef struct RpLevel {
    RpBox view; /* what the camera shows at first; all zero leaves that to it */
    char title[128];
    char hint[512];
    int32_t shots[RP_MAX_SHOTS]; /* the RpBuild of each ragdoll, in order */
    int32_t shot_count;
    int32_t stars[RP_STARS]; /* the score that earns each */
} RpLevel;
RP_STATE_END
