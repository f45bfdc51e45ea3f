/* Sliders, springs, rods, ropes, pulleys and the grab. */
#include "support.h"

static RpJointDef cart_on_rail(RpPhysics *physics) {
    RpJointDef def =
        joint_at(physics, RP_SLIDER, add_weight(physics, 0, 0, rp_box_def(1, 1), 2), FIXED_WORLD, 0.3, 0.4);
    def.axis = (RpVec){0.8f, 0.6f};
    return def;
}

TEST(a_slider_runs_down_its_rail_to_its_limit) {
    RpPhysics *physics = earth();
    RpJointDef def = cart_on_rail(physics);
    def.limited = true, def.low = -5, def.high = 1;
    rp_joint_add(physics, &def);
    run(physics, 60);
    assert_near(seen(physics, def.a).position.x, -0.8 * 0.6 * G / 2, 0.005);
    assert_near(seen(physics, def.a).position.y, -0.6 * 0.6 * G / 2, 0.005);
    run(physics, 60);
    assert_near(seen(physics, def.a).position.x, -4, 0.005);
    assert_near(seen(physics, def.a).angle, 0, 0.002);
    rp_physics_destroy(physics);
}

TEST(a_sliders_motor_lifts_with_its_force_up_to_its_speed) {
    RpPhysics *physics = earth();
    RpJointDef def = cart_on_rail(physics);
    def.motorised = true, def.motor_speed = 3, def.motor_force = 2 * (0.6f * G + 2);
    rp_joint_add(physics, &def);
    run(physics, 60);
    assert_near(rp_dot(seen(physics, def.a).velocity, def.axis), 2, 0.03);
    run(physics, 60);
    assert_near(rp_dot(seen(physics, def.a).velocity, def.axis), 3, 0.005);
    rp_physics_destroy(physics);
}

static RpJointDef hung(RpPhysics *physics, RpJointType type) {
    return rp_joint_def(physics, type, add_weight(physics, 0, 0, rp_circle_def(0.1f), 2), FIXED_WORLD, (RpPoint){0, 0},
                        (RpPoint){0, 3});
}

TEST(a_damped_spring_follows_its_equation) {
    RpPhysics *physics = earth();
    RpJointDef def = hung(physics, RP_SPRING);
    def.stiffness = 50, def.damping = 3;
    rp_joint_add(physics, &def);
    double sag = 2 * G / 50, decay = 3.0 / 4, rate = sqrt(25 - decay * decay);
    for (int step = 1; step <= 240; step++) {
        run(physics, 1);
        double t = step / 60.0, left = exp(-decay * t) * (cos(rate * t) + decay / rate * sin(rate * t));
        assert_near(seen(physics, def.a).position.y, sag * (left - 1), 0.005 * sag);
    }
    rp_physics_destroy(physics);
}

TEST(a_rod_pushes_where_a_rope_goes_slack) {
    for (RpJointType type = RP_ROD; type <= RP_ROPE; type++) {
        RpPhysics *physics = earth();
        RpJointDef def = hung(physics, type);
        RpJointId joint = rp_joint_add(physics, &def);
        rp_body_set_velocity(physics, def.a, (RpVec){0, G / 2}, 0);
        run(physics, 30);
        assert_near(seen(physics, def.a).position.y, type == RP_ROPE ? G / 8 : 0, 0.005);
        run(physics, 90);
        assert_near(seen(physics, def.a).position.y, 0, 0.002);
        assert_near(rp_joint_read(physics, joint).force.y, 2 * G, 0.05);
        rp_physics_destroy(physics);
    }
}

