/* Each of the four games, from its start to its result, with nothing but pads. */
#include "sofa.h"

#include "scenes/launcher/show.h"
#include "scenes/letters/look.h"
#include "scenes/murmuration/rules.h"
#include "scenes/planet/rules.h"
#include "scenes/ricochet/show.h"

#define PATIENCE (200 * RP_STEPS_PER_SECOND)
#define DEGREE (RP_PI / 180)

static void pull_sling(Sofa *sofa, double degrees, float power) {
    pad_stick(sofa->pad, LEFT_STICK,
              travel_for(rp_scale((RpVec){(float)cos(degrees * DEGREE), (float)sin(degrees * DEGREE)}, -power)));
    pass_steps(sofa, 42);
}

static void the_stick_pulls_the_sling_and_the_d_pad_trims_it(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "launcher", "level=1");
    const RpLauncher *game = play_of(sofa)->state;
    int shots = game->shots_left;
    pull_sling(sofa, 35, 0.7f);
    assert_near(game->angle, 35 * DEGREE, 0.5 * DEGREE);
    assert_near(game->power, 0.7, 0.01);
    look(sofa, "launcher-aim");
    pull_sling(sofa, 0, 0);
    assert_int_equal(game->aim, RP_AIM_NONE);
    assert_int_equal(game->shots_left, shots);

    pull_sling(sofa, 35, 0.7f);
    float before = game->angle;
    move_focus(sofa, "uu");
    pull_sling(sofa, 60, 0.5f);
    pull_sling(sofa, 0, 0);
    assert_near(game->angle, before + DEGREE, 1e-5);
    pull_sling(sofa, 10, 1);
    assert_near(game->angle, 10 * DEGREE, 0.5 * DEGREE);
}

static void the_launcher_is_played_from_the_picker_to_its_next_level(void **state) {
    Sofa *sofa = *state;
    pass_steps(sofa, 1);
    tap(sofa, PAD(A));
    assert_string_equal(play_of(sofa)->scene->name, "launcher");
    const RpLauncher *game = play_of(sofa)->state;
    while (game->turn != RP_TURN_OVER) {
        assert_true(play_of(sofa)->step < PATIENCE);
        pull_sling(sofa, 25, 0.84f);
        tap(sofa, PAD(A));
    }
    assert_int_equal(game->verdict, RP_WON);
    pass_steps(sofa, 90);
    look(sofa, "launcher-result");
    tap(sofa, PAD(A));
    assert_int_equal(((const RpLauncher *)play_of(sofa)->state)->level, 2);

    pull_sling(sofa, 0, 0);
    tap(sofa, PAD(Y));
    move_focus(sofa, "r");
    look(sofa, "launcher-levels");
    tap(sofa, PAD(A));
    assert_int_equal(((const RpLauncher *)play_of(sofa)->state)->level, 3);
}

/* Where the bot would take the magnet in one step, as a share of the hand's top speed. */
static RpVec herding_tilt(const RpPlay *play) {
    RpCommands commands = {0};
    rp_letters_bot(play, &commands);
    RpVec move = commands.count ? rp_between(play->controls.pointer, commands.items[0].point) : (RpVec){0, 0};
    rp_array_free(&commands);
    return rp_scale(move, RP_STEPS_PER_SECOND / 6.5f);
}

