/* The geometry of soft bodies, on random outlines. */
#include "support.h"

#include "base/memory.h"
#include "base/trig.h"
#include "physics/outline.h"
#include "systems/soft/tiling.h"

/* A star, a comb or a spiral, of any size and slant. */
static void random_outline(RpRandom *random, RpPolygon *outline) {
    int kind = rp_random_below(random, 3), count = 3 + rp_random_below(random, 24);
    float size = (float)rp_exp(rp_random_between(random, -2, 5)), stretch = rp_random_between(random, 0.2f, 1);
    RpVec *points = outline->points;
    outline->count = kind == 0 ? count : kind == 1 ? 4 * (count / 4 + 1) : 2 * (count + 12);
    for (int i = 0; i < outline->count; i++) {
        int turn = i < outline->count / 2 ? i : outline->count - 1 - i, tooth = i / 2;
        RpVec star = rp_rotate(rp_rot(2 * RP_PI * i / count), (RpVec){rp_random_between(random, 0.3f, 1), 0});
        RpVec comb = {0.2f * (float)tooth, i % 4 == 1 || i % 4 == 2            ? 1
                                           : i == 0 || i == outline->count - 1 ? -0.2f
                                                                               : 0};
        RpVec spiral = rp_rotate(rp_rot(0.4 * turn), (RpVec){0.3f + 0.03f * (float)turn + (turn == i ? 0.2f : 0), 0});
        points[i] = kind == 0 ? star : kind == 1 ? comb : spiral;
    }
    RpRot slant = rp_rot(rp_random_below(random, 2) * rp_random_between(random, 0, 6));
    for (int i = 0; i < outline->count; i++)
        points[i] = rp_rotate(slant, (RpVec){points[i].x * size, points[i].y * size * stretch});
    assert_null(rp_outline_fault(points, outline->count));
}

static int count_joined(const RpTiling *tiling, float side) {
    int order[RP_MAX_TILES] = {0}, count = 1;
    bool is_found[RP_MAX_TILES] = {true};
    for (int i = 0; i < count; i++)
        for (int j = 0; j < tiling->count; j++)
            if (!is_found[j] && rp_tiles_shared_edge(&tiling->tiles[order[i]], &tiling->tiles[j], side).length > 0)
                is_found[j] = true, order[count++] = j;
    return count;
}

TEST(tiles_fill_the_outline_and_hang_together) {
    RpTiling *tiling = rp_allocate(1, sizeof *tiling);
    for (uint64_t seed = 0; seed < 1000; seed++) {
        random_outline(&(RpRandom){seed}, &tiling->outline);
        rp_tiling_divide(tiling, rp_tile_side(&tiling->outline, 25));
        double whole = rp_polygon_area(&tiling->outline), sum = 0;
        float side = rp_tiling_mean_side(tiling);
        for (int i = 0; i < tiling->count; i++) {
            const RpPolygon *tile = &tiling->tiles[i];
            assert_null(rp_outline_fault(tile->points, tile->count));
            assert_int_equal(rp_tiling_find(tiling, rp_polygon_inner_point(tile)), i);
            sum += rp_polygon_area(tile);

            RpPolygon grown;
            rp_tiling_grow(tiling, i, 0.2f * side, &grown);
            for (int j = 0; j < tile->count; j++)
                assert_at_most(rp_polygon_distance(&grown, tile->points[j]), 1e-3 * side);
            RpVec way = rp_polygon_axis(tile);
            for (int j = 0; j < 4; j++, way = rp_left(way))
                assert_at_most(rp_polygon_span(&grown, way).high, rp_polygon_span(tile, way).high + 0.22f * side);
            for (int j = 0; j < grown.count; j++)
                assert_at_most(rp_polygon_distance(&tiling->outline, grown.points[j]), 1e-3 * side);
        }
        assert_near(sum, whole, 1e-4 * whole);
        assert_true(tiling->count >= 8);
        assert_int_equal(count_joined(tiling, side), tiling->count);
    }
    free(tiling);
}

TEST(a_square_becomes_a_grid) {
    RpTiling *tiling = rp_allocate(1, sizeof *tiling);
    tiling->outline = (RpPolygon){4, {{0, 0}, {5, 0}, {5, 5}, {0, 5}}};
    rp_tiling_divide(tiling, 1);
    assert_int_equal(tiling->count, 25);
    assert_int_equal(rp_tiling_find(tiling, (RpVec){2.5f, 2.5f}), 0);
    double shared = 0;
    for (int i = 0; i < 25; i++) {
        assert_near(rp_polygon_area(&tiling->tiles[i]), 1, 1e-5);
        for (int j = 0; j < i; j++) shared += rp_tiles_shared_edge(&tiling->tiles[i], &tiling->tiles[j], 1).length;
    }
    assert_near(shared, 2 * 4 * 5, 1e-4);
    free(tiling);
}

TEST(a_loop_is_dropped_wherever_the_outline_starts) {
    static const RpVec points[] = {{0, 0}, {2, 0}, {5, 0}, {4, -1}, {4, 2}, {4, 4}, {2, 4}, {0, 4}, {0, 2}};
    for (int start = 0; start < RP_COUNT(points); start++) {
        RpPolygon square = {RP_COUNT(points), {{0, 0}}};
        for (int i = 0; i < square.count; i++) square.points[i] = points[(start + i) % square.count];
        rp_polygon_drop_loops(&square);
        assert_near(rp_polygon_area(&square), 16, 1e-5);
    }
}

TEST(a_long_outline_is_simplified_and_keeps_its_area) {
    enum { POINTS = 20000 };
    RpVec *points = rp_allocate(POINTS, sizeof *points);
    for (int i = 0; i < POINTS; i++) {
        double angle = 2 * RP_PI * i / POINTS;
        points[i] = rp_rotate(rp_rot(angle), (RpVec){2 + 0.5f * (float)rp_sin(7 * angle), 0});
    }
    RpPolygon simple;
    assert_true(rp_polygon_simplify(&simple, points, POINTS, RP_MAX_TILED_CORNERS));
    assert_at_most(simple.count, RP_MAX_TILED_CORNERS);
    assert_near(rp_polygon_area(&simple), RP_PI * (2 * 2 + 0.5 * 0.5 / 2), 0.1);
    free(points);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_fill_the_outline_and_hang_together),
        cmocka_unit_test(a_square_becomes_a_grid),
        cmocka_unit_test(a_loop_is_dropped_wherever_the_outline_starts),
        cmocka_unit_test(a_long_outline_is_simplified_and_keeps_its_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
