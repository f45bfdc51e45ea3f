#include "base/trig.h"
#include "check.h"
#include "formats/world_file.h"
#include "parts/spaceman/ik.h"
#include "parts/spaceman/spaceman.h"
#include "scenes/planet/terrain.h"
#include "world/assembly.h"
#include "world/keys.h"

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8 };

static RpSpaceman *man_of(const RpWorld *world) { return rp_part(world, RP_PART_SPACEMAN, 0); }
static RpPoint hip_of(const RpWorld *world) { return rp_spaceman_joint(world, man_of(world), RP_LEFT_THIGH); }
static const RpBody *limb_of(const RpWorld *world, RpLimb limb) {
    return rp_body(world->physics, man_of(world)->doll.limbs[limb]);
}

static void run(RpWorld *world, double seconds) {
    for (int step = 0; step < seconds * RP_STEPS_PER_SECOND; step++) rp_world_step(world, NULL);
}

static RpWorld *with_man(RpWorld *world, RpMind mind, RpPoint ground) {
    RpSpaceman man = rp_spaceman_def(mind, ground);
    RpError error;
    assert_non_null(rp_part_add(world, RP_PART_SPACEMAN, &man, &error));
    run(world, 1);
    return world;
}

static RpWorld *on_slope(RpMind mind, float slope) {
    RpWorld *world = rp_world_create(1);
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    rp_part_add_body(world, def, rp_plane_def((RpVec){-slope, 1}), (RpPoint){0, 0}, 0);
    return with_man(world, mind, (RpPoint){0, 0.2 * fabsf(slope)});
}

static RpBodyId add_ball(RpWorld *world, float mass, RpPoint at, RpVec velocity) {
    RpBodyDef def = rp_body_def();
    def.spec.mass = mass;
    def.velocity = velocity;
    return rp_part_add_body(world, def, rp_circle_def(0.15f), at, 0);
}

static void assert_stands(const RpWorld *world) {
    assert_int_equal(man_of(world)->posture, RP_STANDING);
    assert_near(rp_wrap_angle(limb_of(world, RP_TORSO)->angle), 0, 0.1);
    assert_true(limb_of(world, RP_HEAD)->position.y > 1.5);
}

static RpBone any_bone(RpRandom *random) {
    RpBone bone = {.length = rp_random_between(random, 0.1f, 0.6f)};
    bone.low = rp_random_between(random, -3, 1);
    bone.high = bone.low + rp_random_between(random, 0.1f, 5);
    return bone;
}

static RpBend any_bend(RpRandom *random, RpBone upper, RpBone lower) {
    RpBend bend = {.upper = rp_random_between(random, upper.low, upper.high)};
    bend.lower = rp_random_between(random, lower.low, lower.high);
    return bend;
}

TEST(ik_meets_any_reachable_goal_and_no_bend_comes_nearer_to_another) {
    RpRandom random = {1};
    for (int round = 0; round < 3000; round++) {
        RpBone upper = any_bone(&random), lower = any_bone(&random);
        bool reachable = round % 4;
        RpVec goal = rp_ik_tip(upper, lower, any_bend(&random, upper, lower));
        if (!reachable) goal = rp_scale(rp_hanging((float)round), rp_random_between(&random, 0, 2));
        RpBend bend = rp_ik_solve(upper, lower, goal);
        assert_true(bend.upper >= upper.low && bend.upper <= upper.high);
        assert_true(bend.lower >= lower.low && bend.lower <= lower.high);
        float miss = rp_length(rp_sub(rp_ik_tip(upper, lower, bend), goal));
        if (reachable) assert_at_most(miss, 1e-3);
        for (int i = 0; !reachable && i < 200; i++)
            assert_at_most(miss,
                           rp_length(rp_sub(rp_ik_tip(upper, lower, any_bend(&random, upper, lower)), goal)) + 1e-4);
    }
}

TEST(his_hand_comes_within_a_centimetre_or_stretches_toward_the_goal) {
    RpWorld *world = on_slope(RP_MIND_NONE, 0);
    RpSpaceman *man = man_of(world);
    const RpVec offsets[] = {{0.4f, 0}, {0.1f, 0.5f}, {0.05f, -0.55f}, {-0.45f, 0.2f}, {0.25f, 0.1f}, {3, 4}, {-5, 0}};
    for (int i = 0; i < RP_COUNT(offsets); i++) {
        man->wish = (RpWish){rp_moved(rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM), offsets[i]), .reaching = true};
        run(world, 0.8);
        float arm = 0.65f, away = rp_distance(rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM), man->wish.goal);
        assert_at_most(rp_distance(rp_spaceman_hand(world, man), man->wish.goal), rp_max(away - arm, 0) + 0.01);
    }
    rp_world_destroy(world);
}

