/* Each of the four games, from its start to its result, with nothing but pads. */
#include "fixture.h"

#include "scenes/launcher/view.h"
#include "scenes/letters/view.h"
#include "scenes/murmuration/rules.h"
#include "scenes/planet/rules.h"
#include "scenes/ricochet/view.h"

#define PATIENCE (200 * RP_STEPS_PER_SECOND)
#define DEGREE (RP_PI / 180)

static void pull_sling(PadFixture *fixture, double degrees, float power) {
    pad_stick(fixture->pad, LEFT_STICK,
              travel_for(rp_scale((RpVec){(float)cos(degrees * DEGREE), (float)sin(degrees * DEGREE)}, -power)));
    pass_steps(fixture, 42);
}

static void the_stick_pulls_the_sling_and_the_d_pad_trims_it(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "launcher", "level=1");
    const RpLauncher *game = play_of(fixture)->state;
    int shots = game->shots_left;
    pull_sling(fixture, 35, 0.7f);
    assert_near(game->angle, 35 * DEGREE, 0.5 * DEGREE);
    assert_near(game->power, 0.7, 0.01);
    look(fixture, "launcher-aim");
    pull_sling(fixture, 0, 0);
    assert_int_equal(game->aim, RP_AIM_NONE);
    assert_int_equal(game->shots_left, shots);

    pull_sling(fixture, 35, 0.7f);
    float before = game->angle;
    move_focus(fixture, "uu");
    pull_sling(fixture, 60, 0.5f);
    pull_sling(fixture, 0, 0);
    assert_near(game->angle, before + DEGREE, 1e-5);
    pull_sling(fixture, 10, 1);
    assert_near(game->angle, 10 * DEGREE, 0.5 * DEGREE);
}

static void the_launcher_is_played_from_the_picker_to_its_next_level(void **state) {
    PadFixture *fixture = *state;
    pass_steps(fixture, 1);
    tap(fixture, PAD(A));
    assert_string_equal(play_of(fixture)->scene->name, "launcher");
    const RpLauncher *game = play_of(fixture)->state;
    while (game->turn != RP_TURN_OVER) {
        assert_true(play_of(fixture)->step < PATIENCE);
        pull_sling(fixture, 25, 0.84f);
        tap(fixture, PAD(A));
    }
    assert_int_equal(game->outcome, RP_WON);
    pass_steps(fixture, 90);
    look(fixture, "launcher-result");
    tap(fixture, PAD(A));
    assert_int_equal(((const RpLauncher *)play_of(fixture)->state)->level.number, 2);

    pull_sling(fixture, 0, 0);
    tap(fixture, PAD(Y));
    move_focus(fixture, "r");
    look(fixture, "launcher-levels");
    tap(fixture, PAD(A));
    assert_int_equal(((const RpLauncher *)play_of(fixture)->state)->level.place, 3);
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
    PadFixture *fixture = *state;
    open_scene(fixture, "letters", NULL);
    const RpLetters *game = play_of(fixture)->state;
    pad_stick(fixture->pad, LEFT_STICK, travel_for((RpVec){0.5f, 0}));
    pass_steps(fixture, 42);
    assert_near(game->glide.x, 0.5 * 6.5, 0.05);
    look(fixture, "letters-hand");
    pad_trigger(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    pass_steps(fixture, 18);
    assert_int_equal(game->holds, RP_HOLDS_PENCIL);
    pad_trigger(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    while (!game->won) {
        assert_true(play_of(fixture)->step < PATIENCE);
        pad_button(fixture->pad, PAD(A), rp_letters_small_count(play_of(fixture), 0));
        pad_button(fixture->pad, PAD(B), !rp_letters_small_count(play_of(fixture), 0));
        pad_stick(fixture->pad, LEFT_STICK, travel_for(herding_tilt(play_of(fixture))));
        pass_steps(fixture, 6);
    }
    pass_steps(fixture, 90);
    look(fixture, "letters-result");
    pad_button(fixture->pad, PAD(A), false);
    pass_steps(fixture, 1);
    tap(fixture, PAD(A));
    assert_int_equal(((const RpLetters *)play_of(fixture)->state)->level.number, 2);
}

static const RpCraft *craft_of(const PadFixture *fixture, int player) {
    return &rp_ricochet_ship(play_of(fixture), player)->craft;
}

static void two_pads_fly_and_aim_two_ships(void **state) {
    PadFixture *fixture = *state;
    SDL_Joystick *pads[] = {fixture->pad, pad_plug(2)};
    const RpVec wishes[] = {{0.5f, 0}, {0, -1}}, aims[] = {{-0.6f, 0.8f}, {0.8f, 0.6f}};
    open_scene(fixture, "ricochet", "players=2");
    look(fixture, "ricochet-two");
    for (int i = 0; i < 2; i++) {
        pad_stick(pads[i], LEFT_STICK, travel_for(wishes[i]));
        pad_stick(pads[i], RIGHT_STICK, aims[i]);
    }
    pad_trigger(pads[1], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.8f);
    pass_steps(fixture, 3);
    for (int i = 0; i < 2; i++) {
        assert_near(rp_length(rp_sub(craft_of(fixture, i)->wish, wishes[i])), 0, 0.01);
        assert_near(rp_wrap_angle(craft_of(fixture, i)->angle - rp_heading_angle(aims[i])), 0, 0.11);
        assert_int_equal(craft_of(fixture, i)->cooling > 0, i == 1);
    }
}

static void a_pad_plays_beside_the_keyboard_on_either_side(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "ricochet", "players=2");
    for (int own = 0; own < 2; own++) {
        RpKey key = own ? 'W' : RP_KEY_UP;
        rp_game_input(fixture->game, &(RpInput){RP_INPUT_KEY_DOWN, .key = key, .position = key});
        pad_stick(fixture->pad, LEFT_STICK, (RpVec){-1, 0});
        pass_steps(fixture, 3);
        assert_true(craft_of(fixture, own)->wish.x == -1 && craft_of(fixture, own)->wish.y == 0);
        assert_true(craft_of(fixture, !own)->wish.x == 0 && craft_of(fixture, !own)->wish.y == 1);
        pad_stick(fixture->pad, LEFT_STICK, (RpVec){0, 0});
        tap(fixture, PAD(START));
        move_focus(fixture, "ddd");
        look(fixture, "ricochet-pause");
        tap(fixture, PAD(A));
    }
}

static void a_mouse_on_the_desk_does_not_take_a_pads_aim(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "ricochet", "open_tiles=1000");
    rp_game_input(fixture->game, &(RpInput){RP_INPUT_POINTER, .pointer = {640, 100}});
    pass_steps(fixture, 1);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){0, -1});
    pad_button(fixture->pad, PAD(A), true);
    pass_steps(fixture, 30);
    assert_near(rp_wrap_angle(craft_of(fixture, 0)->angle - rp_heading_angle((RpVec){0, -1})), 0, 0.41);
}