static void letters_are_fenced_and_herded_home(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "letters", NULL);
    const RpLetters *game = play_of(sofa)->state;
    pad_stick(sofa->pad, LEFT_STICK, travel_for((RpVec){0.5f, 0}));
    pass_steps(sofa, 42);
    assert_near(game->glide.x, 0.5 * 6.5, 0.05);
    look(sofa, "letters-hand");
    pad_trigger(sofa->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    pass_steps(sofa, 18);
    assert_int_equal(game->holds, RP_HOLDS_PENCIL);
    pad_trigger(sofa->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    while (!game->won) {
        assert_true(play_of(sofa)->step < PATIENCE);
        pad_button(sofa->pad, PAD(A), game->left[0]);
        pad_button(sofa->pad, PAD(B), !game->left[0]);
        pad_stick(sofa->pad, LEFT_STICK, travel_for(herding_tilt(play_of(sofa))));
        pass_steps(sofa, 6);
    }
    pass_steps(sofa, 90);
    look(sofa, "letters-result");
    pad_button(sofa->pad, PAD(A), false);
    pass_steps(sofa, 1);
    tap(sofa, PAD(A));
    assert_int_equal(((const RpLetters *)play_of(sofa)->state)->level, 2);
}

static const RpCraft *craft_of(const Sofa *sofa, int player) { return &rp_ricochet_ship(play_of(sofa), player)->craft; }

static void two_pads_fly_and_aim_two_ships(void **state) {
    Sofa *sofa = *state;
    SDL_Joystick *pads[] = {sofa->pad, pad_plug(2)};
    const RpVec wishes[] = {{0.5f, 0}, {0, -1}}, aims[] = {{-0.6f, 0.8f}, {0.8f, 0.6f}};
    open_scene(sofa, "ricochet", "players=2");
    look(sofa, "ricochet-two");
    for (int i = 0; i < 2; i++) {
        pad_stick(pads[i], LEFT_STICK, travel_for(wishes[i]));
        pad_stick(pads[i], RIGHT_STICK, aims[i]);
    }
    pad_trigger(pads[1], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.8f);
    pass_steps(sofa, 3);
    for (int i = 0; i < 2; i++) {
        assert_near(rp_length(rp_sub(craft_of(sofa, i)->wish, wishes[i])), 0, 0.01);
        assert_near(rp_wrap_angle(craft_of(sofa, i)->angle - rp_heading_angle(aims[i])), 0, 0.11);
        assert_int_equal(craft_of(sofa, i)->cooling > 0, i == 1);
    }
}

static void a_pad_plays_beside_the_keyboard_on_either_side(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "ricochet", "players=2");
    for (int own = 0; own < 2; own++) {
        RpKey key = own ? 'W' : RP_KEY_UP;
        rp_game_input(sofa->game, &(RpInput){RP_INPUT_KEY_DOWN, .key = key, .position = key});
        pad_stick(sofa->pad, LEFT_STICK, (RpVec){-1, 0});
        pass_steps(sofa, 3);
        assert_true(craft_of(sofa, own)->wish.x == -1 && craft_of(sofa, own)->wish.y == 0);
        assert_true(craft_of(sofa, !own)->wish.x == 0 && craft_of(sofa, !own)->wish.y == 1);
        pad_stick(sofa->pad, LEFT_STICK, (RpVec){0, 0});
        tap(sofa, PAD(START));
        move_focus(sofa, "ddd");
        look(sofa, "ricochet-pause");
        tap(sofa, PAD(A));
    }
}

static void a_mouse_on_the_desk_does_not_take_a_pads_aim(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "ricochet", "open_tiles=1000");
    rp_game_input(sofa->game, &(RpInput){RP_INPUT_POINTER, .pointer = {640, 100}});
    pass_steps(sofa, 1);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){0, -1});
    pad_button(sofa->pad, PAD(A), true);
    pass_steps(sofa, 30);
    assert_near(rp_wrap_angle(craft_of(sofa, 0)->angle - rp_heading_angle((RpVec){0, -1})), 0, 0.41);
}

static void ricochet_is_set_up_and_played_to_a_rematch(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "ricochet", "open_tiles=20");
    tap(sofa, PAD(START));
    move_focus(sofa, "dd");
    tap(sofa, PAD(A));
    move_focus(sofa, "uuuuuuuuu");
    look(sofa, "ricochet-panel");
    move_focus(sofa, "r");
    tap(sofa, PAD(A));
    tap(sofa, PAD(B));
    assert_true(rp_ricochet_is_duel(play_of(sofa)));
    const RpMatch *match = &((const RpRicochet *)play_of(sofa)->state)->match;
    pad_trigger(sofa->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    while (match->state == RP_MATCH_PLAYING) {
        assert_true(play_of(sofa)->step < PATIENCE);
        RpVec to_foe = rp_between(match->players[0].place, match->players[1].place);
        pad_stick(sofa->pad, RIGHT_STICK, rp_direction(to_foe, to_foe));
        pass_steps(sofa, 6);
    }
    assert_true(match->players[0].wins > 0);
    int starts = play_of(sofa)->starts, taps = 0;
    for (; play_of(sofa)->starts == starts && taps < 200; taps++) tap(sofa, PAD(A));
    assert_in_range(taps, 20, 199); /* presses that were meant as shots do nothing */
    assert_int_equal(play_of(sofa)->starts, starts + 1);
}

