#include "check.h"

#include "base/random.h"
#include "render/picture.h"
#include "render/raster.h"
#include "render/shapes.h"
#include "unit/render/sheet.h"

static void assert_color(RpColor got, double red, double green, double blue) {
    assert_near(got & 0xff, red, 1.5);
    assert_near(got >> 8 & 0xff, green, 1.5);
    assert_near(got >> 16 & 0xff, blue, 1.5);
    assert_int_equal(rp_color_alpha(got), 255);
}

TEST(the_screen_is_at_least_960_by_720_units) {
    RpDrawList *list = rp_draw_create(NULL);
    rp_draw_begin(list, 3840, 2160);
    assert_near(list->scale, 3, 0);
    assert_near(list->screen.width, 1280, 0);
    rp_draw_begin(list, 480, 1000);
    assert_near(list->screen.width, 960, 0);
    assert_near(list->screen.height, 2000, 0);
    rp_draw_destroy(list);
}

TEST(blends_follow_their_formulas_to_the_last_column) {
    RpDrawList *list = sheet_create();
    for (int x = SHEET_WIDTH - 6; x < SHEET_WIDTH; x++) {
        sheet_clear(list);
        rp_draw_rect(list, list->screen, RP_RGB(0xc86400));
        rp_draw_rect(list, (RpRect){(float)x, 0, 1, 1}, RP_RGBA(0x00c8ff, 51));
        rp_draw_blend(list, RP_BLEND_ADD);
        rp_draw_rect(list, (RpRect){(float)x, 1, 1, 1}, RP_RGBA(0xffc864, 153));
        assert_color(sheet_pixel(list, x, 0), 160, 120, 51);
        assert_color(sheet_pixel(list, x, 1), 255, 220, 60);
        assert_color(sheet_pixel(list, x - 1, 0), 200, 100, 0);
        assert_color(sheet_pixel(list, (x + 1) % SHEET_WIDTH, 1), 200, 100, 0);
    }
    rp_draw_destroy(list);
}

TEST(gradients_are_even) {
    RpDrawList *list = sheet_create();
    rp_draw_rect_gradient(list, (RpRect){0, 0, 50, 100}, RP_RGB(0xff0000), RP_RGB(0x0000ff));
    rp_draw_color_grid(list, (RpRect){100, 0, 100, 100},
                       (RpColor[]){RP_BLACK, RP_RGB(0xff0000), RP_RGB(0x00ff00), RP_RGB(0xffff00)}, 2, 2);
    for (int i = 0; i < 100; i += 9) {
        double part = 255 * (i + 0.5) / 100;
        assert_color(sheet_pixel(list, 20, i), 255 - part, 0, part);
        assert_color(sheet_pixel(list, 100 + i, 99 - i), part, 255 - part, 0);
    }
    rp_draw_destroy(list);
}

/* Red and blue run over their whole range, so a level too many or too few would show in green or alpha. */
TEST(a_shade_stays_within_its_channels_on_slivers_and_giants) {
    RpDrawList *list = sheet_create();
    RpRandom random = {11};
    int shaded = 0;
    for (int trial = 0; trial < 300; trial++) {
        float width = (float)(1 << trial % 15), height = (float)(1 << trial / 15 % 15);
        RpVec points[3];
        for (int i = 0; i < 3; i++)
            points[i] = (RpVec){20 + width * rp_random_between(&random, -1, 1),
                                20 + height * rp_random_between(&random, -1, 1)};
        sheet_clear(list);
        rp_draw_rect(list, list->screen, RP_RGB(0x006400));
        rp_draw_triangle(list, points, (RpColor[]){RP_RGB(0xff6400), RP_RGB(0xff64ff), RP_RGB(0x0064ff)});
        RpImage image = rp_raster_frame(list, NULL);
        int spoilt = 0;
        for (int i = 0; i < image.width * image.height; i++) {
            spoilt += (image.pixels[i] & 0xff00ff00u) != RP_RGB(0x006400);
            shaded += image.pixels[i] != RP_RGB(0x006400);
        }
        assert_int_equal(spoilt, 0);
        free(image.pixels);
    }
    assert_at_most(10000, shaded);
    rp_draw_destroy(list);
}

TEST(triangles_that_share_edges_cover_each_pixel_once) {
    RpDrawList *list = sheet_create();
    RpRandom random = {1};
    const RpVec corners[] = {{-10, -10}, {250, -10}, {250, 200}, {-10, 200}};
    const RpColor dim = RP_RGB(0x404040);
    for (int round = 0; round < 60; round++) {
        RpVec hub = {rp_random_between(&random, 0, SHEET_WIDTH), 0};
        hub.y = rp_random_between(&random, 0, SHEET_HEIGHT);
        if (round % 2) hub = (RpVec){floorf(hub.x) + 0.5f, floorf(hub.y) + 0.5f};
        sheet_clear(list);
        rp_draw_blend(list, RP_BLEND_ADD);
        for (int i = 0; i < 4; i++)
            rp_draw_triangle(list, (RpVec[]){hub, corners[i], corners[(i + 1) % 4]}, (RpColor[]){dim, dim, dim});
        RpImage image = rp_raster_frame(list, NULL);
        for (int i = 0; i < SHEET_WIDTH * SHEET_HEIGHT; i++) assert_int_equal(image.pixels[i], dim);
        free(image.pixels);
    }
    rp_draw_destroy(list);
}

