#include "support.h"

/* A 2 kg disc of radius 1, and so of inertia 1, on a hinge through its centre. */
static RpJointDef wheel(RpPhysics *physics, double x) {
    return joint_at(physics, RP_HINGE, add_weight(physics, x, 0, rp_circle_def(1), 2), FIXED_WORLD, x, 0);
}

TEST(limits_hold_at_any_angle_even_beyond_a_turn) {
    const float limits[][2] = {{-0.5f, 0.5f}, {0, 3.1f}, {-3.3f, 3.2f}, {-7, 20}, {0, 0}};
    for (int i = 0; i < 4 * RP_COUNT(limits); i++) {
        RpPhysics *physics = space();
        RpJointDef def = wheel(physics, 0);
        double placed = i / 2 % 2 ? 40 : 0;
        rp_body_set_pose(physics, def.a, (RpPoint){0, 0}, placed);
        rp_joint_fit(physics, &def);
        def.limited = true, def.low = limits[i / 4][0], def.high = limits[i / 4][1];
        rp_joint_add(physics, &def);
        for (int step = 0; step < 120; step++) {
            rp_body_apply_torque(physics, def.a, i % 2 ? 30 : -30);
            run(physics, 1);
            assert_near(seen(physics, def.a).angle - placed, (def.low + def.high) / 2, (def.high - def.low) / 2 + 0.01);
        }
        assert_near(seen(physics, def.a).angle - placed, limits[i / 4][i % 2], 0.005);
        rp_physics_destroy(physics);
    }
}

TEST(a_limited_chain_never_pumps_energy_in) {
    RpRandom random = {7};
    for (int trial = 0; trial < 20; trial++) {
        RpPhysics *physics = earth();
        RpBodyId last = FIXED_WORLD;
        for (int i = 0; i < 4; i++) {
            RpBodyId link = add_weight(physics, i + 0.5, 0, rp_box_def(1, 0.1f), random_scale(&random, 0.5f, 5));
            RpJointDef def = joint_at(physics, RP_HINGE, link, last, i, 0);
            def.limited = true, def.low = rp_random_between(&random, -4, 0),
            def.high = rp_random_between(&random, 0, 1);
            rp_joint_add(physics, &def);
            last = link;
        }
        double least = 0, scale = totals_of(physics).mass * G * 2;
        for (int span = 0; span < 80; span++) {
            /* A blow on a limit keeps some energy in the joints for a step or two. */
            double peak = -INFINITY;
            for (int step = 0; step < 5; step++) run(physics, 1), peak = fmax(peak, energy_of(physics));
            assert_at_most(peak - least, 0.01 * scale);
            least = fmin(least, peak);
        }
        rp_physics_destroy(physics);
    }
}

TEST(a_motor_gives_its_torque_until_it_has_its_speed) {
    RpPhysics *physics = rp_physics_create();
    RpJointDef def = wheel(physics, 0);
    def.motorised = true, def.motor_speed = -5, def.motor_force = 2;
    RpJointId joint = rp_joint_add(physics, &def);
    run(physics, 60);
    assert_near(seen(physics, def.a).spin, -2, 0.02);
    assert_near(rp_joint_read(physics, joint).torque, -2, 0.01);
    assert_near(rp_joint_read(physics, joint).force.y, 2 * G, 0.05);
    run(physics, 120);
    assert_near(seen(physics, def.a).spin, -5, 1e-3);
    rp_physics_destroy(physics);
}

TEST(tone_yields_to_a_torque_by_hookes_law) {
    RpPhysics *physics = space();
    RpJointDef def = wheel(physics, 0);
    def.muscle_stiffness = 50, def.muscle_damping = 10, def.muscle_angle = 0.4f;
    rp_joint_add(physics, &def);
    for (int step = 0; step < 180; step++) rp_body_apply_torque(physics, def.a, 15), run(physics, 1);
    assert_near(seen(physics, def.a).angle, 0.4 + 15.0 / 50, 1e-3);
    rp_physics_destroy(physics);
}

TEST(springy_anchors_stretch_by_hookes_law_however_far) {
    const float stiffnesses[] = {20, 400, 8000};
    for (int i = 0; i < 2 * RP_COUNT(stiffnesses); i++) {
        RpPhysics *physics = earth();
        RpJointDef def = wheel(physics, 0);
        def.stiffness = stiffnesses[i / 2], def.damping = i % 2 ? 2 * sqrtf(2 * def.stiffness) : 0;
        rp_joint_add(physics, &def);
        double sag = 2 * G / def.stiffness, lowest = 0;
        for (int step = 0; step < 240; step++) run(physics, 1), lowest = fmin(lowest, seen(physics, def.a).position.y);
        /* Undamped, it overshoots to twice its sag at most. */
        assert_near(lowest, i % 2 ? -sag : -1.5 * sag, (i % 2 ? 0.01 : 0.51) * sag);
        rp_physics_destroy(physics);
    }
}

