/* A fire that needs no wood: a campfire, or the head of a torch. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpFire {
    RpPoint position; /* of its foot: in the world, or in the frame of the body that it rides on */
    RpBodyId body;
    float size;  /* the height of its flames */
    float fuel;  /* seconds for which it outlasts the last flame that it touched; 0 is for ever */
    float burnt; /* of those */
    bool lit;    /* one that is not catches from any flame, if it `catches` */
    bool catches;
    uint8_t unused[2];
} RpFire;
RP_STATE_END

/* A record for rp_part_add. */
RpFire rp_fire_def(RpPoint position, float size);
/* In the world. `blend` is as for rp_body_pose_between. */
RpPoint rp_fire_foot(const RpWorld *world, const RpFire *fire, float blend);
/* Whether a lit fire or a burning body is within `reach` of a point. Spacemen's suits do not count, nor do torches,
 * nor a fire that rides on `spared`. */
bool rp_flame_near(const RpWorld *world, RpPoint point, float reach, RpBodyId spared);

/* Its hooks, for the kinds whose records begin with a fire. */
bool rp_fire_after_step(RpWorld *world, void *part);
void rp_fire_on_ignite(RpWorld *world, void *part);
void rp_fire_on_douse(RpWorld *world, void *part);
RpOpenFlame rp_fire_flame(const RpWorld *world, const void *part);
