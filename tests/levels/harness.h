/* Plays levels as `rumpus run` does, from a script or by a bot, and says how each game ended.
 *
 * A level's stored solution is scripted input in tests/levels/solutions/PACK/ID.json, so this plays it too:
 *     rumpus run SCENE --set level=N --input tests/levels/solutions/PACK/ID.json
 * Whatever goes wrong in here fails the test that called it. Free each RpCommands with rp_commands_free. */
#pragma once

#include "app/session.h"
#include "base/trig.h"
#include "play/bot_input.h"

typedef struct GameResult {
    RpOutcome outcome; /* RP_PLAYING if the steps ran out */
    int stars;         /* or the medal: 3 is gold */
    double value;      /* the score or the seconds */
    int steps;
} GameResult;

/* How unsteady a player is. */
typedef struct InputError {
    double metres; /* the pointer is up to this far off */
    int steps;     /* each press and release, with the moves after it, is up to this early or late */
} InputError;

/* Adds what a player does before the next step. False gives the game up. */
typedef bool BotTurn(const RpPlay *play, void *memory, RpCommands *commands);

typedef struct ScriptReader {
    const RpCommands *script;
    int next, step;
} ScriptReader;

BotTurn follow_script;

/* The scene's levels, in order. Free `levels`. */
RpPack pack_of(const RpScene *scene);
/* By its number. `rumpus run` has seed 1 unless it is told otherwise. Close it with rp_session_close. */
RpSession *open_level(const RpScene *scene, int level, uint64_t seed);

/* Both go on from where the session is, until the outcome is known and has settled or `most_steps` have been taken. */
GameResult play_script(RpSession *session, const RpCommands *script, int most_steps);
/* Unless `log` is NULL, it gains what the bot did, as a script. */
GameResult play_bot(RpSession *session, BotTurn *bot, void *memory, int most_steps, RpCommands *log);

/* As play_bot, with the bot's pointer held by a mouse in a window of the usual size. The mouse follows the place that
 * is meant as the camera moves, and stays in the window. It is a whole pixel off: at first toward `slip`, in radians,
 * and another way at each new place. A click on a place that is out of sight gives the game up. */
GameResult play_by_mouse(RpSession *session, BotTurn *bot, void *memory, double slip, int most_steps);
/* The `slip` of one of some tries, which between them go all round. */
static inline double slip_of(int try, int tries) { return 2 * RP_PI * try / tries; }

RpCommands load_solution(const RpScene *scene, int level);
/* Writes into the source tree. A script can hold only the pointer's moves, presses, releases and plain restarts. */
void save_solution(const RpScene *scene, int level, const RpCommands *script);
/* The order of the commands is kept. The pointer's error wanders while it moves, and is new after a press or release.
 */
void add_input_error(RpCommands *script, InputError error, uint64_t seed);

/* All of that in one: opens the level with seed 1, and plays its solution with errors that come from `error_seed`. */
GameResult play_solution(const RpScene *scene, int level, InputError error, uint64_t error_seed, int most_steps);
