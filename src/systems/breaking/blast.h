/* An explosion: it pushes, damages and lights what is near, unless something static is in the way. */
#pragma once

#include "world/part.h"

#define RP_USUAL_FIREBALL 0.5f

typedef struct RpBlast {
    RpPoint center;
    float reach;    /* where it has faded to nothing */
    float power;    /* N s on each metre of a body's width, at the centre; a barrel has 900 */
    float fireball; /* the share of its reach within which it lights what can burn */
} RpBlast;

void rp_blast(RpWorld *world, RpBlast blast);
