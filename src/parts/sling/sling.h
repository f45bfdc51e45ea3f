/* A sling holds a ragdoll, or any one body, with its centre of mass in the pouch, and throws it against the pull. */
#pragma once

#include "parts/ragdoll/ragdoll.h"

RP_STATE_BEGIN
typedef struct RpSling {
    RpPoint position; /* of the pouch at rest */
    float height;     /* of that above the foot of the post, for drawing: a sling has no body */
    float reach;      /* the longest pull */
    float speed;      /* that this gives a regular ragdoll */
    float twang;      /* 1 at a shot, and fades to 0, for drawing */
    RpVec pull;
    RpVec pouch;   /* from `position`: along the pull, but short of anything solid */
    RpBodyId load; /* a ragdoll's torso; nothing while it is empty */
    RpJointId joint;
} RpSling;
RP_STATE_END

/* A record for rp_part_add. */
RpSling rp_sling_def(RpPoint position);

/* Makes a ragdoll in an empty sling, and returns its torso. Nothing, if the sling is full. */
RpBodyId rp_sling_load(RpWorld *world, RpSling *sling, RpBuild build);
/* Draws the pouch to an offset from `position`, cut down to `reach`. */
void rp_sling_pull(RpWorld *world, RpSling *sling, RpVec pull);
void rp_sling_cancel(RpWorld *world, RpSling *sling);
/* Returns what was the load. With no load, or a pull too short to be meant, it cancels and returns nothing. */
RpBodyId rp_sling_fire(RpWorld *world, RpSling *sling);

/* Whether it would fire. */
bool rp_sling_is_drawn(const RpWorld *world, const RpSling *sling);
RpVec rp_sling_velocity(const RpWorld *world, const RpSling *sling);
/* Where the centre of mass will be, from the pouch on, every 1/20 s until it touches something. False if not drawn. */
bool rp_sling_preview(const RpWorld *world, const RpSling *sling, RpPoint *dots, int count);

/* Whether the Launcher can play a world. */
static inline bool rp_world_is_level(const RpWorld *world) {
    return rp_part_count(world, RP_PART_SLING) && rp_part_count(world, RP_PART_TARGET);
}
