/* A gun that turns on the spot. */
#pragma once

#include "parts/craft/craft.h"

RP_STATE_BEGIN
typedef struct RpTurret {
    RpCraft craft;
    float range;
    bool automatic; /* with no ship in sight, it keeps firing the way that it points */
    bool fixed;     /* only places it; otherwise it can fall, and ride on things */
    bool locked;    /* on a ship */
    uint8_t unused;
} RpTurret;
RP_STATE_END

RpTurret rp_turret_def(RpPoint position);
