#include "support.h"

#include "base/trig.h"
#include "physics/collide/manifold.h"
#include "physics/outline.h"

static RpPlaced random_hull(RpRandom *random) {
    RpVec points[RP_MAX_HULL_POINTS];
    int count = 1 + rp_random_below(random, RP_MAX_HULL_POINTS);
    random_outline(random, points, count, random_scale(random, 0.2f, 2), 1);
    RpHull hull = rp_make_hull(points, count, count < 3 ? rp_random_between(random, 0.05f, 0.6f) : 0);
    RpVec at = random_vec(random, 2.5f);
    RpPlaced placed;
    rp_place_hull(&placed, &hull, at, rp_rot(rp_random_between(random, 0, 7)));
    return placed;
}

static float gap_along(const RpPlaced *a, const RpPlaced *b, RpVec normal) {
    float front = -INFINITY, back = INFINITY;
    for (int i = 0; i < a->count; i++) front = rp_max(front, rp_dot(normal, rp_placed_point(a, i)));
    for (int i = 0; i < b->count; i++) back = rp_min(back, rp_dot(normal, rp_placed_point(b, i)));
    return back - front - a->radius - b->radius;
}

/* The signed distance of two convex sets is their widest gap along any direction. */
static float true_distance(const RpPlaced *a, const RpPlaced *b) {
    float best = -INFINITY;
    for (int i = 0; i < a->count; i++) {
        if (a->count > 1) best = rp_max(best, gap_along(a, b, rp_placed_normal(a, i)));
        for (int j = 0; j < b->count; j++) {
            RpVec way = rp_direction(rp_sub(rp_placed_point(b, j), rp_placed_point(a, i)), (RpVec){1, 0});
            best = rp_max(best, gap_along(a, b, way));
            if (b->count > 1) best = rp_max(best, gap_along(a, b, rp_neg(rp_placed_normal(b, j))));
        }
    }
    return best;
}

TEST(manifolds_agree_with_the_widest_gap) {
    RpRandom random = {2};
    int near = 0;
    for (int trial = 0; trial < 50000; trial++) {
        RpPlaced a = random_hull(&random), b = random_hull(&random);
        RpManifold manifold;
        rp_find_manifold(&manifold, &a, &b, (RpVec){0, 1});
        float distance = true_distance(&a, &b);
        assert_in_range(manifold.count, 1, 2);
        assert_near(rp_length(manifold.normal), 1, 1e-5);
        /* Deep inside, only the way out matters. */
        if (distance < -0.02f) {
            assert_true(manifold.distance < 0);
            continue;
        }
        near += distance < 0.02f;
        assert_near(manifold.distance, distance, 1e-3 + 0.02 * fabsf(distance));
        for (int i = 0; i < manifold.count; i++) assert_true(manifold.gaps[i] >= manifold.distance);
        if (fabsf(distance) < 0.02f) assert_near(gap_along(&a, &b, manifold.normal), distance, 2e-3);
    }
    assert_true(near > 200);
}

static const RpVec WEDGE[] = {{-0.5f, -0.25f}, {0.5f, -0.25f}, {0, 0.5f}};
static const RpVec ARCH[] = {{-0.5f, -0.25f}, {-0.3f, -0.25f}, {-0.3f, 0},    {0.3f, 0},
                             {0.3f, -0.25f},  {0.5f, -0.25f},  {0.5f, 0.25f}, {-0.5f, 0.25f}};
static const RpVec SLAB[] = {{-3, -1}, {0, -0.5f}, {3, -1}, {3, 0}, {-3, 0}};
static const RpVec LINE[] = {{-3, 0}, {-0.1f, 0}, {3, 0}};

TEST(every_kind_of_shape_rests_on_every_other) {
    /* The undersides are at -0.25, and the tops at 0. */
    RpShapeDef tops[] = {rp_circle_def(0.25f), rp_box_def(1, 0.5f),
                         rp_capsule_def((RpVec){-0.3f, 0}, (RpVec){0.3f, 0}, 0.25f), rp_polygon_def(WEDGE, 3),
                         rp_polygon_def(ARCH, 8)};
    RpShapeDef grounds[] = {
        rp_circle_def(1),        rp_box_def(6, 2),      rp_capsule_def((RpVec){-2, -1}, (RpVec){2, -1}, 1),
        rp_polygon_def(SLAB, 5), rp_chain_def(LINE, 3), rp_plane_def((RpVec){0, 1})};
    grounds[0].spec.center = grounds[1].spec.center = (RpVec){0, -1};
    for (int i = 0; i < RP_COUNT(tops) * RP_COUNT(grounds) * 3; i++) {
        int top = i % RP_COUNT(tops), ground = i / RP_COUNT(tops) % RP_COUNT(grounds);
        RpBodyType type = i / RP_COUNT(tops) / RP_COUNT(grounds);
        if (type == RP_DYNAMIC && ground > RP_POLYGON) continue;
        RpPhysics *physics = earth();
        add_body(physics, RP_STATIC, 0, ground == RP_POLYGON ? -1 : -2, rp_plane_def((RpVec){0, 1}));
        add_body(physics, type, 0, 0, grounds[ground]);
        RpBodyId body = add_dynamic(physics, 0, 0.5, tops[top]);
        run(physics, 60);
        /* A round ground reaches up between the arch's legs. */
        assert_near(seen(physics, body).position.y, top == 4 && ground == 0 ? 0.25 - 1 + sqrt(0.91) : 0.25, 0.005);
        assert_at_most(speed_of(physics, body), 0.01);
        rp_physics_destroy(physics);
    }
}

