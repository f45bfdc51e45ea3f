/* A bullet is a point with no body. It flies along the core's rays, and whatever it meets reflects it. */
#pragma once

#include "parts/craft/craft.h"
#include "parts/table.h"

#define RP_MAX_BULLETS 20000 /* guns wait while there are this many */

RP_STATE_BEGIN
typedef struct RpBullet {
    RpPoint position;
    RpVec velocity;
    RpBodyId owner; /* which it passes through until its first bounce */
    int32_t team;
    int32_t bounces; /* that it may make in all; it ends on the next surface */
    int32_t banks;   /* that it has made */
    uint32_t color;
    float life;     /* seconds left */
    float straight; /* metres since its start or last bounce */
    bool shard;     /* thrown off by another: it is weak, never bounces, and spares its owner */
    uint8_t unused[7];
} RpBullet;
RP_STATE_END

RpBullet rp_bullet_def(RpPoint position, RpVec velocity);

/* Fires a bullet from its middle, so that none can start beyond a wall that its nose is against. */
void rp_craft_fire(RpWorld *world, RpCraft *craft, double angle, int bounces);
/* As a mirror would, keeping its length. */
RpVec rp_reflect(RpVec v, RpVec normal);

#define RP_MAX_SHOT_POINTS 8

/* Where a bullet would go, if nothing moved. */
typedef struct RpShot {
    RpPoint points[RP_MAX_SHOT_POINTS]; /* its start, each bounce and its end */
    int count;
    RpBodyId victim; /* the craft that it ends on, or nothing */
    bool hurts;      /* that craft: it is no friend, and has no guard against this shot */
} RpShot;

RpShot rp_shot_trace(const RpWorld *world, RpBodyId shooter, RpVec direction, int bounces, float range);

/* Where to look for a shot. */
typedef struct RpSearch {
    RpPoint goal;
    float range;
    double angle, spread; /* within `spread` either side of `angle`; pi is all round */
} RpSearch;

/* A direction in which a shot bounces once off a wall and then passes through the goal, by the shortest way found.
 * One that would end on a craft without hurting it does not count. */
bool rp_shot_find_bank(const RpWorld *world, RpBodyId shooter, RpSearch search, RpVec *direction);
