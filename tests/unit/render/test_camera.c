#include "check.h"

#include "base/random.h"
#include "render/camera.h"
#include "render/detail.h"

static const RpRect viewport = {100, 50, 800, 400};

TEST(up_in_the_world_is_up_on_the_screen_even_far_out) {
    RpCamera camera = {viewport, {9000, -9000}, 1e4, {0, 0}};
    RpVec at = rp_camera_to_screen(&camera, (RpPoint){9000.0001, -8999.9998});
    assert_near(at.x, 501, 1e-3);
    assert_near(at.y, 248, 1e-3);
    assert_near(rp_camera_to_world(&camera, at).y, -8999.9998, 1e-8);
}

TEST(a_fitted_camera_just_holds_its_focus) {
    RpBox tall = {{0, 0}, {10, 10}}, wide = {{0, 1}, {40, 3}};
    RpCamera camera = rp_camera_fitting(viewport, tall, false);
    assert_near(rp_camera_sight(&camera).low.x, -5, 1e-9);
    assert_near(rp_camera_sight(&camera).high.y, 10, 1e-9);
    camera = rp_camera_fitting(viewport, wide, true);
    assert_near(rp_camera_sight(&camera).low.y, 1, 1e-9);
    assert_near(rp_camera_sight(&camera).high.y, 21, 1e-9);
    assert_near(rp_camera_fitting(viewport, (RpBox){{1, 1}, {1, 1}}, false).zoom, RP_MAX_ZOOM, 0);
}

TEST(what_is_under_the_pointer_stays_there_through_zooms_and_pans) {
    RpRandom random = {1};
    RpCamera camera = {viewport, {3, 4}, 20, {0, 0}};
    for (int i = 0; i < 200; i++) {
        RpVec pointer = {rp_random_between(&random, 100, 900), 77}, drag = {-30, rp_random_between(&random, -50, 50)};
        RpPoint held = rp_camera_to_world(&camera, pointer);
        rp_camera_zoom(&camera, pointer, rp_random_between(&random, 0.1f, 4));
        rp_camera_pan(&camera, drag);
        assert_at_most(rp_length(rp_sub(rp_camera_to_screen(&camera, held), rp_add(pointer, drag))), 1e-2);
    }
}

TEST(easing_ignores_the_frame_rate_and_keeps_the_floor_still) {
    RpCamera goal = rp_camera_fitting(viewport, (RpBox){{50, 0}, {150, 5}}, true);
    for (int rate = 30; rate <= 240; rate *= 2) {
        RpCamera camera = rp_camera_fitting(viewport, (RpBox){{-10, 0}, {10, 5}}, true);
        for (int i = 0; i < rate; i++) rp_camera_ease(&camera, &goal, 2, 1.0f / (float)rate);
        assert_near(camera.center.x, 100 * (1 - exp(-2)), 1e-3);
        assert_near(rp_camera_sight(&camera).low.y, 0, 1e-6);
    }
}

TEST(shake_moves_the_picture_but_not_the_aim) {
    RpCamera camera = {viewport, {0, 0}, 20, {0, 0}};
    rp_camera_shake(&camera, 1, 0.3);
    assert_true(rp_length(rp_sub(rp_camera_to_screen(&camera, camera.center), (RpVec){500, 250})) > 0.5f);
    assert_near(rp_camera_to_world(&camera, (RpVec){500, 250}).x, 0, 0);
    rp_camera_shake(&camera, 0, 0.3);
    assert_near(rp_length(camera.shake), 0, 0);
}

/* Plays for a while on a machine where each level of detail costs so much. Returns how often the level changed. */
static int play(RpDetailMeter *meter, RpDetail *detail, const float costs[3], int seconds) {
    int changes = 0;
    for (int frame = 0; frame < 30 * seconds; frame++) {
        RpDetail next = rp_detail_for(meter, costs[*detail], 1.0f / 30);
        changes += next != *detail;
        *detail = next;
    }
    return changes;
}

TEST(detail_drops_only_as_far_as_it_must_and_comes_back) {
    RpDetailMeter meter = {0};
    RpDetail detail = rp_detail_for(&meter, 2, 2);
    assert_int_equal(detail, RP_DETAIL_FULL); /* one hitch */
    play(&meter, &detail, (float[]){0.010f, 0.015f, 0.030f}, 3);
    assert_int_equal(detail, RP_DETAIL_MEDIUM);
    play(&meter, &detail, (float[]){0.1f, 0.2f, 0.3f}, 3);
    assert_int_equal(detail, RP_DETAIL_LOW);
    play(&meter, &detail, (float[]){0.001f, 0.002f, 0.003f}, 15);
    assert_int_equal(detail, RP_DETAIL_FULL);
}

TEST(a_large_screen_gives_up_pixels_before_detail) {
    RpDetailMeter meter = {.resolution_steps = 2};
    RpDetail detail = RP_DETAIL_FULL;
    for (int frame = 0; frame < 300; frame++) {
        int grain = rp_pixel_size_for(&meter);
        detail = rp_detail_for(&meter, 0.060f / (float)(grain * grain), 1.0f / 30);
    }
    assert_int_equal(rp_pixel_size_for(&meter), 2);
    assert_int_equal(detail, RP_DETAIL_FULL);
    meter.resolution_steps = 0; /* the window has been made small */
    assert_int_equal(rp_pixel_size_for(&meter), 1);
}

TEST(detail_does_not_flicker_between_too_much_and_plenty_of_time) {
    RpDetailMeter meter = {0};
    RpDetail detail = RP_DETAIL_FULL;
    const float costs[] = {0.001f, 0.005f, 0.040f};
    play(&meter, &detail, costs, 60);
    assert_at_most(play(&meter, &detail, costs, 60), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_in_the_world_is_up_on_the_screen_even_far_out),
        cmocka_unit_test(a_fitted_camera_just_holds_its_focus),
        cmocka_unit_test(what_is_under_the_pointer_stays_there_through_zooms_and_pans),
        cmocka_unit_test(easing_ignores_the_frame_rate_and_keeps_the_floor_still),
        cmocka_unit_test(shake_moves_the_picture_but_not_the_aim),
        cmocka_unit_test(detail_drops_only_as_far_as_it_must_and_comes_back),
        cmocka_unit_test(a_large_screen_gives_up_pixels_before_detail),
        cmocka_unit_test(detail_does_not_flicker_between_too_much_and_plenty_of_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
