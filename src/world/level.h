/* What a world says about itself. With a sling and targets, this makes it a level. */
#pragma once

#include "base/pool.h"
#include "base/vec.h"

#define RP_STARS 3

RP_STATE_BEGIN
typedef struct RpLevel {
    RpBox view; /* what the camera shows at first; all zero leaves that to it */
    RpBlob title, hint;
    RpBlob shots;            /* an int32_t RpBuild for each ragdoll, in order */
    int32_t stars[RP_STARS]; /* the score that earns each */
} RpLevel;
RP_STATE_END
