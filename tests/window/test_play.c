/* One sitting at the launcher. Each test carries on from the one before. */
#include "window/desk.h"

#include "app/screens/picker.h"
#include "app/session.h"
#include "scenes/launcher/rules.h"

static const RpLauncher *launcher(const Desk *desk) { return desk_session(desk)->play.state; }

static void fire_by_mouse(Desk *desk) {
    RpPoint sling = rp_launcher_sling(&desk_session(desk)->play)->position;
    int shots = launcher(desk)->shots_left;
    desk_point_at(desk, sling);
    xdotool("mousedown 1");
    desk_point_at(desk, rp_moved(sling, (RpVec){-2, -0.8f}));
    AWAIT(desk, launcher(desk)->aim == RP_AIM_POINTER)
    assert_int_equal(launcher(desk)->shots_left, shots);
    xdotool("mouseup 1");
    AWAIT(desk, launcher(desk)->doll_center.x > sling.x + 3)
    assert_true(launcher(desk)->doll_center.y > sling.y);
    assert_int_equal(launcher(desk)->shots_left, shots - 1);
}

static void the_mouse_picks_the_launcher(void **state) {
    Desk *desk = *state;
    assert_true(rp_window_turn(&desk->window));
    assert_null(desk_session(desk));
    const RpDrawList *list = desk->window.list;
    RpVec card = rp_scale(rp_rect_center(rp_picker_card(list->screen, 0)), list->scale);
    xdotool("mousemove %d %d click 1", (int)card.x, (int)card.y);
    AWAIT(desk, desk_session(desk))
    assert_string_equal(desk_session(desk)->play.scene->name, "launcher");
    assert_string_equal(SDL_GetWindowTitle(desk->window.screen.window), "Rumpus - Launcher");
}

static void a_drag_fires_a_shot(void **state) {
    Desk *desk = *state;
    AWAIT(desk, desk_session(desk)->play.step > 0)
    fire_by_mouse(desk);
}

static void the_display_shows_the_frame(void **state) {
    Desk *desk = *state;
    xdotool("key p");
    AWAIT(desk, desk_session(desk)->view.paused)
    AWAIT(desk, desk_display_error(desk) < 1)
}

static void aim_is_true_at_another_size(void **state) {
    Desk *desk = *state;
    xdotool("search --onlyvisible --name ^Rumpus windowsize 800 500 mousemove 400 200 key p r");
    AWAIT(desk, desk->window.list->width == 800 && desk->window.list->height == 500)
    AWAIT(desk,
          desk_session(desk)->play.starts == 2 && desk_session(desk)->play.step > 90) /* the camera has come to rest */
    fire_by_mouse(desk);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
#include "unit/gamepad/virtual_pad.h"

static void a_gamepad_fires_a_shot_and_pauses_when_it_goes(void **state) {
    Desk *desk = *state;
    SDL_Joystick *pad = pad_plug(1);
    xdotool("key r");
    AWAIT(desk, desk_session(desk)->view.has_pad[0] && launcher(desk)->turn == RP_TURN_LOADED)
    int shots = launcher(desk)->shots_left;
    pad_stick(pad, LEFT_STICK, (RpVec){0, -1});
    AWAIT(desk, launcher(desk)->aim == RP_AIM_STICK && launcher(desk)->power > 0.99f)
    pad_button(pad, PAD(A), true);
    AWAIT(desk, launcher(desk)->shots_left == shots - 1)
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    pad_unplug(pad);
    AWAIT(desk, desk_session(desk)->view.paused)
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
}

static void tap(Desk *desk, SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        pad_button(pad, button, down);
        assert_true(rp_window_turn(&desk->window));
    }
}

static void a_gamepad_turns_the_volume_down_for_good(void **state) {
    Desk *desk = *state;
    SDL_Joystick *pad = pad_plug(1);
    xdotool("key F6");
    AWAIT(desk, desk->game->menu.open && desk_session(desk)->view.has_pad[0])
    tap(desk, pad, PAD(DPAD_RIGHT));
    tap(desk, pad, PAD(DPAD_LEFT));
    tap(desk, pad, PAD(B));
    pad_unplug(pad);
    assert_false(desk->game->menu.open);

    RpPreferences kept;
    RpError notice;
    rp_settings_reset(&kept);
    assert_true(rp_settings_load(&kept, desk->game->home.folder, &notice));
    assert_int_equal(kept.volume, 80 - 5);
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
    return cmocka_run_group_tests(tests, desk_open, desk_close);
}
