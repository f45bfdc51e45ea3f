/* The hawk's game goes to skill. */
#include "check.h"
#include "harness.h"
#include "scenes/murmuration/murmuration.h"
#include "scenes/murmuration/rules.h"

typedef enum { SKILLED, HOLDS_THE_DIVE, DIVES_AT_THE_FLOCK, MASHES_KEYS, STYLES } Style;

typedef struct Player {
    Style style;
    RpRandom random;
} Player;

static bool fly(const RpPlay *play, void *memory, RpCommands *commands) {
    Player *player = memory;
    const RpMurmuration *game = play->state;
    if (player->style == SKILLED) {
        rp_hawk_bot(play, commands);
        return true;
    }
    if (!play->step) rp_commands_add(commands, rp_command_press(RP_MURMURATION_DIVE));
    RpCommand tilt = {RP_COMMAND_TILT, .id = RP_LEFT_STICK};
    tilt.point = rp_as_point(rp_hawk_tilt_toward(&game->hawk.boid, game->middle));
    if (player->style == DIVES_AT_THE_FLOCK) rp_commands_add(commands, tilt);
    if (player->style == MASHES_KEYS && play->step % 12 == 0) {
        int action = RP_ACTION_LEFT + rp_random_below(&player->random, 5); /* the four ways, and the dive */
        rp_commands_add(commands,
                        rp_play_holds(play, 0, action) ? rp_command_release(action) : rp_command_press(action));
    }
    return true;
}

static GameResult play_until_dusk(Style style, uint64_t seed) {
    RpSetup setup = {.seed = seed};
    RpSession *session = rp_session_open(&rp_murmuration_scene, &setup, RP_VIEW_HEADLESS, NULL, &(RpError){0});
    session->history.checks.off = true;
    GameResult result = play_bot(session, fly, &(Player){style, {seed}}, 2 * RP_DAYLIGHT_STEPS, NULL);
    rp_session_close(session);
    print_message("style %d, seed %d: %.0f caught\n", style, (int)seed, result.value);
    return result;
}

TEST(one_who_aims_and_saves_his_breath_earns_every_star) {
    for (uint64_t seed = 1; seed <= 2; seed++) assert_int_equal(play_until_dusk(SKILLED, seed).stars, RP_STARS);
}

TEST(one_who_does_not_goes_hungry) {
    for (Style style = SKILLED + 1; style < STYLES; style++)
        assert_int_equal(play_until_dusk(style, style).outcome, RP_LOST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_aims_and_saves_his_breath_earns_every_star),
        cmocka_unit_test(one_who_does_not_goes_hungry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
