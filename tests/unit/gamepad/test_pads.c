/* Plugging, menus, the pointer, idling and history. */
#include "sofa.h"

#include "app/time/replay.h"
#include "scenes/launcher/rules.h"
#include "scenes/table.h"

#include <stdio.h>

static RpVec left_stick(const Sofa *sofa, int player) { return rp_play_stick(play_of(sofa), player, RP_LEFT_STICK); }

static void the_dead_zone_is_round_and_the_rest_is_even(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "letters", NULL);
    RpRandom random = {3};
    for (int i = 0; i < 60; i++) {
        float travel = rp_random_between(&random, 0, 1), angle = rp_random_between(&random, 0, 6.3f);
        RpVec way = {cosf(angle), sinf(angle)};
        pad_stick(sofa->pad, LEFT_STICK, rp_scale(way, travel));
        pass_steps(sofa, 1);
        RpVec wanted = rp_scale(way, rp_clamp((travel - 0.24f) / (0.95f - 0.24f), 0, 1));
        assert_near(rp_length(rp_sub(left_stick(sofa, 0), wanted)), 0, travel < 0.239f ? 0 : 0.02);
    }
}

static void unplugging_lets_go_and_pauses(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "launcher", "level=1");
    const RpLauncher *game = play_of(sofa)->state;
    int shots = game->shots_left;
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){-0.7f, -0.7f});
    pad_button(sofa->pad, PAD(X), true);
    pass_steps(sofa, 30);
    assert_true(rp_play_holds_any(play_of(sofa)) && game->aim != RP_AIM_NONE);
    pad_unplug(sofa->pad);
    pass_steps(sofa, 30);
    look(sofa, "unplugged");
    assert_false(clock_runs(sofa) || rp_play_holds_any(play_of(sofa)) || rp_length(left_stick(sofa, 0)) > 0);
    assert_int_equal(game->aim, RP_AIM_NONE);
    sofa->pad = pad_plug(1);
    assert_false(clock_runs(sofa));
    tap(sofa, PAD(START));
    assert_true(clock_runs(sofa));
    assert_int_equal(game->shots_left, shots);
}

static void a_pad_keeps_its_player(void **state) {
    Sofa *sofa = *state;
    SDL_Joystick *second = pad_plug(2);
    open_scene(sofa, "ricochet", "players=2");
    pad_unplug(sofa->pad);
    pad_unplug(second);
    pass_steps(sofa, 1);
    sofa->pad = pad_plug(2);
    pass_steps(sofa, 1);
    SDL_Joystick *spare = pad_plug(3);
    pass_steps(sofa, 1);
    tap(sofa, PAD(START));
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){1, 0});
    pad_stick(spare, LEFT_STICK, (RpVec){-1, 0});
    pass_steps(sofa, 1);
    assert_true(left_stick(sofa, 0).x == -1 && left_stick(sofa, 1).x == 1);
}

static void every_scene_is_entered_explained_paused_and_left(void **state) {
    Sofa *sofa = *state;
    pass_steps(sofa, 1);
    for (int i = 0; i < rp_scene_count(); i++) {
        char name[64];
        if (i == 1) look(sofa, "picker");
        tap(sofa, PAD(A));
        assert_ptr_equal(play_of(sofa)->scene, rp_scene_at(i));
        assert_true(session_of(sofa)->view.on_pad);
        pass_steps(sofa, 18);
        look(sofa, rp_scene_at(i)->name);
        tap(sofa, PAD(BACK));
        assert_false(clock_runs(sofa));
        snprintf(name, sizeof name, "help-%s", rp_scene_at(i)->name);
        look(sofa, name);
        tap(sofa, PAD(B));
        tap(sofa, PAD(START));
        assert_false(clock_runs(sofa));
        move_focus(sofa, "rddddd");
        tap(sofa, PAD(A));
        assert_null(session_of(sofa));
        pass_steps(sofa, 1);
        tap(sofa, PAD(RIGHTSHOULDER));
    }
}

