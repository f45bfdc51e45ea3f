/* An enemy wanders until it sees a ship, and then hunts it. */
#pragma once

#include "parts/craft/craft.h"
#include "systems/steering.h"

#define RP_SNIPER_LOCK 0.3f  /* the last seconds of its windup, in which its aim no longer follows */
#define RP_SHIELD_SPAN 1.25f /* rad, either side of a bulwark's nose */
#define RP_BOMBER_REACH 2.6f /* m, of its blast */

typedef enum {
    RP_ENEMY_DART,     /* quick, and rams */
    RP_ENEMY_GUNNER,   /* keeps its distance, and shoots straight */
    RP_ENEMY_BANKER,   /* shoots off the walls, even at a ship that has hidden */
    RP_ENEMY_SPLITTER, /* slow, rams, and bursts into darts */
    RP_ENEMY_BOMBER,   /* explodes, next to a ship or wherever it is wrecked */
    RP_ENEMY_BULWARK,  /* reflects bullets from the front, except while it fires */
    RP_ENEMY_SNIPER,   /* shoots from afar, at where a ship is going */
    RP_ENEMY_KEEPER,   /* makes another enemy proof against everything */
    RP_ENEMY_KINDS
} RpEnemyKind;

typedef enum {
    RP_PHYSIQUE_PLAIN,
    RP_PHYSIQUE_NIMBLE, /* sidesteps a shot that is fired straight at it from afar */
    RP_PHYSIQUE_TOUGH,  /* starts with twice the health */
    RP_PHYSIQUES
} RpPhysique;

typedef enum { RP_WANDERING, RP_SEEKING, RP_SEARCHING } RpIntent;

RP_STATE_BEGIN
/* Its stats are the craft's top speed and force, its sight and its wander. Those given as NaN, and a health of 0, are
 * drawn for its kind. */
typedef struct RpEnemy {
    RpCraft craft;
    RpPoint last_seen;
    RpEnemyKind kind;
    RpPhysique physique;
    float sight_distance, sight_angle;
    RpWander wander;

    RpIntent intent;
    float patience; /* seconds before it gives up a search */
    float waking;   /* seconds before it does anything */
    float windup;   /* seconds before it attacks; 0 unless it is about to */
    float stalled;  /* seconds for which it has hardly moved */
    float detour;   /* seconds for which it keeps to `way_out` */
    RpVec way_out;
    float sidestep;     /* seconds until it can sidestep again */
    float warded;       /* seconds for which a keeper's protection still holds */
    RpBodyId ward;      /* whom a keeper protects */
    int32_t engaged_at; /* the world's step, from 1, in which it first saw a ship or was hit; else 0 */
    bool armoured;      /* a bullet that has not bounced cannot hurt it */
    bool meshed;        /* nor can one that has */
    bool spent;         /* it is worth no points, and does not split */
    uint8_t unused;
} RpEnemy;

RP_STATE_END

/* Each ends with NULL. */
extern const char *const rp_enemy_kind_names[RP_ENEMY_KINDS + 1];
extern const char *const rp_physique_names[RP_PHYSIQUES + 1];

RpEnemy rp_enemy_def(RpEnemyKind kind, RpPoint position);

/* What can be seen of it besides its kind. */
typedef enum { RP_TRAIT_ARMOURED, RP_TRAIT_MESHED, RP_TRAIT_NIMBLE, RP_TRAIT_TOUGH, RP_TRAITS } RpTrait;

static inline bool rp_enemy_has_trait(const RpEnemy *enemy, RpTrait trait) {
    return (bool[RP_TRAITS]){enemy->armoured, enemy->meshed, enemy->physique == RP_PHYSIQUE_NIMBLE,
                             enemy->physique == RP_PHYSIQUE_TOUGH}[trait];
}

/* The seconds for which a kind shows its attack before it makes it. */
float rp_enemy_windup(RpEnemyKind kind);
bool rp_enemy_has_shield_up(const RpEnemy *enemy);
/* For a moment it goes that way instead of wandering, unless it has better to do or is getting round something. */
void rp_enemy_lead(RpEnemy *enemy, RpVec way, float seconds);
