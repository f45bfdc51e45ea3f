#include "formats/world_file.h"
#include "parts/barrel/barrel.h"
#include "parts/field/field.h"
#include "parts/sling/sling.h"
#include "support.h"

#include <stdio.h>

/* Every kind of part, and something for each to do. */
static RpWorld *busy_world(void) {
    RpWorld *world = world_of(
        "'title': 'All', 'hint': 'Go', 'shots': ['giant', 'lanky'], 'stars': [1, 2, 3], 'view': [-5, -1, 30, 12],"
        "'bodies': [" GROUND "], 'parts': [{'type': 'sling', 'position': [0, 3]},"
        "{'type': 'barrel', 'position': [12, 0.5]}, {'type': 'barrel', 'position': [16, 0.5], 'fuse': 1.2},"
        "{'type': 'target', 'position': [18, 0.4]}, {'type': 'target', 'position': [20, 0.4], 'goal': 'topple'},"
        "{'type': 'target', 'position': [40, 9], 'floating': true}, {'type': 'pad', 'position': [-8, 0.2]},"
        "{'type': 'bridge', 'from': [13, 3.5], 'to': [21, 4]},"
        "{'type': 'ragdoll', 'position': [-8, 3], 'build': 'bouncy', 'scale': {'left_hand': [3, 3]}}]");
    for (int i = 0; i < 6; i++) add_block(world, RP_WOOD + i, 0.4f, 2, 7 + 0.8 * i, 1);
    RpSling *sling = rp_part(world, RP_PART_SLING, 0);
    rp_sling_load(world, sling, RP_BUILD_REGULAR);
    rp_sling_pull(world, sling, (RpVec){-3, 0.3f});
    rp_sling_fire(world, sling);
    rp_sling_load(world, sling, RP_BUILD_LANKY);
    rp_sling_pull(world, sling, (RpVec){-1, -1});
    return world;
}

TEST(a_copy_carries_on_to_the_bit) {
    RpWorld *world = busy_world(), *copy = rp_world_create(9);
    RpWorkers *workers = rp_workers_create(3);
    int shattered = 0;
    for (int round = 0; round < 8; round++) {
        rp_world_copy(copy, world);
        assert_int_equal(rp_world_bytes(copy), rp_world_bytes(world));
        shattered += run_counting(world, 0.4, RP_EVENT_SHATTER);
        assert_int_not_equal(rp_world_hash(copy, 0), rp_world_hash(world, 0));
        for (int step = 0; step < 24; step++) rp_world_step(copy, workers);
        assert_int_equal(rp_world_hash(copy, 0), rp_world_hash(world, 0));
    }
    assert_true(shattered > 0);
    rp_workers_destroy(workers);
    rp_world_destroy(world);
    rp_world_destroy(copy);
}

TEST(saving_at_any_moment_gives_the_same_bytes_twice) {
    RpWorld *world = busy_world();
    for (int round = 0; round < 30; round++) {
        assert_saves_alike(world);
        run(world, 0.1);
    }
    rp_world_destroy(world);
}

TEST(a_ragdoll_saved_in_flight_flails_on_alike) {
    RpWorld *world = world_of("'parts': [{'type': 'ragdoll', 'velocity': [9, 9]}]"), *loaded = rp_world_create(1);
    RpRagdoll *ragdoll = rp_part(world, RP_PART_RAGDOLL, 0);
    rp_ragdoll_take_off(world, ragdoll);
    run(world, 0.5);
    RpBytes text = {0};
    RpError error;
    assert_true(rp_world_write(world, &text, &error));
    assert_true(rp_world_read(loaded, "saved", text.items, (size_t)text.count, &error));
    run(world, 0.5);
    run(loaded, 0.5);
    const RpRagdoll *twin = rp_part(loaded, RP_PART_RAGDOLL, 0);
    for (int limb = 0; limb < RP_LIMBS; limb++)
        assert_at_most(
            rp_distance(body_of(world, ragdoll->limbs[limb])->position, body_of(loaded, twin->limbs[limb])->position),
            0.02);
    RpRagdoll def = rp_ragdoll_def(RP_BUILD_REGULAR, (RpPoint){0, 0});
    int32_t old_group = body_of(loaded, twin->limbs[0])->spec.group;
    const RpRagdoll *newcomer = add_part(loaded, RP_PART_RAGDOLL, &def);
    assert_int_not_equal(body_of(loaded, newcomer->limbs[0])->spec.group, old_group);
    rp_array_free(&text);
    rp_world_destroy(world);
    rp_world_destroy(loaded);
}

