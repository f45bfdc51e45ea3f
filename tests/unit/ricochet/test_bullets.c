#include "base/memory.h"
#include "parts/barrel/barrel.h"
#include "parts/turret/turret.h"
#include "support.h"
#include "systems/maps/generators.h"

#define ROOM "WWWWWWWWWWWW\nW+         W\nW          W\nW          W\nW          W\nWWWWWWWWWWWW"

/* A shot from anywhere in a tile; or from its very middle, and at a seam or a corner, where rounding decides. */
static void add_random_shot(RpWorld *world, const RpMap *map, RpRandom *random, bool exact) {
    int tile;
    do tile = rp_random_below(random, map->tiles.count);
    while (!rp_map_is_open(map, tile));
    RpPoint from = rp_map_center(map, tile);
    RpVec velocity;
    if (exact) {
        velocity.x = (float)(4 * rp_random_below(random, 8) - 14);
        velocity.y = (float)(4 * rp_random_below(random, 8) - 14);
    } else {
        from.x += rp_random_between(random, -0.4999f, 0.4999f);
        from.y += rp_random_between(random, -0.4999f, 0.4999f);
        velocity = rp_heading(rp_random_between(random, -4, 4));
        velocity = rp_scale(velocity, rp_random_between(random, 5, 90));
    }
    add_bullet(world, from, velocity, RP_MAX_BOUNCES);
}

/* No two of its open tiles share a side, unless they are of one room: the rest meet only at diagonal gaps. */
static void make_chequers(RpMap *map, RpRandom *random) {
    rp_map_reset(map, 30, 30);
    for (int tile = 0; tile < map->tiles.count; tile++)
        if (rp_map_is_inner(map, tile) && ((tile % 30 + tile / 30) % 2 || rp_random_below(random, 6) == 0))
            map->tiles.items[tile] = RP_TILE_FLOOR;
}

/* A number for each set of tiles that can be walked between, and 0 for wall. */
static int *rooms_of(const RpMap *map) {
    int *rooms = rp_allocate((size_t)map->tiles.count, sizeof *rooms);
    RpInts steps = {0};
    for (int tile = 0; tile < map->tiles.count; tile++) {
        if (rooms[tile] || !rp_map_is_open(map, tile)) continue;
        rp_map_walk(map, tile, &steps);
        for (int other = 0; other < steps.count; other++)
            if (steps.items[other] != RP_NONE) rooms[other] = tile;
    }
    rp_array_free(&steps);
    return rooms;
}

TEST(a_hundred_thousand_shots_never_leak_or_change_speed) {
    enum { MAPS = 50, SHOTS = 2000, STEPS = 24 };
    RpRandom random = {1};
    RpMap map = {0};
    long faults = 0, bounces = 0;
    for (int round = 0; round < MAPS; round++) {
        if (round % 3 == 0) rp_map_halls(&map, (RpHalls){6, 400, 16, false}, (uint64_t)round, NULL);
        if (round % 3 == 1) rp_map_caves(&map, (RpCaves){60, 40, 0.5f, 5, 1}, (uint64_t)round);
        if (round % 3 == 2) make_chequers(&map, &random);
        int *rooms = rooms_of(&map);
        RpWorld *world = world_on(&map);
        for (int i = 0; i < SHOTS; i++) add_random_shot(world, &map, &random, i % 2);
        RpBullet *fired = malloc(SHOTS * sizeof *fired);
        memcpy(fired, bullet_at(world, 0), SHOTS * sizeof *fired);
        for (int step = 0; step < STEPS; step++) {
            run(world, 1);
            assert_int_equal(rp_part_count(world, RP_PART_BULLET), SHOTS);
            const RpBullet *now = bullet_at(world, 0);
            for (int i = 0; i < SHOTS; i++)
                faults +=
                    rooms[rp_map_tile_at(&map, now[i].position)] != rooms[rp_map_tile_at(&map, fired[i].position)] ||
                    fabsf(now[i].velocity.x) != fabsf(fired[i].velocity.x) ||
                    fabsf(now[i].velocity.y) != fabsf(fired[i].velocity.y);
        }
        for (int i = 0; i < SHOTS; i++) bounces += bullet_at(world, i)->banks;
        free(fired);
        free(rooms);
        rp_world_destroy(world);
    }
    assert_int_equal(faults, 0);
    assert_true(bounces > 3L * MAPS * SHOTS);
    rp_array_free(&map.tiles);
}

/* Where straight flight leads, once it is folded back between two walls. */
static double folded(double x, double low, double high) {
    double span = high - low;
    return high - fabs(fmod(fmod(x - low, 2 * span) + 2 * span, 2 * span) - span);
}

