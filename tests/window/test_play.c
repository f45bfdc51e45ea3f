/* One sitting at the launcher. Each test carries on from the one before. */
#include "window/fixture.h"

#include "app/screens/picker.h"
#include "app/session.h"
#include "scenes/launcher/rules.h"

static const RpLauncher *launcher(const WindowFixture *fixture) { return fixture_session(fixture)->play.state; }

static void fire_by_mouse(WindowFixture *fixture) {
    RpPoint sling = rp_launcher_sling(&fixture_session(fixture)->play)->position;
    int shots = launcher(fixture)->shots_left;
    fixture_point_at(fixture, sling);
    xdotool("mousedown 1");
    fixture_point_at(fixture, rp_moved(sling, (RpVec){-2, -0.8f}));
    AWAIT(fixture, launcher(fixture)->aim == RP_AIM_POINTER)
    assert_int_equal(launcher(fixture)->shots_left, shots);
    xdotool("mouseup 1");
    AWAIT(fixture, launcher(fixture)->doll_center.x > sling.x + 3)
    assert_true(launcher(fixture)->doll_center.y > sling.y);
    assert_int_equal(launcher(fixture)->shots_left, shots - 1);
}

static void the_mouse_picks_the_launcher(void **state) {
    WindowFixture *fixture = *state;
    assert_true(rp_window_turn(&fixture->window));
    assert_null(fixture_session(fixture));
    const RpDrawList *list = fixture->window.list;
    RpVec card = rp_scale(rp_rect_center(rp_picker_card(list->screen, 0)), list->scale);
    xdotool("mousemove %d %d click 1", (int)card.x, (int)card.y);
    AWAIT(fixture, fixture_session(fixture))
    assert_string_equal(fixture_session(fixture)->play.scene->name, "launcher");
    assert_string_equal(SDL_GetWindowTitle(fixture->window.screen.window), "Rumpus - Launcher");
}

static void a_drag_fires_a_shot(void **state) {
    WindowFixture *fixture = *state;
    AWAIT(fixture, fixture_session(fixture)->play.step > 0)
    fire_by_mouse(fixture);
}

static void the_display_shows_the_frame(void **state) {
    WindowFixture *fixture = *state;
    xdotool("key p");
    AWAIT(fixture, fixture_session(fixture)->view.paused)
    AWAIT(fixture, fixture_display_error(fixture) < 1)
}

static void aim_is_true_at_another_size(void **state) {
    WindowFixture *fixture = *state;
    xdotool("search --onlyvisible --name ^Rumpus windowsize 800 500 mousemove 400 200 key p r");
    AWAIT(fixture, fixture->window.list->width == 800 && fixture->window.list->height == 500)
    AWAIT(fixture, fixture_session(fixture)->play.starts == 2 &&
                       fixture_session(fixture)->play.step > 90) /* the camera has come to rest */
    fire_by_mouse(fixture);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
#include "unit/gamepad/virtual_pad.h"

static void a_gamepad_fires_a_shot_and_pauses_when_it_goes(void **state) {
    WindowFixture *fixture = *state;
    SDL_Joystick *pad = pad_plug(1);
    xdotool("key r");
    AWAIT(fixture, fixture_session(fixture)->view.has_pad[0] && launcher(fixture)->turn == RP_TURN_LOADED)
    int shots = launcher(fixture)->shots_left;
    pad_stick(pad, LEFT_STICK, (RpVec){0, -1});
    AWAIT(fixture, launcher(fixture)->aim == RP_AIM_STICK && launcher(fixture)->power > 0.99f)
    pad_button(pad, PAD(A), true);
    AWAIT(fixture, launcher(fixture)->shots_left == shots - 1)
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    pad_unplug(pad);
    AWAIT(fixture, fixture_session(fixture)->view.paused)
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
}

static void tap(WindowFixture *fixture, SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        pad_button(pad, button, down);
        assert_true(rp_window_turn(&fixture->window));
    }
}

static void a_gamepad_turns_the_volume_down_for_good(void **state) {
    WindowFixture *fixture = *state;
    SDL_Joystick *pad = pad_plug(1);
    xdotool("key F6");
    AWAIT(fixture, fixture->game->menu.open && fixture_session(fixture)->view.has_pad[0])
    tap(fixture, pad, PAD(DPAD_RIGHT));
    tap(fixture, pad, PAD(DPAD_LEFT));
    tap(fixture, pad, PAD(B));
    pad_unplug(pad);
    assert_false(fixture->game->menu.open);

    RpPreferences kept = {0};
    RpError notice;
    rp_settings_reset(&kept);
    assert_true(rp_settings_load(&kept, fixture->game->profile.folder, &notice));
    assert_int_equal(kept.volume, 80 - 5);
    rp_settings_free(&kept);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_picks_the_launcher),
        cmocka_unit_test(a_drag_fires_a_shot),
        cmocka_unit_test(the_display_shows_the_frame),
        cmocka_unit_test(aim_is_true_at_another_size),
#if SDL_VERSION_ATLEAST(2, 24, 0)
        cmocka_unit_test(a_gamepad_fires_a_shot_and_pauses_when_it_goes),
        cmocka_unit_test(a_gamepad_turns_the_volume_down_for_good),
#endif
    };
    return cmocka_run_group_tests(tests, fixture_open, fixture_close);
}
