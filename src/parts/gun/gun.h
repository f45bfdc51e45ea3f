/* A gun fires light, weightless charges along its own up. Its body is a sensor behind the muzzle. */
#pragma once

#include "parts/table.h"
#include "world/keys.h"

#define RP_GUN_SHOTS 64 /* in flight at once */
#define RP_GUN_DEPTH 1.1f
#define RP_GUN_RIM 0.35f        /* to each side of its mouth */
#define RP_SHOT_GROUP (-999999) /* so that shots pass through each other */
#define RP_SHOT_RADIUS 0.12f

RP_STATE_BEGIN
typedef struct RpGun {
    RpPoint position; /* of its muzzle; with the angle, only places it */
    double angle;
    RpBodyId body;
    RpBodyId shots[RP_GUN_SHOTS]; /* a new one replaces the oldest */
    float width;                  /* of the beam */
    float speed, charge, mass;
    float every, delay; /* seconds between shots, and until the next */
    int32_t fired;
    RpTrigger key;
} RpGun;
RP_STATE_END

/* Removes each shot of any gun for which `takes` is true. */
typedef bool RpShotTest(void *context, const RpBody *shot);
void rp_take_shots(RpWorld *world, RpShotTest *takes, void *context);