static void buttons_are_named_as_on_the_pad_that_was_last_used(void **state) {
    static const struct {
        Uint16 maker, model;
        const char *words;
    } pads[] = {{0x054c, 0x05c4, "Cross Square L1 R2 Options"}, {0x057e, 0x2009, "A X L ZR +"}};
    const char *template = "{Pad A} {Pad X} {Pad LB} {Pad RT} {Pad Start}";
    Sofa *sofa = *state;
    SDL_Joystick *plain = sofa->pad;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xfff0/0x1,0x054c/0x05c4,0x057e/0x2009");
    open_scene(sofa, "planet", NULL);
    for (int i = 0; i < RP_COUNT(pads); i++) {
        sofa->pad = pad_plug_from(pads[i].maker, pads[i].model);
        pass_steps(sofa, 1);
        tap(sofa, PAD(BACK));
        look(sofa, i ? "switch" : "playstation");
        assert_string_equal(rp_view_words(&session_of(sofa)->view, template).text, pads[i].words);
        assert_int_equal(sofa->list->pad_family, RP_PAD_PLAYSTATION + i);
        sofa->pad = plain;
        tap(sofa, PAD(B));
        assert_string_equal(rp_view_words(&session_of(sofa)->view, template).text, "A X LB RT Start");
    }
}

static void a_held_stick_runs_along_a_menu(void **state) {
    Sofa *sofa = *state;
    pass_steps(sofa, 1);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){0.9f, 0.2f});
    pass_steps(sofa, 25);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){0, 0});
    pass_steps(sofa, 12);
    tap(sofa, PAD(A));
    assert_ptr_equal(play_of(sofa)->scene, rp_scene_at(2));
}

static void the_pointer_places_a_charge(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "charges", "example=empty");
    int bodies = rp_body_count(play_of(sofa)->world->physics);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){0.6f, 0.6f});
    pass_steps(sofa, 12);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){0, 0});
    tap(sofa, PAD(A));
    look(sofa, "pointer");
    assert_int_equal(rp_body_count(play_of(sofa)->world->physics), bodies + 1);
    RpVec way = rp_between(session_of(sofa)->framing.camera.center, play_of(sofa)->controls.pointer);
    assert_true(way.x > 0);
    assert_near(way.y / way.x, 1, 0.02);
}

static void the_focus_passes_the_timeline_by(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "launcher", "level=1");
    pass_steps(sofa, 20);
    tap(sofa, PAD(Y));
    move_focus(sofa, "ddrrrrrrr"); /* to the last of the game's buttons, which opens its menu */
    tap(sofa, PAD(A));
    assert_true(play_of(sofa)->step > 20 && clock_runs(sofa));
    tap(sofa, PAD(A));
    assert_false(clock_runs(sofa)); /* under the settings */
}

static void the_clock_of_letters_stands_while_a_level_is_chosen(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "letters", NULL);
    tap(sofa, PAD(A));
    tap(sofa, PAD(START));
    move_focus(sofa, "dd");
    tap(sofa, PAD(A));
    assert_false(clock_runs(sofa));
    tap(sofa, PAD(B));
    assert_true(clock_runs(sofa));
}

static void drifting_sticks_let_the_game_idle(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "charges", "example=empty");
    tap(sofa, PAD(Y));
    RpRandom random = {5};
    for (int i = 0; i < 30; i++) {
        RpVec drift = {rp_random_between(&random, -0.16f, 0.16f), rp_random_between(&random, -0.16f, 0.16f)};
        pad_stick(sofa->pad, i % 2 ? LEFT_STICK : RIGHT_STICK, drift);
        pad_trigger(sofa->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, fabsf(drift.x));
        if (i % 10 == 9) assert_false(rp_gamepads_wait(&sofa->gamepads, 1));
        pass_steps(sofa, 6);
    }
    assert_true(sofa->requests.idle);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){0.4f, 0});
    assert_true(rp_gamepads_wait(&sofa->gamepads, 1));
    pass_steps(sofa, 180);
    assert_false(sofa->requests.idle);
}

