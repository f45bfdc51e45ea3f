#include "particles/particles.h"
#include "parts/turret/turret.h"
#include "support.h"
#include "systems/maps/generators.h"
#include "world/keys.h"

#define PILLAR "WWWWWWWWWWWW\nW+         W\nW          W\nW    W     W\nW    W     W\nW    W     W\nWWWWWWWWWWWW"

TEST(thrust_tapers_from_one_and_a_half_times_at_rest_to_half_at_top_speed) {
    for (int i = 0; i <= 4; i++)
        assert_near(rp_craft_thrust((RpVec){0, 1}, (RpVec){(float)i * 2, 0}, 8, 10).y, 15 - 2.5 * i, 1e-5);
    RpWorld *world = empty_world();
    RpBodyId ship = add_ship(world, 0, 0), dart = add_enemy(world, RP_ENEMY_DART, -5, 0);
    ship_of(world, ship)->helm.wish = (RpVec){0, 1};
    run(world, 1);
    assert_near(velocity_of(world, ship).y, 1.5 * 400 / 10 / 60, 1e-5);
    assert_near(velocity_of(world, dart).x, 1.5 * enemy_of(world, dart)->craft.top_force / 10 / 60, 1e-5);
    rp_world_destroy(world);
}

TEST(speed_is_capped_diagonals_are_no_faster_and_friction_stops_it) {
    RpWorld *world = empty_world();
    RpBodyId straight = add_ship(world, 0, 0), slanted = add_ship(world, 0, 5);
    ship_of(world, straight)->helm.wish = (RpVec){1, 0};
    ship_of(world, slanted)->helm.wish = (RpVec){1, 1};
    for (int step = 0; step < 90; step++) {
        run(world, 1);
        assert_at_most(rp_length(velocity_of(world, straight)), 5.5 + 1e-5);
        assert_near(rp_length(velocity_of(world, slanted)), rp_length(velocity_of(world, straight)), 1e-4);
    }
    assert_near(velocity_of(world, straight).x, 5.5, 1e-4);
    ship_of(world, straight)->helm.wish = (RpVec){0, 0};
    run(world, 6);
    assert_in_range(velocity_of(world, straight).x, 3, 4);
    run(world, 60);
    assert_near(rp_length(velocity_of(world, straight)), 0, 0);
    rp_world_destroy(world);
}

TEST(a_ship_slides_along_a_wall_without_catching) {
    RpMap map = {0};
    rp_map_reset(&map, 80, 3);
    memset(map.tiles.items + 81, RP_TILE_FLOOR, 78);
    RpWorld *world = world_on(&map);
    RpBodyId ship = add_ship(world, 1.5, 1.5);
    ship_of(world, ship)->helm.wish = (RpVec){1, -1};
    run(world, 120);
    float speed = velocity_of(world, ship).x;
    assert_true(speed > 4);
    while (place_of(world, ship).x < 70) {
        run(world, 1);
        assert_near(velocity_of(world, ship).x, speed, 0.02);
        assert_near(place_of(world, ship).y, 1 + RP_CRAFT_RADIUS, 0.01);
    }
    rp_world_destroy(world);
    rp_array_free(&map.tiles);
}

static int follow(RpWorld *world, RpParticles *particles, int steps) {
    for (int step = 0; step < steps; step++) {
        run(world, 1);
        rp_particles_follow(particles, world);
    }
    return particles->pools[RP_PARTICLE_EXHAUST].count;
}

TEST(exhaust_streams_at_its_rate_only_under_thrust_and_up_to_its_cap) {
    RpWorld *world = empty_world();
    RpParticles particles = {0};
    RpBodyId ship = add_ship(world, 0, 0);
    assert_int_equal(follow(world, &particles, 30), 0);
    ship_of(world, ship)->helm.wish = (RpVec){1, 0};
    assert_int_equal(follow(world, &particles, 12), RP_EXHAUST_RATE / 5);
    for (int i = 0; i < RP_EXHAUST_RATE / 5; i++) {
        RpParticleLook look = rp_particle_look(&particles, RP_PARTICLE_EXHAUST, i, 1);
        uint32_t red = look.color >> 24, green = look.color >> 16 & 255, blue = look.color >> 8 & 255;
        assert_true(look.velocity.x < 0 && red > 100 && green < red * 3 / 4 && blue < 20);
    }
    assert_true((rp_particle_look(&particles, RP_PARTICLE_EXHAUST, 0, 1).color & 255) < 200);
    ship_of(world, ship)->helm.wish = (RpVec){0, 0};
    assert_int_equal(follow(world, &particles, 40), 0);
    assert_true(velocity_of(world, ship).x >= 0);
    for (int i = 0; i < 200; i++) ship_of(world, add_ship(world, 0, 2 + i))->helm.wish = (RpVec){1, 0};
    assert_int_equal(follow(world, &particles, 10), RP_MAX_EXHAUST);
    rp_particles_free(&particles);
    rp_world_destroy(world);
}

