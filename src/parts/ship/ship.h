/* A player's ship. */
#pragma once

#include "parts/craft/craft.h"
#include "parts/ship/perks.h"
#include "parts/upgrade/upgrade.h"
#include "world/keys.h"

#define RP_SHIP_TURN_RATE 9.0 /* rad/s, when keys turn it */
#define RP_DASH_SPEED 12.0f
#define RP_DASH_COOLDOWN 1.2f /* seconds from the start of one dash to the next */

typedef enum {
    RP_PILOT_KEYS,  /* the world's arrow keys fly it, and it fires by itself at whatever it has lined up */
    RP_PILOT_SCENE, /* its `helm` is set before each step */
} RpPilot;

RP_STATE_BEGIN
typedef struct RpHelm {
    RpVec wish;
    RpVec aim; /* where to point at once; if zero, the nose swings round to the wish */
    bool fire, dash;
    uint8_t unused[2];
} RpHelm;

typedef struct RpShip {
    RpCraft craft;
    RpHelm helm;
    RpPilot pilot;
    float upgrades[RP_UPGRADES]; /* the seconds left of each */
    float grace_period;          /* seconds of grace after a hit */
    float dashing;               /* seconds left of a dash, in which nothing can hurt it */
    float dash_cooling;          /* seconds until it can dash again */
    RpVec dash_way;
    RpTrigger dash_key;
    int32_t least_health, most_health; /* to which hits can take it, and repairs */
    int32_t salvage;                   /* gathered toward the next repair */
    RpPerks perks;
    bool padded; /* against its own rebounds, and blasts */
    uint8_t unused;
} RpShip;

RP_STATE_END

RpShip rp_ship_def(RpPoint position);

/* How often its bullets bounce now. */
int rp_ship_bounces(const RpShip *ship);
