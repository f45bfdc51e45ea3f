#include "support.h"

#include "base/trig.h"

static void check_mass(RpShapeDef shape, double area, RpVec center, double inertia_per_kg) {
    shape.spec.density = 3;
    RpMass mass = rp_shape_mass(&shape);
    assert_near(mass.area, area, 1e-5 * area);
    assert_near(mass.mass, 3 * area, 1e-5 * area);
    assert_near(mass.center.x, center.x, 1e-4);
    assert_near(mass.center.y, center.y, 1e-4);
    assert_near(mass.inertia / mass.mass, inertia_per_kg, 1e-4 * inertia_per_kg);
}

TEST(simple_shapes_weigh_what_the_formulas_say) {
    RpShapeDef circle = rp_circle_def(2), box = rp_box_def(3, 4);
    circle.spec.center = box.spec.center = (RpVec){5, -1};
    box.spec.angle = 0.7f;
    check_mass(circle, 4 * RP_PI, (RpVec){5, -1}, 2);
    check_mass(box, 12, (RpVec){5, -1}, 25.0 / 12);

    /* A 5 by 2 rectangle, and two half discs whose centroids lie 4 / (3 pi) beyond its ends. */
    double moment = 10 * 29.0 / 12 + RP_PI * (0.5 + 2.5 * 2.5 + 2 * 2.5 * 4 / (3 * RP_PI));
    check_mass(rp_capsule_def((RpVec){1, 1}, (RpVec){4, 5}, 1), 10 + RP_PI, (RpVec){2.5f, 3}, moment / (10 + RP_PI));
    check_mass(rp_capsule_def((RpVec){1, 1}, (RpVec){1, 1}, 1), RP_PI, (RpVec){1, 1}, 0.5);
    check_mass(rp_polygon_def((RpVec[]){{0, 0}, {3, 0}, {0, 6}}, 3), 9, (RpVec){1, 2}, 45.0 / 18);
}

TEST(an_l_weighs_the_same_however_it_is_written) {
    const RpVec plain[] = {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};
    const RpVec clockwise[] = {{1, 1}, {2, 1}, {2, 0}, {0, 0}, {0, 2}, {1, 2}};
    const RpVec untidy[] = {{1, 0}, {2, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}};
    /* Three unit squares, whose centres lie sqrt(2) / 3, and twice sqrt(5) / 3, from the whole's. */
    RpVec center = {5.0f / 6, 5.0f / 6};
    double inertia = 1.0 / 6 + 12.0 / 27;
    check_mass(rp_polygon_def(plain, RP_COUNT(plain)), 3, center, inertia);
    check_mass(rp_polygon_def(clockwise, RP_COUNT(clockwise)), 3, center, inertia);
    check_mass(rp_polygon_def(untidy, RP_COUNT(untidy)), 3, center, inertia);
}

static bool outline_holds(const RpVec *points, int count, RpVec p) {
    bool inside = false;
    for (int i = 0; i < count; i++) {
        RpVec a = points[i], b = points[(i + 1) % count];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)) inside = !inside;
    }
    return inside;
}

static bool hull_holds(const RpHull *hull, RpVec p) {
    for (int i = 0; i < hull->count; i++)
        if (rp_dot(hull->normals[i], rp_sub(p, hull->points[i])) > 0) return false;
    return true;
}

/* Copies an outline from a random start and in a random direction, with some points doubled and some edges halved. */
static int scribble(RpRandom *random, const RpVec *points, int count, RpVec *out) {
    int start = rp_random_below(random, count), stride = rp_random_below(random, 2) ? 1 : count - 1, made = 0;
    for (int i = 0; i < count; i++) {
        RpVec here = points[(start + i * stride) % count], next = points[(start + (i + 1) * stride) % count];
        int whim = rp_random_below(random, 6);
        out[made++] = here;
        if (whim < 2) out[made++] = rp_lerp(here, next, 0.5f * (float)whim);
    }
    return made;
}

TEST(random_outlines_weigh_as_their_triangles_and_are_tiled_by_their_hulls) {
    RpRandom random = {1};
    for (int trial = 0; trial < 300; trial++) {
        RpVec points[60], written[120];
        int count = 3 + rp_random_below(&random, 58);
        random_outline(&random, points, count, 2, trial % 4 ? 0.2f : 1);
        double area = 0, x = 0, y = 0, moment = 0;
        for (int i = 0; i < count; i++) {
            RpVec a = points[i], b = points[(i + 1) % count];
            double part = rp_cross(a, b) / 2;
            area += part, x += part * (a.x + b.x) / 3, y += part * (a.y + b.y) / 3;
            moment += part * (rp_dot(a, a) + rp_dot(a, b) + rp_dot(b, b)) / 6;
        }
        RpShapeDef shape = rp_polygon_def(written, scribble(&random, points, count, written));
        assert_null(rp_shape_fault(&shape));
        check_mass(shape, area, (RpVec){x / area, y / area}, (moment - (x * x + y * y) / area) / area);

        RpHulls hulls = {0};
        rp_shape_cut(&shape, &hulls);
        for (int i = 0; i < 100; i++) {
            RpVec p = random_vec(&random, 2);
            int holders = 0;
            for (int j = 0; j < hulls.count; j++) holders += hull_holds(&hulls.items[j], p);
            assert_int_equal(holders, outline_holds(points, count, p));
        }
        rp_array_free(&hulls);
    }
}

TEST(crossed_and_flat_outlines_are_faults) {
    RpShapeDef crossed = rp_polygon_def((RpVec[]){{0, 0}, {2, 2}, {2, 0}, {0, 1}}, 4);
    RpShapeDef flat = rp_polygon_def((RpVec[]){{0, 0}, {1, 1}, {3, 3}}, 3);
    assert_non_null(rp_shape_fault(&crossed));
    assert_non_null(rp_shape_fault(&flat));
}

TEST(a_body_sums_its_shapes_about_their_common_centre) {
    RpPhysics *physics = space();
    RpShapeDef shapes[] = {rp_box_def(1, 1), rp_box_def(1, 1), rp_circle_def(5)};
    shapes[1].spec.center = (RpVec){4, 0};
    shapes[1].spec.density = 30;
    shapes[2].spec.sensor = true;
    RpBodyDef def = rp_body_def();
    def.shapes = shapes, def.shape_count = 3, def.angle = RP_PI / 2;
    RpBody body = seen(physics, rp_body_add(physics, &def));
    double inertia = 40.0 / 6 + 10 * 9 + 30 * 1;
    assert_near(body.mass, 40, 1e-4);
    assert_near(rp_body_center(&body).y, 3, 1e-5);
    assert_near(body.inertia, inertia, 1e-3);
    def.spec.mass = 4;
    assert_near(seen(physics, rp_body_add(physics, &def)).inertia, inertia / 10, 1e-4);
    rp_physics_destroy(physics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simple_shapes_weigh_what_the_formulas_say),
        cmocka_unit_test(an_l_weighs_the_same_however_it_is_written),
        cmocka_unit_test(random_outlines_weigh_as_their_triangles_and_are_tiled_by_their_hulls),
        cmocka_unit_test(crossed_and_flat_outlines_are_faults),
        cmocka_unit_test(a_body_sums_its_shapes_about_their_common_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
