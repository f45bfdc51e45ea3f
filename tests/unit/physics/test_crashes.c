/* Things that crash into heaps, or into one clump. */
#include "support.h"

/* Light chains among heavy boxes, which pass between being solved whole and being coupled to the lanes. */
TEST(hard_mechanisms_in_a_crashing_heap_make_no_energy) {
    for (int seed = 1; seed <= 3; seed++) {
        RpPhysics *physics = earth();
        RpRandom random = {seed};
        add_floor(physics);
        for (int layer = 0; layer < 6; layer++) {
            RpBodyId last = FIXED_WORLD;
            for (int i = 0; i < 12; i++) {
                RpBodyId link = add_weight(physics, 0.2 * i, 1 + layer, rp_box_def(0.2f, 0.03f), i < 11 ? 0.02f : 5);
                RpJointDef def =
                    joint_at(physics, layer % 3 ? RP_HINGE : RP_WELD, link, last, 0.2 * i - 0.1, 1 + layer);
                if (i) rp_joint_add(physics, &def);
                last = link;
            }
            for (int i = 0; i < 7; i++)
                add_weight(physics, 0.35 * i, 1.5 + layer + rp_random_between(&random, -0.2f, 0.2f),
                           rp_box_def(0.3f, 0.3f), random_scale(&random, 1, 40));
        }
        EACH_BODY (physics, id) rp_body_set_velocity(physics, id, (RpVec){0, -10.0f * (float)seed}, 0);
        double least = energy_of(physics), start = least;
        for (int step = 0; step < 50; step++) {
            run(physics, 1);
            assert_at_most(energy_of(physics), least + 0.01 * start);
            least = fmin(least, energy_of(physics));
        }
        rp_physics_destroy(physics);
    }
}

TEST(thin_jointed_things_that_rain_on_a_heap_hold_together) {
    RpPhysics *physics = earth();
    RpRandom random = {1};
    add_floor(physics);
    for (int i = 0; i < 40; i++) {
        double x = rp_random_between(&random, -0.6f, 0.6f), y = 20 + 0.6 * i;
        RpBodyId last = FIXED_WORLD;
        for (int n = 0; n < 6; n++) {
            RpBodyId piece = add_dynamic(physics, x + 0.18 * n, y, with_surface(rp_box_def(0.2f, 0.04f), 0.5f, 0.7f));
            RpJointDef def = joint_at(physics, RP_HINGE, piece, last, x + 0.18 * n - 0.09, y);
            if (n) rp_joint_add(physics, &def);
            last = piece;
        }
    }
    double energy = energy_of(physics);
    for (int step = 0; step < 220; step++) {
        run(physics, 1);
        assert_at_most(energy_of(physics), 1.01 * energy);
        for (int i = 0; i < 40 * 5; i++) {
            RpJointReading joint = rp_joint_read(physics, rp_joint_at(physics, i));
            assert_at_most(rp_distance(joint.anchor_a, joint.anchor_b), 0.02);
        }
    }
    rp_physics_destroy(physics);
}

static double widest_gap(const RpPhysics *physics) {
    double widest = 0;
    for (int i = 0; i < rp_joint_slots(physics); i++) {
        RpJointReading joint = rp_joint_read(physics, rp_joint_at(physics, i));
        widest = fmax(widest, rp_distance(joint.anchor_a, joint.anchor_b));
    }
    return widest;
}

TEST(light_chains_that_a_crashing_heap_crushes_hold_together) {
    RpPhysics *physics = earth();
    RpRandom random = {1};
    add_floor(physics);
    for (int layer = 0; layer < 6; layer++) {
        RpBodyId last = FIXED_WORLD;
        for (int i = 0; i < 25; i++) {
            RpBodyId link = add_weight(physics, 0.2 * i, 1 + 1.5 * layer, rp_box_def(0.2f, 0.03f), i < 24 ? 0.02f : 5);
            RpJointDef def = joint_at(physics, RP_HINGE, link, last, 0.2 * i - 0.1, 1 + 1.5 * layer);
            if (i) rp_joint_add(physics, &def);
            last = link;
        }
        for (int i = 0; i < 24; i++)
            add_weight(physics, 0.4 * (i % 12) + rp_random_between(&random, 0, 0.1f),
                       1.4 + 1.5 * layer + 0.6 * (i >= 12), i % 3 ? rp_box_def(0.25f, 0.25f) : rp_circle_def(0.15f),
                       random_scale(&random, 1, 40));
    }
    EACH_BODY (physics, id) rp_body_set_velocity(physics, id, (RpVec){0, -25}, 0);
    for (int step = 0; step < 45; step++) {
        run(physics, 1);
        assert_at_most(widest_gap(physics), 0.02);
    }
    rp_physics_destroy(physics);
}

