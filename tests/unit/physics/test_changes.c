/* Worlds that are changed, copied and restored while they run. */
#include "random_world.h"
#include "support.h"

typedef enum { REMOVED, CARRIED_OFF, SHRUNK, MADE_LOOSE, LOWERED, PUT_ON_ANOTHER_LAYER, FATES } Fate;

static void undermine(RpPhysics *physics, RpBodyId shelf, Fate fate) {
    RpBodySpec spec = seen(physics, shelf).spec;
    RpShapeDef shape = rp_box_def(4, fate == SHRUNK ? 0.1f : 2);
    shape.spec.layers = fate == SHRUNK ? 1 : 2;
    spec.type = fate == LOWERED ? RP_KINEMATIC : RP_DYNAMIC;
    if (fate == REMOVED) rp_body_remove(physics, shelf);
    if (fate == CARRIED_OFF) rp_body_set_pose(physics, shelf, (RpPoint){50, 0}, 0);
    if (fate == SHRUNK || fate == PUT_ON_ANOTHER_LAYER) rp_body_set_shapes(physics, shelf, &shape, 1);
    if (fate == MADE_LOOSE || fate == LOWERED) rp_body_set_spec(physics, shelf, &spec);
    if (fate == LOWERED) rp_body_set_velocity(physics, shelf, (RpVec){0, -1}, 0);
}

static RpBodyId add_sleeping_stack(RpPhysics *physics) {
    RpShapeDef crate = rp_box_def(1, 1);
    crate.spec.layers = 1;
    RpBodyId top = {0};
    for (int i = 0; i < 3; i++) top = add_dynamic(physics, 0, 0.5 + i, crate);
    run(physics, 120);
    assert_false(rp_body_is_awake(physics, top));
    return top;
}

TEST(a_sleeping_stack_falls_whatever_becomes_of_its_shelf) {
    for (Fate fate = 0; fate < FATES; fate++) {
        RpPhysics *physics = rp_physics_create();
        RpBodyId shelf = add_body(physics, RP_STATIC, 0, -1, rp_box_def(4, 2)), top = add_sleeping_stack(physics);
        undermine(physics, shelf, fate);
        run(physics, 60);
        assert_at_most(seen(physics, top).position.y, 2.5 - 0.9);
        rp_physics_destroy(physics);
    }
}

TEST(a_sleeping_stack_falls_when_its_shelf_is_unfastened) {
    RpPhysics *physics = rp_physics_create();
    RpJointDef weld = joint_at(physics, RP_WELD, add_dynamic(physics, 0, -1, rp_box_def(4, 2)), FIXED_WORLD, 0, -1);
    RpJointId joint = rp_joint_add(physics, &weld);
    RpBodyId top = add_sleeping_stack(physics);
    rp_joint_remove(physics, joint);
    run(physics, 60);
    assert_near(seen(physics, top).position.y, 2.5 - G / 2, 0.05);
    rp_physics_destroy(physics);
}

TEST(nothing_sleeps_on_a_creeping_platform) {
    RpPhysics *physics = rp_physics_create();
    RpBodyId platform = add_body(physics, RP_KINEMATIC, 0, -1, rp_box_def(4, 2)), top = add_sleeping_stack(physics);
    double start = seen(physics, top).position.x;
    rp_body_set_velocity(physics, platform, (RpVec){0.001f, 0}, 0);
    run(physics, 600);
    assert_near(seen(physics, top).position.x - start, 0.01, 0.001);
    rp_physics_destroy(physics);
}

TEST(a_frozen_body_holds_others_up_and_a_stale_handle_names_nothing) {
    RpPhysics *physics = earth();
    RpBodyId gone = add_dynamic(physics, 0, 0, rp_circle_def(1));
    run(physics, 1);
    rp_body_remove(physics, gone);
    RpBodyId shelf = add_dynamic(physics, 0, 0, rp_box_def(4, 1)),
             ball = add_dynamic(physics, 0, 3, rp_circle_def(0.5f));
    rp_body_remove(physics, gone);
    assert_null(rp_body(physics, gone));
    run(physics, 30);
    RpBodySpec spec = seen(physics, shelf).spec;
    spec.type = RP_STATIC;
    rp_body_set_spec(physics, shelf, &spec);
    run(physics, 60);
    assert_near(seen(physics, shelf).position.y, -G / 8, 1e-3);
    assert_near(seen(physics, ball).position.y, 1 - G / 8, 5e-3);
    rp_physics_destroy(physics);
}

static RpBodyId any_loose_body(const RpPhysics *physics, RpRandom *random) {
    RpBodyId id = rp_body_at(physics, rp_random_below(random, rp_body_slots(physics)));
    const RpBody *body = rp_body(physics, id);
    return body && body->reach > 0 && body->reach < ROOM / 2 ? id : FIXED_WORLD;
}

