#include "support.h"

static bool collide(uint32_t layers_a, uint32_t layers_b, int group_a, int group_b) {
    RpPhysics *physics = space();
    RpShapeDef shape = rp_box_def(1, 1);
    RpBodyDef def = rp_body_def();
    def.shapes = &shape, def.shape_count = 1;
    shape.spec.layers = layers_a, def.spec.group = group_a;
    RpBodyId struck = rp_body_add(physics, &def);
    shape.spec.layers = layers_b, def.spec.group = group_b, def.position.x = -2, def.velocity.x = 4;
    rp_body_add(physics, &def);
    run(physics, 60);
    bool moved = speed_of(physics, struck) > 0;
    rp_physics_destroy(physics);
    return moved;
}

TEST(bodies_meet_on_a_shared_layer_unless_they_share_a_group) {
    assert_true(collide(3, 6, 0, 0));
    assert_true(collide(1u << 31, RP_ALL_LAYERS, 1, 2));
    assert_false(collide(1, 6, 0, 0));
    assert_false(collide(3, 6, 5, 5));
    assert_false(collide(3, 6, -5, -5));
}

TEST(a_sensor_tells_once_of_each_entry_and_exit_and_stops_nothing) {
    const RpVec arrow[] = {{-0.5f, -0.5f}, {0.5f, 0}, {-0.5f, 0.5f}, {0, 0}};
    RpShapeDef gate = rp_box_def(2, 4), visitors[] = {rp_circle_def(0.5f), rp_polygon_def(arrow, 4)};
    gate.spec.sensor = true;
    for (int i = 0; i < RP_COUNT(visitors); i++) {
        RpPhysics *physics = space();
        RpBodyId sensor = add_body(physics, RP_STATIC, 0, 0, gate), visitor = add_dynamic(physics, -3, 0, visitors[i]);
        rp_body_set_velocity(physics, visitor, (RpVec){3, 0}, 0);
        RpPhysicsEvent event = {0};
        assert_int_equal(run_counting(physics, 29, RP_PHYSICS_EVENT_SENSOR_ENTERED, NULL), 0);
        assert_int_equal(run_counting(physics, 59, RP_PHYSICS_EVENT_SENSOR_ENTERED, &event), 1);
        assert_true(rp_same_body(event.a, sensor) && rp_same_body(event.b, visitor));
        assert_int_equal(run_counting(physics, 30, RP_PHYSICS_EVENT_SENSOR_LEFT, NULL), 1);
        assert_near(speed_of(physics, visitor), 3, 0);

        rp_body_set_pose(physics, visitor, (RpPoint){0, 0}, 0);
        assert_int_equal(run_counting(physics, 2, RP_PHYSICS_EVENT_SENSOR_ENTERED, NULL), 1);
        rp_body_remove(physics, visitor);
        assert_int_equal(run_counting(physics, 2, RP_PHYSICS_EVENT_SENSOR_LEFT, NULL), 1);
        rp_physics_destroy(physics);
    }
}

/* At four phases of the step. */
static void check_impact(RpShapeDef shape, float restitution) {
    for (int phase = 0; phase < 4; phase++) {
        RpPhysics *physics = space();
        shape = with_surface(shape, 0, restitution);
        RpBodyId a = add_weight(physics, -2 - 0.021 * phase, 0, shape, 2), b = add_weight(physics, 0, 0, shape, 6);
        rp_body_set_velocity(physics, a, (RpVec){5, 0}, 0);
        RpPhysicsEvent event = {0};
        assert_int_equal(run_counting(physics, 40, RP_PHYSICS_EVENT_IMPACT, &event), 1);
        double impulse = (1 + restitution) * 5 * (2.0 * 6 / 8);
        assert_near(event.impulse, impulse, 0.02 * impulse);
        assert_near(6 * speed_of(physics, b), impulse, 0.01 * impulse);
        assert_near(event.speed, 5, 0.1);
        assert_near(event.normal.x, rp_same_body(event.b, b) ? 1 : -1, 1e-4);
        assert_near(event.point.x, -0.5, 0.1);
        rp_physics_destroy(physics);
    }
}

