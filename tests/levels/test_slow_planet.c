/* Every expedition can be done, with some slack, and none by running to and fro.
 *
 * With FIND_SOLUTIONS=all, or a level's number, in the environment, the plans are first played afresh and stored. */
#include "check.h"
#include "planet_bot.h"
#include "scenes/planet/planet.h"

#include <string.h>

#define LEVELS 12
#define MOST_STEPS (90 * RP_STEPS_PER_SECOND)
#define TRIES 5
#define CANDIDATES 16
#define SLACK (4 * RP_STEPS_PER_SECOND) /* after a script ends */

static GameResult play_plan(int level, InputError error, uint64_t seed, RpCommands *log) {
    RpSession *session = open_level(&rp_planet_scene, level, 1);
    Explorer bot = explorer_with(expedition_plan(level), error, seed);
    GameResult result = play_bot(session, follow_plan, &bot, MOST_STEPS, log);
    rp_session_close(session);
    return result;
}

/* In how many of some tries a script earns every star, with the pointer up to 0.1 m off. */
static int survivals(int level, const RpCommands *script, uint64_t first_seed) {
    int perfect = 0;
    for (uint64_t seed = first_seed; seed < first_seed + TRIES; seed++) {
        RpCommands shaky = {0};
        for (int i = 0; i < script->count; i++) rp_commands_add(&shaky, script->items[i]);
        add_input_error(&shaky, (InputError){0.1, 0}, seed);
        RpSession *session = open_level(&rp_planet_scene, level, 1);
        perfect += play_script(session, &shaky, script->items[script->count - 1].step + SLACK).stars == RP_STARS;
        rp_session_close(session);
        rp_commands_free(&shaky);
    }
    return perfect;
}

/* The sturdiest of a few ways through the plan, judged by other errors than the tests use. */
static void find_solution(int level) {
    int best = 0;
    for (uint64_t seed = 0; seed < CANDIDATES && best < 2 * TRIES; seed++) {
        RpCommands log = {0};
        bool is_perfect = play_plan(level, (InputError){seed ? 0.05 : 0, seed ? 4 : 0}, seed, &log).stars == RP_STARS;
        int survived = is_perfect ? survivals(level, &log, 1000) : 0;
        if (survived >= TRIES - 1) survived += survivals(level, &log, 2000);
        if (survived > best) save_solution(&rp_planet_scene, level, &log);
        best = rp_max_int(best, survived);
        rp_commands_free(&log);
    }
}

TEST(each_stored_solution_earns_every_star) {
    for (int level = 1; level <= LEVELS; level++) {
        const char *wanted = getenv("FIND_SOLUTIONS");
        if (wanted && (!strcmp(wanted, "all") || strtol(wanted, NULL, 10) == level)) find_solution(level);
        GameResult result = play_solution(&rp_planet_scene, level, (InputError){0}, 1, MOST_STEPS);
        if (result.stars != RP_STARS) fail_msg("level %d earned %d stars", level, result.stars);
    }
}

/* A script is blind: it presses each key at its old time, wherever an error has left him. */
TEST(each_survives_errors_of_aim) {
    int fewest = TRIES;
    for (int level = 1; level <= LEVELS; level++) {
        RpCommands script = load_solution(&rp_planet_scene, level);
        int perfect = survivals(level, &script, 1);
        rp_commands_free(&script);
        print_message("level %d: %d of %d\n", level, perfect, TRIES);
        fewest = rp_min_int(fewest, perfect);
    }
    assert_true(2 * fewest > TRIES);
}

/* The plan is followed by sight, as no blind script could be by someone whose timing is off. */
TEST(a_player_with_a_mouse_who_hesitates_and_misjudges_each_place_always_earns_them) {
    int misses = 0;
    for (int level = 1; level <= LEVELS; level++)
        for (int try = 0; try < TRIES; try++) {
            RpSession *session = open_level(&rp_planet_scene, level, 1);
            Explorer bot = explorer_with(expedition_plan(level), (InputError){0.15, 4}, (uint64_t)try + 1);
            GameResult result = play_by_mouse(session, follow_plan, &bot, slip_of(try, TRIES), MOST_STEPS);
            rp_session_close(session);
            if (result.stars == RP_STARS) continue;
            print_message("level %d, try %d: %d stars after %.0f s, at step %d of its plan\n", level, try, result.stars,
                          result.value, (int)(bot.step - expedition_plan(level)));
            misses++;
        }
    assert_int_equal(misses, 0);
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

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stored_solution_earns_every_star),
        cmocka_unit_test(each_survives_errors_of_aim),
        cmocka_unit_test(a_player_with_a_mouse_who_hesitates_and_misjudges_each_place_always_earns_them),
        cmocka_unit_test(running_to_and_fro_finishes_none),
    };
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
