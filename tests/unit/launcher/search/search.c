/* Finds the Launcher's stored solutions again, as after a change to a level or to the physics, and measures its levels.
 *
 *     launcher_search solve TRIES [ID...]    where a script no longer works, searches round its route, and saves both
 *     launcher_search check TRIES [ID...]    plays the scripts with an unsteady hand, and says what each miss left
 *     launcher_search random GAMES [ID...]   counts the wins of random play
 *
 * A route, in routes.json beside this file, has a Move for each turn, and how many targets that should leave. */
#include "parts/coin/coin.h"
#include "parts/target/target.h"
#include "unit/launcher/moves.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#define ROUTES TESTS_DIR "/unit/launcher/search/routes.json"
#define LONGEST_AFTERMATH (4 * RP_STEPS_PER_SECOND)
#define CAMERA_RETURNS 75 /* steps after a turn */
#define SLIPS 8
#define SLIP_PIXELS 1.2f
#define ATTEMPTS 3
#define SUCCESS 1000.0 /* the merit of a turn that did all that it should */

static double number(const json_t *object, const char *key) { return json_number_value(json_object_get(object, key)); }

static Move read_move(const json_t *item) {
    Move move = {.start = (int)number(item, "start"),
                 .degrees = (float)number(item, "degrees"),
                 .power = (float)number(item, "power"),
                 .use = (int)number(item, "use"),
                 .end = (int)number(item, "end"),
                 .tuck = (int)number(item, "tuck"),
                 .click = {number(item, "x"), number(item, "y")}};
    const char *build = json_string_value(json_object_get(item, "build"));
    for (int i = 0; build && i < RP_BUILDS; i++)
        if (!strcmp(build, rp_build_names[i])) move.build = (RpBuild)i;
    return move;
}

static void write_move(json_t *item, Move move) {
    const struct {
        const char *key;
        double value;
    } fields[] = {{"start", move.start}, {"degrees", move.degrees}, {"power", move.power}, {"use", move.use},
                  {"end", move.end},     {"x", move.click.x},       {"y", move.click.y}};
    for (int i = 0; i < RP_COUNT(fields); i++)
        if (json_object_get(item, fields[i].key)) json_object_set_new(item, fields[i].key, json_real(fields[i].value));
}

/* A level a line. */
static bool save_routes(json_t *routes) {
    FILE *file = fopen(ROUTES, "w");
    const char *id, *before = "{";
    json_t *route;
    if (!file) return false;
    json_object_foreach(routes, id, route) {
        fprintf(file, "%s\"%s\": ", before, id);
        json_dumpf(route, file, JSON_REAL_PRECISION(4));
        before = ",\n ";
    }
    fputs("}\n", file);
    return fclose(file) == 0;
}

typedef struct Turn {
    const RpPlay *start;
    const json_t *aims; /* its item of the route */
    bool is_last;       /* and so must earn three stars */
    float slip;         /* m */
} Turn;

static double merit_of(const Turn *turn, Move move) {
    const json_t *aims = turn->aims;
    bool is_last = turn->is_last;
    RpPlay play = {0};
    rp_play_copy(&play, turn->start);
    play_move(&play, move, NULL);
    if (is_last && game_of(&play)->outcome != RP_WON) run(&play, LATE_WIN);
    int spare = rp_targets_left(play.world) - (int)number(aims, "left");
    int missed = (int)number(aims, "coins") - rp_coins_taken(play.world);
    /* An error may win early by luck. The move itself may not, or the script would lack the turns after it. */
    bool is_done = game_of(&play)->outcome == RP_PLAYING
                       ? !is_last && spare <= 0 && missed <= 0
                       : (is_last || rp_length(move.slip) > 0) && stars_of(&play) == RP_STARS;
    double merit = is_done ? SUCCESS
                           : SUCCESS / 2 - 60 * rp_max_int(spare, 0) - 60 * rp_max_int(missed, 0) +
                                 30 * stars_of(&play) + game_of(&play)->score / 2000.0;
    rp_play_free(&play);
    return merit;
}

/* The mean over the move itself and errors a little past those of the unsteady hand. It gives up below `rival`. */
static double steady_merit_of(const Turn *turn, Move move, double rival) {
    double sum = merit_of(turn, move);
    if (sum < SUCCESS) return sum - SUCCESS / 2;
    for (int i = 0; i < SLIPS && sum + SUCCESS * (SLIPS - i) > rival * (SLIPS + 1); i++) {
        Move shaken = move;
        RpRot way = rp_rot(move.degrees * RP_PI / 180 + slip_of(3 * i, SLIPS));
        shaken.slip = rp_scale((RpVec){way.c, way.s}, turn->slip);
        if (move.use) shaken.use += (int[]){1, -1, -2, 2}[i % 4];
        if (move.end) shaken.end += i % 3 - 1;
        sum += merit_of(turn, shaken);
    }
    return sum / (SLIPS + 1);
}

static Move vary(Move move, RpRandom *random, float spread) {
    move.degrees = roundf(10 * (move.degrees + 3 * spread * rp_random_between(random, -1, 1))) / 10;
    if (move.power < 1) move.power = rp_min(move.power + 0.04f * spread * rp_random_between(random, -1, 1), 0.98f);
    move.power = roundf(1000 * move.power) / 1000;
    int delay = (int)(6 * spread * rp_random_between(random, -1, 1));
    if (move.use) move.use = rp_max_int(move.use + delay, 4);
    if (move.end) move.end = rp_max_int(move.end + (int)(4 * spread * rp_random_between(random, -1, 1)), move.use + 4);
    if (move.start) move.start = rp_max_int(move.start + (int)(15 * spread * rp_random_between(random, -1, 1)), 1);
    if (move.build == RP_BUILD_BOUNCY) move.click.y += roundf(10 * spread * rp_random_between(random, -1, 1)) / 10;
    return move;
}

