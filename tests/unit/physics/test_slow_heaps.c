/* Many seeded heaps, of which any one might pass by luck. */
#include "support.h"

enum { ACROSS = 4, MARBLES = 160, JARS = 60 };

/* The deepest, as a share of a marble's width. */
static double overlap_in_jar(int seed) {
    RpRandom random = {seed};
    RpPhysics *physics = earth();
    CHANGE_SETTING(physics, sleep, true);
    float radius = rp_random_between(&random, 0.005f, 0.01f);
    add_floor(physics);
    for (int side = -1; side <= 1; side += 2)
        add_body(physics, RP_STATIC, side * 5.4 * radius, 0, rp_plane_def((RpVec){(float)-side, 0}));
    RpBodyId marbles[MARBLES];
    for (int i = 0; i < MARBLES; i++) {
        int row = i / ACROSS;
        double x = 2.4 * (i % ACROSS - 1.5) + rp_random_between(&random, -0.15f, 0.15f) + 0.5 * cos(2 * row);
        marbles[i] = add_dynamic(physics, radius * x, radius * (1.1 + 2.1 * row), rp_circle_def(radius));
    }
    run(physics, 4 * RP_STEPS_PER_SECOND);
    double nearest = INFINITY;
    for (int i = 0; i < MARBLES; i++)
        for (int j = 0; j < i; j++)
            nearest =
                fmin(nearest, rp_distance(seen(physics, marbles[i]).position, seen(physics, marbles[j]).position));
    rp_physics_destroy(physics);
    return 1 - nearest / (2 * radius);
}

/* A heap rises as it is stiffened. If that had it softened again, it would go up and down for ever. */
TEST(marbles_in_no_jar_end_deep_in_each_other) {
    for (int seed = 1; seed <= JARS; seed++) assert_at_most(overlap_in_jar(seed), 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(marbles_in_no_jar_end_deep_in_each_other)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
