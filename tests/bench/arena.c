#include "arena.h"

#include "parts/bullet/bullet.h"
#include "parts/enemy/enemy.h"
#include "parts/ship/ship.h"
#include "systems/maps/generators.h"

enum { SIDE = 256, ENEMIES = 500, BULLETS = 5000, SHIPS = 2 };

static RpPoint free_place(RpWorld *world) {
    for (;;) {
        RpPoint place;
        place.x = rp_random_below(&world->random, SIDE) + 0.5;
        place.y = rp_random_below(&world->random, SIDE) + 0.5;
        if (!rp_query_point(world->physics, place, RP_CRAFT_RADIUS, (RpQueryFilter){0}).body.serial) return place;
    }
}

void restock_arena(RpWorld *world) {
    RpError error;
    for (int i = rp_part_count(world, RP_PART_SHIP); i < SHIPS; i++) {
        RpShip ship = rp_ship_def(free_place(world));
        rp_part_add(world, RP_PART_SHIP, &ship, &error);
    }
    for (int i = rp_part_count(world, RP_PART_ENEMY); i < ENEMIES; i++) {
        RpEnemy enemy = rp_enemy_def(i % RP_ENEMY_KINDS, free_place(world));
        rp_part_add(world, RP_PART_ENEMY, &enemy, &error);
    }
    for (int i = rp_part_count(world, RP_PART_BULLET); i < BULLETS; i++) {
        RpVec way = rp_heading(rp_random_between(&world->random, 0, 2 * (float)RP_PI));
        RpBullet bullet = rp_bullet_def(free_place(world), rp_scale(way, 14));
        rp_part_add(world, RP_PART_BULLET, &bullet, &error);
    }
}

RpWorld *crowded_arena(void) {
    RpWorld *world = rp_world_create(1);
    RpMap map = {0};
    rp_map_caves(&map, (RpCaves){SIDE, SIDE, 0.42f, 5, 2}, 1);
    rp_map_build_walls(&map, world->physics);
    rp_array_free(&map.tiles);
    restock_arena(world);
    return world;
}