/* A ship that has picked one up, or none for RP_UPGRADES, and then flown and fired for 96 steps. */
static RpWorld *after_upgrade(RpUpgradeKind kind) {
    RpWorld *world = empty_world();
    RpBodyId id = add_ship(world, 0, 0);
    RpUpgrade upgrade = rp_upgrade_def(kind, (RpPoint){0.5, 0});
    if (kind < RP_UPGRADES) add_part(world, RP_PART_UPGRADE, &upgrade);
    run(world, 1);
    ship_of(world, id)->helm = (RpHelm){{0, 1}, {1, 0}, .fire = true};
    run(world, 96);
    rp_craft_hurt(world, &ship_of(world, id)->craft, (RpHurt){.damage = 1});
    return world;
}

TEST(each_upgrade_does_its_own_job_and_then_runs_out) {
    for (RpUpgradeKind kind = 0; kind <= RP_UPGRADES; kind++) {
        RpWorld *world = after_upgrade(kind);
        RpShip *ship = rp_part(world, RP_PART_SHIP, 0);
        assert_int_equal(rp_part_count(world, RP_PART_BULLET), kind == RP_RAPID_FIRE    ? 12
                                                               : kind == RP_SPREAD_SHOT ? 18
                                                                                        : 6);
        assert_int_equal(bullet_at(world, 0)->bounces, kind == RP_MORE_BOUNCES ? 5 : 2);
        assert_int_equal(ship->craft.health, kind == RP_SHIELD ? 10 : 9);
        assert_true((velocity_of(world, ship->craft.body).y > 7) == (kind == RP_SPEED));
        ship->helm.fire = false;
        run(world, 20 * 60);
        for (int i = 0; i < RP_UPGRADES; i++) assert_near(ship->upgrades[i], 0, 0);
        rp_world_destroy(world);
    }
}

static RpIntent intent_toward(double x, double y) {
    RpWorld *world = world_of(PILLAR);
    RpBodyId enemy = add_enemy(world, RP_ENEMY_DART, 2, 4.5);
    add_ship(world, x, y);
    run(world, 1);
    RpIntent intent = enemy_of(world, enemy)->intent;
    rp_world_destroy(world);
    return intent;
}

TEST(an_enemy_sees_only_within_its_distance_and_angle_and_not_through_walls) {
    assert_int_equal(intent_toward(7.9, 4.5), RP_SEEKING);
    assert_int_equal(intent_toward(8.1, 4.5), RP_WANDERING);
    assert_int_equal(intent_toward(4, 2.6), RP_SEEKING);
    assert_int_equal(intent_toward(4, 2.4), RP_WANDERING);
    assert_int_equal(intent_toward(7, 3), RP_WANDERING);
}

TEST(it_seeks_then_goes_to_where_it_last_saw_the_ship_and_gives_up) {
    RpWorld *world = world_of(PILLAR);
    RpBodyId dart = add_enemy(world, RP_ENEMY_DART, 2, 5), ship = add_ship(world, 7.5, 5);
    run(world, 20);
    assert_true(enemy_of(world, dart)->intent == RP_SEEKING && place_of(world, dart).x > 2.5);
    rp_body_set_pose(world->physics, ship, (RpPoint){100, 100}, 0);
    float nearest = INFINITY;
    do {
        run(world, 1);
        nearest = rp_min(nearest, rp_distance(place_of(world, dart), (RpPoint){7.5, 5}));
    } while (enemy_of(world, dart)->intent == RP_SEARCHING && world->steps < 400);
    assert_at_most(nearest, 0.5);
    assert_int_equal(enemy_of(world, dart)->intent, RP_WANDERING);
    rp_world_destroy(world);
}

