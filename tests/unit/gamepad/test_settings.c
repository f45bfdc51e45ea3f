/* The Settings screen, with nothing but a pad. */
#include "sofa.h"

static void the_settings_are_set_from_a_game_and_from_the_picker(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "letters", NULL);
    tap(sofa, PAD(START));
    move_focus(sofa, "rdd");
    look(sofa, "pause");
    tap(sofa, PAD(A));
    move_focus(sofa, "ruuuuddd");
    tap(sofa, PAD(A));
    look(sofa, "settings");
    assert_true(sofa->list->steady);
    assert_false(clock_runs(sofa));
    tap(sofa, PAD(START));
    tap(sofa, PAD(START));
    move_focus(sofa, "rddddd");
    tap(sofa, PAD(A));
    assert_null(session_of(sofa));

    pass_steps(sofa, 1);
    tap(sofa, PAD(Y));
    move_focus(sofa, "ruuuuddd");
    tap(sofa, PAD(A));
    assert_false(sofa->list->steady);
    tap(sofa, PAD(B));
    tap(sofa, PAD(A));
    assert_non_null(session_of(sofa));
}

static const RpPreferences *settings_of(const Sofa *sofa) { return &sofa->game->home.settings; }

static void open_settings(Sofa *sofa) {
    pass_steps(sofa, 1);
    tap(sofa, PAD(Y));
    assert_true(sofa->game->menu.open);
}

static void every_general_setting_is_set_and_reset(void **state) {
    Sofa *sofa = *state;
    const RpPreferences *settings = settings_of(sofa);
    open_settings(sofa);
    move_focus(sofa, "rlll");
    look(sofa, "settings-volume");
    assert_int_equal(settings->volume, 80 - 3 * 5);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){1, 0});
    pass_steps(sofa, 90);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){0, 0});
    assert_int_equal(settings->volume, 100);
    move_focus(sofa, "dr");
    assert_int_equal(settings->interface_scale, 110);
    for (int i = 0; i < 3; i++) {
        move_focus(sofa, "d");
        tap(sofa, PAD(A));
    }
    assert_true(sofa->requests.full_screen && sofa->list->steady && sofa->list->calm);
    move_focus(sofa, "d");
    tap(sofa, PAD(A));
    assert_true(settings->volume == 80 && settings->interface_scale == 100);
    assert_false(sofa->requests.full_screen || sofa->list->steady || sofa->list->calm);
    move_focus(sofa, "r");
    tap(sofa, PAD(A));
    assert_false(sofa->game->menu.open);
    assert_null(session_of(sofa));
}

static void every_page_is_reached(void **state) {
    Sofa *sofa = *state;
    open_settings(sofa);
    for (int page = 1; page <= rp_group_count(); page++) {
        move_focus(sofa, "d");
        tap(sofa, PAD(A));
        assert_int_equal(sofa->game->menu.page, page);
    }
}

static void a_question_about_a_key_is_no_trap(void **state) {
    Sofa *sofa = *state;
    const RpSettingsMenu *menu = &sofa->game->menu;
    RpPreferences usual = *settings_of(sofa);
    open_settings(sofa);
    move_focus(sofa, "d");
    tap(sofa, PAD(A));
    move_focus(sofa, "r");
    tap(sofa, PAD(A));
    look(sofa, "settings-question");
    assert_int_equal(menu->asking, RP_ASKING_FOR_KEY);
    tap(sofa, PAD(X));
    tap(sofa, PAD(B));
    assert_true(menu->open && !menu->asking && rp_settings_equal(settings_of(sofa), &usual));

    tap(sofa, PAD(A));
    move_focus(sofa, "l");
    tap(sofa, PAD(A));
    assert_int_equal(settings_of(sofa)->keymap.controls[menu->wish.target.control].keys[0].key, RP_KEY_NONE);
    move_focus(sofa, "dddddddd");
    tap(sofa, PAD(A));
    assert_int_equal(menu->asking, RP_ASKING_TO_RESET);
    move_focus(sofa, "l");
    tap(sofa, PAD(A));
    assert_true(menu->open && rp_settings_equal(settings_of(sofa), &usual));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOFA_TEST(the_settings_are_set_from_a_game_and_from_the_picker),
        SOFA_TEST(every_general_setting_is_set_and_reset),
        SOFA_TEST(every_page_is_reached),
        SOFA_TEST(a_question_about_a_key_is_no_trap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
