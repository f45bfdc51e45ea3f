/* A player's ship, and the upgrades that it picks up. */
#pragma once

#include "systems/combat/craft.h"

#define RP_UPGRADE_SECONDS 20.0f
#define RP_SHIP_TURN_RATE 9.0 /* rad/s, when keys turn it */

typedef enum { RP_MORE_BOUNCES, RP_RAPID_FIRE, RP_SPREAD_SHOT, RP_SHIELD, RP_SPEED, RP_UPGRADES } RpUpgradeKind;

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
    float mercy;                 /* seconds of grace after a hit */
} RpShip;

typedef struct RpUpgrade {
    RpPoint position;
    RpUpgradeKind kind;
    float returns; /* seconds after it is taken; 0 is never */
    float away;    /* seconds until it does */
    uint32_t unused;
} RpUpgrade;
RP_STATE_END

RpShip rp_ship_def(RpPoint position);
RpUpgrade rp_upgrade_def(RpUpgradeKind kind, RpPoint position);
/* 0xRRGGBBAA */
uint32_t rp_upgrade_color(RpUpgradeKind kind);

/* How often its bullets bounce now. */
int rp_ship_bounces(const RpShip *ship);
/* Takes a hit, and gives how much of the damage gets through its shield. */
int rp_ship_withstand(RpShip *ship, int damage);
