/* The synthesiser and the mixer, with no device. */
#include "tape.h"

#include "audio/listener.h"
#include "audio/master.h"

static RpSound tone(float hz, float gain, float decay) { return (RpSound){.modes = {{hz, 1, decay}}, .gain = gain}; }

/* The most that a sine wave changes from one sample to the next. */
static double steepest(double hz, double peak) { return 2 * RP_PI * hz / RP_SAMPLE_RATE * peak; }

TEST(a_mode_has_its_pitch_and_its_length) {
    Levels levels = levels_of(tone(500, 0.3f, 0.2f), 1, 1.5);
    assert_near(levels.hz, 500, 5);
    assert_near(levels.seconds, 0.2 / 2, 0.015);
}

TEST(pitch_and_length_follow_the_pace) {
    RpSound sound = tone(800, 0.3f, 0.2f);
    Levels slow = levels_of(sound, 0.25f, 4), fast = levels_of(sound, 4, 1);
    assert_near(slow.hz, 400, 5);
    assert_near(slow.seconds, 0.4, 0.04);
    assert_near(fast.hz, 800 * sqrt(2), 12);
    assert_near(fast.seconds, 0.05, 0.01);
    sound.real_time = true;
    assert_near(levels_of(sound, 0.25f, 1).hz, 800, 8);
}

TEST(panning_moves_the_power_and_keeps_it) {
    RpSound sound = tone(500, 0.3f, 0.003f); /* over before the room answers */
    Levels middle = levels_of(sound, 1, 0.025);
    sound.pan = -0.5f;
    Levels left = levels_of(sound, 1, 0.025);
    assert_near(middle.left / middle.right, 1, 1e-4);
    assert_near(sqrt(left.right / left.left), tan(RP_PI / 8), 1e-3);
    assert_near(left.energy / middle.energy, 1, 1e-3);
}

TEST(the_volume_scales_by_its_square) {
    double peaks[3];
    for (int i = 0; i < 3; i++) {
        RpMixer *mixer = rp_mixer_create();
        RpSound sound = tone(100, 0.3f, 0.2f);
        rp_mixer_set_volume(mixer, 0.5f * (float)i);
        rp_mixer_play(mixer, &sound);
        assert_int_equal(rp_mixer_is_silent(mixer), i == 0);
        peaks[i] = listen_to(mixer, 0.1).peak;
        rp_mixer_destroy(mixer);
    }
    assert_true(peaks[0] == 0);
    assert_near(peaks[1] / peaks[2], 0.25, 1e-4);
}

TEST(thousands_of_loud_hits_neither_clip_nor_click) {
    RpMixer *mixer = rp_mixer_create();
    RpRandom random = {1};
    Tape tape = {0};
    for (int step = 0; step < 100; step++) {
        for (int i = 0; i < 50; i++) {
            RpSound sound = tone(rp_random_between(&random, 150, 200), 0, 0.3f);
            sound.gain = rp_random_between(&random, 0, 1);
            rp_mixer_play(mixer, &sound);
        }
        record(&tape, mixer, 1.0 / 60);
    }
    record(&tape, mixer, 3);
    int flat = 0;
    for (int i = 2; i < tape.count; i++) flat += fabsf(tape.items[i]) > 0.5f && tape.items[i] == tape.items[i - 2];
    assert_at_most(flat, 10);
    Levels levels = measure(&tape);
    assert_near(levels.peak, RP_CEILING, 1e-3);
    assert_at_most(levels.jump, 3 * steepest(200, RP_CEILING));
    assert_near(levels.mean, 0, 1e-3);
    rp_mixer_destroy(mixer);
}

TEST(the_loudest_win_and_the_rest_give_way_smoothly) {
    RpMixer *mixer = rp_mixer_create();
    RpSound hum = tone(100, 0.005f, 100), whistle = tone(3000, 0.004f, 100), loud = tone(100, 0.01f, 0.05f);
    Tape tape = {0};
    for (int i = 0; i < RP_MAX_VOICES; i++) rp_mixer_play(mixer, &hum);
    record(&tape, mixer, 0.1025);
    rp_mixer_play(mixer, &whistle);
    record(&tape, mixer, 0.1);
    for (int i = 0; i < RP_MAX_VOICES; i++) rp_mixer_play(mixer, &loud);
    record(&tape, mixer, 2);
    Levels levels = measure(&tape);
    assert_near(levels.hz, 100, 4);
    assert_at_most(levels.jump, 2 * steepest(100, levels.peak));
    assert_true(rp_mixer_is_silent(mixer));
    rp_mixer_destroy(mixer);
}

TEST(a_pause_fades_all_but_the_interface) {
    RpMixer *mixer = rp_mixer_create();
    RpSound sound = tone(100, 0.5f, 100);
    Tape tape = {0};
    rp_mixer_play(mixer, &sound);
    record(&tape, mixer, 0.1025);
    rp_mixer_set_pace(mixer, 0);
    rp_mixer_play(mixer, &sound);
    record(&tape, mixer, 1.2);
    Levels levels = measure(&tape);
    assert_at_most(levels.jump, 2 * steepest(100, levels.peak));
    assert_true(rp_mixer_is_silent(mixer));
    assert_true(listen_to(mixer, 0.1).peak == 0);
    rp_play_cue(mixer, RP_CUE_PRESS);
    assert_true(listen_to(mixer, 0.1).peak > 0.02);
    rp_mixer_destroy(mixer);
}

TEST(a_held_sound_is_one_voice_and_lasts_only_while_it_is_played) {
    RpMixer *mixer = rp_mixer_create();
    RpSound sound = tone(300, 0.2f, 0);
    sound.loop = 1;
    for (int frame = 0; frame < 20; frame++) {
        rp_mixer_play(mixer, &sound);
        assert_near(listen_to(mixer, 0.1).peak, 0.2 * sqrt(0.5), 0.05);
    }
    listen_to(mixer, 1.5);
    assert_true(rp_mixer_is_silent(mixer));
    rp_mixer_destroy(mixer);
}

TEST(a_sound_that_is_no_number_is_left_out) {
    RpSound sound = tone(300, 0.2f, 1);
    sound.octaves = NAN;
    assert_true(levels_of(sound, 1, 0.1).peak == 0);
}

TEST(every_cue_is_audible_mellow_and_over_soon) {
    for (RpCueId id = 0; id < RP_CUES; id++) {
        RpMixer *mixer = rp_mixer_create();
        rp_play_cue(mixer, id);
        Levels levels = listen_to(mixer, 5.5);
        assert_in_range((int)(100 * levels.peak), 2, 60);
        assert_in_range((int)levels.hz, 100, 3500);
        assert_near(levels.mean, 0, 1e-5);
        assert_true(rp_mixer_is_silent(mixer));
        rp_mixer_destroy(mixer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mode_has_its_pitch_and_its_length),
        cmocka_unit_test(pitch_and_length_follow_the_pace),
        cmocka_unit_test(panning_moves_the_power_and_keeps_it),
        cmocka_unit_test(the_volume_scales_by_its_square),
        cmocka_unit_test(thousands_of_loud_hits_neither_clip_nor_click),
        cmocka_unit_test(the_loudest_win_and_the_rest_give_way_smoothly),
        cmocka_unit_test(a_pause_fades_all_but_the_interface),
        cmocka_unit_test(a_held_sound_is_one_voice_and_lasts_only_while_it_is_played),
        cmocka_unit_test(a_sound_that_is_no_number_is_left_out),
        cmocka_unit_test(every_cue_is_audible_mellow_and_over_soon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
