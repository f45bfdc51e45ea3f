#include "moves.h"

#include "base/trig.h"

#define DRAW_STEPS 12
#define OVERDRAW 1.6f /* of the sling's reach, as a player pulls who wants all of it */

static void enter(RpPlay *play, RpCommand command, RpCommands *log) {
    command.step = play->step;
    if (log) rp_commands_add(log, command);
    send(play, command);
}

static void click(RpPlay *play, int action, RpCommands *log) {
    enter(play, rp_command_press(action), log);
    enter(play, rp_command_release(action), log);
}

static RpCommand point_at(RpPoint point) {
    return rp_command_point((RpPoint){round(point.x * 1000) / 1000, round(point.y * 1000) / 1000});
}

/* He hangs for as long as the button is held. */
static void dart(RpPlay *play, Move move, int step, RpCommands *log) {
    if (step == move.use) {
        enter(play, point_at(move.click), log);
        enter(play, rp_command_press(RP_ACTION_PRIMARY), log);
    }
    if (step == rp_max_int(move.use, move.end)) enter(play, rp_command_release(RP_ACTION_PRIMARY), log);
}

void play_move(RpPlay *play, Move move, RpCommands *log) {
    const RpLauncher *game = game_of(play);
    run(play, move.start - play->step);
    if (game->turn != RP_TURN_LOADED) return;
    for (int i = 0; i < RP_BUILDS && game->build != move.build; i++) click(play, RP_ACTION_SWAP, log);
    const RpSling *sling = rp_launcher_sling(play);
    RpRot way = rp_rot(move.degrees * RP_PI / 180);
    RpVec pull = rp_scale((RpVec){way.c, way.s}, -(move.power < 1 ? move.power : OVERDRAW) * sling->reach);
    enter(play, point_at(sling->position), log);
    enter(play, rp_command_press(RP_ACTION_PRIMARY), log);
    enter(play, point_at(rp_moved(sling->position, rp_add(pull, move.slip))), log);
    run(play, DRAW_STEPS);
    enter(play, rp_command_release(RP_ACTION_PRIMARY), log);
    for (int step = 1; game->turn == RP_TURN_SHOT; step++) {
        run(play, 1);
        if (move.build == RP_BUILD_BOUNCY)
            dart(play, move, step, log);
        else if (step == move.use || step == move.end)
            click(play, RP_ACTION_FIRE, log);
        if (step == move.tuck) click(play, RP_ACTION_TUCK, log);
    }
}

typedef struct Follower {
    ScriptReader reader;
    int idle; /* steps since the script and its last turn ended */
} Follower;

static bool follow_until_idle(const RpPlay *play, void *memory, RpCommands *commands) {
    Follower *follower = memory;
    follower->idle += follower->reader.next == follower->reader.script->count && game_of(play)->turn == RP_TURN_LOADED;
    return follow_script(play, &follower->reader, commands) && follower->idle < LATE_WIN;
}

RpSession *play_unsteadily(int level, int try, int tries) {
    RpCommands script = load_solution(&rp_launcher_scene, level);
    add_input_error(&script, (InputError){.steps = 1}, 100 * (uint64_t)tries + (uint64_t)try);
    RpSession *session = open_level(&rp_launcher_scene, level, 1);
    play_by_mouse(session, follow_until_idle, &(Follower){.reader.script = &script}, slip_of(try, tries), MOST_STEPS);
    rp_commands_free(&script);
    return session;
}

static Move random_move(const RpPlay *play, RpRandom *random) {
    RpBuild builds[RP_BUILDS + 1] = {game_of(play)->build};
    int choices = 1 + rp_min_int(rp_launcher_waiting(play, builds + 1, RP_BUILDS), RP_BUILDS);
    RpBox box = rp_launcher_level_box(play->world);
    Move move = {.build = builds[rp_random_below(random, 2) ? 0 : rp_random_below(random, choices)]};
    move.start = play->step + rp_random_below(random, 30);
    move.degrees = rp_random_between(random, -5, 75);
    move.power = rp_random_between(random, 0.5f, 1.15f);
    move.click.x = rp_random_between(random, (float)box.low.x + 10, (float)box.high.x);
    move.click.y = rp_random_between(random, (float)box.low.y, (float)box.high.y);
    int habit = rp_random_below(random, 6), moment = 10 + rp_random_below(random, 100);
    if (habit == 2) move.tuck = moment;
    if (habit > 2) move.use = moment;
    if (habit == 5) move.end = moment + 10 + rp_random_below(random, 40);
    return move;
}

Odds play_at_random(int level, int games, uint64_t seed) {
    RpRandom random = {rp_scramble(1000 * seed + (uint64_t)level)};
    RpPlay start = start_level(level), play = {0};
    Odds odds = {.games = games};
    for (int i = 0; i < games; i++) {
        rp_play_copy(&play, &start);
        while (game_of(&play)->turn == RP_TURN_LOADED) play_move(&play, random_move(&play, &random), NULL);
        odds.wins += game_of(&play)->outcome == RP_WON;
        odds.perfect += stars_of(&play) == RP_STARS;
    }
    rp_play_free(&play);
    rp_play_free(&start);
    return odds;
}
