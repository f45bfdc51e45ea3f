/* Counts the bodies that come into its box, and holds a key down while any is there. */
#pragma once

#include "parts/table.h"
#include "systems/zone.h"
#include "world/keys.h"

RP_STATE_BEGIN
typedef struct RpSensor {
    RpZone zone;
    int32_t entered;
    RpTrigger presses;
} RpSensor;
RP_STATE_END