TEST(names_are_unique_among_the_living) {
    RpWorld *world = world_without_gravity();
    RpBodyId a = add_block(world, RP_WOOD, 1, 1, 0, 0), b = add_block(world, RP_WOOD, 1, 1, 5, 0);
    assert_true(rp_world_set_name(world, a, "振り子"));
    assert_true(rp_world_set_name(world, a, "振り子"));
    assert_false(rp_world_set_name(world, b, "振り子"));
    assert_true(rp_world_set_name(world, a, "шар"));
    assert_int_equal(rp_world_find(world, "振り子").serial, 0);
    assert_string_equal(rp_world_name(world, a), "шар");

    rp_body_remove(world->physics, a);
    RpBodyId heir = add_block(world, RP_WOOD, 1, 1, 0, 0);
    assert_null(rp_world_name(world, heir));
    assert_int_equal(rp_world_find(world, "шар").serial, 0);
    assert_true(rp_world_set_name(world, b, "шар"));
    assert_true(rp_world_set_name(world, b, ""));
    assert_null(rp_world_name(world, b));
    rp_world_destroy(world);
}

TEST(two_hundred_thousand_names_are_told_apart) {
    RpPool names = {0};
    char name[32];
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 200000; i++) {
            snprintf(name, sizeof name, "ball %d", i);
            assert_int_equal(rp_pool_find_text(&names, name).entry, pass ? i + 1 : 0);
            assert_int_equal(rp_pool_add_text(&names, name).entry, i + 1);
        }
    rp_pool_free(&names);
}

TEST(the_roll_call_keeps_the_order_of_making) {
    enum { LISTED = 40, MADE = 700 };
    RpWorld *world = world_without_gravity();
    RpRandom random = {5};
    RpBodyId made[MADE];
    for (int i = 0; i < MADE; i++) {
        if (i == LISTED) rp_world_close_list(world);
        if (i >= LISTED) rp_body_remove(world->physics, made[rp_random_below(&random, i)]);
        made[i] = add_block(world, RP_WOOD, 1, 1, 2 * i, 0);
    }
    RpBodyIds roll = {0};
    rp_world_list_bodies(world, &roll);
    int at = 0;
    for (int i = 0; i < MADE; i++) {
        bool alive = rp_body(world->physics, made[i]);
        if (alive || i < LISTED) assert_int_equal(roll.items[at++].serial, alive ? made[i].serial : 0);
    }
    assert_int_equal(roll.count, at);
    rp_array_free(&roll);
    rp_world_destroy(world);
}

TEST(bare_bodies_cost_this_layer_nothing) {
    RpWorld *world = world_with_ground();
    size_t overhead = rp_world_bytes(world) - rp_physics_bytes(world->physics);
    for (int i = 0; i < 100; i++) add_body(world, rp_circle_def(0.3f), 0.31 * (i % 10), 5 + i, (RpVec){0, -30});
    assert_int_equal(run_counting(world, 3, RP_EVENT_IMPACT), 0);
    assert_int_equal(rp_body_count(world->physics), 101);
    assert_int_equal(rp_world_bytes(world) - rp_physics_bytes(world->physics), overhead);
    rp_world_destroy(world);
}

TEST(what_happens_between_steps_is_told_once) {
    RpWorld *world = world_without_gravity();
    run(world, 0.1);
    rp_world_emit(world, (RpEvent){.type = RP_EVENT_POP});
    assert_int_equal(run_counting(world, 0.1, RP_EVENT_POP), 1);
    rp_world_destroy(world);
}

TEST(removing_a_part_leaves_the_others_their_bodies) {
    RpWorld *world = world_without_gravity();
    RpBodyId bodies[3];
    for (int i = 0; i < 3; i++) {
        RpBarrel def = rp_barrel_def((RpPoint){3 * i, 0});
        def.power = (float)i;
        bodies[i] = ((RpBarrel *)add_part(world, RP_PART_BARREL, &def))->body;
    }
    rp_part_remove(world, rp_part_owning(world, bodies[0]));
    assert_null(rp_body(world->physics, bodies[0]));
    for (int i = 1; i < 3; i++) assert_near(((RpBarrel *)rp_part_of(world, RP_PART_BARREL, bodies[i]))->power, i, 0);
    rp_body_remove(world->physics, bodies[2]);
    run(world, RP_STEP);
    assert_int_equal(rp_part_count(world, RP_PART_BARREL), 1);
    assert_near(((RpBarrel *)rp_part_of(world, RP_PART_BARREL, bodies[1]))->power, 1, 0);
    rp_world_destroy(world);
}

TEST(a_handle_stays_with_its_part_whatever_comes_and_goes) {
    enum { ADDED = 500 };
    RpWorld *world = rp_world_create(1);
    RpRandom random = {7};
    RpPartId ids[ADDED];
    bool gone[ADDED] = {0};
    for (int i = 0; i < ADDED; i++) {
        RpParticleField field;
        RpError error;
        rp_record_reset(&rp_field_kind.schema, &field);
        field.strength = (float)i;
        assert_non_null(rp_part_add(world, RP_PART_FIELD, &field, &error));
        ids[i] = rp_part_id(world, RP_PART_FIELD, rp_part_count(world, RP_PART_FIELD) - 1);
        int victim = (int)(rp_random_bits(&random) % (uint64_t)(i + 1));
        rp_part_remove(world, ids[victim]);
        gone[victim] = true;
        for (int n = 0; n <= i; n++) {
            const RpParticleField *found = rp_part_get(world, ids[n]);
            assert_true(gone[n] ? !found : found && found->strength == (float)n);
        }
    }
    rp_world_destroy(world);
}