/* Skating is how far an ankle moves while it is planted, and bobbing how far the hips stray from an even height. */
static void check_gait(float slope, float speed) {
    RpWorld *world = on_slope(RP_MIND_NONE, slope);
    RpSpaceman *man = man_of(world);
    man->wish.speed = speed;
    run(world, 1.5);
    RpPoint start = hip_of(world), planted[2];
    double lowest = INFINITY, highest = -INFINITY, skated = 0;
    int down[2] = {0, 0}, stances = 0;
    for (int step = 0; step < 120; step++) {
        rp_world_step(world, NULL);
        lowest = fmin(lowest, hip_of(world).y - slope * hip_of(world).x);
        highest = fmax(highest, hip_of(world).y - slope * hip_of(world).x);
        for (int i = 0; i < 2; i++) {
            RpPoint ankle = rp_spaceman_joint(world, man, i ? RP_RIGHT_FOOT : RP_LEFT_FOOT);
            down[i] = man->feet[i].swing < 1 ? 0 : down[i] + 1;
            if (down[i] == 1) planted[i] = ankle, stances++;
            if (down[i]) skated = fmax(skated, fabs(ankle.x - planted[i].x));
            if (down[i]) assert_at_most(ankle.y - slope * ankle.x, 0.12);
        }
    }
    if (slope == 0) assert_near((hip_of(world).x - start.x) / 2, speed, 0.05 * fabsf(speed));
    assert_true((hip_of(world).x - start.x) / 2 / speed > 0.6 && stances >= 5);
    assert_at_most(skated, 0.01);
    assert_at_most(highest - lowest, 0.01);
    rp_world_destroy(world);
}

TEST(he_walks_and_runs_on_slopes_without_skating_or_bobbing) {
    for (int slope = -1; slope <= 1; slope++) {
        check_gait(0.5f * (float)slope, RP_WALK_SPEED);
        check_gait(0.5f * (float)slope, -RP_RUN_SPEED);
    }
}

TEST(he_stands_still_on_a_slope) {
    RpWorld *world = on_slope(RP_MIND_NONE, 0.6f);
    run(world, 1);
    RpPoint before = hip_of(world);
    run(world, 3);
    assert_at_most(rp_distance(before, hip_of(world)), 0.01);
    rp_world_destroy(world);
}

TEST(he_goes_100_m_over_ten_random_terrains_without_a_fall) {
    RpTerrain *terrain = malloc(sizeof *terrain);
    for (uint64_t seed = 1; seed <= 10; seed++) {
        rp_terrain_from_seed(terrain, seed);
        RpWorld *world = rp_world_create(seed);
        rp_terrain_build(terrain, world);
        with_man(world, RP_MIND_NONE, rp_terrain_point(terrain, 0));
        man_of(world)->wish.speed = (seed % 2 ? -1.0f : 1.0f) * (seed % 4 < 2 ? RP_WALK_SPEED : RP_RUN_SPEED);
        while (fabs(hip_of(world).x) < 100) {
            rp_world_step(world, NULL);
            const RpBody *head = limb_of(world, RP_HEAD);
            assert_true(head->position.y > rp_terrain_height(terrain, 0, head->position.x) + 1.1);
            assert_at_most(world->steps, 80 * RP_STEPS_PER_SECOND);
        }
        rp_world_destroy(world);
    }
    free(terrain);
}

TEST(he_gets_free_when_his_legs_are_through_the_ground) {
    RpWorld *world = rp_world_create(1);
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    rp_part_add_body(world, def, rp_chain_def((RpVec[]){{-20, 0}, {20, 0}}, 2), (RpPoint){0, 0}, 0);
    with_man(world, RP_MIND_NONE, (RpPoint){0, -0.35});
    assert_stands(world);
    assert_true(limb_of(world, RP_LEFT_FOOT)->position.y > 0 && limb_of(world, RP_RIGHT_FOOT)->position.y > 0);
    rp_world_destroy(world);
}

static double jump_height(float strength) {
    RpWorld *world = on_slope(RP_MIND_KEYS, 0);
    man_of(world)->strength = strength;
    double before = hip_of(world).y, top = before;
    for (int step = 0; step < 150; step++) {
        rp_world_hold_keys(world, step == 0 ? UP : 0);
        rp_world_step(world, NULL);
        top = fmax(top, hip_of(world).y);
    }
    assert_stands(world);
    rp_world_destroy(world);
    return top - before;
}

TEST(he_jumps_and_lands_and_higher_when_stronger) {
    assert_near(jump_height(1), 5 * 5 / (2 * 9.81), 0.15);
    assert_near(jump_height(4), 2 * 5 * 5 / (2 * 9.81), 0.25);
}

