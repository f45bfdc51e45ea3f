/* A magnet pulls metal and the boids of its own letter, and pushes all other boids away. */
#pragma once

#include "parts/table.h"

#define RP_MAGNET_RADIUS 0.55f /* as it is drawn */

RP_STATE_BEGIN
typedef struct RpMagnet {
    RpPoint position;
    RpBodyId body; /* that it rides on, if any */
    int32_t letter;
    float strength; /* m/s^2, close by */
    float reach;    /* at which about a third of that is left */
    bool on;
    uint8_t unused[3];
} RpMagnet;
RP_STATE_END

/* A record for rp_part_add. */
RpMagnet rp_magnet_def(RpPoint position);
/* The acceleration of what it attracts. */
RpVec rp_magnet_pull(const RpMagnet *magnet, RpPoint place);
