/* A prize that hangs in the air until a spaceman touches it. */
#pragma once

#include "parts/table.h"

#define RP_CRYSTAL_RADIUS 0.4f
#define RP_CRYSTAL_FADES_IN 1.0f /* seconds */

RP_STATE_BEGIN
typedef struct RpCrystal {
    RpPoint position;
    float fading; /* seconds for which it is still seen to go */
    bool taken;
    uint8_t unused[3];
} RpCrystal;
RP_STATE_END
