#include "support.h"

bool read_map(RpMap *map, const char *text, RpError *error) {
    RpBytes bytes = {0};
    rp_bytes_add_text(&bytes, text);
    bool read = rp_map_read(map, "test.map", &bytes, error);
    rp_array_free(&bytes);
    return read;
}

RpWorld *empty_world(void) {
    RpWorld *world = rp_world_create(1);
    RpSettings settings = rp_default_settings();
    settings.gravity = (RpVec){0, 0};
    rp_physics_set_settings(world->physics, &settings);
    return world;
}

RpWorld *world_on(const RpMap *map) {
    RpWorld *world = empty_world();
    rp_map_build_walls(map, world->physics);
    return world;
}

RpWorld *world_of(const char *map_text) {
    RpMap map = {0};
    RpError error;
    if (!read_map(&map, map_text, &error)) fail_msg("%s", error.message);
    RpWorld *world = world_on(&map);
    rp_array_free(&map.tiles);
    return world;
}

void *add_part(RpWorld *world, RpPartKindId kind, const void *record) {
    RpError error;
    void *part = rp_part_add(world, kind, record, &error);
    if (!part) fail_msg("%s", error.message);
    return part;
}

RpBodyId add_ship(RpWorld *world, double x, double y) {
    RpShip ship = rp_ship_def((RpPoint){x, y});
    ship.pilot = RP_PILOT_SCENE;
    return ((RpCraft *)add_part(world, RP_PART_SHIP, &ship))->body;
}

RpBodyId add_enemy(RpWorld *world, RpEnemyKind kind, double x, double y) {
    RpEnemy enemy = rp_enemy_def(kind, (RpPoint){x, y});
    enemy.craft.angle = -RP_PI / 2;
    enemy.sight_distance = 6;
    enemy.sight_angle = (float)RP_PI / 2;
    return ((RpCraft *)add_part(world, RP_PART_ENEMY, &enemy))->body;
}

void add_bullet(RpWorld *world, RpPoint position, RpVec velocity, int bounces) {
    RpBullet bullet = rp_bullet_def(position, velocity);
    bullet.bounces = bounces;
    add_part(world, RP_PART_BULLET, &bullet);
}

void run(RpWorld *world, int steps) {
    for (int step = 0; step < steps; step++) rp_world_step(world, NULL);
}

RpEvent run_until(RpWorld *world, RpEventType type, int most_steps) {
    for (int step = 0; step < most_steps; step++) {
        run(world, 1);
        for (int i = 0; i < world->events.count; i++)
            if (world->events.items[i].type == type) return world->events.items[i];
    }
    fail_msg("event %d did not come in %d steps", (int)type, most_steps);
    return (RpEvent){0};
}
