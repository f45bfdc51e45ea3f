/* A large enemy that only a bank shot can hurt. It knows where every ship is, and fights harder at half health. */
#pragma once

#include "parts/craft/craft.h"

#define RP_BOSS_RADIUS 0.85f
#define RP_BOSS_WINDUP 0.9f /* seconds for which it shows an attack before it makes it */
#define RP_CHARGE_SPEED 10.0f
#define RP_SALVO_SPREAD 0.26 /* rad, between the bullets of a fan */
#define RP_QUEEN_PLATE 0.55f /* rad, from the middle of a plate to its end */
enum { RP_QUEEN_PLATES = 3, RP_SALVO_SIDES = 2 };

typedef enum {
    RP_BOSS_SENTINEL, /* circles a ship, and fires fans and rings */
    RP_BOSS_BULL,     /* charges, rebounding from walls, and is then dazed */
    RP_BOSS_QUEEN,    /* stays behind turning plates, fires spirals and hatches darts */
    RP_BOSS_KINDS
} RpBossKind;

RP_STATE_BEGIN
typedef struct RpBoss {
    RpCraft craft;
    RpBossKind kind;
    int32_t full_health; /* 0, like a health of 0, is filled in */
    float waking;        /* seconds before it does anything */
    float windup;        /* seconds before it attacks; 0 unless it is about to */
    float attacking;     /* seconds left of a charge or a spiral */
    int32_t attacks;     /* that it has begun */
} RpBoss;
RP_STATE_END

/* Ends with NULL. */
extern const char *const rp_boss_kind_names[RP_BOSS_KINDS + 1];

/* At the usual health of its kind. */
RpBoss rp_boss_def(RpBossKind kind, RpPoint position);

static inline bool rp_boss_is_enraged(const RpBoss *boss) { return 2 * boss->craft.health <= boss->full_health; }
/* Whether the attack that a sentinel has begun is a ring, and not a fan. */
static inline bool rp_boss_fires_ring(const RpBoss *boss) { return boss->attacks % 3 == 0; }
