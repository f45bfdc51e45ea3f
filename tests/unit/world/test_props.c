#include "parts/bridge/bridge.h"
#include "parts/pad/pad.h"
#include "parts/target/target.h"
#include "support.h"

TEST(a_target_goes_down_at_a_hard_hit_only_and_scores_once) {
    for (int hard = 0; hard < 2; hard++) {
        RpWorld *world = world_of("'bodies': [" GROUND "], 'parts': [{'type': 'target', 'position': [0, 0.4]}]");
        add_body(world, rp_circle_def(0.4f), -1, 0.4, (RpVec){hard ? 20 : 2, 0});
        assert_int_equal(run_counting(world, 2, RP_EVENT_TARGET_DOWN), hard);
        assert_int_equal(rp_targets_left(world), !hard);
        assert_int_equal(rp_body_count(world->physics), 3 - hard);
        rp_world_destroy(world);
    }
}

TEST(a_target_to_topple_must_fall_over) {
    RpWorld *world = world_of("'bodies': [" GROUND
                              "], 'parts': [{'type': 'target', 'position': [0, 0.5], 'size': 1, 'goal': 'topple'}]");
    RpBodyId body = ((const RpTarget *)rp_part(world, RP_PART_TARGET, 0))->body;
    add_body(world, rp_box_def(0.4f, 0.4f), 0, 2, (RpVec){0, -30});
    run(world, 1);
    assert_int_equal(rp_targets_left(world), 1);
    rp_body_apply_impulse(world->physics, body, (RpVec){25, 0}, (RpPoint){0, 1});
    assert_int_equal(run_counting(world, 3, RP_EVENT_POP), 1);
    assert_int_equal(rp_targets_left(world), 0);
    rp_world_destroy(world);
}

TEST(a_target_that_falls_out_is_down_and_a_floating_one_stays) {
    RpWorld *world = world_of("'bounds': [-9, -9, 9, 9], 'parts': [{'type': 'target'}, {'type': 'target', 'position': "
                              "[3, 0], 'floating': true}]");
    assert_int_equal(run_counting(world, 3, RP_EVENT_TARGET_DOWN), 1);
    assert_int_equal(rp_targets_left(world), 1);
    assert_near(totals_of(world).center.y, 0, 0);
    rp_world_destroy(world);
}

TEST(barrels_set_each_other_off_within_their_reach) {
    RpWorld *world = world_of("'bodies': [" GROUND "], 'parts': [{'type': 'barrel', 'position': [0, 0.5]},"
                              "{'type': 'barrel', 'position': [3, 0.5]}, {'type': 'barrel', 'position': [-9, 0.6]}]");
    assert_int_equal(run_counting(world, 1, RP_EVENT_BLAST), 0);
    add_body(world, rp_circle_def(0.4f), 0.2, 2, (RpVec){0, -20});
    assert_int_equal(run_counting(world, 0.6, RP_EVENT_BLAST), 2);
    assert_int_equal(rp_part_count(world, RP_PART_BARREL), 1);
    rp_world_destroy(world);
}

TEST(a_pad_throws_at_its_speed_and_breaks_nothing) {
    static const double drops[] = {0, 0.02, 3, 30};
    for (int i = 0; i < RP_COUNT(drops); i++) {
        RpWorld *world = world_of("'parts': [{'type': 'pad', 'speed': 12}]");
        RpBodyId pane = add_block(world, RP_GLASS, 0.5f, 0.5f, 0, RP_PAD_THICKNESS / 2 + 0.25 + drops[i]);
        assert_int_equal(run_counting(world, sqrt(2 * drops[i] / G) + 12 / G, RP_EVENT_BOUNCE), 1);
        assert_near(body_of(world, pane)->position.y, 0.45 + 12 * 12 / (2 * G), 0.1);
        rp_world_destroy(world);
    }
}

TEST(a_pad_throws_a_ragdoll_whole_but_not_from_its_side) {
    RpWorld *world =
        world_of("'parts': [{'type': 'pad', 'width': 4, 'angle': -0.5}, {'type': 'ragdoll', 'position': [0, 3]}]");
    while (world->steps < 120 && !run_counting(world, RP_STEP, RP_EVENT_BOUNCE)) continue;
    RpVec velocity = rp_ragdoll_velocity(world, rp_part(world, RP_PART_RAGDOLL, 0));
    assert_near(velocity.x * sin(0.5) + velocity.y * cos(0.5), 16, 0.01);
    rp_world_destroy(world);

    world = world_of("'gravity': [0, 0], 'parts': [{'type': 'pad'}]");
    add_body(world, rp_circle_def(0.1f), -2, 0, (RpVec){5, 0});
    assert_int_equal(run_counting(world, 1, RP_EVENT_BOUNCE), 0);
    rp_world_destroy(world);
}

TEST(a_bridge_is_built_at_rest) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        RpRandom random = {seed};
        RpWorld *world = rp_world_create(seed);
        double span = rp_random_between(&random, 4, 14) * (seed % 2 ? 1 : -1);
        RpBridge def = rp_bridge_def((RpPoint){0, 0}, (RpPoint){span, rp_random_between(&random, -1, 1)});
        def.sag = rp_random_between(&random, 0.4f, 1.5f);
        add_part(world, RP_PART_BRIDGE, &def);
        RpPoint built = totals_of(world).center;
        assert_near(built.y, def.to.y / 2 - 2 * def.sag / 3, 0.03);
        run(world, 3);
        assert_at_most(rp_distance(totals_of(world).center, built), 0.05);
        assert_at_most(totals_of(world).top_speed, 0.02);
        rp_world_destroy(world);
    }
}

TEST(a_bridge_bears_what_its_strength_allows) {
    /* A weight W in the middle of a span L with sag s pulls with W L / 4 s, here about 3 kN. */
    for (int strong = 0; strong < 2; strong++) {
        RpWorld *world = rp_world_create(1);
        RpBridge def = rp_bridge_def((RpPoint){-4, 0}, (RpPoint){4, 0});
        def.strength = strong ? 20000 : 2000;
        add_part(world, RP_PART_BRIDGE, &def);
        RpBodyId load = add_block(world, RP_STONE, 1, 1, 0, 0.2);
        assert_int_equal(run_counting(world, 3, RP_EVENT_SNAP) == 0, strong);
        assert_int_equal(body_of(world, load)->position.y > -1, strong);
        rp_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_goes_down_at_a_hard_hit_only_and_scores_once),
        cmocka_unit_test(a_target_to_topple_must_fall_over),
        cmocka_unit_test(a_target_that_falls_out_is_down_and_a_floating_one_stays),
        cmocka_unit_test(barrels_set_each_other_off_within_their_reach),
        cmocka_unit_test(a_pad_throws_at_its_speed_and_breaks_nothing),
        cmocka_unit_test(a_pad_throws_a_ragdoll_whole_but_not_from_its_side),
        cmocka_unit_test(a_bridge_is_built_at_rest),
        cmocka_unit_test(a_bridge_bears_what_its_strength_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
