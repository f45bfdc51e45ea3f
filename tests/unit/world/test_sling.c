#include "parts/sling/sling.h"
#include "support.h"

#define DOTS 40

static RpSling *loaded_sling(RpWorld *world, RpBuild build) {
    RpSling def = rp_sling_def((RpPoint){-8, 2.4});
    RpSling *sling = add_part(world, RP_PART_SLING, &def);
    assert_true(rp_sling_load(world, sling, build).serial);
    return sling;
}

static void note_pressing(void *context, const RpTouch *touch) { *(bool *)context |= touch->force > 0; }

static bool anything_touches(const RpWorld *world) {
    bool touches = rp_physics_event_count(world->physics) > 0;
    rp_query_touches(world->physics, (RpBodyId){0}, note_pressing, &touches);
    return touches;
}

TEST(the_centre_of_mass_follows_the_dots) {
    for (uint64_t seed = 0; seed < 48; seed++) {
        RpRandom random = {seed};
        RpWorld *world =
            seed % 3 ? world_with_ground() : world_of("'air_density': 1.2, 'wind': [-9, 0], 'bodies': [" GROUND "]");
        RpSling *sling = loaded_sling(world, seed % RP_BUILDS);
        float back = rp_random_between(&random, -4, -1);
        rp_sling_pull(world, sling, (RpVec){back, rp_random_between(&random, -4, -1.8f)});
        RpPoint dots[DOTS];
        assert_true(rp_sling_preview(world, sling, dots, DOTS));
        run(world, RP_STEP * (float)rp_random_below(&random, 30));
        RpRagdoll *ragdoll = rp_ragdoll_of(world, rp_sling_fire(world, sling));

        int dot = 0;
        for (bool touched = false; dot < DOTS && !touched; dot++) {
            assert_at_most(rp_distance(rp_ragdoll_center(world, ragdoll), dots[dot]), 0.02);
            if (dot == 9 && seed % 2) rp_ragdoll_tuck(world, ragdoll);
            for (int step = 0; step < 3; step++) {
                run(world, RP_STEP);
                touched |= anything_touches(world);
            }
        }
        assert_true(dot > 20);
        rp_world_destroy(world);
    }
}

TEST(speed_is_against_the_pull_and_in_proportion) {
    RpWorld *world = world_with_ground();
    RpSling *sling = loaded_sling(world, RP_BUILD_REGULAR);
    rp_sling_pull(world, sling, (RpVec){-sling->reach / 2, 0});
    assert_near(rp_sling_velocity(world, sling).x, sling->speed / 2, 1e-4);
    rp_sling_pull(world, sling, (RpVec){-30, -40});
    RpVec velocity = rp_ragdoll_velocity(world, rp_ragdoll_of(world, rp_sling_fire(world, sling)));
    assert_near(velocity.x, 0.6 * sling->speed, 1e-3);
    assert_near(velocity.y, 0.8 * sling->speed, 1e-3);
    assert_int_equal(run_counting(world, 0.2, RP_EVENT_LAUNCH), 1);
    assert_int_equal(rp_sling_fire(world, sling).serial, 0);
    rp_world_destroy(world);
}

TEST(a_cancelled_or_tiny_pull_keeps_the_ragdoll_which_falls_asleep) {
    for (RpBuild build = 0; build < RP_BUILDS; build++) {
        RpWorld *world = world_with_ground();
        RpSling *sling = loaded_sling(world, build);
        RpBodyId load = sling->load;
        assert_int_equal(rp_sling_load(world, sling, build).serial, 0);
        rp_sling_pull(world, sling, (RpVec){-2, -1});
        run(world, 0.5);
        assert_int_equal(rp_ragdoll_of(world, load)->mood, RP_MOOD_NERVOUS);
        rp_sling_cancel(world, sling);
        RpPoint dots[DOTS];
        assert_false(rp_sling_preview(world, sling, dots, DOTS));
        rp_sling_pull(world, sling, (RpVec){-0.05f, 0});
        assert_int_equal(rp_sling_fire(world, sling).serial, 0);
        run(world, 4);
        assert_true(rp_same_body(sling->load, load));
        assert_at_most(rp_distance(rp_ragdoll_center(world, rp_ragdoll_of(world, load)), sling->position), 0.001);
        assert_false(rp_body_is_awake(world->physics, load));
        rp_world_destroy(world);
    }
}

TEST(it_throws_any_body_and_drops_it_when_removed) {
    RpWorld *world =
        world_of("'bodies': [{'name': 'rock', 'position': [0, 3], 'shapes': [{'type': 'circle', 'radius': 0.5}]}],"
                 "'parts': [{'type': 'sling', 'position': [0, 3], 'load': 'rock'}]");
    RpWorld *copy = rp_world_create(1);
    run(world, 1);
    rp_world_copy(copy, world);
    RpSling *sling = rp_part(world, RP_PART_SLING, 0);
    rp_sling_pull(world, sling, (RpVec){-3, 0});
    rp_sling_fire(world, sling);
    run(world, 1);
    assert_at_most(rp_distance(named(world, "rock")->position, (RpPoint){-3 + 24, 3 - G / 2}), 0.002);

    rp_part_remove(copy, rp_part_id(copy, RP_PART_SLING, 0));
    run(copy, 1);
    assert_near(named(copy, "rock")->position.y, 3 - G / 2, 0.002);
    rp_world_destroy(world);
    rp_world_destroy(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_centre_of_mass_follows_the_dots),
        cmocka_unit_test(speed_is_against_the_pull_and_in_proportion),
        cmocka_unit_test(a_cancelled_or_tiny_pull_keeps_the_ragdoll_which_falls_asleep),
        cmocka_unit_test(it_throws_any_body_and_drops_it_when_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