/* The room is longer than a block of wall, and the shots are aimed at every seam of tiles, boxes and bodies. */
TEST(in_a_room_a_bullet_follows_the_folded_line_even_through_seams_and_corners) {
    RpMap map = {0};
    rp_map_reset(&map, 32, 6);
    for (int tile = 0; tile < map.tiles.count; tile++)
        if (rp_map_is_inner(&map, tile)) map.tiles.items[tile] = RP_TILE_FLOOR;
    RpWorld *world = world_on(&map);
    RpVec velocities[400];
    int count = 0;
    for (int x = 1; x <= 31; x++)
        for (int y = 1; y <= 5; y += 4)
            for (int skins = -2; skins <= 2; skins++) {
                velocities[count] = (RpVec){(float)x - 20.5f + (float)skins * 0x1p-17f, (float)y - 2.5f};
                add_bullet(world, (RpPoint){20.5, 2.5}, velocities[count++], 100);
            }
    run(world, 300);
    assert_int_equal(rp_part_count(world, RP_PART_BULLET), count);
    for (int i = 0; i < count; i++) {
        assert_near(bullet_at(world, i)->position.x, folded(20.5 + 5.0 * velocities[i].x, 1, 31), 1e-3);
        assert_near(bullet_at(world, i)->position.y, folded(2.5 + 5.0 * velocities[i].y, 1, 5), 1e-3);
    }
    rp_world_destroy(world);
    rp_array_free(&map.tiles);
}

TEST(an_inside_corner_and_a_diagonal_gap_send_it_straight_back_as_one_bounce) {
    const char *const maps[] = {"WWWW\nWWWW\nW+WW\nWWWW", "WWWW\nWW W\nW+WW\nWWWW"};
    for (int i = 0; i < RP_COUNT(maps); i++) {
        RpWorld *world = world_of(maps[i]);
        add_bullet(world, (RpPoint){1.5, 1.5}, (RpVec){3, 3}, 1);
        run(world, 20);
        const RpBullet *bullet = bullet_at(world, 0);
        assert_true(bullet->velocity.x == -3 && bullet->velocity.y == -3 && bullet->banks == 1);
        assert_near(rp_distance(bullet->position, (RpPoint){1.5, 1.5}), 0, 1e-4);
        rp_world_destroy(world);
    }
}

TEST(it_bounces_as_often_as_it_may_and_no_more) {
    RpWorld *world = world_of(ROOM);
    add_bullet(world, (RpPoint){5.5, 3}, (RpVec){0, 12}, 3);
    run(world, 69); /* the fourth wall is 2 + 3 * 4 m away: 70 steps */
    assert_int_equal(bullet_at(world, 0)->banks, 3);
    run(world, 2);
    assert_null(bullet_at(world, 0));
    rp_world_destroy(world);
}

TEST(fired_with_the_nose_against_a_wall_it_stays_on_its_own_side) {
    for (int turn = -8; turn <= 8; turn++) {
        RpWorld *world = world_of("WWWWW\nW W W\nW+W W\nW W W\nWWWWW");
        RpBodyId id = add_ship(world, 1.5, 2.5);
        ship_of(world, id)->helm = (RpHelm){{1, 0}, {1, 0.2f * (float)turn}, .fire = true};
        ship_of(world, id)->craft.health = 100;
        for (int step = 0; step < 90; step++) {
            run(world, 1);
            for (int i = 0; bullet_at(world, i); i++) assert_at_most(bullet_at(world, i)->position.x, 2);
        }
        assert_near(place_of(world, id).x, 2 - RP_CRAFT_RADIUS, 0.01);
        rp_world_destroy(world);
    }
}

TEST(it_hurts_its_owner_only_after_a_bounce) {
    RpWorld *world = world_of(ROOM);
    RpBodyId id = add_ship(world, 4, 3);
    rp_craft_fire(world, &ship_of(world, id)->craft, -RP_PI / 2, 3);
    RpEvent hurt = run_until(world, RP_EVENT_HURT, 120);
    assert_true(rp_same_body(hurt.body, id) && rp_same_body(hurt.other, id) && hurt.banks == 1);
    assert_near((double)world->steps, (2 * 7 - RP_CRAFT_RADIUS) / 14 * 60, 1);
    assert_int_equal(ship_of(world, id)->craft.health, 9);
    rp_world_destroy(world);
}

TEST(a_turret_that_faces_a_wall_does_not_wreck_itself) {
    RpWorld *world = world_of(ROOM);
    RpTurret turret = rp_turret_def((RpPoint){4, 3});
    add_part(world, RP_PART_TURRET, &turret);
    run(world, 600);
    assert_int_equal(rp_part_count(world, RP_PART_TURRET), 1);
    rp_world_destroy(world);
}

