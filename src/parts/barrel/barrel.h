/* A barrel that explodes soon after a hard impact or a blast. Its body is a box, three quarters as wide as it is high.
 */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpBarrel {
    RpPoint position; /* of its middle; with the angle, only places it */
    double angle;
    RpBodyId body;
    float size;      /* its height */
    float reach;     /* of the blast */
    float power;     /* of the blast */
    float toughness; /* the joules of the least impact that lights it */
    float fuse;      /* seconds left; 0 until it is lit */
    float fireball;  /* of the blast */
} RpBarrel;
RP_STATE_END

/* A record for rp_part_add. */
RpBarrel rp_barrel_def(RpPoint position);