static void ricochet_is_set_up_and_played_to_a_rematch(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "ricochet", "open_tiles=20");
    tap(fixture, PAD(START));
    move_focus(fixture, "dd");
    tap(fixture, PAD(A));
    move_focus(fixture, "uuuuuuuuuu");
    look(fixture, "ricochet-panel");
    move_focus(fixture, "r");
    tap(fixture, PAD(A));
    tap(fixture, PAD(B));
    assert_true(rp_ricochet_is_duel(play_of(fixture)));
    const RpMatch *match = &((const RpRicochet *)play_of(fixture)->state)->match;
    pad_trigger(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    while (match->outcome == RP_PLAYING) {
        assert_true(play_of(fixture)->step < PATIENCE);
        RpVec to_foe = rp_between(match->players[0].place, match->players[1].place);
        pad_stick(fixture->pad, RIGHT_STICK, rp_direction(to_foe, to_foe));
        pass_steps(fixture, 6);
    }
    assert_true(match->players[0].wins > 0);
    int starts = play_of(fixture)->starts, taps = 0;
    for (; play_of(fixture)->starts == starts && taps < 200; taps++) tap(fixture, PAD(A));
    assert_in_range(taps, 20, 199); /* presses that were meant as shots do nothing */
    assert_int_equal(play_of(fixture)->starts, starts + 1);
}

static void a_pad_dashes_and_chooses_a_perk(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "ricochet", "floor=3");
    const RpMatch *match = rp_ricochet_match(play_of(fixture));
    pad_trigger(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    pass_steps(fixture, 3);
    assert_true(rp_ricochet_ship(play_of(fixture), 0)->dashing > 0);
    ((RpCraft *)rp_part(play_of(fixture)->world, RP_PART_BOSS, 0))->health = 0;
    pass_steps(fixture, 200);
    look(fixture, "ricochet-perks");
    RpPerk second = match->offers[1];
    move_focus(fixture, "r");
    tap(fixture, PAD(A));
    assert_true(match->floor == 4 && match->perks.has[second]);
}