/* The bot says what a player at the keys would do, and this does it with thumbs. */
static void follow_planet_bot(Sofa *sofa) {
    RpPlay wished = *play_of(sofa);
    RpCommands commands = {0};
    bool none_held[(RP_PLANET_NEW_LAND + 1) * RP_MAX_PLAYERS] = {0};
    wished.controls.held.items = none_held;
    rp_planet_bot(&wished, &commands);
    bool held[RP_PLANET_NEW_LAND + 1] = {0};
    for (int i = 0; i < commands.count - 1; i++) held[commands.items[i].id] = true;
    RpPoint shoulder = rp_spaceman_joint(wished.world, rp_planet_player(&wished), RP_RIGHT_UPPER_ARM);
    RpVec reach = rp_scale(rp_between(shoulder, commands.items[commands.count - 1].point), 1 / 1.6f);
    rp_array_free(&commands);
    pad_stick(sofa->pad, RIGHT_STICK, travel_for(reach));
    pad_stick(sofa->pad, LEFT_STICK,
              (RpVec){(float)(held[RP_ACTION_RIGHT] - held[RP_ACTION_LEFT]), -(float)held[RP_ACTION_DOWN]});
    pad_button(sofa->pad, PAD(A), held[RP_ACTION_UP]);
    pad_trigger(sofa->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, held[RP_PLANET_GRAB]);
}

static void the_spaceman_lights_the_beacons_and_throws_his_stick(void **state) {
    Sofa *sofa = *state;
    open_scene(sofa, "planet", NULL);
    const RpPlanet *planet = play_of(sofa)->state;
    while (planet->quest == RP_QUEST_ON) {
        assert_true(play_of(sofa)->step < 2 * PATIENCE);
        follow_planet_bot(sofa);
        pass_steps(sofa, 1);
    }
    assert_int_equal(planet->quest, RP_QUEST_WON);
    pad_stick(sofa->pad, LEFT_STICK, (RpVec){0, 0});
    pad_stick(sofa->pad, RIGHT_STICK, (RpVec){-0.7f, 0.7f});
    pass_steps(sofa, 60);
    look(sofa, "planet-won");
    RpBodyId stick = rp_planet_player(play_of(sofa))->held;
    assert_true(stick.serial);
    tap(sofa, PAD(RIGHTSHOULDER));
    pass_steps(sofa, 48);
    assert_true(rp_body(play_of(sofa)->world->physics, stick)->position.x < rp_planet_place(play_of(sofa)).x - 1);
}

static void a_dive_sets_a_record_of_panic_in_the_usual_flock_alone(void **state) {
    Sofa *sofa = *state;
    for (int usual = 0; usual < 2; usual++) {
        open_scene(sofa, "murmuration", usual ? NULL : "count=500");
        const RpMurmuration *sky = play_of(sofa)->state;
        int most = 0;
        pad_button(sofa->pad, PAD(A), true);
        for (int step = 0; step < 200; step++) {
            pass_steps(sofa, 1);
            most = rp_max_int(most, sky->alarmed);
        }
        pad_button(sofa->pad, PAD(A), false);
        assert_true(most > sky->birds.count / 10);
        assert_near(rp_progress_get(session_of(sofa)->view.progress, "murmuration.panic", 0),
                    usual ? 100.0 * most / sky->birds.count : 0, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOFA_TEST(the_stick_pulls_the_sling_and_the_d_pad_trims_it),
        SOFA_TEST(the_launcher_is_played_from_the_picker_to_its_next_level),
        SOFA_TEST(letters_are_fenced_and_herded_home),
        SOFA_TEST(two_pads_fly_and_aim_two_ships),
        SOFA_TEST(a_pad_plays_beside_the_keyboard_on_either_side),
        SOFA_TEST(a_mouse_on_the_desk_does_not_take_a_pads_aim),
        SOFA_TEST(ricochet_is_set_up_and_played_to_a_rematch),
        SOFA_TEST(the_spaceman_lights_the_beacons_and_throws_his_stick),
        SOFA_TEST(a_dive_sets_a_record_of_panic_in_the_usual_flock_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
