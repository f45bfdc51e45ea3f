/* A volcanic vent, which glows for a while and then erupts, over and over. */
#pragma once

#include "parts/fire/fire.h"

RP_STATE_BEGIN
typedef struct RpVent {
    RpFire fire; /* lit while it erupts */
    float every;
    int32_t phase; /* steps since it last began to glow; they run on while it is dormant */
    bool dormant;
    uint8_t unused[7];
} RpVent;
RP_STATE_END

/* From 0 to 1 as it builds up, and 0 after the eruption. */
float rp_vent_pressure(const RpVent *vent);
