/* A player's ship. */
#pragma once

#include "parts/craft/craft.h"
#include "parts/upgrade/upgrade.h"

#define RP_SHIP_TURN_RATE 9.0 /* rad/s, when keys turn it */

typedef enum {
    RP_PILOT_KEYS,  /* the world's arrow keys fly it, and it fires by itself at whatever it has lined up */
    RP_PILOT_SCENE, /* its `helm` is set before each step */
} RpPilot;

RP_STATE_BEGIN
typedef struct RpHelm {
    RpVec wish;
    RpVec aim; /* where to point at once; if zero, the nose swings round to the wish */
    bool fire;
    uint8_t unused[3];
} RpHelm;

typedef struct RpShip {
    RpCraft craft;
    RpHelm helm;
    RpPilot pilot;
    float upgrades[RP_UPGRADES]; /* the seconds left of each */
    float grace_period;          /* seconds of grace after a hit */
} RpShip;

RP_STATE_END

RpShip rp_ship_def(RpPoint position);

/* How often its bullets bounce now. */
int rp_ship_bounces(const RpShip *ship);
