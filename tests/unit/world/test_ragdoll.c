#include "parts/ragdoll/anatomy.h"
#include "support.h"
#include "world/assembly.h"

static RpRagdoll *add_ragdoll(RpWorld *world, RpBuild build, double height, RpVec velocity) {
    RpRagdoll def = rp_ragdoll_def(build, (RpPoint){0, height});
    def.velocity = velocity;
    return add_part(world, RP_PART_RAGDOLL, &def);
}

static float extent(const RpWorld *world, const RpRagdoll *ragdoll) {
    float most = 0;
    for (int limb = 0; limb < RP_LIMBS; limb++)
        most = rp_max(most,
                      rp_distance(rp_ragdoll_center(world, ragdoll), body_of(world, ragdoll->limbs[limb])->position));
    return most;
}

static float worst_overbend(const RpWorld *world, const RpRagdoll *ragdoll) {
    float worst = 0;
    for (int limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        const RpJointDef *def = rp_joint(world->physics, ragdoll->joints[limb]);
        float angle = rp_joint_read(world->physics, ragdoll->joints[limb]).angle;
        worst = rp_max(worst, rp_max(def->low - angle, angle - def->high));
    }
    return worst;
}

TEST(its_81_kilograms_are_shared_by_dempsters_fractions) {
    static const double shares[RP_LIMBS] = {0.355, 0.081, 0.142,  0.028,  0.016, 0.006,  0.028, 0.016,
                                            0.006, 0.100, 0.0465, 0.0145, 0.100, 0.0465, 0.0145};
    RpWorld *world = world_without_gravity();
    const RpRagdoll *ragdoll = add_ragdoll(world, RP_BUILD_REGULAR, 7, (RpVec){0, 0});
    assert_near(rp_ragdoll_mass(world, ragdoll), 81, 1e-4);
    assert_at_most(rp_distance(rp_ragdoll_center(world, ragdoll), (RpPoint){0, 7}), 1e-5);
    for (int limb = 0; limb < RP_LIMBS; limb++)
        assert_near(body_of(world, ragdoll->limbs[limb])->mass, 81 * shares[limb], 1e-4);
    rp_world_destroy(world);
}

static RpRagdoll random_ragdoll(RpRandom *random, RpPoint position) {
    RpRagdoll def = rp_ragdoll_def(rp_random_below(random, RP_BUILDS), position);
    def.size = rp_random_between(random, 0.6f, 2);
    for (int i = 0; i < 4; i++) {
        RpVec *scale = &def.scale[rp_random_below(random, RP_LIMBS)];
        scale->x = rp_random_between(random, 0.6f, 2.5f);
        scale->y = rp_random_between(random, 0.6f, 2.5f);
    }
    return def;
}

TEST(shoulders_and_head_keep_their_places_at_any_scale) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        RpRandom random = {seed};
        RpWorld *world = rp_world_create(seed);
        RpRagdoll def = random_ragdoll(&random, (RpPoint){0, 0});
        const RpRagdoll *ragdoll = add_part(world, RP_PART_RAGDOLL, &def);
        const RpBody *torso = body_of(world, ragdoll->limbs[RP_TORSO]);
        RpVec size = rp_shape(world->physics, torso->first_shape)->spec.size;
        for (int side = -1; side <= 1; side += 2) {
            RpJointId shoulder = ragdoll->joints[side < 0 ? RP_LEFT_UPPER_ARM : RP_RIGHT_UPPER_ARM];
            RpVec at = rp_to_local(rp_body_pose(torso), rp_joint_read(world->physics, shoulder).anchor_a);
            assert_near(at.x / size.x, 0.5 * side, 1e-4);
            assert_near(at.y / size.y, 0.5, 0.1);
        }
        assert_near(body_of(world, ragdoll->limbs[RP_HEAD])->position.x, torso->position.x, 1e-5);
        assert_at_most(widest_joint(world, ragdoll), 1e-5);
        assert_at_most(worst_overbend(world, ragdoll), 0);
        rp_world_destroy(world);
    }
}

TEST(it_lies_still_within_five_seconds_with_sleep_off) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        RpRandom random = {seed};
        RpWorld *world = world_with_ground();
        turn_sleep_off(world);
        RpRagdoll def = rp_ragdoll_def(seed % RP_BUILDS, (RpPoint){0, 2.5});
        if (seed >= RP_BUILDS) def.angle = rp_random_between(&random, -3, 3);
        if (seed >= RP_BUILDS) def.velocity.x = rp_random_between(&random, -6, 6);
        const RpRagdoll *ragdoll = add_part(world, RP_PART_RAGDOLL, &def);
        run(world, 5);
        for (int step = 0; step < 30; step++) {
            run(world, RP_STEP);
            assert_at_most(totals_of(world).top_speed, 0.01);
        }
        assert_at_most(widest_joint(world, ragdoll), 0.005);
        assert_at_most(worst_overbend(world, ragdoll), 0.03);
        rp_world_destroy(world);
    }
}

static void assert_limbs_overlap(const RpWorld *world, const RpRagdoll *ragdoll) {
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        RpJointReading joint = rp_joint_read(world->physics, ragdoll->joints[limb]);
        float radii = (rp_limb_size(ragdoll, limb).x + rp_limb_size(ragdoll, rp_limb_parent(limb)).x) / 2;
        assert_non_null(rp_joint(world->physics, ragdoll->joints[limb]));
        assert_at_most(rp_distance(joint.anchor_a, joint.anchor_b), radii);
    }
}