static Move improve(const Turn *turn, int tries, int attempt) {
    Move best = read_move(turn->aims);
    RpRandom random = {rp_scramble((uint64_t)(1000 * best.degrees + 1e6) + (uint64_t)(tries + attempt))};
    if (attempt) best = vary(best, &random, 0.3f);
    double best_merit = tries ? steady_merit_of(turn, best, 0) : 0;
    for (int i = 0; i < tries && best_merit < SUCCESS; i++) {
        Move move = vary(best, &random, best_merit > SUCCESS / 2 ? 0.6f : 0.7f + 1.6f * (float)i / (float)tries);
        double merit = steady_merit_of(turn, move, best_merit);
        if (merit <= best_merit) continue;
        best_merit = merit;
        best = move;
    }
    printf(" [%.0f]", best_merit);
    return best;
}

static void print_miss(const RpPlay *play) {
    printf("\n    %d stars, score %d, coins %d, shots left %d, step %d:", stars_of(play), game_of(play)->score,
           rp_coins_taken(play->world), game_of(play)->shots_left, play->step);
    const RpTarget *target;
    for (int i = 0; (target = rp_part(play->world, RP_PART_TARGET, i)); i++) {
        const RpBody *body = rp_body(play->world->physics, target->body);
        if (body && !target->down) printf(" %d at (%.1f, %.1f)", i, body->position.x, body->position.y);
    }
}

/* Of the stored solution, up to `most`. */
static int count_misses(int level, int tries, int most) {
    int misses = 0;
    for (int try = 0; try < tries && misses < most; try++) {
        RpSession *session = play_unsteadily(level, try, tries);
        if (stars_of(&session->play) < RP_STARS) {
            print_miss(&session->play);
            misses++;
        }
        rp_session_close(session);
    }
    return misses;
}

static bool works(const RpPackLevel *level) {
    char path[512];
    snprintf(path, sizeof path, TESTS_DIR "/levels/solutions/launcher/%s.json", level->id);
    FILE *file = fopen(path, "r");
    if (!file) return false;
    fclose(file);
    return play_solution(&rp_launcher_scene, level->number, (InputError){0, 0}, 0, MOST_STEPS).stars == RP_STARS &&
           !count_misses(level->number, UNSTEADY_TRIES, 1);
}

static void solve(int level, json_t *route, int tries, int attempt) {
    RpSession *session = open_level(&rp_launcher_scene, level, 1);
    rp_session_look(session, (RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT}, 0);
    RpPlay play = start_level(level);
    Turn turn = {&play, .slip = SLIP_PIXELS / (float)session->view.camera->zoom};
    rp_session_close(session);
    RpCommands script = {0};
    for (size_t i = 0; i < json_array_size(route) && game_of(&play)->turn == RP_TURN_LOADED; i++) {
        json_t *item = json_array_get(route, i);
        turn.aims = item;
        turn.is_last = i + 1 == json_array_size(route);
        Move move = improve(&turn, tries, attempt);
        write_move(item, move);
        play_move(&play, move, &script);
        /* An error may make the turn last as long as any can. */
        if (!turn.is_last) run(&play, LONGEST_AFTERMATH - game_of(&play)->aftermath + CAMERA_RETURNS);
    }
    if (game_of(&play)->outcome != RP_WON) run(&play, LATE_WIN);
    if (stars_of(&play) < RP_STARS) print_miss(&play);
    save_solution(&rp_launcher_scene, level, &script);
    rp_commands_free(&script);
    rp_play_free(&play);
}

/* Turns that are each steady may not be so together, so it then starts again from a little way off. With no tries it
 * only writes the route out. */
static bool search(const RpPackLevel *level, json_t *route, int tries) {
    if (!tries) {
        solve(level->number, route, 0, 0);
        return true;
    }
    for (int attempt = 0; !works(level); attempt++) {
        if (attempt == ATTEMPTS) return false;
        solve(level->number, route, tries, attempt);
    }
    return true;
}

static bool run_job(const char *job, int count, const RpPackLevel *level, json_t *routes) {
    if (!strcmp(job, "solve")) return search(level, json_object_get(routes, level->id), count);
    if (!strcmp(job, "check")) return !count_misses(level->number, count, count);
    Odds odds = play_at_random(level->number, count, (uint64_t)count);
    printf(": %d wins, %d with three stars, in %d", odds.wins, odds.perfect, odds.games);
    return true;
}

int main(int count, char **arguments) {
    const char *job = count > 2 ? arguments[1] : "";
    if (strcmp(job, "solve") != 0 && strcmp(job, "check") != 0 && strcmp(job, "random") != 0) {
        fputs("usage: launcher_search solve|check|random COUNT [ID...]\n", stderr);
        return 2;
    }
    json_error_t fault;
    json_t *routes = json_load_file(ROUTES, 0, &fault);
    if (!routes) {
        fprintf(stderr, "%s: %s\n", ROUTES, fault.text);
        return 2;
    }
    int failures = 0;
    RpPack pack = pack_of(&rp_launcher_scene);
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        bool is_wanted = count == 3;
        for (int i = 3; i < count; i++) is_wanted |= !strcmp(arguments[i], level->id);
        if (!is_wanted) continue;
        printf("%d-%d %s", level->chapter + 1, level->chapter_place, level->id);
        bool passes = run_job(job, (int)strtol(arguments[2], NULL, 10), level, routes);
        failures += !passes;
        puts(passes ? "" : " FAILED");
        fflush(stdout);
    }
    failures += !strcmp(job, "solve") && !save_routes(routes);
    json_decref(routes);
    rp_array_free(&pack.levels);
    return failures > 0;
}