TEST(clips_nest_and_opacity_multiplies) {
    RpDrawList *list = sheet_create();
    rp_draw_push_clip(list, (RpRect){10, 10, 50, 50});
    rp_draw_push_clip(list, (RpRect){40, 0, 100, 30});
    rp_draw_rect(list, list->screen, RP_WHITE);
    assert_near(sheet_ink(list).amount, 20 * 20, 0);
    rp_draw_pop_clip(list);
    list->opacity = 0.2f;
    rp_draw_circle(list, (RpVec){0, 0}, 500, RP_WHITE);
    assert_near(sheet_ink(list).amount, 400 + 0.2 * 2100, 10);
    rp_draw_destroy(list);
}

TEST(a_run_of_glows_is_one_batch) {
    RpDrawList *list = sheet_create();
    rp_draw_circle(list, (RpVec){20, 20}, 10, RP_WHITE);
    for (int i = 0; i < 50; i++) rp_draw_glow(list, (RpVec){100, 80}, 10, RP_WHITE);
    rp_draw_circle(list, (RpVec){180, 20}, 10, RP_WHITE);
    assert_int_equal(list->batches.count, 3);
    assert_int_equal(sheet_pixel(list, 100, 80), RP_WHITE);
    assert_int_equal(sheet_pixel(list, 180, 20), RP_WHITE);
    rp_draw_destroy(list);
}

TEST(workers_change_no_pixel) {
    RpDrawList *list = rp_draw_create(NULL);
    rp_draw_begin(list, 641, 359);
    RpRandom random = {2};
    for (int i = 0; i < 400; i++) {
        RpVec at = {rp_random_between(&random, 0, 1300), 0};
        at.y = rp_random_between(&random, 0, 720);
        float radius = rp_random_between(&random, 1, 50);
        rp_draw_circle(list, at, radius, (RpColor)rp_random_bits(&random));
        rp_draw_glow(list, at, radius, (RpColor)rp_random_bits(&random));
    }
    RpWorkers *workers = rp_workers_create(3);
    RpImage alone = rp_raster_frame(list, NULL), shared = rp_raster_frame(list, workers);
    assert_memory_equal(alone.pixels, shared.pixels, sizeof(RpColor) * 641 * 359);
    free(alone.pixels);
    free(shared.pixels);
    rp_workers_destroy(workers);
    rp_draw_destroy(list);
}

static void paint_left_half(RpDrawList *list, RpRect area, const void *context) {
    ++**(int *const *)context;
    rp_draw_rect(list, rp_cut_left(&area, area.width / 2, 0), RP_RGBA(0xff8000, 102));
}

TEST(a_picture_is_painted_once_and_looks_the_same_anywhere) {
    RpDrawList *list = sheet_create();
    int paintings = 0, *counter = &paintings;
    for (int x = -10; x < 200; x += 21) {
        sheet_clear(list);
        rp_draw_rect(list, list->screen, RP_RGB(0x0000ff));
        rp_draw_picture(list, (RpRect){(float)x, 30, 40, 10}, 7, paint_left_half, &counter);
        assert_color(sheet_pixel(list, rp_max_int(x, 0), 30), 102, 51, 153);
        assert_near(sheet_ink(list).amount, 0.4 * 10 * (rp_min_int(x + 20, SHEET_WIDTH) - rp_max_int(x, 0)), 1);
    }
    assert_int_equal(paintings, 1);
    rp_draw_picture(list, (RpRect){0, 0, 40, 10}, 8, paint_left_half, &counter);
    rp_draw_picture(list, (RpRect){0, 0, 42, 10}, 7, paint_left_half, &counter);
    assert_int_equal(paintings, 3);
    rp_draw_destroy(list);
}

TEST(more_pictures_than_can_be_kept_are_all_seen) {
    RpDrawList *list = sheet_create();
    int paintings = 0, *counter = &paintings;
    for (int i = 0; i < RP_MAX_PICTURES + 4; i++)
        rp_draw_picture(list, (RpRect){(float)(i % 2 * 40), (float)(5 * (i >> 1)), 20, 5}, (uint64_t)i, paint_left_half,
                        &counter);
    assert_near(sheet_ink(list).amount, 0.4 * 50 * (RP_MAX_PICTURES + 4), 4);
    rp_draw_destroy(list);
}

TEST(two_images_with_one_key_keep_their_own_pixels) {
    RpDrawList *list = sheet_create();
    for (int frame = 0; frame < 2; frame++) {
        sheet_clear(list);
        for (int i = 0; i < 2; i++) rp_draw_pixels(list, (RpRect){20 * (float)i, 0, 10, 10}, 7).pixels[i] = RP_WHITE;
        assert_color(sheet_pixel(list, 0, 0), 255, 255, 255);
        assert_color(sheet_pixel(list, 21, 0), 255, 255, 255);
        assert_near(sheet_ink(list).amount, 2, 0.01);
    }
    rp_draw_destroy(list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_is_at_least_960_by_720_units),
        cmocka_unit_test(blends_follow_their_formulas_to_the_last_column),
        cmocka_unit_test(gradients_are_even),
        cmocka_unit_test(a_shade_stays_within_its_channels_on_slivers_and_giants),
        cmocka_unit_test(triangles_that_share_edges_cover_each_pixel_once),
        cmocka_unit_test(clips_nest_and_opacity_multiplies),
        cmocka_unit_test(a_run_of_glows_is_one_batch),
        cmocka_unit_test(workers_change_no_pixel),
        cmocka_unit_test(a_picture_is_painted_once_and_looks_the_same_anywhere),
        cmocka_unit_test(more_pictures_than_can_be_kept_are_all_seen),
        cmocka_unit_test(two_images_with_one_key_keep_their_own_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
