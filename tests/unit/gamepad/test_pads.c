/* Plugging, menus, the pointer, idling and history. */
#include "fixture.h"

#include "app/time/replay.h"
#include "scenes/launcher/view.h"
#include "scenes/table.h"

#include <stdio.h>

static RpVec left_stick(const PadFixture *fixture, int player) {
    return rp_play_stick(play_of(fixture), player, RP_LEFT_STICK);
}

static void the_dead_zone_is_round_and_the_rest_is_even(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "letters", NULL);
    RpRandom random = {3};
    for (int i = 0; i < 60; i++) {
        float travel = rp_random_between(&random, 0, 1), angle = rp_random_between(&random, 0, 6.3f);
        RpVec way = {cosf(angle), sinf(angle)};
        pad_stick(fixture->pad, LEFT_STICK, rp_scale(way, travel));
        pass_steps(fixture, 1);
        RpVec wanted = rp_scale(way, rp_clamp((travel - 0.24f) / (0.95f - 0.24f), 0, 1));
        assert_near(rp_length(rp_sub(left_stick(fixture, 0), wanted)), 0, travel < 0.239f ? 0 : 0.02);
    }
}

/* A page is 5 by 3 levels. Here the one in place N has the number 201 - N, and all are unlocked. */
static void a_pad_turns_the_pages_of_two_hundred_levels(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "launcher", "level=1");
    RpPack *pack = &((RpLauncherView *)session_of(fixture)->view.state)->menu.pack;
    rp_array_resize(&pack->levels, 200);
    for (int i = 0; i < 200; i++) {
        pack->levels.items[i] = (RpPackLevel){.number = 200 - i, .place = i + 1, .out_of = 200};
        snprintf(pack->levels.items[i].id, sizeof pack->levels.items[i].id, "level_%d", i + 1);
    }
    pack->lookahead = 200;
    pack->chapters[0].count = 200;
    pack->chapter_count = 1;
    tap(fixture, PAD(Y));
    for (int page = 0; page < 13; page++) move_focus(fixture, "rrrrr");
    move_focus(fixture, "ldl");
    tap(fixture, PAD(A));
    assert_int_equal(rp_play_option(play_of(fixture), RP_LAUNCHER_LEVEL), 201 - (12 * 15 + 9));
}

static void unplugging_lets_go_and_pauses(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "launcher", "level=1");
    const RpLauncher *game = play_of(fixture)->state;
    int shots = game->shots_left;
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){-0.7f, -0.7f});
    pad_button(fixture->pad, PAD(X), true);
    pass_steps(fixture, 30);
    assert_true(rp_play_holds_any(play_of(fixture)) && game->aim != RP_AIM_NONE);
    pad_unplug(fixture->pad);
    pass_steps(fixture, 30);
    look(fixture, "unplugged");
    assert_false(clock_runs(fixture) || rp_play_holds_any(play_of(fixture)) || rp_length(left_stick(fixture, 0)) > 0);
    assert_int_equal(game->aim, RP_AIM_NONE);
    fixture->pad = pad_plug(1);
    assert_false(clock_runs(fixture));
    tap(fixture, PAD(START));
    assert_true(clock_runs(fixture));
    assert_int_equal(game->shots_left, shots);
}

static void a_pad_keeps_its_player(void **state) {
    PadFixture *fixture = *state;
    SDL_Joystick *second = pad_plug(2);
    open_scene(fixture, "ricochet", "players=2");
    pad_unplug(fixture->pad);
    pad_unplug(second);
    pass_steps(fixture, 1);
    fixture->pad = pad_plug(2);
    pass_steps(fixture, 1);
    SDL_Joystick *spare = pad_plug(3);
    pass_steps(fixture, 1);
    tap(fixture, PAD(START));
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){1, 0});
    pad_stick(spare, LEFT_STICK, (RpVec){-1, 0});
    pass_steps(fixture, 1);
    assert_true(left_stick(fixture, 0).x == -1 && left_stick(fixture, 1).x == 1);
}