#define BALL "'shapes': [{'type': 'circle', 'radius': 0.1}]"

TEST(with_no_bounds_what_is_far_off_or_high_up_stays) {
    RpWorld *world = world_of("'bodies': [{'name': 'far', 'position': [20000, 0], " BALL
                              "}, {'name': 'shell', 'velocity': [300, 500], " BALL "}]");
    run(world, 1);
    assert_near(named(world, "far")->position.x, 20000, 0);
    run(world, 99); /* its top, 500^2 / 2g, is 12.7 km up */
    assert_near(named(world, "shell")->position.x, 300 * 100, 1);
    assert_near(named(world, "shell")->position.y, 500 * 100 - G * 100 * 100 / 2, 10);
    rp_world_destroy(world);
}

TEST(with_no_bounds_only_a_long_fall_removes_a_body_and_is_reported) {
    static const RpVec gravities[] = {{0, -1000}, {1000, 0}, {0, 1000}};
    for (int i = 0; i < RP_COUNT(gravities); i++) {
        RpWorld *world = world_without_gravity();
        RpSettings settings = *rp_physics_settings(world->physics);
        settings.gravity = gravities[i];
        rp_physics_set_settings(world->physics, &settings);
        RpBodyId ball = add_body(world, rp_circle_def(0.1f), 0, 0, (RpVec){0, 0});
        /* Something was once moved 8 km down, so the ball may fall 18 km, which takes 6 s. */
        RpBodyId post = add_wall(world, 1, 1, 50, 50);
        rp_body_set_pose(world->physics, post, rp_moved((RpPoint){50, 50}, rp_scale(gravities[i], 8)), 0);
        rp_body_remove(world->physics, post);
        assert_int_equal(run_counting(world, 5.9, RP_EVENT_LOST), 0);
        assert_non_null(rp_body(world->physics, ball));
        assert_int_equal(run_counting(world, 0.2, RP_EVENT_LOST), 1);
        assert_null(rp_body(world->physics, ball));
        assert_int_equal(world->lost, 1);
        rp_world_destroy(world);
    }
}

TEST(given_bounds_are_the_only_limit_and_pass_in_silence) {
    RpWorld *world = world_of("'gravity': [0, -1000], 'bounds': [-9, -50000, 9, 9], 'bodies': [{" BALL "}]");
    run(world, 9.9);
    assert_int_equal(rp_body_count(world->physics), 1);
    assert_int_equal(run_counting(world, 0.2, RP_EVENT_LOST), 0);
    assert_int_equal(rp_body_count(world->physics), 0);
    rp_world_destroy(world);
}

TEST(a_barrel_lights_what_burns_unless_told_not_to) {
    const char *const barrels[] = {"", ", 'fireball': 0"};
    for (int i = 0; i < 2; i++) {
        char members[300];
        snprintf(members, sizeof members,
                 "'gravity': [0, 0], 'bodies': [{'name': 'bale', 'position': [2, 0], 'shapes': [{'type': 'box', "
                 "'size': [1, 1], 'material': 'straw'}]}], 'parts': [{'type': 'barrel', 'fuse': 0.05%s}]",
                 barrels[i]);
        RpWorld *world = world_of(members);
        run(world, 0.1);
        assert_int_equal(rp_world_condition(world, rp_world_find(world, "bale")).burning, i == 0);
        rp_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_bounds_what_is_far_off_or_high_up_stays),
        cmocka_unit_test(with_no_bounds_only_a_long_fall_removes_a_body_and_is_reported),
        cmocka_unit_test(given_bounds_are_the_only_limit_and_pass_in_silence),
        cmocka_unit_test(a_barrel_lights_what_burns_unless_told_not_to),
        cmocka_unit_test(a_copy_carries_on_to_the_bit),
        cmocka_unit_test(saving_at_any_moment_gives_the_same_bytes_twice),
        cmocka_unit_test(a_ragdoll_saved_in_flight_flails_on_alike),
        cmocka_unit_test(names_are_unique_among_the_living),
        cmocka_unit_test(two_hundred_thousand_names_are_told_apart),
        cmocka_unit_test(the_roll_call_keeps_the_order_of_making),
        cmocka_unit_test(bare_bodies_cost_this_layer_nothing),
        cmocka_unit_test(what_happens_between_steps_is_told_once),
        cmocka_unit_test(removing_a_part_leaves_the_others_their_bodies),
        cmocka_unit_test(a_handle_stays_with_its_part_whatever_comes_and_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
