/* With smooth edges, the light that a shape gives is its area, and is centred on its centroid. */
#include "check.h"

#include "base/random.h"
#include "render/icons.h"
#include "render/shapes.h"
#include "unit/render/sheet.h"

#define ROUNDS 150

static RpVec somewhere(RpRandom *random) {
    float x = rp_random_between(random, 90, 110);
    return (RpVec){x, rp_random_between(random, 70, 90)};
}

static RpVec toward(RpVec from, float angle, float distance) {
    return (RpVec){from.x + distance * cosf(angle), from.y + distance * sinf(angle)};
}

/* Each edge may be off by 0.12 of a pixel, which is what a curve's chords are allowed. Clears the sheet. */
static void assert_covers(RpDrawList *list, double area, double perimeter, RpVec center) {
    Ink ink = sheet_ink(list);
    assert_near(ink.amount, area, 0.12 * perimeter + 0.5);
    assert_at_most(rp_length(rp_sub(ink.center, center)), 0.25);
    sheet_clear(list);
}

TEST(round_shapes_cover_their_area) {
    RpDrawList *list = sheet_create();
    RpRandom random = {1};
    for (int i = 0; i < ROUNDS; i++) {
        RpVec at = somewhere(&random);
        float r = rp_random_between(&random, 1, i % 2 ? 9 : 35), angle = rp_random_between(&random, -4, 4);
        rp_draw_circle(list, at, r, RP_WHITE);
        assert_covers(list, RP_PI * r * r, 2 * RP_PI * r, at);
        rp_draw_ellipse(list, at, (RpVec){r + 1, r / 2 + 1}, angle, RP_WHITE);
        assert_covers(list, RP_PI * (r + 1) * (r / 2 + 1), 2 * RP_PI * (r + 1), at);
        rp_draw_capsule(list, toward(at, angle, 20), toward(at, angle, -20), r, RP_WHITE);
        assert_covers(list, RP_PI * r * r + 80 * r, 2 * RP_PI * r + 80, at);
        rp_draw_ring(list, at, r + 5, 3, RP_WHITE);
        assert_covers(list, 2 * RP_PI * (r + 5) * 3, 2 * RP_PI * (r + 5), at);
    }
    rp_draw_destroy(list);
}

TEST(regular_polygons_cover_their_area_either_way_round) {
    RpDrawList *list = sheet_create();
    RpRandom random = {2};
    for (int i = 0; i < ROUNDS; i++) {
        int count = 3 + i % 5;
        RpVec at = somewhere(&random), points[8];
        float r = rp_random_between(&random, 8, 50), start = rp_random_between(&random, 0, 7);
        float step = (float)(2 * RP_PI / count);
        for (int k = 0; k < count; k++) points[k] = toward(at, start + (float)(i % 2 ? k : -k) * step, r);
        double perimeter = 2 * count * r * sin(step / 2.0), apothem = r * cos(step / 2.0),
               area = perimeter * apothem / 2;

        rp_draw_polygon(list, points, count, RP_WHITE);
        assert_covers(list, area, perimeter / 2, at);
        rp_draw_round_polygon(list, points, count, 6, RP_WHITE);
        assert_covers(list, area + 6 * perimeter + 36 * RP_PI, perimeter + 12 * RP_PI, at);
        rp_draw_round_polygon(list, points, count, -2, RP_WHITE);
        assert_covers(list, area * pow(1 - 2 / apothem, 2), perimeter / 2, at);
        rp_draw_outline(list, points, count, 2, RP_WHITE);
        assert_covers(list, 2 * perimeter, perimeter, at);
    }
    rp_draw_destroy(list);
}

/* From well inside what the quick way for four corners takes, to well outside it. */
TEST(boxes_cover_their_area_however_thin_and_slanted) {
    RpDrawList *list = sheet_create();
    RpRandom random = {6};
    for (int i = 0; i < ROUNDS; i++) {
        float angle = rp_random_between(&random, 0, 7), slant = rp_random_between(&random, 0.5f, 2.6f);
        float length = rp_random_between(&random, 10, 40), width = rp_random_between(&random, 1.2f, i % 3 ? 3 : 20);
        float across = angle + (i % 2 ? slant : -slant);
        RpVec at = somewhere(&random), ahead = toward(at, angle, length), behind = toward(at, angle, -length);
        RpVec corners[] = {toward(ahead, across, width), toward(behind, across, width), toward(behind, across, -width),
                           toward(ahead, across, -width)};
        rp_draw_polygon(list, corners, 4, RP_WHITE);
        Ink ink = sheet_ink(list);
        assert_near(ink.amount, 4 * length * width * sinf(slant), 0.12 * 2 * (length + width));
        sheet_clear(list);
    }
    rp_draw_destroy(list);
}

