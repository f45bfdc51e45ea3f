/* An enemy wanders until it sees a ship, and then hunts it. */
#pragma once

#include "parts/craft/craft.h"
#include "systems/steering.h"

#define RP_WINDUP_SECONDS 0.55f /* for which an enemy holds its aim, in plain sight, before it fires */

typedef enum {
    RP_ENEMY_DART,   /* quick, and rams */
    RP_ENEMY_GUNNER, /* keeps its distance, and shoots straight */
    RP_ENEMY_BANKER, /* shoots off the walls, even at a ship that has hidden */
    RP_ENEMY_KINDS
} RpEnemyKind;

typedef enum { RP_WANDERING, RP_SEEKING, RP_SEARCHING } RpIntent;

RP_STATE_BEGIN
/* Its stats are the craft's top speed and force, its sight and its wander. Those given as NaN, and a health of 0, are
 * drawn for its kind. */
typedef struct RpEnemy {
    RpCraft craft;
    RpPoint last_seen;
    RpEnemyKind kind;
    float sight_distance, sight_angle;
    RpWander wander;

    RpIntent intent;
    float patience; /* seconds before it gives up a search */
    float waking;   /* seconds before it does anything */
    float windup;   /* seconds before it fires; 0 unless it is about to */
    float stalled;  /* seconds for which it has hardly moved */
    float detour;   /* seconds for which it keeps to `way_out` */
    RpVec way_out;
    bool armoured; /* only a bullet that has bounced can hurt it */
    uint8_t unused[3];
} RpEnemy;

RP_STATE_END

/* Ends with NULL. */
extern const char *const rp_enemy_kind_names[RP_ENEMY_KINDS + 1];

RpEnemy rp_enemy_def(RpEnemyKind kind, RpPoint position);

/* Whether a body is an enemy that a bullet with so many bounces behind it would not hurt. */
static inline bool rp_armour_stops(const RpWorld *world, RpBodyId body, int banks) {
    const RpEnemy *enemy = rp_part_of(world, RP_PART_ENEMY, body);
    return enemy && enemy->armoured && banks == 0;
}
/* For a moment it goes that way instead of wandering, unless it has better to do or is getting round something. */
void rp_enemy_lead(RpEnemy *enemy, RpVec way, float seconds);