/* The bot says what a player at the keys would do, and this does it with thumbs. */
static void follow_planet_bot(PadFixture *fixture) {
    RpPlay wished = *play_of(fixture);
    RpCommands commands = {0};
    bool none_held[(RP_PLANET_NEW_LAND + 1) * RP_MAX_PLAYERS] = {0};
    wished.controls.held.items = none_held;
    rp_planet_bot(&wished, &commands);
    bool held[RP_PLANET_NEW_LAND + 1] = {0};
    for (int i = 0; i < commands.count - 1; i++) held[commands.items[i].id] = true;
    RpPoint shoulder = rp_spaceman_joint(wished.world, rp_planet_player(&wished), RP_RIGHT_UPPER_ARM);
    RpVec reach = rp_scale(rp_between(shoulder, commands.items[commands.count - 1].point), 1 / 1.6f);
    rp_array_free(&commands);
    pad_stick(fixture->pad, RIGHT_STICK, travel_for(reach));
    pad_stick(fixture->pad, LEFT_STICK,
              (RpVec){(float)(held[RP_ACTION_RIGHT] - held[RP_ACTION_LEFT]), -(float)held[RP_ACTION_DOWN]});
    pad_button(fixture->pad, PAD(A), held[RP_ACTION_UP]);
    pad_trigger(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, held[RP_PLANET_GRAB]);
}

static void the_spaceman_lights_the_beacons_and_throws_his_stick(void **state) {
    PadFixture *fixture = *state;
    open_scene(fixture, "planet", NULL);
    const RpPlanet *planet = play_of(fixture)->state;
    while (planet->outcome == RP_PLAYING) {
        assert_true(play_of(fixture)->step < 2 * PATIENCE);
        follow_planet_bot(fixture);
        pass_steps(fixture, 1);
    }
    assert_int_equal(planet->outcome, RP_WON);
    pad_stick(fixture->pad, LEFT_STICK, (RpVec){0, 0});
    pad_stick(fixture->pad, RIGHT_STICK, (RpVec){-0.7f, 0.7f});
    pass_steps(fixture, 60);
    look(fixture, "planet-won");
    RpBodyId stick = rp_planet_player(play_of(fixture))->held;
    assert_true(stick.serial);
    tap(fixture, PAD(RIGHTSHOULDER));
    pass_steps(fixture, 48);
    assert_true(rp_body(play_of(fixture)->world->physics, stick)->position.x < rp_planet_place(play_of(fixture)).x - 1);
}

static void a_dive_sets_a_record_of_panic_in_the_usual_flock_alone(void **state) {
    PadFixture *fixture = *state;
    for (int usual = 0; usual < 2; usual++) {
        open_scene(fixture, "murmuration", usual ? NULL : "count=500");
        const RpMurmuration *sky = play_of(fixture)->state;
        int most = 0;
        pad_button(fixture->pad, PAD(A), true);
        for (int step = 0; step < 200; step++) {
            RpVec tilt = rp_hawk_tilt_toward(&sky->hawk.boid, sky->middle);
            pad_stick(fixture->pad, LEFT_STICK, travel_for(rp_scale(tilt, 1 / rp_max(rp_length(tilt), 1))));
            pass_steps(fixture, 1);
            most = rp_max_int(most, sky->alarmed);
        }
        pad_button(fixture->pad, PAD(A), false);
        pad_stick(fixture->pad, LEFT_STICK, (RpVec){0, 0});
        assert_true(most > sky->birds.count / 10);
        assert_near(rp_progress_get(session_of(fixture)->view.progress, "murmuration.panic", 0),
                    usual ? 100.0 * most / sky->birds.count : 0, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PAD_TEST(the_stick_pulls_the_sling_and_the_d_pad_trims_it),
        PAD_TEST(the_launcher_is_played_from_the_picker_to_its_next_level),
        PAD_TEST(letters_are_fenced_and_herded_home),
        PAD_TEST(two_pads_fly_and_aim_two_ships),
        PAD_TEST(a_pad_plays_beside_the_keyboard_on_either_side),
        PAD_TEST(a_mouse_on_the_desk_does_not_take_a_pads_aim),
        PAD_TEST(ricochet_is_set_up_and_played_to_a_rematch),
        PAD_TEST(a_pad_dashes_and_chooses_a_perk),
        PAD_TEST(the_spaceman_lights_the_beacons_and_throws_his_stick),
        PAD_TEST(a_dive_sets_a_record_of_panic_in_the_usual_flock_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