static void every_scene_is_entered_explained_paused_and_left(void **state) {
    PadFixture *fixture = *state;
    pass_steps(fixture, 1);
    for (int i = 0; i < rp_scene_count(); i++) {
        char name[64];
        if (i == 1) look(fixture, "picker");
        tap(fixture, PAD(A));
        assert_ptr_equal(play_of(fixture)->scene, rp_scene_at(i));
        assert_true(session_of(fixture)->view.on_pad);
        pass_steps(fixture, 18);
        look(fixture, rp_scene_at(i)->name);
        tap(fixture, PAD(BACK));
        assert_false(clock_runs(fixture));
        snprintf(name, sizeof name, "help-%s", rp_scene_at(i)->name);
        look(fixture, name);
        tap(fixture, PAD(B));
        tap(fixture, PAD(START));
        assert_false(clock_runs(fixture));
        move_focus(fixture, "rddddd");
        tap(fixture, PAD(A));
        assert_null(session_of(fixture));
        pass_steps(fixture, 1);
        tap(fixture, PAD(RIGHTSHOULDER));
    }
}

static void buttons_are_named_as_on_the_pad_that_was_last_used(void **state) {
    static const struct {
        Uint16 maker, model;
        const char *words;
    } pads[] = {{0x054c, 0x05c4, "Cross Square L1 R2 Options"}, {0x057e, 0x2009, "A X L ZR +"}};
    const char *template = "{Pad A} {Pad X} {Pad LB} {Pad RT} {Pad Start}";
    PadFixture *fixture = *state;
    SDL_Joystick *plain = fixture->pad;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xfff0/0x1,0x054c/0x05c4,0x057e/0x2009");
    open_scene(fixture, "planet", NULL);
    for (int i = 0; i < RP_COUNT(pads); i++) {
        fixture->pad = pad_plug_from(pads[i].maker, pads[i].model);
        pass_steps(fixture, 1);
        tap(fixture, PAD(BACK));
        look(fixture, i ? "switch" : "playstation");
        assert_string_equal(rp_view_words(&session_of(fixture)->view, template).text, pads[i].words);
        assert_int_equal(fixture->list->pad_family, RP_PAD_PLAYSTATION + i);
        fixture->pad = plain;
        tap(fixture, PAD(B));
        assert_string_equal(rp_view_words(&session_of(fixture)->view, template).text, "A X LB RT Start");
    }
}

static void a_held_stick_runs_along_a_menu(void **state) {
    PadFixture *fixture = *state;
    pass_steps(fixture, 1);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){0.9f, 0.2f});
    pass_steps(fixture, 25);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){0, 0});
    pass_steps(fixture, 12);
    tap(fixture, PAD(A));
    assert_ptr_equal(play_of(fixture)->scene, rp_scene_at(2));
}

static void the_pointer_places_a_charge(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "charges", "example=empty");
    int bodies = rp_body_count(play_of(fixture)->world->physics);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){0.6f, 0.6f});
    pass_steps(fixture, 12);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){0, 0});
    tap(fixture, PAD(A));
    look(fixture, "pointer");
    assert_int_equal(rp_body_count(play_of(fixture)->world->physics), bodies + 1);
    RpVec way = rp_between(session_of(fixture)->framing.camera.center, play_of(fixture)->controls.pointer);
    assert_true(way.x > 0);
    assert_near(way.y / way.x, 1, 0.02);
}

static void the_focus_passes_the_timeline_by(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "launcher", "level=1");
    pass_steps(fixture, 20);
    tap(fixture, PAD(Y));
    move_focus(fixture, "ddrrrrrrr"); /* to the last of the game's buttons, which opens its menu */
    tap(fixture, PAD(A));
    assert_true(play_of(fixture)->step > 20 && clock_runs(fixture));
    tap(fixture, PAD(A));
    assert_false(clock_runs(fixture)); /* under the settings */
}

static void the_clock_of_letters_stands_while_a_level_is_chosen(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "letters", NULL);
    tap(fixture, PAD(A));
    tap(fixture, PAD(START));
    move_focus(fixture, "dd");
    tap(fixture, PAD(A));
    assert_false(clock_runs(fixture));
    tap(fixture, PAD(B));
    assert_true(clock_runs(fixture));
}

