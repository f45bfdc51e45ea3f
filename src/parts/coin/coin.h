/* A coin hangs in the air until a ragdoll touches it. The part then stays, to be counted. */
#pragma once

#include "parts/table.h"

#define RP_COIN_RADIUS 0.42f

RP_STATE_BEGIN
typedef struct RpCoin {
    RpPoint position;
    bool taken;
    uint8_t unused[7];
} RpCoin;
RP_STATE_END

int rp_coins_taken(const RpWorld *world);
