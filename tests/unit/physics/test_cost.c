/* What a step costs, in counts. The times are in tests/bench. */
#include "support.h"

#ifdef COUNTS_ALLOCATIONS
/* NOLINTBEGIN(bugprone-reserved-identifier,cppcoreguidelines-avoid-non-const-global-variables): the linker's names */
static _Atomic long allocations;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void *__wrap_malloc(size_t size) { return allocations++, __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) { return allocations++, __real_calloc(count, size); }
void *__wrap_realloc(void *block, size_t size) { return allocations++, __real_realloc(block, size); }
void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return allocations++, __real_aligned_alloc(alignment, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cppcoreguidelines-avoid-non-const-global-variables) */
#endif

TEST(a_steady_step_allocates_nothing) {
#ifdef COUNTS_ALLOCATIONS
    RpPhysics *physics = earth();
    add_floor(physics);
    for (int i = 0; i < 50; i++) {
        for (int level = 0; level < 4; level++) add_dynamic(physics, 4 * i, 0.5 + level, rp_box_def(1, 1));
        add_dynamic(physics, 4 * i + 2, 2, with_surface(rp_circle_def(0.3f), 0, 2));
        RpBodyId bob = add_dynamic(physics, 4 * i + 1, 10, rp_circle_def(0.2f));
        RpJointDef def = rp_joint_def(physics, i % 2 ? RP_HINGE : RP_ROD, bob, FIXED_WORLD,
                                      (RpPoint){4 * i + !(i % 2), 10}, (RpPoint){4 * i, 10});
        rp_joint_add(physics, &def);
    }
    run(physics, 300);
    long before = allocations;
    assert_true(before > 0);
    run(physics, 200);
    assert_int_equal(allocations - before, 0);
    rp_physics_destroy(physics);
#else
    skip();
#endif
}

static int most_pairs_on_one_spot(int count, RpShapeDef shape) {
    RpPhysics *physics = space();
    for (int i = 0; i < count; i++) add_dynamic(physics, 0, 0, shape);
    int most = 0;
    for (int step = 0; step < 20; step++) run(physics, 1), most = rp_max_int(most, rp_physics_stats(physics)->pairs);
    assert_at_most(top_speed(physics), 30);
    rp_physics_destroy(physics);
    return most;
}

TEST(thousands_on_one_spot_keep_the_pairs_linear) {
    const RpShapeDef shapes[] = {rp_circle_def(0.2f), rp_box_def(0.4f, 0.4f)};
    for (int i = 0; i < RP_COUNT(shapes); i++)
        assert_at_most(most_pairs_on_one_spot(2000, shapes[i]), 6 * most_pairs_on_one_spot(500, shapes[i]));
}

static int most_pairs_of_chains_on_one_spot(int count) {
    RpPhysics *physics = space();
    for (int i = 0; i < count; i++) {
        RpBodyId last = FIXED_WORLD;
        for (int n = 0; n < 4; n++) {
            RpBodyId link = add_dynamic(physics, 0.4 * n, 0, rp_box_def(0.4f, n % 2 ? 0.05f : 0.2f));
            RpJointDef def = joint_at(physics, RP_HINGE, link, last, 0.4 * n - 0.2, 0);
            if (n) rp_joint_add(physics, &def);
            last = link;
        }
    }
    int most = 0;
    for (int step = 0; step < 10; step++) run(physics, 1), most = rp_max_int(most, rp_physics_stats(physics)->pairs);
    rp_physics_destroy(physics);
    return most;
}

TEST(so_do_jointed_things) {
    assert_at_most(most_pairs_of_chains_on_one_spot(400), 6 * most_pairs_of_chains_on_one_spot(100));
}

TEST(sleeping_bodies_are_left_out_of_the_step) {
    RpPhysics *physics = rp_physics_create();
    add_floor(physics);
    for (int i = 0; i < 500; i++) add_dynamic(physics, 2 * i, 0.5, rp_box_def(1, 1));
    run(physics, 60);
    add_dynamic(physics, 0, 100, rp_circle_def(1));
    run(physics, 2);
    assert_int_equal(rp_physics_stats(physics)->awake_bodies, 1);
    assert_int_equal(rp_physics_stats(physics)->pairs, 0);
    rp_physics_destroy(physics);
}

/* One blob is dropped on another. Returns the most pairs that they had. */
static int most_pairs_of_heaped_shapes(int count) {
    RpPhysics *physics = earth();
    RpRandom random = {1};
    RpShapeDef *shapes = calloc((size_t)count, sizeof *shapes);
    for (int i = 0; i < count; i++) {
        shapes[i] = i % 2 ? rp_box_def(1, 1) : rp_circle_def(0.5f);
        shapes[i].spec.center =
            (RpVec){rp_random_between(&random, -0.3f, 0.3f), rp_random_between(&random, -0.1f, 0.1f)};
    }
    /* These two stand out of the rest, and so set its height. */
    shapes[1].spec.center = (RpVec){0, 0.15f}, shapes[3].spec.center = (RpVec){0, -0.15f};
    RpBodyDef def = rp_body_def();
    def.shapes = shapes, def.shape_count = count;
    add_floor(physics);
    def.position.y = 0.7, rp_body_add(physics, &def);
    def.position.y = 2.2;
    RpBodyId top = rp_body_add(physics, &def);
    int most = 0;
    for (int step = 0; step < 60; step++) run(physics, 1), most = rp_max_int(most, rp_physics_stats(physics)->pairs);
    assert_near(seen(physics, top).position.y, 1.3 + 0.65, 0.01);
    free(shapes);
    rp_physics_destroy(physics);
    return most;
}

TEST(and_so_do_two_bodies_whose_shapes_all_overlap) {
    assert_at_most(most_pairs_of_heaped_shapes(1000), 16 * most_pairs_of_heaped_shapes(100));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_step_allocates_nothing),
        cmocka_unit_test(thousands_on_one_spot_keep_the_pairs_linear),
        cmocka_unit_test(so_do_jointed_things),
        cmocka_unit_test(sleeping_bodies_are_left_out_of_the_step),
        cmocka_unit_test(and_so_do_two_bodies_whose_shapes_all_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
