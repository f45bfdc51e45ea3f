/* What the game in its window gives to its mixer. */
#include "app/game_state.h"
#include "player.h"
#include "scratch.h"
#include "tape.h"

#include "audio/master.h"
#include "scenes/table.h"

static Levels hear_frames(Window *window, int count) {
    Tape tape = {0};
    for (int i = 0; i < count; i++) {
        run_frames(window, 1, FRAME);
        record(&tape, rp_game_mixer(window->game), FRAME);
    }
    return measure(&tape);
}

static void hold(Window *window, RpKey key, bool down) {
    send(window, (RpInput){down ? RP_INPUT_KEY_DOWN : RP_INPUT_KEY_UP, .key = key, .position = key});
}

/* A metal ball that bounces for ever, a little more than once a second. */
static Window open_ball(void) {
    write_text("ball.json", "{\"rumpus\": 1, \"bodies\": [{\"position\": [0, 1.5], \"shapes\": [{\"type\": \"circle\", "
                            "\"radius\": 0.5, \"material\": \"metal\", \"restitution\": 1}]}, {\"type\": \"static\", "
                            "\"shapes\": [{\"type\": \"plane\", \"normal\": [0, 1], \"restitution\": 1}]}]}");
    Window window = open_window();
    drop(&window, "ball.json");
    return window;
}

TEST(every_scene_sounds_when_it_is_played) {
    for (int i = 0; i < rp_scene_count(); i++) {
        const RpScene *scene = rp_scene_at(i);
        RpSetup setup = rp_setup_default();
        RpError error;
        Window window = open_window();
        setup.demo = true;
        assert_true(rp_game_open(window.game, scene, &setup, &error));
        double peak = 0;
        for (int tries = 0; tries < 20 && peak < 0.02; tries++) {
            if (window.game->stage.paused) type(&window, 'P'); /* as a lesson is at first */
            if (scene == rp_scene_named("ricochet")) type(&window, RP_KEY_SPACE);
            peak = hear_frames(&window, 15).peak;
        }
        if (peak < 0.02) fail_msg("%s is silent", scene->name);
        assert_at_most(peak, RP_CEILING);
        close_window(&window);
    }
}

TEST(being_heard_changes_no_hash) {
    Window window = open_ball();
    RpSetup setup;
    RpError error;
    assert_true(hear_frames(&window, 60).peak > 0.02);
    assert_true(rp_setup_for_file(&setup, rp_scene_for_files(), "ball.json", &error));
    setup.seed = play_of(&window)->setup.seed;
    RpSession *unheard = rp_session_open(rp_scene_for_files(), &setup, RP_VIEW_HEADLESS, NULL, &error);
    while (unheard->play.step < play_of(&window)->step) rp_session_step(unheard, NULL);
    assert_int_equal(rp_play_hash(&unheard->play), rp_play_hash(play_of(&window)));
    rp_session_close(unheard);
    close_window(&window);
}

TEST(the_picker_clicks_and_its_previews_are_silent) {
    Window window = open_window();
    assert_true(hear_frames(&window, 90).peak == 0);
    type(&window, RP_KEY_RIGHT);
    assert_true(hear_frames(&window, 3).peak > 0.005);
    close_window(&window);
}

TEST(a_pause_and_a_rewind_are_silent) {
    Window window = open_ball();
    assert_true(hear_frames(&window, 200).peak > 0.02);
    type(&window, 'P');
    hear_frames(&window, 60);
    assert_true(rp_mixer_is_silent(rp_game_mixer(window.game)));
    hold(&window, 'Z', true);
    int step = play_of(&window)->step;
    assert_true(hear_frames(&window, 70).peak == 0);
    assert_true(play_of(&window)->step < step - 60);
    hold(&window, 'Z', false);
    type(&window, 'P');
    assert_true(hear_frames(&window, 60).peak > 0.02);
    close_window(&window);
}

TEST(filming_is_silent) {
    Window window = open_ball();
    hear_frames(&window, 40);
    type(&window, 'P');
    hear_frames(&window, 60);
    type(&window, RP_KEY_F(10));
    int frames = 0;
    for (; !rp_file_exists("viewer-001.gif"); frames++) {
        assert_true(rp_mixer_is_silent(rp_game_mixer(window.game)));
        assert_at_most(frames, 1000);
        run_frames(&window, 1, FRAME);
    }
    assert_true(frames > 0);
    close_window(&window);
}

TEST(slow_motion_is_an_octave_lower) {
    Window usual = open_ball(), slow = open_ball();
    type(&slow, ',');
    assert_near(hear_frames(&slow, 4 * 70).hz / hear_frames(&usual, 70).hz, 0.5, 0.05);
    close_window(&usual);
    close_window(&slow);
}

static double peak_with(const char *settings) {
    write_text("settings.json", settings);
    Window window = open_ball();
    double peak = hear_frames(&window, 40).peak;
    close_window(&window);
    return peak;
}

TEST(the_setting_is_the_volume) {
    double full = peak_with("{\"rumpus_settings\": 1, \"volume\": 100}");
    assert_near(peak_with("{\"rumpus_settings\": 1, \"volume\": 50}") / full, 0.25, 1e-3);
    assert_true(peak_with("{\"rumpus_settings\": 1, \"volume\": 0}") == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_scene_sounds_when_it_is_played),
        scratch_test(being_heard_changes_no_hash),
        scratch_test(the_picker_clicks_and_its_previews_are_silent),
        scratch_test(a_pause_and_a_rewind_are_silent),
        scratch_test(filming_is_silent),
        scratch_test(the_setting_is_the_volume),
        scratch_test(slow_motion_is_an_octave_lower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
