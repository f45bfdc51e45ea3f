#include "support.h"

static void drag(RpWorld *world, RpPoint to, double seconds) {
    RpPoint from = world->hand.goal;
    for (int step = 1, steps = (int)lround(seconds * RP_STEPS_PER_SECOND); step <= steps; step++) {
        rp_hand_move(world, rp_moved(from, rp_scale(rp_between(from, to), (float)step / (float)steps)));
        run(world, RP_STEP);
    }
}

static float shortfall(const RpWorld *world) {
    RpPoint grip;
    assert_true(rp_hand_grip(world, &grip));
    return rp_distance(grip, world->hand.goal);
}

TEST(it_lifts_the_light_and_the_heavy_and_throws_them) {
    static const float densities[] = {0.01f, 10, 1e5f};
    for (int i = 0; i < RP_COUNT(densities); i++) {
        RpWorld *world = world_with_ground();
        RpShapeDef box = rp_box_def(1, 1);
        box.spec.density = densities[i];
        RpBodyId body = add_body(world, box, 0, 0.5, (RpVec){0, 0});
        run(world, 1.5);
        assert_false(rp_hand_grab(world, (RpPoint){5, -1}, 0.1f));
        assert_true(rp_hand_grab(world, (RpPoint){0, -0.05}, 0.1f));
        assert_true(rp_hand_grab(world, (RpPoint){0.1, 1.05}, 0.1f));
        drag(world, (RpPoint){2, 5}, 0.5);
        run(world, 1.5);
        assert_at_most(shortfall(world), 0.05);
        drag(world, (RpPoint){12, 5}, 1);
        rp_hand_release(world);
        run(world, 0.1);
        assert_near(body_of(world, body)->velocity.x, 10, 1.5);
        rp_world_destroy(world);
    }
}

TEST(it_lifts_a_ragdoll_by_any_limb) {
    for (int limb = 0; limb < RP_LIMBS; limb++) {
        RpWorld *world = world_of("'bodies': [" GROUND "], 'parts': [{'type': 'ragdoll', 'position': [0, 1.2]}]");
        const RpRagdoll *ragdoll = rp_part(world, RP_PART_RAGDOLL, 0);
        assert_true(rp_hand_grab(world, body_of(world, ragdoll->limbs[limb])->position, 0));
        drag(world, (RpPoint){1, 5}, 0.5);
        run(world, 2);
        assert_at_most(shortfall(world), 0.15);
        assert_at_most(widest_joint(world, ragdoll), 0.02);
        rp_world_destroy(world);
    }
}

TEST(it_pulls_nothing_through_a_wall) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        RpRandom random = {seed};
        RpWorld *world = world_of("'bodies': [{'type': 'static', 'shapes': [{'type': 'chain',"
                                  "'points': [[-3, -3], [3, -3], [3, 3], [-3, 3], [-3, -3]]}]}]");
        RpRagdoll def = rp_ragdoll_def(RP_BUILD_REGULAR, (RpPoint){0, 0});
        float size = rp_random_between(&random, 0.03f, 0.6f);
        RpBodyId held =
            seed % 3 ? add_body(world, seed % 2 ? rp_circle_def(size) : rp_box_def(size, 1), 0, 0, (RpVec){0, 0})
                     : ((RpRagdoll *)add_part(world, RP_PART_RAGDOLL, &def))->limbs[rp_random_below(&random, RP_LIMBS)];
        assert_true(rp_hand_grab(world, body_of(world, held)->position, 0));
        for (int yank = 0; yank < 6; yank++) {
            double x = rp_random_between(&random, -40, 40);
            rp_hand_move(world, (RpPoint){x, rp_random_between(&random, -40, 40)});
            run(world, 0.4);
            for (int i = 1; i < rp_body_slots(world->physics); i++) {
                RpPoint at = body_of(world, rp_body_at(world->physics, i))->position;
                assert_at_most(fmax(fabs(at.x), fabs(at.y)), 3);
            }
        }
        rp_world_destroy(world);
    }
}

TEST(it_lets_go_of_what_is_gone) {
    RpWorld *world = world_without_gravity();
    RpBodyId body = add_block(world, RP_WOOD, 1, 1, 0, 0);
    assert_true(rp_hand_grab(world, (RpPoint){0, 0}, 0));
    RpJointIds saved = {0};
    rp_world_list_joints(world, &saved);
    assert_int_equal(saved.count, 0);
    rp_body_remove(world->physics, body);
    run(world, RP_STEP);
    assert_int_equal(world->hand.body.serial, 0);
    rp_array_free(&saved);
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lifts_the_light_and_the_heavy_and_throws_them),
        cmocka_unit_test(it_lifts_a_ragdoll_by_any_limb),
        cmocka_unit_test(it_pulls_nothing_through_a_wall),
        cmocka_unit_test(it_lets_go_of_what_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