TEST(no_crash_pulls_it_apart) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        RpRandom random = {seed};
        RpWorld *world = world_with_ground();
        add_wall(world, 0.2f, seed % 2 ? 40 : 12, 10, 0);
        RpRagdoll def = seed % 4 ? rp_ragdoll_def(rp_random_below(&random, RP_BUILDS), (RpPoint){0, 7})
                                 : random_ragdoll(&random, (RpPoint){0, 7});
        def.angle = rp_random_between(&random, -3, 3);
        def.velocity = (RpVec){30, rp_random_between(&random, -10, 3)};
        RpRagdoll *ragdoll = add_part(world, RP_PART_RAGDOLL, &def);
        rp_ragdoll_take_off(world, ragdoll);
        for (int step = 0; step < 150; step++) {
            run(world, RP_STEP);
            assert_limbs_overlap(world, ragdoll);
        }
        assert_at_most(worst_overbend(world, ragdoll), 0.1);
        rp_world_destroy(world);
    }
}

/* As round as it can be: nothing sticks out further than its crown. */
static bool is_a_ball(const RpWorld *world, const RpRagdoll *ragdoll) {
    float outermost[RP_LIMBS];
    for (int limb = 0; limb < RP_LIMBS; limb++) {
        const RpBody *body = body_of(world, ragdoll->limbs[limb]);
        outermost[limb] = rp_distance(rp_ragdoll_center(world, ragdoll), body->position) + body->reach;
    }
    for (int limb = 0; limb < RP_LIMBS; limb++)
        if (outermost[limb] > outermost[RP_HEAD]) return false;
    return true;
}

TEST(a_tuck_makes_a_spinning_ball_on_the_same_path) {
    RpWorld *world = rp_world_create(1);
    RpRagdoll *ragdoll = add_ragdoll(world, RP_BUILD_REGULAR, 0, (RpVec){15, 12});
    assert_false(is_a_ball(world, ragdoll));
    rp_ragdoll_take_off(world, ragdoll);
    run(world, 0.5);
    assert_int_equal(ragdoll->mood, RP_MOOD_THRILLED);
    assert_true(rp_ragdoll_tuck(world, ragdoll));
    assert_false(rp_ragdoll_tuck(world, ragdoll));
    run(world, 1);
    RpAssembly ball = rp_assembly_with(world, ragdoll->limbs[RP_HEAD]);
    assert_int_equal(ragdoll->mood, RP_MOOD_DETERMINED);
    assert_true(is_a_ball(world, ragdoll));
    assert_at_most(rp_assembly_spin(world, &ball), -2 * RP_PI);
    assert_at_most(rp_distance(ball.center, (RpPoint){15 * 1.5, 12 * 1.5 - G * 1.5 * 1.5 / 2}), 0.005);
    rp_world_destroy(world);
}

TEST(its_face_follows_a_fall) {
    RpWorld *world = world_with_ground();
    const RpRagdoll *ragdoll = add_ragdoll(world, RP_BUILD_REGULAR, 9, (RpVec){0, 0});
    const RpMood story[] = {RP_MOOD_CALM, RP_MOOD_SCARED, RP_MOOD_HURT, RP_MOOD_DAZED, RP_MOOD_CALM};
    int reached = 0;
    for (int step = 0; step < 400; step++) {
        if (reached < RP_COUNT(story) && ragdoll->mood == story[reached]) reached++;
        run(world, RP_STEP);
    }
    assert_int_equal(reached, RP_COUNT(story));
    rp_world_destroy(world);
}

TEST(the_builds_play_differently) {
    float mass[RP_BUILDS], reach[RP_BUILDS];
    double bounce[RP_BUILDS] = {0};
    for (RpBuild build = 0; build < RP_BUILDS; build++) {
        RpWorld *world = world_with_ground();
        RpRagdoll *ragdoll = add_ragdoll(world, build, 12, (RpVec){0, 0});
        rp_ragdoll_take_off(world, ragdoll);
        run(world, 1);
        mass[build] = rp_ragdoll_mass(world, ragdoll);
        reach[build] = extent(world, ragdoll);
        run(world, 0.8);
        for (int step = 0; step < 90; step++) {
            run(world, RP_STEP);
            bounce[build] = fmax(bounce[build], rp_ragdoll_center(world, ragdoll).y);
        }
        rp_world_destroy(world);
    }
    assert_at_most(2 * mass[RP_BUILD_REGULAR], mass[RP_BUILD_GIANT]);
    assert_at_most(1.3 * reach[RP_BUILD_REGULAR], reach[RP_BUILD_LANKY]);
    assert_at_most(bounce[RP_BUILD_REGULAR], 2);
    double restitution = rp_build_traits(RP_BUILD_BOUNCY)->rebound;
    assert_near(bounce[RP_BUILD_BOUNCY], 12 * restitution * restitution, 1);
}

TEST(it_leaves_the_world_whole) {
    RpWorld *world = world_of("'bounds': [-9, -9, 9, 9], 'parts': [{'type': 'ragdoll'}]");
    for (int step = 0; step < 120; step++) {
        run(world, RP_STEP);
        assert_int_equal(rp_body_count(world->physics), RP_LIMBS * rp_part_count(world, RP_PART_RAGDOLL));
    }
    assert_int_equal(rp_body_count(world->physics), 0);
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_81_kilograms_are_shared_by_dempsters_fractions),
        cmocka_unit_test(shoulders_and_head_keep_their_places_at_any_scale),
        cmocka_unit_test(it_lies_still_within_five_seconds_with_sleep_off),
        cmocka_unit_test(no_crash_pulls_it_apart),
        cmocka_unit_test(a_tuck_makes_a_spinning_ball_on_the_same_path),
        cmocka_unit_test(its_face_follows_a_fall),
        cmocka_unit_test(the_builds_play_differently),
        cmocka_unit_test(it_leaves_the_world_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