TEST(he_never_hangs_on_an_edge_that_he_comes_down_beside) {
    for (int i = 0; i < 16; i++) {
        RpWorld *world = on_slope(RP_MIND_KEYS, 0);
        RpBodyDef def = rp_body_def();
        def.spec.type = RP_STATIC;
        RpShapeDef crate = rp_box_def(1.2f, 0.8f);
        crate.spec.friction = crate.spec.static_friction = 1;
        double way = i % 2 ? 1 : -1;
        rp_part_add_body(world, def, crate, (RpPoint){5 + 0.6 * way, 0.4}, 0);
        RpAssembly whole = rp_assembly_of(world, man_of(world)->doll.limbs, RP_LIMBS);
        rp_assembly_place(world, &whole, (RpPoint){5 - way * (0.1 + 0.015 * i), 2.2}, 0);
        run(world, 2.5);
        assert_int_equal(man_of(world)->posture, RP_STANDING);
        rp_world_destroy(world);
    }
}

TEST(the_keys_crouch_turn_and_roll_him) {
    RpWorld *world = on_slope(RP_MIND_KEYS, 0);
    rp_world_hold_keys(world, DOWN);
    run(world, 1);
    assert_at_most(hip_of(world).y, 0.45);
    rp_world_hold_keys(world, LEFT);
    run(world, 2);
    assert_true(man_of(world)->facing == RP_FACING_LEFT && hip_of(world).x < -3);
    rp_world_hold_keys(world, LEFT | DOWN);
    run(world, 2);
    assert_true(limb_of(world, RP_TORSO)->angle > 2 * RP_PI);
    rp_world_hold_keys(world, 0);
    run(world, 3);
    assert_stands(world);
    rp_world_destroy(world);
}

TEST(with_walking_off_he_slumps_and_with_it_on_he_stands) {
    RpWorld *world = on_slope(RP_MIND_NONE, 0);
    for (int round = 0; round < 3; round++) {
        man_of(world)->wish.speed = RP_WALK_SPEED * (float)round;
        run(world, 0.5);
        man_of(world)->wish.speed = 0;
        man_of(world)->walking = false;
        run(world, 3);
        assert_at_most(limb_of(world, RP_HEAD)->position.y, 0.7);
        man_of(world)->walking = true;
        run(world, 2.5);
        assert_stands(world);
    }
    rp_world_destroy(world);
}

TEST(a_knock_makes_him_stumble_and_a_heavy_one_fells_him_for_a_while) {
    for (int heavy = 0; heavy < 2; heavy++) {
        RpWorld *world = on_slope(RP_MIND_NONE, 0);
        RpBodyId ball = add_ball(world, heavy ? 40 : 6, (RpPoint){1, 1.3}, (RpVec){-10, 0});
        run(world, 0.2);
        assert_true(man_of(world)->stagger > 0);
        assert_int_equal(man_of(world)->posture, heavy ? RP_FALLEN : RP_STANDING);
        rp_body_remove(world->physics, ball);
        run(world, 4.5);
        assert_stands(world);
        assert_at_most(hip_of(world).x, -0.05);
        rp_world_destroy(world);
    }
}

TEST(he_picks_a_thing_off_the_ground_and_throws_it_through_a_mark) {
    RpWorld *world = on_slope(RP_MIND_NONE, 0);
    RpSpaceman *man = man_of(world);
    RpBodyId ball = add_ball(world, 1, (RpPoint){-1.2, 0.15}, (RpVec){0, 0});
    rp_spaceman_fetch(man, rp_spaceman_within_reach(world, man, hip_of(world)));
    run(world, 2.5);
    assert_true(rp_same_body(man->held, ball) && rp_body(world->physics, ball)->position.y > 0.9);
    RpPoint mark = {5, 2};
    rp_spaceman_throw(world, man, mark);
    float miss = INFINITY;
    for (int step = 0; step < 120; step++) {
        rp_world_step(world, NULL);
        miss = rp_min(miss, rp_distance(rp_body(world->physics, ball)->position, mark));
    }
    assert_at_most(miss, 0.25);
    assert_int_equal(rp_body(world->physics, ball)->spec.group, 0);
    rp_world_destroy(world);
}

TEST(a_gesture_takes_over_the_arm_and_gives_it_back) {
    RpWorld *world = on_slope(RP_MIND_NONE, 0);
    RpSpaceman *man = man_of(world);
    man->wish = (RpWish){{0.45, 1.1}, .reaching = true};
    rp_spaceman_gesture(man, RP_CHEER);
    run(world, 1.6);
    assert_true(rp_spaceman_hand(world, man).y > 1.7 && man->face.smile > 0.9f);
    run(world, 1);
    assert_at_most(rp_distance(rp_spaceman_hand(world, man), man->wish.goal), 0.01);
    rp_world_destroy(world);
}