TEST(a_button_looks_the_same_at_any_detail) {
    RpDrawList *list = sheet_create();
    double amounts[2];
    for (int low = 0; low < 2; low++) {
        sheet_clear(list);
        list->detail = low ? RP_DETAIL_LOW : RP_DETAIL_FULL;
        rp_draw_round_rect(list, (RpRect){10.3f, 10.3f, 90, 44}, 12, RP_WHITE);
        amounts[low] = sheet_ink(list).amount;
        assert_in_range(sheet_pixel(list, 50, 10) & 0xff, 6 * 255 / 10, 8 * 255 / 10);
    }
    assert_near(amounts[1], amounts[0], 0);
    assert_int_equal(list->detail, RP_DETAIL_LOW);
    rp_draw_destroy(list);
}

TEST(a_star_is_filled_only_inside) {
    RpDrawList *list = sheet_create();
    RpVec at = {100, 80}, points[10];
    for (int k = 0; k < 10; k++) points[k] = toward(at, (float)(k * RP_PI / 5), k % 2 ? 25 : 60);
    rp_draw_polygon(list, points, 10, RP_WHITE);
    assert_covers(list, 10 * 0.5 * 25 * 60 * sin(RP_PI / 5), 200, at);
    rp_draw_destroy(list);
}

TEST(thin_things_fade_rather_than_flicker) {
    RpDrawList *list = sheet_create();
    RpRandom random = {3};
    for (int i = 0; i < ROUNDS; i++) {
        float y = rp_random_between(&random, 70, 90), width = rp_random_between(&random, 0.2f, 5);
        rp_draw_line(list, (RpVec){50, y}, (RpVec){150, y}, width, RP_WHITE);
        assert_near(sheet_ink(list).amount, 100 * width, 2);
        sheet_clear(list);
        rp_draw_polygon(list, (RpVec[]){{50, y}, {150, y}, {150, y + width}, {50, y + width}}, 4, RP_WHITE);
        assert_near(sheet_ink(list).amount, 100 * width, width < 1 ? 15 : 2);
        sheet_clear(list);
    }
    rp_draw_destroy(list);
}

TEST(an_arc_turns_anticlockwise_as_seen) {
    RpDrawList *list = sheet_create();
    rp_draw_arc(list, (RpVec){100, 80}, 50, 0, (float)RP_PI / 2, 2, RP_WHITE);
    float offset = (float)(2 * 50 / RP_PI);
    assert_covers(list, 50 * RP_PI, 25 * RP_PI, (RpVec){100 + offset, 80 - offset});
    rp_draw_destroy(list);
}

TEST(a_skyline_fills_to_its_bottom) {
    RpDrawList *list = sheet_create();
    rp_draw_skyline(list, (RpVec[]){{20, 60}, {100, 20}, {180, 60}}, 3, 150, RP_WHITE, RP_WHITE);
    assert_near(sheet_ink(list).amount, 160 * 90 + 80 * 40, 100); /* its fringe is all outside */
    rp_draw_destroy(list);
}

TEST(a_shadow_spreads_its_edge_and_keeps_its_weight) {
    RpDrawList *list = sheet_create();
    rp_draw_rect_shadow(list, (RpRect){50, 40, 100, 80}, 10, 20, RP_WHITE);
    Ink ink = sheet_ink(list);
    assert_near(ink.amount, 100 * 80 - (4 - RP_PI) * 100, 160);
    assert_near(ink.bounds.left, 40, 1);
    assert_near(sheet_pixel(list, 49, 80) & 0xff, 128, 20);
    rp_draw_destroy(list);
}

TEST(what_is_out_of_sight_adds_nothing_and_what_is_tiny_one_quad) {
    RpDrawList *list = sheet_create();
    RpVec far[] = {{300, 0}, {340, 0}, {340, 40}, {300, 40}};
    rp_draw_circle(list, far[0], 20, RP_WHITE);
    rp_draw_polygon(list, far, 4, RP_WHITE);
    rp_draw_polygon(list, far, 3, RP_WHITE);
    rp_draw_polyline(list, far, 4, 2, RP_WHITE);
    rp_draw_glow(list, far[0], 20, RP_WHITE);
    assert_int_equal(list->indices.count, 0);
    rp_draw_circle(list, (RpVec){9, 9}, 5, RP_WHITE);
    rp_draw_polygon(list, (RpVec[]){{5, 5}, {6, 5}, {6, 6}, {5, 6}}, 4, RP_WHITE);
    assert_int_equal(list->indices.count, 2 * 6);
    rp_draw_destroy(list);
}

