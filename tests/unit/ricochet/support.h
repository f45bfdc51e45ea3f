/* What the tests of Ricochet share. */
#pragma once

#include "check.h"
#include "formats/map_file.h"
#include "parts/bullet/bullet.h"
#include "parts/enemy/enemy.h"
#include "parts/ship/ship.h"
#include "parts/table.h"

bool read_map(RpMap *map, const char *text, RpError *error);
/* Weightless, with the map's walls. */
RpWorld *world_on(const RpMap *map);
RpWorld *world_of(const char *map_text);
RpWorld *empty_world(void);

RpBodyId add_ship(RpWorld *world, double x, double y);
/* It looks along +x, 6 m far and a quarter turn wide. */
RpBodyId add_enemy(RpWorld *world, RpEnemyKind kind, double x, double y);
void add_bullet(RpWorld *world, RpPoint position, RpVec velocity, int bounces);
void *add_part(RpWorld *world, RpPartKindId kind, const void *record);

static inline RpShip *ship_of(const RpWorld *world, RpBodyId id) { return rp_part_of(world, RP_PART_SHIP, id); }
static inline RpEnemy *enemy_of(const RpWorld *world, RpBodyId id) { return rp_part_of(world, RP_PART_ENEMY, id); }
static inline RpBullet *bullet_at(const RpWorld *world, int index) { return rp_part(world, RP_PART_BULLET, index); }
static inline RpPoint place_of(const RpWorld *world, RpBodyId id) { return rp_body(world->physics, id)->position; }
static inline RpVec velocity_of(const RpWorld *world, RpBodyId id) { return rp_body(world->physics, id)->velocity; }

void run(RpWorld *world, int steps);
/* Runs until something of a type happens, and fails if it does not. */
RpEvent run_until(RpWorld *world, RpEventType type, int most_steps);