TEST(his_weight_bears_on_what_he_stands_on) {
    RpWorld *world = rp_world_create(1);
    RpBodyDef def = rp_body_def();
    def.spec.mass = 50;
    def.spec.fixed_rotation = true;
    RpBodyId tray = rp_part_add_body(world, def, rp_box_def(3, 0.2f), (RpPoint){0, -0.1}, 0);
    RpJointDef rope = rp_joint_def(world->physics, RP_ROPE, tray, (RpBodyId){0}, (RpPoint){0, 0}, (RpPoint){0, 5});
    RpJointId hanger = rp_joint_add(world->physics, &rope);
    with_man(world, RP_MIND_NONE, (RpPoint){0, 0});
    run(world, 1);
    float weight = 9.81f * (50 + rp_assembly_with(world, man_of(world)->doll.limbs[RP_HEAD]).mass);
    double mean = 0;
    for (int step = 0; step < 120; step++) {
        rp_world_step(world, NULL);
        mean += rp_joint_read(world->physics, hanger).force.y / 120;
    }
    assert_near(mean, weight, 0.02 * weight);
    rp_world_destroy(world);
}

TEST(muscles_swell_out_of_the_sleeve_with_the_bend_and_with_strength) {
    RpSpaceman man = rp_spaceman_def(RP_MIND_NONE, (RpPoint){0, 0}), strong = man;
    strong.strength = RP_MAX_STRENGTH;
    for (RpLimb upper = RP_LEFT_UPPER_ARM; upper < RP_LIMBS; upper += 3) {
        float sleeve = rp_limb_size(&man.doll, upper).x / 2;
        assert_at_most(rp_spaceman_girth(&man, upper, 0), sleeve);
        assert_at_most(1.1 * sleeve, rp_spaceman_girth(&man, upper, 2));
        assert_at_most(1.3 * rp_spaceman_girth(&man, upper, 1), rp_spaceman_girth(&strong, upper, 1));
    }
}

/* Of a ball that is too heavy to reach the mark, as it leaves his hand. */
static float throw_speed(float strength) {
    RpWorld *world = on_slope(RP_MIND_NONE, 0);
    RpSpaceman *man = man_of(world);
    man->strength = strength;
    RpBodyId ball = add_ball(world, 2.5f, rp_spaceman_hand(world, man), (RpVec){0, 0});
    rp_spaceman_take(world, man, ball);
    rp_spaceman_throw(world, man, (RpPoint){500, 0});
    while (man->held.serial) rp_world_step(world, NULL);
    float speed = rp_length(rp_body(world->physics, ball)->velocity);
    rp_world_destroy(world);
    return speed;
}

static RpPosture posture_after_a_blow(float strength) {
    RpWorld *world = on_slope(RP_MIND_NONE, 0);
    man_of(world)->strength = strength;
    add_ball(world, 20, (RpPoint){1, 1.3}, (RpVec){-10, 0});
    run(world, 0.2);
    RpPosture posture = man_of(world)->posture;
    rp_world_destroy(world);
    return posture;
}

TEST(four_times_the_strength_throws_twice_as_fast_and_stands_a_felling_blow) {
    assert_near(throw_speed(4) / throw_speed(1), 2, 0.05);
    assert_int_equal(posture_after_a_blow(1), RP_FALLEN);
    assert_int_not_equal(posture_after_a_blow(4), RP_FALLEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ik_meets_any_reachable_goal_and_no_bend_comes_nearer_to_another),
        cmocka_unit_test(his_hand_comes_within_a_centimetre_or_stretches_toward_the_goal),
        cmocka_unit_test(he_walks_and_runs_on_slopes_without_skating_or_bobbing),
        cmocka_unit_test(he_stands_still_on_a_slope),
        cmocka_unit_test(he_goes_100_m_over_ten_random_terrains_without_a_fall),
        cmocka_unit_test(he_gets_free_when_his_legs_are_through_the_ground),
        cmocka_unit_test(he_jumps_and_lands_and_higher_when_stronger),
        cmocka_unit_test(he_never_hangs_on_an_edge_that_he_comes_down_beside),
        cmocka_unit_test(the_keys_crouch_turn_and_roll_him),
        cmocka_unit_test(with_walking_off_he_slumps_and_with_it_on_he_stands),
        cmocka_unit_test(a_knock_makes_him_stumble_and_a_heavy_one_fells_him_for_a_while),
        cmocka_unit_test(he_picks_a_thing_off_the_ground_and_throws_it_through_a_mark),
        cmocka_unit_test(a_gesture_takes_over_the_arm_and_gives_it_back),
        cmocka_unit_test(his_weight_bears_on_what_he_stands_on),
        cmocka_unit_test(muscles_swell_out_of_the_sleeve_with_the_bend_and_with_strength),
        cmocka_unit_test(four_times_the_strength_throws_twice_as_fast_and_stands_a_felling_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
