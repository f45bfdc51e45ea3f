#include "bot.h"
#include "check.h"
#include "parts/target/target.h"
#include "scenes/launcher/view.h"

typedef struct Screen {
    RpPlay play;
    RpView view;
    RpLauncherView display;
    RpProgress progress;
} Screen;

static void open_screen(Screen *screen, int level, RpViewKind kind) {
    *screen = (Screen){.play = start_level(level)};
    screen->view = (RpView){.kind = kind, .state = &screen->display, .progress = &screen->progress};
    rp_launcher_scene.open(&screen->view, &screen->play);
}

static void close_screen(Screen *screen) {
    rp_play_free(&screen->play);
    rp_particles_free(&screen->view.particles);
    rp_array_free(&screen->view.sent);
    rp_array_free(&screen->progress);
    rp_array_free(&screen->display.xray.frames);
    rp_array_free(&screen->display.xray.poses);
    rp_array_free(&screen->display.menu.pack.levels);
}

static void watch(Screen *screen, int steps) {
    for (int i = 0; i < steps; i++) {
        run(&screen->play, 1);
        rp_goal_watch(&screen->view, &screen->play);
        rp_launcher_scene.watch(&screen->view, &screen->play);
    }
}

static void fire(Screen *screen, Shot shot) {
    draw_back(&screen->play, shot);
    send(&screen->play, rp_command_release(RP_ACTION_PRIMARY));
}

static void watch_to_the_end(Screen *screen) {
    for (int step = 0; step < 1200 && game_of(&screen->play)->turn == RP_TURN_SHOT; step++) watch(screen, 1);
}

TEST(the_camera_follows_a_high_shot_and_returns) {
    Screen screen;
    open_screen(&screen, 1, RP_VIEW_WINDOW);
    RpBox home = screen.view.focus;
    fire(&screen, (Shot){85, 0.9f, false});
    watch(&screen, 110);
    assert_true(game_of(&screen.play)->doll_center.y > home.high.y);
    assert_true(rp_box_holds(screen.view.focus, game_of(&screen.play)->doll_center));
    watch_to_the_end(&screen);
    assert_memory_equal(&screen.view.focus, &home, sizeof home);
    assert_true(screen.view.slow_motion == 0); /* it hit only the ground */
    close_screen(&screen);
}

TEST(a_retry_keeps_the_trail_and_the_aim) {
    Screen screen;
    open_screen(&screen, 1, RP_VIEW_WINDOW);
    fire(&screen, (Shot){60, 0.6f, false});
    watch(&screen, 60);
    send(&screen.play, rp_command_restart(RP_NONE, 0));
    rp_launcher_scene.open(&screen.view, &screen.play);
    for (int i = 0; i < screen.view.sent.count; i++) send(&screen.play, screen.view.sent.items[i]);
    assert_true(screen.display.trail_count > 10);
    assert_near(game_of(&screen.play)->angle, RP_PI / 3, 1e-4);
    assert_near(game_of(&screen.play)->power, 0.6, 1e-4);

    send(&screen.play, rp_command_restart(RP_LAUNCHER_LEVEL, 2));
    rp_launcher_scene.open(&screen.view, &screen.play);
    assert_int_equal(screen.display.trail_count, 0);
    close_screen(&screen);
}

TEST(a_smash_shakes_and_slows_and_the_win_is_kept) {
    Screen screen;
    open_screen(&screen, 1, RP_VIEW_WINDOW);
    fire(&screen, (Shot){14, 1, false});
    watch(&screen, 90);
    assert_true(screen.view.shake > 0.2f && screen.view.slow_motion > 0);
    watch_to_the_end(&screen);
    assert_int_equal(game_of(&screen.play)->outcome, RP_WON);
    assert_near(rp_progress_get(&screen.progress, "launcher.first_flight.score", 0), game_of(&screen.play)->score, 0);
    assert_near(rp_progress_get(&screen.progress, "launcher.first_flight.stars", 0), stars_of(&screen.play), 0);
    close_screen(&screen);
}

TEST(the_list_of_levels_keeps_presses_from_the_game_until_it_is_closed) {
    Screen screen;
    open_screen(&screen, 1, RP_VIEW_WINDOW);
    const struct {
        int action;
        bool taken;
    } presses[] = {{RP_ACTION_FIRE, false}, {RP_ACTION_LEVELS, true}, {RP_ACTION_FIRE, true},
                   {RP_ACTION_BACK, true},  {RP_ACTION_FIRE, false},  {RP_ACTION_BACK, false}};
    for (int i = 0; i < RP_COUNT(presses); i++)
        assert_int_equal(rp_launcher_scene.intercept(&screen.view, &screen.play, presses[i].action), presses[i].taken);
    close_screen(&screen);
}