static void meddle(RpPhysics *physics, RpRandom *random) {
    RpVec points[MOST_RANDOM_POINTS], at = random_vec(random, 8);
    RpShapeDef shape = random_shape(random, 0.8f, points);
    RpBodyId id = any_loose_body(physics, random), other = any_loose_body(physics, random);
    int whim = rp_random_below(random, 8);
    if (whim < 2 || !id.serial) {
        shape.spec.sensor = whim == 0;
        add_dynamic(physics, at.x, at.y, shape);
        return;
    }
    RpBodySpec spec = seen(physics, id).spec;
    spec.type = rp_random_below(random, 3);
    if (whim == 2) rp_body_remove(physics, id);
    if (whim == 3) rp_body_set_shapes(physics, id, &shape, 1);
    if (whim == 4) rp_body_set_spec(physics, id, &spec);
    if (whim == 5) rp_body_set_pose(physics, id, (RpPoint){at.x, at.y}, at.x);
    if (whim == 6) rp_body_apply_force(physics, id, at, (RpPoint){0, 0});
    if (whim == 7 && other.serial) {
        RpJointDef rope = joint_between(physics, RP_ROPE, id, other);
        rp_joint_add(physics, &rope);
    }
}

static uint64_t play(RpPhysics *physics, uint64_t seed, int steps, RpWorkers *workers) {
    RpRandom random = {seed};
    for (int step = 0; step < steps; step++) {
        while (rp_random_below(&random, 4) == 0) meddle(physics, &random);
        rp_physics_step(physics, workers);
    }
    assert_true(isfinite(energy_of(physics)));
    return rp_physics_hash(physics, 0);
}

TEST(a_copy_and_a_restored_world_go_on_to_the_same_bits) {
    RpPhysics *copy = space(), *kept = space();
    RpWorkers *workers = rp_workers_create(3);
    for (int seed = 1; seed <= 12; seed++) {
        RpWorld *world = random_world(seed, BOUNCY | JOINTED | DRIVEN);
        uint64_t midway = play(world->physics, seed, 60, NULL);
        rp_physics_copy(copy, world->physics);
        rp_physics_copy(kept, copy);
        assert_int_equal(rp_physics_hash(kept, 0), midway);
        uint64_t end = play(world->physics, -seed, 90, NULL);
        assert_int_not_equal(end, midway);
        assert_int_equal(play(copy, -seed, 90, workers), end);
        rp_physics_copy(world->physics, kept);
        assert_int_equal(play(world->physics, -seed, 90, NULL), end);
        rp_world_destroy(world);
    }
    rp_workers_destroy(workers);
    rp_physics_destroy(copy);
    rp_physics_destroy(kept);
}

TEST(the_hash_sees_the_last_bit_of_a_velocity) {
    RpPhysics *physics = space();
    RpBodyId ball = add_dynamic(physics, 0, 0, rp_circle_def(1));
    rp_body_set_velocity(physics, ball, (RpVec){1, 0}, 0);
    uint64_t hash = rp_physics_hash(physics, 0);
    rp_body_set_velocity(physics, ball, (RpVec){1 + 0x1p-23f, 0}, 0);
    assert_int_not_equal(rp_physics_hash(physics, 0), hash);
    rp_physics_destroy(physics);
}

static RpPhysics *settled_pyramid(double x, double y) {
    RpPhysics *physics = earth();
    add_body(physics, RP_STATIC, x, y - 1, rp_box_def(30, 2));
    for (int row = 0; row < 8; row++)
        for (int i = 0; i < 8 - row; i++)
            add_dynamic(physics, x + 0.55 * i + 0.275 * row, y + 0.3 + 0.55 * row, rp_box_def(0.5f, 0.5f));
    run(physics, 180);
    return physics;
}

TEST(a_pile_settles_the_same_two_kilometres_out) {
    RpPhysics *near = settled_pyramid(0, 0), *far = settled_pyramid(2000, -2000);
    EACH_BODY (near, id) {
        RpPoint there = rp_moved(seen(far, id).position, (RpVec){-2000, 2000});
        assert_at_most(rp_distance(there, seen(near, id).position), 0.002);
    }
    assert_at_most(top_speed(far), 0.002);
    rp_physics_destroy(near);
    rp_physics_destroy(far);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeping_stack_falls_whatever_becomes_of_its_shelf),
        cmocka_unit_test(a_sleeping_stack_falls_when_its_shelf_is_unfastened),
        cmocka_unit_test(nothing_sleeps_on_a_creeping_platform),
        cmocka_unit_test(a_frozen_body_holds_others_up_and_a_stale_handle_names_nothing),
        cmocka_unit_test(a_copy_and_a_restored_world_go_on_to_the_same_bits),
        cmocka_unit_test(the_hash_sees_the_last_bit_of_a_velocity),
        cmocka_unit_test(a_pile_settles_the_same_two_kilometres_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