TEST(a_dart_rams_a_gunner_shoots_straight_and_a_banker_banks) {
    for (RpEnemyKind kind = 0; kind <= RP_ENEMY_BANKER; kind++) {
        RpWorld *world = world_of(PILLAR);
        RpBodyId enemy = add_enemy(world, kind, 2, 5), ship = add_ship(world, 7.5, 5);
        RpEvent hurt = run_until(world, RP_EVENT_HURT, 180);
        assert_true(rp_same_body(hurt.body, ship) && rp_same_body(hurt.other, enemy));
        assert_int_equal(ship_of(world, ship)->craft.health, 8);
        assert_int_equal(hurt.banks, kind == RP_ENEMY_BANKER);
        assert_true(!enemy_of(world, enemy) == (kind == RP_ENEMY_DART));
        rp_world_destroy(world);
    }
}

TEST(a_banker_hits_a_ship_that_it_cannot_see) {
    RpWorld *world = world_of(PILLAR);
    RpEnemy *banker = enemy_of(world, add_enemy(world, RP_ENEMY_BANKER, 2.5, 2.5));
    RpBodyId ship = add_ship(world, 8.5, 2.5);
    banker->intent = RP_SEARCHING, banker->patience = 5, banker->last_seen = place_of(world, ship);
    RpEvent hurt = run_until(world, RP_EVENT_HURT, 120);
    assert_true(rp_same_body(hurt.body, ship) && hurt.banks == 1 && banker->intent == RP_SEARCHING);
    rp_world_destroy(world);
}

TEST(a_wanderer_heads_for_a_point_on_a_circle_ahead) {
    RpRandom random = {1};
    RpWander wander = {1, 2, 30, 0};
    float least = 0, most = 0;
    for (int step = 0; step < 5000; step++) {
        float before = wander.turn;
        RpVec wish = rp_steer_wander(&wander, (RpVec){1, 0}, &random);
        assert_at_most(fabs(rp_wrap_angle(wander.turn - before)), 30.0 / 60 + 1e-5);
        least = rp_min(least, wish.y), most = rp_max(most, wish.y);
    }
    /* The tangents to the circle have a sine of radius / lead. */
    assert_near(least, -0.5, 1e-3);
    assert_near(most, 0.5, 1e-3);
}

TEST(every_stat_varies_within_each_kind) {
    static const char *const stats[] = {"top_speed",     "top_force",   "sight_distance", "sight_angle",
                                        "wander_radius", "wander_lead", "wander_jitter"};
    RpWorld *world = empty_world();
    for (RpEnemyKind kind = 0; kind < RP_ENEMY_KINDS; kind++) {
        RpEnemy def = rp_enemy_def(kind, (RpPoint){0, 0});
        RpEnemy first = *(RpEnemy *)add_part(world, RP_PART_ENEMY, &def);
        const RpEnemy *second = add_part(world, RP_PART_ENEMY, &def);
        for (int i = 0; i < RP_COUNT(stats); i++) {
            const RpProperty *stat = rp_property_find(rp_enemy_kind.schema.properties, stats[i]);
            double ratio = rp_property_get(stat, &first, 0) / rp_property_get(stat, second, 0);
            assert_true(ratio != 1 && ratio > 0.8 / 1.2 && ratio < 1.2 / 0.8);
        }
    }
    rp_world_destroy(world);
}

