/* Finds the Launcher's stored solutions again, as after a change to a level or to the physics.
 *
 *     launcher_search TRIES [ID...]       where a level's script no longer works, searches round its route, and saves
 * both launcher_search -GAMES [ID...]      counts the wins of random play
 *
 * A route, in routes.json beside this file, has a Move for each turn, and how many targets that should leave. */
#include "parts/coin/coin.h"
#include "parts/target/target.h"
#include "unit/launcher/moves.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#define ROUTES TESTS_DIR "/unit/launcher/search/routes.json"
#define LATE_WIN 120 /* steps after the last turn */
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

/* `aims` is the turn's item of the route. The last turn must earn three stars. */
static double merit_of(const RpPlay *from, Move move, const json_t *aims, bool is_last) {
    RpPlay play = {0};
    rp_play_copy(&play, from);
    play_move(&play, move, NULL);
    if (is_last && game_of(&play)->outcome != RP_WON) run(&play, LATE_WIN);
    int spare = rp_targets_left(play.world) - (int)number(aims, "left");
    int missed = (int)number(aims, "coins") - rp_coins_taken(play.world);
    bool is_done =
        is_last ? stars_of(&play) == RP_STARS : spare <= 0 && missed <= 0 && game_of(&play)->outcome == RP_PLAYING;
    double merit = is_done ? SUCCESS
                           : SUCCESS / 2 - 60 * rp_max_int(spare, 0) - 60 * rp_max_int(missed, 0) +
                                 30 * stars_of(&play) + game_of(&play)->score / 2000.0;
    rp_play_free(&play);
    return merit;
}

/* The mean over the move itself and errors a little past those of the unsteady hand. It gives up below `rival`. */
static double steady_merit_of(const RpPlay *from, Move move, const json_t *aims, bool is_last, double rival) {
    static const struct {
        int degrees, power, timing;
    } errors[] = {{0, 0, 0}, {1, 1, -1}, {-1, -1, 1}, {1, -1, -1}, {-1, 1, 1}};
    double sum = 0, first = 0;
    for (int i = 0; i < RP_COUNT(errors); i++) {
        Move shaken = move;
        shaken.degrees += 0.35f * (float)errors[i].degrees;
        if (move.power < 1) shaken.power = rp_min(move.power + 0.006f * (float)errors[i].power, 0.999f);
        if (move.use) shaken.use += (i > 2 ? 2 : 1) * errors[i].timing;
        if (move.end) shaken.end += errors[i].timing;
        double merit = merit_of(from, shaken, aims, is_last);
        if (i == 0) first = merit;
        if (first < SUCCESS) return first - SUCCESS / 2;
        sum += merit;
        if (sum + SUCCESS * (RP_COUNT(errors) - 1 - i) <= rival * RP_COUNT(errors)) break;
    }
    return sum / RP_COUNT(errors);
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

static Move improve(const RpPlay *play, const json_t *aims, bool is_last, int tries, int attempt) {
    Move best = read_move(aims);
    RpRandom random = {rp_scramble((uint64_t)(1000 * best.degrees + 1e6) + (uint64_t)(tries + attempt))};
    if (attempt) best = vary(best, &random, 0.3f);
    double best_merit = steady_merit_of(play, best, aims, is_last, 0);
    for (int i = 0; i < tries && best_merit < SUCCESS; i++) {
        Move move = vary(best, &random, best_merit > SUCCESS / 2 ? 0.45f : 0.7f + 1.6f * (float)i / (float)tries);
        double merit = steady_merit_of(play, move, aims, is_last, best_merit);
        if (merit <= best_merit) continue;
        best_merit = merit;
        best = move;
    }
    printf(" [%.0f", best_merit);
    return best;
}

static bool still_works(const RpPackLevel *level) {
    char path[512];
    snprintf(path, sizeof path, TESTS_DIR "/levels/solutions/launcher/%s.json", level->id);
    FILE *file = fopen(path, "r");
    if (!file) return false;
    fclose(file);
    if (play_solution(&rp_launcher_scene, level->number, (InputError){0, 0}, 0, MOST_STEPS).stars < RP_STARS)
        return false;
    int least, wins = count_unsteady_wins(level->number, &least);
    if (wins >= UNSTEADY_WINS) printf(" still works: unsteady %d, score %d", wins, least);
    return wins >= UNSTEADY_WINS;
}

static bool solve(int level, json_t *route, int tries, int attempt) {
    RpPlay play = start_level(level);
    RpCommands script = {0};
    for (size_t i = 0; i < json_array_size(route) && game_of(&play)->turn == RP_TURN_LOADED; i++) {
        json_t *item = json_array_get(route, i);
        Move move = improve(&play, item, i + 1 == json_array_size(route), tries, attempt);
        write_move(item, move);
        play_move(&play, move, &script);
        printf(" left %d, coins %d, step %d]", rp_targets_left(play.world), rp_coins_taken(play.world), play.step);
    }
    if (game_of(&play)->outcome != RP_WON) run(&play, LATE_WIN);
    const RpTarget *target;
    for (int i = 0; (target = rp_part(play.world, RP_PART_TARGET, i)); i++) {
        const RpBody *body = rp_body(play.world->physics, target->body);
        if (body && !target->down) printf(" (%.1f, %.1f)", body->position.x, body->position.y);
    }
    save_solution(&rp_launcher_scene, level, &script);
    int least = game_of(&play)->score, wins = stars_of(&play) == RP_STARS ? count_unsteady_wins(level, &least) : 0;
    printf(" stars %d, unsteady %d, score %d", stars_of(&play), wins, rp_min_int(least, game_of(&play)->score));
    rp_commands_free(&script);
    rp_play_free(&play);
    return wins >= UNSTEADY_WINS;
}

/* Turns that are each steady may not be so together, so it then starts again from a little way off. */
static bool search(const RpPackLevel *level, json_t *route, int tries) {
    bool is_solved = still_works(level);
    for (int attempt = 0; !is_solved && attempt < ATTEMPTS; attempt++)
        is_solved = solve(level->number, route, tries, attempt);
    return is_solved;
}

int main(int count, char **arguments) {
    json_error_t fault;
    json_t *routes = json_load_file(ROUTES, 0, &fault);
    int amount = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 0, failures = 0;
    if (!routes || !amount) {
        fprintf(stderr, "%s\n", routes ? "usage: launcher_search TRIES|-GAMES [ID...]" : fault.text);
        json_decref(routes);
        return 2;
    }
    RpPack pack = pack_of(&rp_launcher_scene);
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        bool is_wanted = count == 2;
        for (int i = 2; i < count; i++) is_wanted |= !strcmp(arguments[i], level->id);
        if (!is_wanted) continue;
        printf("%d-%d %s", level->chapter + 1, level->chapter_place, level->id);
        if (amount < 0) {
            Odds odds = play_at_random(level->number, -amount, (uint64_t)-amount);
            printf(": %d wins, %d with three stars, in %d", odds.wins, odds.perfect, odds.games);
        } else if (!search(level, json_object_get(routes, level->id), amount)) {
            printf(" FAILED");
            failures++;
        }
        puts("");
        fflush(stdout);
    }
    failures += amount > 0 && !save_routes(routes);
    json_decref(routes);
    rp_array_free(&pack.levels);
    return failures > 0;
}