TEST(a_tumbling_concave_body_never_sinks_into_a_plane) {
    RpRandom random = {3};
    for (int trial = 0; trial < 150; trial++) {
        RpPhysics *physics = earth();
        RpVec points[10];
        random_outline(&random, points, 10, random_scale(&random, 0.05f, 1), 0.35f);
        add_floor(physics);
        RpBodyId body = add_dynamic(physics, 0, 2, with_surface(rp_polygon_def(points, 10), 0.5f, (float)(trial % 2)));
        rp_body_set_velocity(physics, body, (RpVec){1, -10}, rp_random_between(&random, -5, 5));
        for (int step = 0; step < 40; step++) {
            run(physics, 1);
            assert_true(rp_body_center(rp_body(physics, body)).y > 0);
        }
        rp_physics_destroy(physics);
    }
}

/* Flat ground at y = 0 from x = -2 to 38, in half-metre pieces. */
static void add_pieced_ground(RpPhysics *physics, bool tiles) {
    RpVec points[81];
    for (int i = 0; i < RP_COUNT(points); i++) {
        points[i] = (RpVec){0.5f * (float)i - 2, 0};
        if (tiles) add_body(physics, RP_STATIC, points[i].x, -0.25, with_surface(rp_box_def(0.5f, 0.5f), 0, 0));
    }
    if (!tiles) add_body(physics, RP_STATIC, 0, 0, with_surface(rp_chain_def(points, RP_COUNT(points)), 0, 0));
}

TEST(nothing_catches_on_the_seams_of_chains_and_tiles) {
    const RpShapeDef shapes[] = {rp_circle_def(0.25f), rp_box_def(0.7f, 0.5f), rp_polygon_def(ARCH, 8),
                                 rp_capsule_def((RpVec){-0.3f, 0}, (RpVec){0.3f, 0}, 0.25f)};
    const float speeds[] = {0.5f, 3, 15};
    for (int i = 0; i < 4 * 3 * 2 * 2; i++) {
        RpPhysics *physics = earth();
        add_pieced_ground(physics, i / 12 % 2);
        RpBodyId body = add_dynamic(physics, 0.1, 0.25, with_surface(shapes[i % 4], 0, i < 24 ? 0 : 0.8f));
        float speed = speeds[i / 4 % 3];
        rp_body_set_velocity(physics, body, (RpVec){speed, 0}, 0);
        for (int step = 0; step < 120; step++) {
            run(physics, 1);
            assert_near(seen(physics, body).position.y, 0.25, 0.003);
        }
        assert_near(seen(physics, body).velocity.x, speed, 0.005 * speed);
        rp_physics_destroy(physics);
    }
}

static void add_thin_wall(RpPhysics *physics, double x, bool chain) {
    add_body(physics, RP_STATIC, x, 0,
             chain ? rp_chain_def((RpVec[]){{0, -500}, {0, 500}}, 2) : rp_box_def(0.02f, 1000));
}

TEST(no_shape_tunnels_when_shot_or_knocked_at_a_thin_wall) {
    RpRandom random = {4};
    for (int trial = 0; trial < 400; trial++) {
        RpPhysics *physics = space();
        RpVec points[MOST_RANDOM_POINTS];
        RpShapeDef shape = with_surface(random_shape(&random, random_scale(&random, 0.03f, 0.4f), points), 0.3f,
                                        trial / 4 % 2 ? 0.9f : 0);
        add_thin_wall(physics, rp_random_between(&random, 0.5f, 3), trial % 2);
        RpBodyId body = add_dynamic(physics, 0, 0, shape);
        bool knocked = trial / 2 % 2;
        RpBodyId shot = knocked ? add_weight(physics, -2, 0, rp_circle_def(0.2f), 3 * seen(physics, body).mass) : body;
        float speed = random_scale(&random, 20, 500), spin = rp_random_between(&random, -30, 30);
        rp_body_set_velocity(physics, shot, (RpVec){speed, knocked ? 0 : speed / 4}, spin);
        run(physics, 20);
        double wall = seen(physics, rp_body_at(physics, 0)).position.x;
        assert_at_most(rp_body_center(rp_body(physics, body)).x, wall);
        assert_at_most(seen(physics, shot).position.x, wall);
        rp_physics_destroy(physics);
    }
}

TEST(two_bullets_meet_head_on) {
    RpPhysics *physics = space();
    RpBodyId a = add_dynamic(physics, -7, 0, with_surface(rp_circle_def(0.02f), 0, 1));
    RpBodyId b = add_dynamic(physics, 7, 0, with_surface(rp_circle_def(0.02f), 0, 1));
    rp_body_set_velocity(physics, a, (RpVec){300, 0}, 0);
    rp_body_set_velocity(physics, b, (RpVec){-200, 0}, 0);
    run(physics, 5);
    assert_near(seen(physics, a).velocity.x, -200, 0.5);
    assert_near(seen(physics, b).velocity.x, 300, 0.5);
    rp_physics_destroy(physics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(manifolds_agree_with_the_widest_gap),
        cmocka_unit_test(every_kind_of_shape_rests_on_every_other),
        cmocka_unit_test(a_tumbling_concave_body_never_sinks_into_a_plane),
        cmocka_unit_test(nothing_catches_on_the_seams_of_chains_and_tiles),
        cmocka_unit_test(no_shape_tunnels_when_shot_or_knocked_at_a_thin_wall),
        cmocka_unit_test(two_bullets_meet_head_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
