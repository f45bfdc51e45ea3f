/* What the player has done in a level, which its challenge can ask about. */
#pragma once

#include "parts/ragdoll/ragdoll.h"

RP_STATE_BEGIN
typedef struct RpFeats {
    int32_t shots, powers;
    int32_t broken;    /* whole bodies that were shattered */
    int32_t felled;    /* targets, since the last shot was fired */
    int32_t best_shot; /* the most that `felled` has been */
    int32_t sunk;      /* targets that went down in liquid */
    int32_t blasts, teleports;
    float glided; /* metres */
    float swung;  /* degrees */
} RpFeats;
RP_STATE_END

/* After each step. `ragdoll` is the one in play, and may be NULL. */
void rp_count_feats(RpFeats *feats, const RpWorld *world, const RpRagdoll *ragdoll);
/* Sets those of the world's variables that are named after one. */
void rp_publish_feats(const RpFeats *feats, RpWorld *world);
