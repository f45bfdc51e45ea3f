#include "check.h"
#include "harness.h"
#include "scenes/letters/letters.h"
#include "scenes/letters/rules.h"

#define UNSTEADY_TRIES 8
#define SWEEPS 20 /* each of the five paths with each of the four hands */
#define MOST_STEPS (200 * RP_STEPS_PER_SECOND)

/* The window's seed is the time, so each try has another. */
TEST(each_solution_takes_gold_with_an_unsteady_hand_and_any_seed) {
    RpPack pack = pack_of(&rp_letters_scene);
    int misses = 0;
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        for (uint64_t seed = 1; seed <= UNSTEADY_TRIES; seed++) {
            RpCommands script = load_solution(&rp_letters_scene, level->number);
            add_input_error(&script, (InputError){0.15, 4}, seed);
            RpSession *session = open_level(&rp_letters_scene, level->number, seed);
            GameResult result =
                play_script(session, &script, session->play.world->level.medals[1] * RP_STEPS_PER_SECOND);
            if (result.stars != RP_STARS) print_error("%s, seed %d: %.1f s\n", level->id, (int)seed, result.value);
            misses += result.stars != RP_STARS;
            rp_session_close(session);
            rp_commands_free(&script);
        }
    }
    rp_array_free(&pack.levels);
    assert_int_equal(misses, 0);
}

typedef enum { ROWS, COLUMNS, SPIRAL, FROM_MIDDLE, SCRIBBLE, PATHS } Path;
typedef enum { MAGNETS, PENCIL, BOTH_IN_TURN, BOTH_AND_ERASER, HANDS } Hand;

/* It goes over the page and then to an inkwell, for each letter in turn, and looks at no letter. */
typedef struct Sweep {
    RpRandom random;
    Path path;
    Hand hand;
    float speed;
    int turns, pass, leg, rest;
    int action; /* that it holds */
    RpPoint at, to;
} Sweep;

static RpPoint corner_of_path(Sweep *sweep) {
    int row = sweep->leg / 2, last_row = sweep->turns / 2 - 1;
    double share = (double)row / last_row, side = (sweep->leg + 1) / 2 % 2 ? 1 : -1;
    double flip = sweep->pass / 3 % 2 ? -1 : 1, in = 1 - (double)sweep->leg / sweep->turns;
    switch (sweep->path) {
    case ROWS: return (RpPoint){7.5 * side, flip * (7.6 * share - 3.8)};
    case COLUMNS: return (RpPoint){flip * (15 * share - 7.5), 3.8 * side};
    case SPIRAL: return (RpPoint){8 * in * cos(flip * sweep->leg * 1.3), 4.4 * in * sin(flip * sweep->leg * 1.3)};
    case FROM_MIDDLE: return (RpPoint){0, 0};
    default: {
        double x = rp_random_between(&sweep->random, -8.5f, 8.5f);
        return (RpPoint){x, rp_random_between(&sweep->random, -4.5f, 4.5f)};
    }
    }
}

static void begin_pass(Sweep *sweep, int letter, RpCommands *commands) {
    bool draws = sweep->hand == PENCIL || (sweep->hand != MAGNETS && rp_random_below(&sweep->random, 2));
    rp_commands_add(commands, rp_command_release(sweep->action));
    if (draws && sweep->hand == BOTH_AND_ERASER) rp_commands_add(commands, rp_command_press(RP_LETTERS_ERASE));
    rp_commands_add(commands, rp_command_release(RP_LETTERS_ERASE));
    sweep->action = draws ? RP_LETTERS_PENCIL : RP_LETTERS_MAGNET + letter;
    sweep->at = sweep->to = corner_of_path(sweep);
    rp_commands_add(commands, rp_command_point(sweep->at));
    rp_commands_add(commands, rp_command_press(sweep->action));
}

static bool sweep_blindly(const RpPlay *play, void *memory, RpCommands *commands) {
    Sweep *sweep = memory;
    const RpLetters *game = play->state;
    while (!game->total[sweep->pass % RP_LETTER_KINDS]) sweep->pass++;
    int letter = sweep->pass % RP_LETTER_KINDS;
    if (!sweep->leg) begin_pass(sweep, letter, commands);
    RpVec way = rp_between(sweep->at, sweep->to);
    sweep->at = rp_moved(sweep->at, rp_scale(rp_direction(way, way), rp_min(rp_length(way), sweep->speed * RP_STEP)));
    rp_commands_add(commands, rp_command_point(sweep->at));
    if (rp_length(way) < 0.01f && sweep->leg < sweep->turns) {
        sweep->leg++;
        sweep->to = sweep->leg < sweep->turns ? corner_of_path(sweep) : rp_letters_corner(play, letter)->position;
    } else if (rp_length(way) < 0.01f && ++sweep->rest > RP_STEPS_PER_SECOND) {
        sweep->rest = sweep->leg = 0;
        sweep->pass++;
    }
    return rp_letters_goal(play).value <= play->world->level.medals[1];
}

TEST(no_blind_sweep_takes_silver) {
    RpPack pack = pack_of(&rp_letters_scene);
    int sorted = 0;
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        for (int i = 0; i < SWEEPS; i++) {
            Sweep sweep = {
                {(uint64_t)(100 * level->number + i)}, i % PATHS, i / PATHS % HANDS, .action = RP_LETTERS_PENCIL};
            sweep.speed = rp_random_between(&sweep.random, 3, 14);
            sweep.turns = 4 + 2 * rp_random_below(&sweep.random, 3);
            RpSession *session = open_level(&rp_letters_scene, level->number, 1);
            GameResult result = play_bot(session, sweep_blindly, &sweep, MOST_STEPS, NULL);
            if (result.stars >= 2) fail_msg("%s: sweep %d took %.1f s", level->id, i, result.value);
            sorted += !rp_letters_flock(&session->play)->capitals && !rp_letters_flock(&session->play)->held;
            rp_session_close(session);
        }
    }
    /* They are not just feeble: some do sort a whole flock of small letters in that time. */
    assert_true(sorted > 0);
    rp_array_free(&pack.levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solution_takes_gold_with_an_unsteady_hand_and_any_seed),
        cmocka_unit_test(no_blind_sweep_takes_silver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