TEST(a_rewind_cuts_the_trail_and_adds_no_dot_twice) {
    Screen screen;
    open_screen(&screen, 1, RP_VIEW_WINDOW);
    fire(&screen, (Shot){70, 0.9f, false});
    watch(&screen, 30);
    int dots = screen.display.trail_count;
    RpPlay earlier = start_level(1);
    rp_play_copy(&earlier, &screen.play);
    watch(&screen, 30);
    assert_int_equal(screen.display.trail_count, 2 * dots);
    rp_play_copy(&screen.play, &earlier);
    rp_launcher_scene.jump(&screen.view, &screen.play);
    rp_launcher_scene.watch(&screen.view, &screen.play);
    assert_int_equal(screen.display.trail_count, dots);
    watch(&screen, 30);
    assert_int_equal(screen.display.trail_count, 2 * dots);
    rp_play_free(&earlier);
    close_screen(&screen);
}

TEST(the_list_greets_a_winner_but_not_a_rewind_to_the_start) {
    Screen screen;
    open_screen(&screen, 1, RP_VIEW_WINDOW);
    screen.play.setup.given.count = 0;
    rp_progress_raise(&screen.progress, "launcher.first_flight.stars", 1);
    rp_launcher_scene.open(&screen.view, &screen.play);
    assert_true(screen.display.menu.open);
    assert_false(rp_launcher_scene.intercept(&screen.view, &screen.play, RP_ACTION_BACK));
    screen.view.rewound = true;
    rp_launcher_scene.open(&screen.view, &screen.play);
    assert_false(screen.display.menu.open);
    close_screen(&screen);
}

TEST(the_camera_follows_a_target_that_is_knocked_past_the_edge) {
    Screen screen;
    open_screen(&screen, 1, RP_VIEW_WINDOW);
    RpBox home = screen.view.focus;
    fire(&screen, (Shot){-30, 1, false});
    while (game_of(&screen.play)->aftermath < RP_STEPS_PER_SECOND / 2) watch(&screen, 1);
    const RpTarget *target = rp_part(screen.play.world, RP_PART_TARGET, 0);
    RpPoint beyond = {home.high.x + 0.2 * (home.high.x - home.low.x), 1};
    rp_body_set_pose(screen.play.world->physics, target->body, beyond, 0);
    watch(&screen, 1);
    assert_true(rp_box_holds(screen.view.focus, beyond));
    close_screen(&screen);
}

TEST(the_x_ray_has_a_frame_for_each_step_of_a_fall_and_none_that_was_rewound) {
    Screen screen;
    open_screen(&screen, 51, RP_VIEW_WINDOW);
    fire(&screen, (Shot){35, 1, false});
    watch(&screen, 30);
    RpPlay earlier = start_level(51);
    rp_play_copy(&earlier, &screen.play);
    watch(&screen, 30);
    const RpXray *xray = &screen.display.xray;
    assert_int_equal(xray->frames.count, 60);
    rp_play_copy(&screen.play, &earlier);
    watch(&screen, 1);
    assert_int_equal(xray->frames.count, 31);
    watch_to_the_end(&screen);
    assert_int_equal(rp_injury_score(xray->frames.items[xray->frames.count - 1].injuries),
                     game_of(&screen.play)->score);
    rp_play_free(&earlier);
    close_screen(&screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_follows_a_high_shot_and_returns),
        cmocka_unit_test(a_retry_keeps_the_trail_and_the_aim),
        cmocka_unit_test(a_smash_shakes_and_slows_and_the_win_is_kept),
        cmocka_unit_test(the_list_of_levels_keeps_presses_from_the_game_until_it_is_closed),
        cmocka_unit_test(a_rewind_cuts_the_trail_and_adds_no_dot_twice),
        cmocka_unit_test(the_list_greets_a_winner_but_not_a_rewind_to_the_start),
        cmocka_unit_test(the_camera_follows_a_target_that_is_knocked_past_the_edge),
        cmocka_unit_test(the_x_ray_has_a_frame_for_each_step_of_a_fall_and_none_that_was_rewound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
