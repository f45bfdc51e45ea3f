/* The world is won when enough bodies have been in its box for long enough. */
#pragma once

#include "parts/table.h"
#include "systems/zone.h"
#include "world/keys.h"

RP_STATE_BEGIN
typedef struct RpGoalZone {
    RpZone zone;
    double held; /* seconds so far */
    float hold;
    int32_t needs;
    RpTrigger key; /* that must be down too */
    uint32_t unused;
} RpGoalZone;
RP_STATE_END