static void fumble(Sofa *sofa, RpRandom *random, int frames) {
    for (int i = 0; i < frames; i++) {
        RpVec travel = {rp_random_between(random, -1, 1), rp_random_between(random, -1, 1)};
        pad_stick(sofa->pad, rp_random_below(random, 2) ? LEFT_STICK : RIGHT_STICK, travel);
        pad_button(sofa->pad, PAD(A), rp_random_below(random, 2));
        pad_trigger(sofa->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, rp_random_between(random, 0, 1));
        pass_steps(sofa, 4);
    }
}

static void what_a_pad_played_rewinds_and_replays_to_the_same_bits(void **state) {
    static const char *const scenes[] = {"launcher", "letters", "ricochet", "planet", "murmuration"};
    Sofa *sofa = *state;
    RpRandom random = {11};
    for (int i = 0; i < RP_COUNT(scenes); i++) {
        open_scene(sofa, scenes[i], strcmp(scenes[i], "murmuration") == 0 ? "count=50" : NULL);
        fumble(sofa, &random, 20);
        int before = play_of(sofa)->step;
        pad_button(sofa->pad, PAD(LEFTSHOULDER), true);
        pass_steps(sofa, 18);
        pad_button(sofa->pad, PAD(LEFTSHOULDER), false);
        pass_steps(sofa, 1);
        assert_true(play_of(sofa)->step < before);
        fumble(sofa, &random, 10);

        RpError error;
        assert_true(rp_replay_save(session_of(sofa), "pad.replay", &error));
        RpSession *again = rp_replay_open("pad.replay", RP_VIEW_HEADLESS, NULL, sofa->host.decode_png, &error);
        while (again && rp_session_is_replaying(again)) rp_session_step(again, NULL);
        assert_true(again && rp_play_hash(&again->play) == rp_play_hash(play_of(sofa)));
        rp_session_close(again);
    }

    rp_game_input(sofa->game, &(RpInput){RP_INPUT_DROP, .text = "pad.replay"});
    remove("pad.replay");
    pass_steps(sofa, 20);
    assert_true(rp_session_is_replaying(session_of(sofa)));
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){-1, 0});
    pass_steps(sofa, 1);
    assert_false(rp_session_is_replaying(session_of(sofa)));
    assert_true(left_stick(sofa, 0).x == -1);
}

TEST(with_no_joysticks_there_are_no_pads_and_waiting_works) {
    RpGamepads none = {0};
    RpPadEvent unused;
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    assert_false(rp_gamepads_translate(&none, &(SDL_Event){.type = SDL_CONTROLLERDEVICEADDED}, &unused));
    assert_false(rp_gamepads_wait(&none, 1));
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_true(rp_gamepads_wait(&none, 1));
    rp_gamepads_close(&none);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOFA_TEST(the_dead_zone_is_round_and_the_rest_is_even),
        SOFA_TEST(unplugging_lets_go_and_pauses),
        SOFA_TEST(a_pad_keeps_its_player),
        SOFA_TEST(every_scene_is_entered_explained_paused_and_left),
        SOFA_TEST(buttons_are_named_as_on_the_pad_that_was_last_used),
        SOFA_TEST(a_held_stick_runs_along_a_menu),
        SOFA_TEST(the_pointer_places_a_charge),
        SOFA_TEST(the_focus_passes_the_timeline_by),
        SOFA_TEST(the_clock_of_letters_stands_while_a_level_is_chosen),
        SOFA_TEST(drifting_sticks_let_the_game_idle),
        SOFA_TEST(what_a_pad_played_rewinds_and_replays_to_the_same_bits),
        cmocka_unit_test(with_no_joysticks_there_are_no_pads_and_waiting_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
