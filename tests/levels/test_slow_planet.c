/* Every expedition can be done, with some slack, and none by running to and fro.
 *
 * With FIND_SOLUTIONS in the environment, the plans are first played afresh and stored. */
#include "check.h"
#include "planet_bot.h"
#include "scenes/planet/planet.h"

#define LEVELS 12
#define MOST_STEPS (90 * RP_STEPS_PER_SECOND)
#define TRIES 5

static GameResult play_plan(int level, InputError error, uint64_t seed, RpCommands *log) {
    RpSession *session = open_level(&rp_planet_scene, level, 1);
    Explorer bot = explorer_with(expedition_plan(level), error, seed);
    GameResult result = play_bot(session, follow_plan, &bot, MOST_STEPS, log);
    rp_session_close(session);
    return result;
}

TEST(each_stored_solution_earns_every_star) {
    for (int level = 1; level <= LEVELS; level++) {
        RpCommands log = {0};
        if (getenv("FIND_SOLUTIONS") && play_plan(level, (InputError){0}, 1, &log).stars == RP_STARS)
            save_solution(&rp_planet_scene, level, &log);
        rp_commands_free(&log);
        GameResult result = play_solution(&rp_planet_scene, level, (InputError){0}, 1, MOST_STEPS);
        if (result.stars != RP_STARS) fail_msg("level %d earned %d stars", level, result.stars);
    }
}

/* A script is blind: it presses each key at its old time, wherever an error has left him. */
TEST(each_survives_errors_of_aim) {
    for (int level = 1; level <= LEVELS; level++) {
        int perfect = 0;
        for (uint64_t seed = 1; seed <= TRIES; seed++)
            perfect += play_solution(&rp_planet_scene, level, (InputError){0.1, 0}, seed, MOST_STEPS).stars == RP_STARS;
        print_message("level %d: %d of %d\n", level, perfect, TRIES);
        assert_true(2 * perfect > TRIES);
    }
}

TEST(a_player_who_hesitates_and_misjudges_each_place_still_earns_them) {
    for (int level = 1; level <= LEVELS; level++) {
        int perfect = 0;
        for (uint64_t seed = 1; seed <= TRIES; seed++)
            perfect += play_plan(level, (InputError){0.15, 4}, seed, NULL).stars == RP_STARS;
        print_message("level %d: %d of %d\n", level, perfect, TRIES);
        assert_true(2 * perfect > TRIES);
    }
}

TEST(running_to_and_fro_finishes_none) {
    static const float spells[] = {4, 20}, jumpiness[] = {0, 0.02f, 1};
    for (int level = 1; level <= LEVELS; level++)
        for (int i = 0; i < RP_COUNT(spells) * RP_COUNT(jumpiness); i++) {
            RpSession *session = open_level(&rp_planet_scene, level, 1);
            Runner bot = {{(uint64_t)(100 * level + i)}, spells[i % 2], .jumpiness = jumpiness[i / 2]};
            GameResult result = play_bot(session, run_to_and_fro, &bot, 60 * RP_STEPS_PER_SECOND, NULL);
            rp_session_close(session);
            if (result.outcome == RP_WON) fail_msg("runner %d won level %d", i, level);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stored_solution_earns_every_star),
        cmocka_unit_test(each_survives_errors_of_aim),
        cmocka_unit_test(a_player_who_hesitates_and_misjudges_each_place_still_earns_them),
        cmocka_unit_test(running_to_and_fro_finishes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
