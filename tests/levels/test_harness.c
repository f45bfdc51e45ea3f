#include "check.h"
#include "harness.h"
#include "scenes/letters/letters.h"
#include "scenes/letters/rules.h"

#define MINUTE (60 * RP_STEPS_PER_SECOND)

static RpCommands some_drags(void) {
    RpCommands script = {0};
    for (int step = 0; step < 300; step++) {
        RpCommand command = step % 50 == 10   ? rp_command_press(RP_ACTION_PRIMARY)
                            : step % 50 == 40 ? rp_command_release(RP_ACTION_PRIMARY)
                                              : rp_command_point((RpPoint){step / 10.0, 1});
        command.step = step;
        rp_commands_add(&script, command);
    }
    return script;
}

TEST(errors_fill_their_bounds_and_keep_the_order) {
    RpCommands exact = some_drags();
    double farthest = 0;
    int latest = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        RpCommands script = some_drags();
        add_input_error(&script, (InputError){0.2, 3}, seed);
        for (int i = 0; i < script.count; i++) {
            farthest = fmax(farthest, rp_distance(script.items[i].point, exact.items[i].point));
            latest = rp_max_int(latest, abs(script.items[i].step - exact.items[i].step));
            assert_true(script.items[i].step >= (i ? script.items[i - 1].step : 0));
        }
        rp_commands_free(&script);
    }
    assert_near(farthest, 0.19, 0.0101);
    assert_int_equal(latest, 3);
    rp_commands_free(&exact);
}

static bool sort_letters(const RpPlay *play, void *memory, RpCommands *commands) {
    (void)memory;
    rp_letters_bot(play, commands);
    return true;
}

TEST(the_log_of_a_bot_plays_the_same_game_and_both_end_at_the_win) {
    RpCommands log = {0};
    RpSession *first = open_level(&rp_letters_scene, 1, 1), *second = open_level(&rp_letters_scene, 1, 1);
    GameResult by_bot = play_bot(first, sort_letters, NULL, MINUTE, &log);
    add_input_error(&log, (InputError){0}, 1);
    GameResult by_script = play_script(second, &log, MINUTE);
    assert_int_equal(by_bot.outcome, RP_WON);
    assert_true(by_bot.steps < MINUTE);
    assert_int_equal(by_script.steps, by_bot.steps);
    assert_true(rp_play_hash(&first->play) == rp_play_hash(&second->play));
    rp_session_close(first);
    rp_session_close(second);
    rp_commands_free(&log);
}

static bool click_at(const RpPlay *play, void *place, RpCommands *commands) {
    rp_commands_add(commands, rp_command_point(*(RpPoint *)place));
    rp_bot_hold(play, commands, RP_ACTION_PRIMARY, true);
    return true;
}

TEST(a_mouse_is_a_pixel_off_and_cannot_click_out_of_sight) {
    for (int is_far = 0; is_far < 2; is_far++) {
        RpSession *session = open_level(&rp_letters_scene, 1, 1);
        RpPoint place = {is_far ? 1000 : 1, 1};
        assert_int_equal(play_by_mouse(session, click_at, &place, 1, 3).steps, is_far ? 0 : 3);
        if (!is_far)
            assert_near(rp_distance(place, session->play.controls.pointer) * session->view.camera->zoom, 1, 1e-3);
        rp_session_close(session);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_fill_their_bounds_and_keep_the_order),
        cmocka_unit_test(the_log_of_a_bot_plays_the_same_game_and_both_end_at_the_win),
        cmocka_unit_test(a_mouse_is_a_pixel_off_and_cannot_click_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