TEST(a_pulley_is_atwoods_machine) {
    const float ratios[] = {1, 2, 0.25f};
    for (int i = 0; i < RP_COUNT(ratios); i++) {
        RpPhysics *physics = earth();
        RpBodyId a = add_weight(physics, 0, 0, rp_box_def(0.3f, 0.3f), 3),
                 b = add_weight(physics, 2, 0, rp_box_def(0.3f, 0.3f), 2);
        RpJointDef def = joint_between(physics, RP_PULLEY, a, b);
        def.pulley_a = (RpPoint){0, 20}, def.pulley_b = (RpPoint){2, 20}, def.ratio = ratios[i];
        rp_joint_fit(physics, &def);
        rp_joint_add(physics, &def);
        run(physics, 60);
        double r = ratios[i], fall = G * (3 - 2 / r) / (3 + 2 / (r * r));
        assert_near(seen(physics, a).velocity.y, -fall, 0.005 * fabs(fall));
        assert_near(seen(physics, b).velocity.y, fall / r, 0.005 * fabs(fall / r));
        rp_physics_destroy(physics);
    }
}

static RpJointDef grab(const RpPhysics *physics, RpBodyId body, RpPoint to) {
    RpJointDef def = rp_joint_def(physics, RP_GRAB, body, FIXED_WORLD, rp_body_center(rp_body(physics, body)), to);
    def.motor_force = 100 * G * seen(physics, body).mass;
    return def;
}

TEST(a_grab_brings_a_body_to_the_hand) {
    RpPhysics *physics = earth();
    RpJointDef def = grab(physics, add_dynamic(physics, 0, 0, rp_box_def(1, 1)), (RpPoint){4, 3});
    rp_joint_add(physics, &def);
    run(physics, 60);
    assert_at_most(rp_distance(seen(physics, def.a).position, def.anchor_b), 0.01);
    rp_physics_destroy(physics);
}

TEST(a_grab_cannot_pull_a_body_through_a_thin_wall_or_a_chain) {
    RpRandom random = {8};
    for (int trial = 0; trial < 100; trial++) {
        RpPhysics *physics = earth();
        RpVec points[MOST_RANDOM_POINTS], line[] = {{0, -50}, {0, -1}, {0, 0}, {0, 1}, {0, 50}};
        add_body(physics, RP_STATIC, 0, 0, trial % 2 ? rp_chain_def(line, 5) : rp_box_def(0.02f, 100));
        RpBodyId body = add_dynamic(physics, -3, 0, random_shape(&random, random_scale(&random, 0.05f, 1), points));
        RpJointDef def = grab(physics, body, (RpPoint){20, 0});
        RpJointId joint = rp_joint_add(physics, &def);
        for (int step = 0; step < 90; step++) {
            if (step % 10 == 0) def.anchor_b.y = rp_random_between(&random, -3, 3), rp_joint_set(physics, joint, &def);
            run(physics, 1);
        }
        assert_at_most(rp_body_center(rp_body(physics, body)).x, 0);
        rp_physics_destroy(physics);
    }
}

TEST(joined_bodies_collide_as_their_joint_says) {
    for (RpJointType type = RP_HINGE; type <= RP_ROPE; type++) {
        RpPhysics *physics = space();
        RpBodyId a = add_dynamic(physics, 0, 0, rp_circle_def(1)), b = add_dynamic(physics, 1.5, 0, rp_circle_def(1));
        RpJointDef def = joint_at(physics, type, a, b, 0.75, 0);
        RpJointId joint = rp_joint_add(physics, &def);
        run(physics, 10);
        assert_int_equal(rp_physics_stats(physics)->contacts, rp_joint_has_two_ends(type));
        rp_joint_remove(physics, joint);
        run(physics, 60);
        assert_true(rp_distance(seen(physics, a).position, seen(physics, b).position) > 1.99f);
        rp_physics_destroy(physics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slider_runs_down_its_rail_to_its_limit),
        cmocka_unit_test(a_sliders_motor_lifts_with_its_force_up_to_its_speed),
        cmocka_unit_test(a_damped_spring_follows_its_equation),
        cmocka_unit_test(a_rod_pushes_where_a_rope_goes_slack),
        cmocka_unit_test(a_pulley_is_atwoods_machine),
        cmocka_unit_test(a_grab_brings_a_body_to_the_hand),
        cmocka_unit_test(a_grab_cannot_pull_a_body_through_a_thin_wall_or_a_chain),
        cmocka_unit_test(joined_bodies_collide_as_their_joint_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
