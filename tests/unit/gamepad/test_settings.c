/* The Settings screen, with nothing but a pad. */
#include "fixture.h"

static void the_settings_are_set_from_a_game_and_from_the_picker(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "letters", NULL);
    tap(fixture, PAD(START));
    move_focus(fixture, "rdd");
    look(fixture, "pause");
    tap(fixture, PAD(A));
    move_focus(fixture, "ruuuuddd");
    tap(fixture, PAD(A));
    look(fixture, "settings");
    assert_true(fixture->list->reduces_shake);
    assert_false(clock_runs(fixture));
    tap(fixture, PAD(START));
    tap(fixture, PAD(START));
    move_focus(fixture, "rddddd");
    tap(fixture, PAD(A));
    assert_null(session_of(fixture));

    pass_steps(fixture, 1);
    tap(fixture, PAD(Y));
    move_focus(fixture, "ruuuuddd");
    tap(fixture, PAD(A));
    assert_false(fixture->list->reduces_shake);
    tap(fixture, PAD(B));
    tap(fixture, PAD(A));
    assert_non_null(session_of(fixture));
}

static const RpPreferences *settings_of(const PadFixture *fixture) { return &fixture->game->profile.settings; }

static void open_settings(PadFixture *fixture) {
    pass_steps(fixture, 1);
    tap(fixture, PAD(Y));
    assert_true(fixture->game->menu.open);
}

static void every_general_setting_is_set_and_reset(void **state) {
    PadFixture *fixture = *state;
    const RpPreferences *settings = settings_of(fixture);
    open_settings(fixture);
    move_focus(fixture, "rlll");
    look(fixture, "settings-volume");
    assert_int_equal(settings->volume, 80 - 3 * 5);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){1, 0});
    pass_steps(fixture, 90);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){0, 0});
    assert_int_equal(settings->volume, 100);
    move_focus(fixture, "dr");
    assert_int_equal(settings->interface_scale, 110);
    for (int i = 0; i < 4; i++) {
        move_focus(fixture, "d");
        tap(fixture, PAD(A));
    }
    assert_false(settings->ghost);
    assert_true(fixture->requests.full_screen && fixture->list->reduces_shake && fixture->list->reduces_flashing);
    move_focus(fixture, "d");
    tap(fixture, PAD(A));
    assert_true(settings->volume == 80 && settings->interface_scale == 100 && settings->ghost);
    assert_false(fixture->requests.full_screen || fixture->list->reduces_shake || fixture->list->reduces_flashing);
    move_focus(fixture, "r");
    tap(fixture, PAD(A));
    assert_false(fixture->game->menu.open);
    assert_null(session_of(fixture));
}

static void every_page_is_reached(void **state) {
    PadFixture *fixture = *state;
    open_settings(fixture);
    for (int page = 1; page <= rp_group_count(); page++) {
        move_focus(fixture, "d");
        tap(fixture, PAD(A));
        assert_int_equal(fixture->game->menu.page, page);
    }
}

static void a_question_about_a_key_is_no_trap(void **state) {
    PadFixture *fixture = *state;
    const RpSettingsMenu *menu = &fixture->game->menu;
    RpPreferences usual = {0};
    rp_settings_reset(&usual);
    open_settings(fixture);
    move_focus(fixture, "d");
    tap(fixture, PAD(A));
    move_focus(fixture, "r");
    tap(fixture, PAD(A));
    look(fixture, "settings-question");
    assert_int_equal(menu->asking, RP_ASKING_FOR_KEY);
    tap(fixture, PAD(X));
    tap(fixture, PAD(B));
    assert_true(menu->open && !menu->asking && rp_settings_equal(settings_of(fixture), &usual));

    tap(fixture, PAD(A));
    move_focus(fixture, "l");
    tap(fixture, PAD(A));
    assert_int_equal(settings_of(fixture)->keymap.items[menu->rebinding.target.control].keys[0].key, RP_KEY_NONE);
    move_focus(fixture, "dddddddd");
    tap(fixture, PAD(A));
    assert_int_equal(menu->asking, RP_ASKING_TO_RESET);
    move_focus(fixture, "l");
    tap(fixture, PAD(A));
    assert_true(menu->open && rp_settings_equal(settings_of(fixture), &usual));
    rp_settings_free(&usual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PAD_TEST(the_settings_are_set_from_a_game_and_from_the_picker),
        PAD_TEST(every_general_setting_is_set_and_reset),
        PAD_TEST(every_page_is_reached),
        PAD_TEST(a_question_about_a_key_is_no_trap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