TEST(a_weld_holds_a_cantilever_and_reads_its_load) {
    RpPhysics *physics = earth();
    RpBodyId inner = add_weight(physics, 1, 0, rp_box_def(2, 0.2f), 3),
             outer = add_weight(physics, 3, 0, rp_box_def(2, 0.2f), 5);
    RpJointDef root = joint_at(physics, RP_WELD, inner, FIXED_WORLD, 0, 0),
               middle = joint_at(physics, RP_WELD, outer, inner, 2, 0);
    RpJointId joints[] = {rp_joint_add(physics, &root), rp_joint_add(physics, &middle)};
    run(physics, 180);
    assert_near(seen(physics, outer).position.y, 0, 0.01);
    assert_near(rp_joint_read(physics, joints[0]).force.y, 8 * G, 0.5);
    assert_near(rp_joint_read(physics, joints[0]).torque, (3 * 1 + 5 * 3) * G, 1);
    assert_near(rp_joint_read(physics, joints[1]).torque, 5 * G, 0.5);
    rp_physics_destroy(physics);
}

TEST(a_small_body_on_a_long_arm_is_stable) {
    for (int i = 0; i < 3; i++) {
        RpPhysics *physics = space();
        RpBodyId big = add_weight(physics, 0, 0, rp_box_def(1, 1), 100),
                 small = add_dynamic(physics, 3, 0, rp_circle_def(0.03f));
        RpJointDef def = joint_at(physics, i == 0 ? RP_WELD : RP_HINGE, big, small, 0, 0);
        def.limited = i == 1, def.low = -0.1f, def.high = 0.1f;
        def.muscle_stiffness = i == 2 ? 5000 : 0;
        rp_joint_add(physics, &def);
        rp_body_set_velocity(physics, big, (RpVec){0, 0}, 3);
        double energy = energy_of(physics);
        run(physics, 120);
        assert_at_most(energy_of(physics), 1.01 * energy);
        assert_near(rp_distance(seen(physics, big).position, seen(physics, small).position), 3, 0.01);
        rp_physics_destroy(physics);
    }
}

TEST(gears_turn_at_their_ratio_and_add_their_inertias) {
    const float ratios[] = {2, 0.25f, -3};
    for (int i = 0; i < RP_COUNT(ratios); i++) {
        RpPhysics *physics = space();
        RpJointDef a = wheel(physics, 0), b = wheel(physics, 3), gear = joint_between(physics, RP_GEAR, a.a, b.a);
        gear.ratio = ratios[i];
        rp_joint_fit(physics, &gear);
        rp_joint_add(physics, &a), rp_joint_add(physics, &b), rp_joint_add(physics, &gear);
        for (int step = 0; step < 180; step++) rp_body_apply_torque(physics, a.a, 10), run(physics, 1);
        double spin = 3 * 10 / (1 + 1 / (ratios[i] * ratios[i]));
        assert_near(seen(physics, a.a).spin, spin, 0.005 * spin);
        assert_near(seen(physics, a.a).angle + ratios[i] * seen(physics, b.a).angle, 0, 0.002);
        rp_physics_destroy(physics);
    }
}

/* A net is solved in the lanes, which keep what they know of each hinge from step to step. */
TEST(a_hinge_in_a_net_obeys_limits_that_it_is_given_later) {
    enum { SIDE = 30 };
    RpPhysics *physics = space();
    RpBodyId beads[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        beads[i] = add_dynamic(physics, x, y, rp_circle_def(0.3f));
        RpJointDef left = joint_at(physics, RP_HINGE, beads[i], beads[i - (x > 0)], x - 0.5, y);
        RpJointDef below = joint_at(physics, RP_HINGE, beads[i], beads[y ? i - SIDE : i], x, y - 0.5);
        if (x) rp_joint_add(physics, &left);
        if (y) rp_joint_add(physics, &below);
    }
    RpBodyId tag = add_dynamic(physics, -1, 0, rp_circle_def(0.3f));
    RpJointDef def = joint_at(physics, RP_HINGE, tag, beads[0], -0.5, 0);
    RpJointId hinge = rp_joint_add(physics, &def);
    run(physics, 2);
    def.limited = true, def.low = 0.3f, def.high = 0.31f;
    rp_joint_set(physics, hinge, &def);
    run(physics, 30);
    assert_near(rp_joint_read(physics, hinge).angle, 0.305, 0.01);
    rp_physics_destroy(physics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_hold_at_any_angle_even_beyond_a_turn),
        cmocka_unit_test(a_limited_chain_never_pumps_energy_in),
        cmocka_unit_test(a_motor_gives_its_torque_until_it_has_its_speed),
        cmocka_unit_test(tone_yields_to_a_torque_by_hookes_law),
        cmocka_unit_test(springy_anchors_stretch_by_hookes_law_however_far),
        cmocka_unit_test(a_weld_holds_a_cantilever_and_reads_its_load),
        cmocka_unit_test(a_small_body_on_a_long_arm_is_stable),
        cmocka_unit_test(gears_turn_at_their_ratio_and_add_their_inertias),
        cmocka_unit_test(a_hinge_in_a_net_obeys_limits_that_it_is_given_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