TEST(every_icon_shows_and_keeps_to_its_square) {
    RpDrawList *list = sheet_create();
    for (RpIcon icon = RP_ICON_NONE + 1; icon < RP_ICON_COUNT; icon++) {
        sheet_clear(list);
        rp_draw_icon(list, icon, (RpVec){100, 80}, 100, RP_WHITE);
        Ink ink = sheet_ink(list);
        assert_true(ink.amount > 500);
        assert_true(ink.bounds.left >= 48 && ink.bounds.right <= 152 && ink.bounds.top >= 28 &&
                    ink.bounds.bottom <= 132);
    }
    rp_draw_destroy(list);
}

static float wild_number(RpRandom *random) {
    static const float numbers[] = {0, 0, 1e-30f, 0.5f, -3, 50, 50, 100, 100, 1e9f, -1e9f, 3e38f, INFINITY, NAN};
    return numbers[rp_random_below(random, RP_COUNT(numbers))];
}

/* As when the camera is zoomed far in or out. The sanitizers watch the memory. */
TEST(wild_numbers_make_sound_meshes_that_keep_to_the_clip) {
    RpDrawList *list = sheet_create();
    RpRandom random = {4};
    for (int i = 0; i < 1500; i++) {
        RpVec p[5];
        for (int k = 0; k < 5; k++) p[k].x = wild_number(&random), p[k].y = wild_number(&random);
        int count = rp_random_below(&random, 5);
        RpRect rect = {p[0].x, p[0].y, p[1].x, p[1].y};
        sheet_clear(list);
        list->detail = (RpDetail)(i % 3);
        rp_draw_push_clip(list, (RpRect){40, 40, 70, 70});
        rp_draw_circle(list, p[0], p[4].x, RP_WHITE);
        rp_draw_circle_gradient(list, p[0], p[4].x, RP_WHITE, RP_BLACK);
        rp_draw_ellipse(list, p[0], p[1], p[2].x, RP_WHITE);
        rp_draw_polygon(list, p, count, RP_WHITE);
        rp_draw_polygon_gradient(list, p, count, p[4].x, (RpGradient){p[2], p[3], RP_WHITE, RP_BLACK});
        rp_draw_round_rect(list, rect, p[4].x, RP_WHITE);
        rp_draw_round_rect_outline(list, rect, p[4].x, p[4].y, RP_WHITE);
        rp_draw_rect_gradient(list, rect, RP_WHITE, RP_BLACK);
        rp_draw_skyline(list, p, count, p[4].y, RP_WHITE, RP_BLACK);
        rp_draw_trail(list, p, count, p[4].x, RP_WHITE, RP_BLACK);
        rp_draw_outline(list, p, count, p[4].x, RP_WHITE);
        rp_draw_arc(list, p[0], p[1].x, p[2].x, p[2].y, p[4].x, RP_WHITE);
        rp_draw_arrow(list, p[0], p[1], p[4].x, RP_WHITE);
        rp_draw_shadow(list, p, count, p[4].x, p[4].y, RP_WHITE);
        rp_draw_soft_ellipse(list, p[0], p[1], RP_WHITE);

        assert_int_equal(list->batches.count, 1);
        for (int k = 0; k < list->indices.count; k++)
            assert_in_range(list->indices.items[k], 0, list->vertices.count - 1);
        RpClip inked = sheet_ink(list).bounds;
        assert_true(inked.left >= 40 && inked.top >= 40 && inked.right <= 110 && inked.bottom <= 110);
    }
    rp_draw_destroy(list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(round_shapes_cover_their_area),
        cmocka_unit_test(regular_polygons_cover_their_area_either_way_round),
        cmocka_unit_test(boxes_cover_their_area_however_thin_and_slanted),
        cmocka_unit_test(a_button_looks_the_same_at_any_detail),
        cmocka_unit_test(a_star_is_filled_only_inside),
        cmocka_unit_test(thin_things_fade_rather_than_flicker),
        cmocka_unit_test(an_arc_turns_anticlockwise_as_seen),
        cmocka_unit_test(a_skyline_fills_to_its_bottom),
        cmocka_unit_test(a_shadow_spreads_its_edge_and_keeps_its_weight),
        cmocka_unit_test(what_is_out_of_sight_adds_nothing_and_what_is_tiny_one_quad),
        cmocka_unit_test(every_icon_shows_and_keeps_to_its_square),
        cmocka_unit_test(wild_numbers_make_sound_meshes_that_keep_to_the_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