/* Of balls of one size, as a share of their width. */
static double deepest_overlap(const RpPhysics *physics, int first, int count, double radius) {
    double nearest = INFINITY;
    for (int i = first; i < first + count; i++)
        for (int j = first; j < i; j++)
            nearest = fmin(nearest, rp_distance(seen(physics, rp_body_at(physics, i)).position,
                                                seen(physics, rp_body_at(physics, j)).position));
    return 1 - nearest / (2 * radius);
}

TEST(a_column_of_marbles_that_lands_hard_is_not_squashed) {
    enum { COUNT = 160 };
    const float radii[] = {0.01f, 0.03f, 0.05f};
    for (int size = 0; size < RP_COUNT(radii); size++) {
        RpPhysics *physics = earth();
        float radius = radii[size];
        add_floor(physics);
        for (int side = -1; side <= 1; side += 2)
            add_body(physics, RP_STATIC, 5.4 * radius * side, 0, rp_plane_def((RpVec){(float)-side, 0}));
        for (int i = 0; i < COUNT; i++) {
            double row = floor(i / 4.0), x = 2.4 * (i % 4 - 1.5) + 0.15 * sin(5 * i) + 0.5 * cos(2 * row);
            RpBodyId marble = add_dynamic(physics, radius * x, radius * (4 + 2.1 * row), rp_circle_def(radius));
            rp_body_set_velocity(physics, marble, (RpVec){0, -200 * radius}, 0);
        }
        /* The top lands within a fifth of a second. */
        run(physics, 24);
        assert_at_most(deepest_overlap(physics, 3, COUNT, radius), 0.1);
        rp_physics_destroy(physics);
    }
}

TEST(many_bodies_that_attract_strongly_come_to_rest_as_one_clump) {
    const struct {
        int across;
        float gravitation;
    } cases[] = {{12, 400}, {18, 60}};
    for (int n = 0; n < RP_COUNT(cases); n++) {
        RpPhysics *physics = space();
        RpRandom random = {n + 1};
        int count = cases[n].across * cases[n].across;
        CHANGE_SETTING(physics, gravitation, cases[n].gravitation);
        for (int row = 0; row < cases[n].across; row++)
            for (int i = 0; i < cases[n].across; i++)
                add_weight(physics, 0.4 * i + rp_random_between(&random, -0.08f, 0.08f),
                           0.4 * row + rp_random_between(&random, -0.08f, 0.08f), rp_circle_def(0.1f), 1);
        run(physics, 20);
        /* Discs that are packed loosely still cover 0.7 of a round clump. */
        double radius = 0.1 * sqrt(count / 0.7), middle = 0.2 * (cases[n].across - 1);
        EACH_BODY (physics, id)
            assert_at_most(rp_distance(seen(physics, id).position, (RpPoint){middle, middle}), 1.25 * radius);
        assert_at_most(totals_of(physics).kinetic, 0.01 * cases[n].gravitation * count * count / radius);
        assert_at_most(deepest_overlap(physics, 0, count, 0.1), 0.1);
        rp_physics_destroy(physics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_mechanisms_in_a_crashing_heap_make_no_energy),
        cmocka_unit_test(thin_jointed_things_that_rain_on_a_heap_hold_together),
        cmocka_unit_test(light_chains_that_a_crashing_heap_crushes_hold_together),
        cmocka_unit_test(a_column_of_marbles_that_lands_hard_is_not_squashed),
        cmocka_unit_test(many_bodies_that_attract_strongly_come_to_rest_as_one_clump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