/* In every five seconds, each gets at least a tile's width away from where it was. */
TEST(enemies_do_not_get_stuck_in_walls) {
    enum { ENEMIES = 9 };
    RpMap map = {0};
    for (uint64_t seed = 0; seed < 8; seed++) {
        if (seed % 2)
            rp_map_halls(&map, (RpHalls){8, 300, 30, false}, seed, NULL);
        else
            rp_map_caves(&map, (RpCaves){40, 24, 0.5f, 5, 1}, seed);
        RpWorld *world = world_on(&map);
        RpBodyId enemies[ENEMIES];
        for (int i = 0; i < ENEMIES; i++) {
            int tile = (i + 1) * map.tiles.count / (ENEMIES + 2);
            while (!rp_map_is_open(&map, tile)) tile = (tile + 1) % map.tiles.count;
            enemies[i] = add_enemy(world, i % RP_ENEMY_KINDS, rp_map_center(&map, tile).x, rp_map_center(&map, tile).y);
        }
        for (int spell = 0; spell < 8; spell++) {
            RpBox roamed[ENEMIES];
            for (int step = 0; step < 300; step++, run(world, 1))
                for (int i = 0; i < ENEMIES; i++) {
                    RpBox here = rp_box_around(place_of(world, enemies[i]), 0);
                    roamed[i] = step ? rp_box_union(roamed[i], here) : here;
                    if (!rp_map_is_open(&map, rp_map_tile_at(&map, here.low))) fail_msg("in a wall");
                }
            for (int i = 0; i < ENEMIES; i++) assert_at_most(1, rp_distance(roamed[i].low, roamed[i].high));
        }
        rp_world_destroy(world);
    }
    rp_array_free(&map.tiles);
}

TEST(in_any_world_the_keys_fly_a_ship_which_trades_shots_with_a_turret) {
    RpWorld *world = rp_world_create(1);
    RpShip def = rp_ship_def((RpPoint){0, 0});
    RpTurret turret = rp_turret_def((RpPoint){7, 0});
    RpBodyId ship = ((RpCraft *)add_part(world, RP_PART_SHIP, &def))->body;
    RpBodyId gun = ((RpCraft *)add_part(world, RP_PART_TURRET, &turret))->body;
    assert_true(rp_same_body(run_until(world, RP_EVENT_HURT, 120).body, ship));
    rp_world_hold_keys(world, 2);
    run(world, 15);
    rp_world_hold_keys(world, 0);
    assert_near(place_of(world, ship).y, 0, 1e-3);
    assert_true(velocity_of(world, ship).x > 2);
    assert_true(rp_same_body(run_until(world, RP_EVENT_WRECK, 180).body, gun));
    rp_world_destroy(world);
}

TEST(only_a_bank_shot_gets_through_armour) {
    RpWorld *world = world_of("WWWWWWWW\nW      W\nW      W\nW+     W\nWWWWWWWW");
    RpBodyId id = add_enemy(world, RP_ENEMY_BANKER, 5, 2.5);
    enemy_of(world, id)->armoured = true;
    enemy_of(world, id)->waking = 10;
    add_bullet(world, (RpPoint){2, 2.5}, (RpVec){12, 0}, 2);
    run(world, 30);
    assert_true(enemy_of(world, id)->craft.health == 3 && !bullet_at(world, 0));
    /* At its image in the top wall, which is at y = 4. */
    add_bullet(world, (RpPoint){2, 2.5}, (RpVec){4 * (float)(place_of(world, id).x - 2), 4 * 3}, 2);
    run(world, 30);
    assert_int_equal(enemy_of(world, id)->craft.health, 1);
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thrust_tapers_from_one_and_a_half_times_at_rest_to_half_at_top_speed),
        cmocka_unit_test(speed_is_capped_diagonals_are_no_faster_and_friction_stops_it),
        cmocka_unit_test(a_ship_slides_along_a_wall_without_catching),
        cmocka_unit_test(exhaust_streams_at_its_rate_only_under_thrust_and_up_to_its_cap),
        cmocka_unit_test(each_upgrade_does_its_own_job_and_then_runs_out),
        cmocka_unit_test(an_enemy_sees_only_within_its_distance_and_angle_and_not_through_walls),
        cmocka_unit_test(it_seeks_then_goes_to_where_it_last_saw_the_ship_and_gives_up),
        cmocka_unit_test(a_dart_rams_a_gunner_shoots_straight_and_a_banker_banks),
        cmocka_unit_test(a_banker_hits_a_ship_that_it_cannot_see),
        cmocka_unit_test(a_wanderer_heads_for_a_point_on_a_circle_ahead),
        cmocka_unit_test(every_stat_varies_within_each_kind),
        cmocka_unit_test(enemies_do_not_get_stuck_in_walls),
        cmocka_unit_test(in_any_world_the_keys_fly_a_ship_which_trades_shots_with_a_turret),
        cmocka_unit_test(only_a_bank_shot_gets_through_armour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