TEST(a_bank_shot_goes_where_its_line_shows_and_scores_more) {
    for (int banks = 0; banks < 2; banks++) {
        RpWorld *world = world_of(ROOM);
        RpBodyId ship = add_ship(world, 3, 3), dart = add_enemy(world, RP_ENEMY_DART, 9, 3);
        enemy_of(world, dart)->waking = 60;
        RpVec way = rp_direction((RpVec){3, 2 * (float)banks}, (RpVec){0, 0});
        RpShot shot = rp_shot_trace(world, ship, way, 2, 30);
        assert_true(shot.count == 2 + banks && rp_same_body(shot.victim, dart));
        if (banks) assert_near(rp_distance(shot.points[1], (RpPoint){6, 5}), 0, 1e-4);
        rp_craft_fire(world, &ship_of(world, ship)->craft, rp_heading_angle(way), 3);
        RpEvent wreck = run_until(world, RP_EVENT_WRECK, 60);
        assert_near(wreck.amount, 100 * (1 + banks), 0);
        assert_null(enemy_of(world, dart));
        rp_world_destroy(world);
    }
}

TEST(a_ship_that_flies_into_a_bullet_is_always_hit) {
    for (int i = 0; i < 40; i++) {
        RpWorld *world = empty_world();
        RpBodyId id = add_ship(world, 0, 0);
        int health = ship_of(world, id)->craft.health;
        ship_of(world, id)->helm.wish = (RpVec){1, 0};
        add_bullet(world, (RpPoint){10 + 0.01 * i, 0.1}, (RpVec){-7, 0}, 0);
        assert_true(rp_same_body(run_until(world, RP_EVENT_HURT, 90).body, id));
        assert_int_equal(ship_of(world, id)->craft.health, health - 1);
        assert_null(bullet_at(world, 0));
        rp_world_destroy(world);
    }
}

TEST(any_shape_reflects_it_and_takes_the_momentum_that_it_loses) {
    const RpVec notched[] = {{-1, -1}, {1, -1}, {0.5f, 0}, {1, 1}, {-1, 1}}, line[] = {{-1, -2}, {-1, 0}, {-1, 2}};
    const RpShapeDef shapes[] = {
        rp_circle_def(1),           rp_box_def(2, 2),      rp_capsule_def((RpVec){0, -1}, (RpVec){0, 1}, 1),
        rp_polygon_def(notched, 5), rp_chain_def(line, 3), rp_plane_def((RpVec){-1, 0})};
    for (int i = 0; i < RP_COUNT(shapes); i++) {
        RpWorld *world = empty_world();
        RpBodyDef def = rp_body_def();
        def.spec.type = i < 4 ? RP_DYNAMIC : RP_STATIC;
        RpRot turn = rp_rot(0.7);
        RpBodyId id = rp_part_add_body(world, def, shapes[i], (RpPoint){0, 0}, 0.7);
        /* In the shape's frame it comes in at (4, 3), to the middle of the left side. */
        RpVec in = rp_rotate(turn, (RpVec){4, 3}), out = rp_rotate(turn, (RpVec){-4, 3});
        add_bullet(world, rp_moved((RpPoint){0, 0}, rp_rotate(turn, (RpVec){i == 5 ? -2 : -3, -1.5f})), in, 3);
        run_until(world, RP_EVENT_RICOCHET, 40);
        assert_near(rp_length(rp_sub(bullet_at(world, 0)->velocity, out)), 0, 2e-4);
        const RpBody *body = rp_body(world->physics, id);
        if (i < 4)
            assert_near(rp_length(rp_sub(rp_scale(body->velocity, body->mass), rp_scale(rp_sub(in, out), 0.5f))), 0,
                        1e-3);
        rp_world_destroy(world);
    }
}

TEST(it_sets_off_a_barrel_whose_blast_wrecks_what_is_near) {
    RpWorld *world = world_of(ROOM);
    RpBarrel barrel = rp_barrel_def((RpPoint){8, 3});
    add_part(world, RP_PART_BARREL, &barrel);
    RpBodyId gunner = add_enemy(world, RP_ENEMY_GUNNER, 9, 4);
    enemy_of(world, gunner)->waking = 60;
    add_bullet(world, (RpPoint){3, 3}, (RpVec){14, 0}, 0);
    run_until(world, RP_EVENT_BLAST, 60);
    assert_null(enemy_of(world, gunner));
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_thousand_shots_never_leak_or_change_speed),
        cmocka_unit_test(in_a_room_a_bullet_follows_the_folded_line_even_through_seams_and_corners),
        cmocka_unit_test(an_inside_corner_and_a_diagonal_gap_send_it_straight_back_as_one_bounce),
        cmocka_unit_test(it_bounces_as_often_as_it_may_and_no_more),
        cmocka_unit_test(fired_with_the_nose_against_a_wall_it_stays_on_its_own_side),
        cmocka_unit_test(it_hurts_its_owner_only_after_a_bounce),
        cmocka_unit_test(a_turret_that_faces_a_wall_does_not_wreck_itself),
        cmocka_unit_test(a_bank_shot_goes_where_its_line_shows_and_scores_more),
        cmocka_unit_test(a_ship_that_flies_into_a_bullet_is_always_hit),
        cmocka_unit_test(any_shape_reflects_it_and_takes_the_momentum_that_it_loses),
        cmocka_unit_test(it_sets_off_a_barrel_whose_blast_wrecks_what_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
