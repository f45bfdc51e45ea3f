/* Worlds at the very ends of the legal ranges. Nothing is asked of them but to stay numbers. */
#include "support.h"

static float extreme(RpRandom *random, float least, float most) {
    int end = rp_random_below(random, 5);
    return end == 0 ? least : end == 1 ? most : random_scale(random, least, most);
}

static RpBodyId add_extreme_body(RpPhysics *physics, RpRandom *random, RpPoint middle) {
    RpVec points[MOST_RANDOM_POINTS];
    float size = extreme(random, 20 * RP_MIN_SIZE, RP_MAX_SIZE / 2);
    RpShapeDef shape = random_shape(random, size, points);
    float friction = extreme(random, 1e-6f, 100);
    shape = with_surface(shape, friction, (float)rp_random_below(random, 3) / 2);
    RpBodyDef def = rp_body_def();
    def.shapes = &shape, def.shape_count = 1;
    def.spec.type = rp_random_below(random, 3) ? RP_DYNAMIC : rp_random_below(random, 3);
    def.spec.mass = extreme(random, RP_MIN_MASS, RP_MAX_MASS);
    def.spec.charge = rp_random_below(random, 8) ? 0 : extreme(random, 1e-12f, 1);
    def.position = rp_moved(middle, random_vec(random, size));
    def.velocity = random_vec(random, extreme(random, 1e-6f, RP_MAX_SPEED));
    def.spin = extreme(random, 1e-6f, RP_MAX_SPIN);
    return rp_body_add(physics, &def);
}

static void add_extreme_joint(RpPhysics *physics, RpRandom *random, RpBodyId a, RpBodyId b) {
    RpJointDef def = joint_between(physics, rp_random_below(random, RP_GRAB + 1), a, b);
    def.length *= rp_random_between(random, 0, 2);
    def.stiffness = rp_random_below(random, 2) ? extreme(random, 1e-6f, 1e15f) : 0;
    def.damping = rp_random_below(random, 2) ? extreme(random, 1e-6f, 1e12f) : 0;
    def.ratio = extreme(random, 1e-3f, 1e3f);
    def.limited = rp_random_below(random, 2);
    def.motorised = rp_random_below(random, 2);
    def.motor_speed = extreme(random, 1e-3f, RP_MAX_SPIN);
    def.motor_force = extreme(random, 1e-3f, 1e15f);
    rp_joint_add(physics, &def);
}

static void check_touch(void *context, const RpTouch *touch) {
    (void)context;
    assert_true(isfinite(touch->point.x + touch->point.y + touch->force + touch->friction + touch->gap));
}

static void check_finite(const RpPhysics *physics) {
    EACH_BODY (physics, id) {
        RpBody body = seen(physics, id);
        assert_true(isfinite(body.position.x + body.position.y + body.angle + body.spin + speed_of(physics, id)));
    }
    for (int i = 0; i < rp_joint_slots(physics); i++) {
        RpJointReading reading = rp_joint_read(physics, rp_joint_at(physics, i));
        assert_true(isfinite((double)reading.force.x + reading.force.y + reading.torque));
    }
    for (int i = 0; i < rp_physics_event_count(physics); i++) {
        const RpPhysicsEvent *event = &rp_physics_events(physics)[i];
        assert_true(isfinite(event->point.x + event->point.y + event->impulse + event->speed));
    }
    rp_query_touches(physics, FIXED_WORLD, check_touch, NULL);
}

TEST(no_legal_world_makes_a_nan) {
    RpRandom random = {9};
    for (int trial = 0; trial < 200; trial++) {
        RpPhysics *physics = earth();
        CHANGE_SETTING(physics, bounds, rp_box_around((RpPoint){0, 0}, RP_MAX_POSITION));
        RpPoint middle = {trial % 2 ? 0.9 * RP_MAX_POSITION : 0, 0};
        RpBodyId last = add_floor(physics);
        for (int i = 0; i < 6; i++) {
            RpBodyId body = add_extreme_body(physics, &random, middle);
            if (i && rp_random_below(&random, 2)) add_extreme_joint(physics, &random, body, last);
            last = body;
        }
        for (int step = 0; step < 20; step++) run(physics, 1), check_finite(physics);
        rp_physics_destroy(physics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_legal_world_makes_a_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
