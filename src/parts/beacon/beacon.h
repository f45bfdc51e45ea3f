/* A bowl on a stand, which any flame lights for good. */
#pragma once

#include "parts/fire/fire.h"

RP_STATE_BEGIN
typedef struct RpBeacon {
    RpFire fire;  /* in the bowl */
    float height; /* of its stand, for drawing: it has no body */
    uint32_t unused;
} RpBeacon;
RP_STATE_END