TEST(an_impact_carries_its_impulse_speed_and_place) {
    for (int i = 0; i < 3; i++) check_impact(rp_circle_def(0.5f), 0.5f * (float)i);
    for (int i = 1; i < 3; i++) check_impact(rp_box_def(1, 1), 0.5f * (float)i);
}

TEST(boxes_that_meet_flat_without_restitution_do_not_rebound) { check_impact(rp_box_def(1, 1), 0); }

static void add_force(void *context, const RpTouch *touch) { *(double *)context += touch->force; }

TEST(a_resting_body_presses_with_its_weight_and_makes_no_more_impacts) {
    RpPhysics *physics = earth();
    add_floor(physics);
    RpBodyId crate = add_weight(physics, 0, 0.6, rp_box_def(1, 1), 7);
    run(physics, 60);
    assert_int_equal(run_counting(physics, 60, RP_PHYSICS_EVENT_IMPACT, NULL), 0);
    double force = 0;
    rp_query_touches(physics, crate, add_force, &force);
    assert_near(force, 7 * G, 0.1);
    rp_physics_destroy(physics);
}

TEST(what_leaves_the_bounds_is_removed_with_its_joints) {
    RpPhysics *physics = earth();
    CHANGE_SETTING(physics, bounds, (RpBox){{-5, -G / 2}, {5, 5}});
    RpBodyId outside = add_body(physics, RP_STATIC, 50, 0, rp_circle_def(1));
    RpBodyId low = add_dynamic(physics, 0, 0, rp_circle_def(0.1f)),
             high = add_dynamic(physics, 0, 4, rp_circle_def(0.1f));
    RpJointDef rod = joint_between(physics, RP_ROD, low, high);
    RpJointId joint = rp_joint_add(physics, &rod);
    RpPhysicsEvent event = {0};
    assert_int_equal(run_counting(physics, 59, RP_PHYSICS_EVENT_LEFT_BOUNDS, NULL), 0);
    assert_int_equal(run_counting(physics, 2, RP_PHYSICS_EVENT_LEFT_BOUNDS, &event), 1);
    assert_true(rp_same_body(event.a, low));
    assert_null(rp_body(physics, low));
    assert_null(rp_joint(physics, joint));
    assert_true(rp_body(physics, high) && rp_body(physics, outside));
    rp_physics_destroy(physics);
}

TEST(a_joint_breaks_only_above_its_strength) {
    const RpJointType types[] = {RP_HINGE, RP_WELD, RP_SLIDER, RP_ROD, RP_ROPE};
    for (int i = 0; i < 2 * RP_COUNT(types); i++) {
        RpPhysics *physics = earth();
        RpBodyId load = add_weight(physics, 0, 0, rp_box_def(1, 1), 10);
        RpJointDef def = rp_joint_def(physics, types[i / 2], load, FIXED_WORLD, (RpPoint){0, 0.5},
                                      (RpPoint){0, rp_joint_is_pin(types[i / 2]) ? 0.5 : 2});
        def.break_force = 10 * G * (i % 2 ? 0.9f : 1.15f);
        RpJointId joint = rp_joint_add(physics, &def);
        assert_int_equal(run_counting(physics, 60, RP_PHYSICS_EVENT_JOINT_BROKE, NULL), i % 2);
        assert_int_equal(rp_joint(physics, joint) == NULL, i % 2);
        assert_int_equal(seen(physics, load).position.y < -3, i % 2);
        rp_physics_destroy(physics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_meet_on_a_shared_layer_unless_they_share_a_group),
        cmocka_unit_test(a_sensor_tells_once_of_each_entry_and_exit_and_stops_nothing),
        cmocka_unit_test(an_impact_carries_its_impulse_speed_and_place),
        cmocka_unit_test(boxes_that_meet_flat_without_restitution_do_not_rebound),
        cmocka_unit_test(a_resting_body_presses_with_its_weight_and_makes_no_more_impacts),
        cmocka_unit_test(what_leaves_the_bounds_is_removed_with_its_joints),
        cmocka_unit_test(a_joint_breaks_only_above_its_strength),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
