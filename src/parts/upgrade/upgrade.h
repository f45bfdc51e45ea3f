/* Something that a ship picks up, and then has for a while. */
#pragma once

#include "parts/table.h"

#define RP_UPGRADE_SECONDS 20.0f

typedef enum { RP_MORE_BOUNCES, RP_RAPID_FIRE, RP_SPREAD_SHOT, RP_SHIELD, RP_SPEED, RP_UPGRADES } RpUpgradeKind;

RP_STATE_BEGIN
typedef struct RpUpgrade {
    RpPoint position;
    RpUpgradeKind kind;
    float returns; /* seconds after it is taken; 0 is never */
    float away;    /* seconds until it does */
    uint32_t unused;
} RpUpgrade;
RP_STATE_END

RpUpgrade rp_upgrade_def(RpUpgradeKind kind, RpPoint position);
/* 0xRRGGBBAA */
uint32_t rp_upgrade_color(RpUpgradeKind kind);