static void drifting_sticks_let_the_game_idle(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "charges", "example=empty");
    tap(fixture, PAD(Y));
    RpRandom random = {5};
    for (int i = 0; i < 30; i++) {
        RpVec drift = {rp_random_between(&random, -0.16f, 0.16f), rp_random_between(&random, -0.16f, 0.16f)};
        pad_stick(fixture->pad, i % 2 ? LEFT_STICK : RIGHT_STICK, drift);
        pad_trigger(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, fabsf(drift.x));
        if (i % 10 == 9) assert_false(rp_gamepads_wait(&fixture->gamepads, 1));
        pass_steps(fixture, 6);
    }
    assert_true(fixture->requests.idle);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){0.4f, 0});
    assert_true(rp_gamepads_wait(&fixture->gamepads, 1));
    pass_steps(fixture, 180);
    assert_false(fixture->requests.idle);
}

static void fumble(PadFixture *fixture, RpRandom *random, int frames) {
    for (int i = 0; i < frames; i++) {
        RpVec travel = {rp_random_between(random, -1, 1), rp_random_between(random, -1, 1)};
        pad_stick(fixture->pad, rp_random_below(random, 2) ? LEFT_STICK : RIGHT_STICK, travel);
        pad_button(fixture->pad, PAD(A), rp_random_below(random, 2));
        pad_trigger(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, rp_random_between(random, 0, 1));
        pass_steps(fixture, 4);
    }
}

static void what_a_pad_played_rewinds_and_replays_to_the_same_bits(void **state) {
    static const char *const scenes[] = {"launcher", "letters", "ricochet", "planet", "murmuration"};
    PadFixture *fixture = *state;
    RpRandom random = {11};
    for (int i = 0; i < RP_COUNT(scenes); i++) {
        open_scene(fixture, scenes[i], strcmp(scenes[i], "murmuration") == 0 ? "count=50" : NULL);
        fumble(fixture, &random, 20);
        int before = play_of(fixture)->step;
        pad_button(fixture->pad, PAD(LEFTSHOULDER), true);
        pass_steps(fixture, 18);
        pad_button(fixture->pad, PAD(LEFTSHOULDER), false);
        pass_steps(fixture, 1);
        assert_true(play_of(fixture)->step < before);
        fumble(fixture, &random, 10);

        RpError error;
        assert_true(rp_replay_save(fixture->game->stage.session, "pad.replay", &error));
        RpSession *again = rp_replay_open("pad.replay", RP_VIEW_HEADLESS, NULL, &error);
        while (again && rp_session_is_replaying(again)) rp_session_step(again, NULL);
        assert_true(again && rp_play_hash(&again->play) == rp_play_hash(play_of(fixture)));
        rp_session_close(again);
    }

    rp_game_input(fixture->game, &(RpInput){RP_INPUT_DROP, .text = "pad.replay"});
    remove("pad.replay");
    pass_steps(fixture, 20);
    assert_true(rp_session_is_replaying(session_of(fixture)));
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){-1, 0});
    pass_steps(fixture, 1);
    assert_false(rp_session_is_replaying(session_of(fixture)));
    assert_true(left_stick(fixture, 0).x == -1);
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
        PAD_TEST(the_dead_zone_is_round_and_the_rest_is_even),
        PAD_TEST(a_pad_turns_the_pages_of_two_hundred_levels),
        PAD_TEST(unplugging_lets_go_and_pauses),
        PAD_TEST(a_pad_keeps_its_player),
        PAD_TEST(every_scene_is_entered_explained_paused_and_left),
        PAD_TEST(buttons_are_named_as_on_the_pad_that_was_last_used),
        PAD_TEST(a_held_stick_runs_along_a_menu),
        PAD_TEST(the_pointer_places_a_charge),
        PAD_TEST(the_focus_passes_the_timeline_by),
        PAD_TEST(the_clock_of_letters_stands_while_a_level_is_chosen),
        PAD_TEST(drifting_sticks_let_the_game_idle),
        PAD_TEST(what_a_pad_played_rewinds_and_replays_to_the_same_bits),
        cmocka_unit_test(with_no_joysticks_there_are_no_pads_and_waiting_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
