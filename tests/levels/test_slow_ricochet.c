/* How hard Ricochet is, as bots find it. They play through a person's commands: the mouse, and the left stick or the
 * keys. */
#include "app/time/replay.h"
#include "check.h"
#include "harness.h"
#include "parts/bullet/bullet.h"
#include "play/record/follower.h"
#include "play/record/recorder.h"
#include "scenes/ricochet/ricochet.h"
#include "scenes/ricochet/rules.h"

#include <stdio.h>

enum { MINUTE = 60 * RP_STEPS_PER_SECOND };

typedef enum {
    SKILLED,     /* the duel's hard bot, whose aim is up to 2.3 degrees out */
    MIDDLING,    /* its normal one, which never dodges */
    STILL,       /* holds fire at the nearest enemy, and never moves */
    ROAMING,     /* holds fire at the nearest enemy, and flies and dashes at random */
    SPINNING,    /* likewise, but sprays all round */
    BY_STRAIGHT, /* flies as the skilled one does, but takes only straight shots while it can */
    BY_BANK,     /* or only bank shots */
} Style;

typedef struct Player {
    Style style;
    RpRandom random;
    int last_floor;           /* once it has been cleared, the game is given up */
    bool flies_by_keys;       /* and so only eight ways, at full thrust */
    const RpPerk *favourites; /* all the perks, best first; with none it chooses at random */
    RpBot bot;
    RpVec wish;
    int kills, last_kill;
    float shares[RP_TRAITS]; /* of the gene pool, as the mean after floors 4, 5 and 7 */
    int direct_boss_hits, stopped_shots;
} Player;

static RpSession *open_game(uint64_t seed, const char *const *assignments) {
    RpSetup setup = rp_setup_default();
    RpError error;
    setup.seed = seed;
    for (; *assignments; assignments++)
        if (!rp_setup_set(&setup, &rp_ricochet_scene, *assignments, &error)) fail_msg("%s", error.message);
    RpSession *session = rp_session_open(&rp_ricochet_scene, &setup, RP_VIEW_HEADLESS, NULL, &error);
    rp_setup_free(&setup);
    assert_non_null(session);
    return session;
}
#define OPEN(seed, ...) open_game(seed, (const char *[]){__VA_ARGS__, NULL})

static RpVec to_nearest_foe(const RpPlay *play) {
    RpVec nearest = {0, 100};
    for (RpPartKindId kind = RP_PART_ENEMY; kind != RP_NO_PART; kind = rp_next_flying_kind(kind))
        for (int i = 0; i < rp_part_count(play->world, kind); i++) {
            RpVec to = rp_between(rp_ricochet_match(play)->players[0].place,
                                  rp_craft_place(play->world, rp_part(play->world, kind, i)));
            if (rp_length(to) < rp_length(nearest)) nearest = to;
        }
    return nearest;
}

static RpHelm thoughtless_helm(const RpPlay *play, Player *player) {
    bool turns = player->style != STILL && play->step % 30 == 0;
    if (turns) player->wish = rp_heading(rp_random_below(&player->random, 8) * RP_PI / 4);
    return (RpHelm){player->wish, player->style == SPINNING ? rp_heading(0.07 * play->step) : to_nearest_foe(play),
                    .fire = true, .dash = turns && !rp_random_below(&player->random, 4)};
}

/* It keeps to its habit until that has wrecked nothing for five seconds. */
static RpHelm helm_of_habit(const RpPlay *play, Player *player) {
    const RpMatch *match = rp_ricochet_match(play);
    RpHelm helm = rp_ricochet_bot(play, 0, RP_BOT_HARD, &player->bot);
    if (match->kills != player->kills || match->intermission)
        player->kills = match->kills, player->last_kill = play->step;
    if (play->step - player->last_kill > 5 * RP_STEPS_PER_SECOND || rp_part_count(play->world, RP_PART_BOSS))
        return helm;
    float nearest = 15;
    helm.fire = false;
    for (int i = 0; rp_ricochet_ship(play, 0)->craft.cooling == 0 && i < rp_part_count(play->world, RP_PART_ENEMY);
         i++) {
        RpBodyId ship = match->players[0].ship;
        RpPoint there = rp_craft_place(play->world, rp_part(play->world, RP_PART_ENEMY, i));
        RpVec to = rp_between(match->players[0].place, there), way = rp_direction(to, to);
        if (rp_length(to) >= nearest) continue;
        if (player->style == BY_STRAIGHT ? rp_shot_trace(play->world, ship, way, 0, 15).hurts
                                         : rp_shot_find_bank(play->world, ship, (RpSearch){there, 15, 0, RP_PI}, &way))
            nearest = rp_length(to), helm.aim = way, helm.fire = true;
    }
    return helm;
}

static void watch_bosses(const RpWorld *world, Player *player) {
    for (const RpEvent *event = world->events.items; event < world->events.items + world->events_reported; event++) {
        bool is_hit = (event->type == RP_EVENT_HURT || event->type == RP_EVENT_WRECK) && event->size > 0.8f;
        player->direct_boss_hits += is_hit && !event->banks;
        player->stopped_shots +=
            event->type == RP_EVENT_RICOCHET && !event->banks && rp_part_of(world, RP_PART_BOSS, event->body);
    }
}

static void give_helm(const RpPlay *play, RpHelm helm, bool by_keys, RpCommands *commands) {
    RpVec way = by_keys && rp_length(helm.wish) > 0.3f ? rp_direction(helm.wish, helm.wish) : (RpVec){0, 0};
    const float leans[] = {-way.x, way.x, way.y, -way.y};
    for (int i = 0; i < RP_COUNT(leans); i++) rp_bot_hold(play, commands, RP_ACTION_LEFT + i, leans[i] > 0.38f);
    if (!by_keys)
        rp_commands_add(commands, (RpCommand){RP_COMMAND_TILT, RP_LEFT_STICK, .point = rp_as_point(helm.wish)});
    rp_commands_add(commands, rp_command_point(rp_moved(
                                  rp_ricochet_match(play)->players[0].place,
                                  rp_direction(helm.aim, rp_heading(rp_ricochet_ship(play, 0)->craft.angle)))));
    rp_bot_hold(play, commands, RP_ACTION_PRIMARY, helm.fire);
    rp_bot_hold(play, commands, RP_RICOCHET_DASH, helm.dash);
}

static int choose_offer(const RpMatch *match, Player *player) {
    for (int rank = 0; player->favourites && rank < RP_PERKS; rank++)
        for (int offer = 0; offer < RP_OFFERS; offer++)
            if (match->offers[offer] == player->favourites[rank]) return offer;
    return rp_random_below(&player->random, RP_OFFERS);
}

static bool take_turn(const RpPlay *play, void *memory, RpCommands *commands) {
    Player *player = memory;
    const RpMatch *match = rp_ricochet_match(play);
    RpShip *ship = rp_ricochet_ship(play, 0);
    watch_bosses(play->world, player);
    if (match->choosing) {
        for (RpTrait trait = 0; match->floor > 3 && match->floor != 6 && trait < RP_TRAITS; trait++)
            player->shares[trait] += rp_genes_share(&match->genes, trait) / 3;
        int action = RP_RICOCHET_PERK + choose_offer(match, player);
        rp_commands_add(commands, rp_command_press(action));
        rp_commands_add(commands, rp_command_release(action));
        player->bot = (RpBot){player->bot.random};
        return match->floor != player->last_floor;
    }
    if (!ship) return true;
    /* A habit costs health, and every run has to last. */
    if (player->style >= BY_STRAIGHT) ship->craft.health = 10;
    RpHelm helm = player->style <= MIDDLING
                      ? rp_ricochet_bot(play, 0, player->style == SKILLED ? RP_BOT_HARD : RP_BOT_NORMAL, &player->bot)
                  : player->style < BY_STRAIGHT ? thoughtless_helm(play, player)
                                                : helm_of_habit(play, player);
    give_helm(play, helm, player->flies_by_keys, commands);
    return true;
}

/* Gives how the match stood at the end, and closes the session. */
static RpMatch play_out(RpSession *session, Player *player, int most_steps) {
    player->bot.random.state = session->play.setup.seed;
    GameResult result = play_bot(session, take_turn, player, most_steps, NULL);
    RpMatch match = *rp_ricochet_match(&session->play);
    const RpShip *ship = rp_ricochet_ship(&session->play, 0);
    if (getenv("RICOCHET_LOG"))
        printf("style %d, seed %d: outcome %d on floor %d, wave %d, after %d s, with health %d and %.0f points\n",
               player->style, (int)session->play.setup.seed, match.outcome, match.floor, match.wave,
               result.steps / RP_STEPS_PER_SECOND, ship ? ship->craft.health : 0, result.value);
    assert_int_equal(player->direct_boss_hits, 0);
    rp_session_close(session);
    return match;
}

/* Gives the wins, and adds up the floors that were reached. No run may stall. */
static int play_runs(Style style, int runs, int *floors) {
    int wins = 0;
    *floors = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)runs; seed++) {
        RpMatch match = play_out(OPEN(seed, seed % 2 ? "map=halls" : "map=caves"),
                                 &(Player){style, .random = {seed}, .flies_by_keys = seed % 4 < 2},
                                 (style <= MIDDLING ? 20 : 8) * MINUTE);
        if (style <= MIDDLING) assert_int_not_equal(match.outcome, RP_PLAYING);
        wins += match.outcome == RP_WON;
        *floors += match.floor;
    }
    printf("style %d wins %d runs of %d, and reaches floor %.1f\n", style, wins, runs, (double)*floors / runs);
    return wins;
}

/* The run's stored solution. A blind script cannot be one, as the enemies answer each error: so it is the skilled way
 * of playing, with an order of perks, by the keys and a mouse that is a pixel off. Each try has its own errors of aim.
 */
static const RpPerk best_perks[RP_PERKS] = {RP_SALVAGE,  RP_JAMMER, RP_SEEKER,        RP_FORK,      RP_CATCH,
                                            RP_SNOWBALL, RP_RALLY,  RP_ARC,           RP_SHOCKWAVE, RP_DRILL,
                                            RP_PARRY,    RP_CAROM,  RP_RUBBER_ROUNDS, RP_PINBALL};

TEST(the_stored_way_to_play_beats_all_three_bosses_in_every_try) {
    enum { TRIES = 8 };
    for (int try = 0; try < TRIES; try++) {
        RpSession *session = OPEN(1, "map=halls");
        Player player = {SKILLED, .flies_by_keys = true, .favourites = best_perks, .bot.random = {(uint64_t)try}};
        assert_int_equal(play_by_mouse(session, take_turn, &player, slip_of(try, TRIES), 20 * MINUTE).outcome, RP_WON);
        assert_int_equal(rp_ricochet_match(&session->play)->floor, RP_FLOORS);
        rp_session_close(session);
    }
}

TEST(a_skilled_bot_wins_most_runs_and_one_that_never_dodges_does_not) {
    enum { RUNS = 12 };
    int skilled_floors, middling_floors;
    assert_true(play_runs(SKILLED, RUNS, &skilled_floors) > RUNS / 2);
    assert_at_most(play_runs(MIDDLING, RUNS, &middling_floors), RUNS / 6.0);
    assert_true(middling_floors > 2 * RUNS && middling_floors < skilled_floors);
}

TEST(thoughtless_play_wins_no_run_and_seldom_passes_the_first_boss) {
    enum { RUNS = 10 };
    for (Style style = STILL; style <= SPINNING; style++) {
        int floors;
        assert_int_equal(play_runs(style, RUNS, &floors), 0);
        assert_at_most(floors, 3 * RUNS);
    }
}

/* With no perks at all, the hardest way to meet it. */
static int fight_boss(int floor, Style style, int fights, int *stopped_shots) {
    char option[16];
    snprintf(option, sizeof option, "floor=%d", floor);
    int wins = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)fights; seed++) {
        RpSession *session = OPEN(seed, option);
        rp_ricochet_match(&session->play)->perks = rp_ricochet_ship(&session->play, 0)->perks = (RpPerks){0};
        Player player = {style, {seed}, .last_floor = floor};
        RpMatch match = play_out(session, &player, 4 * MINUTE);
        wins += match.choosing || match.outcome == RP_WON;
        *stopped_shots += player.stopped_shots;
    }
    printf("style %d beats the boss of floor %d %d times in %d\n", style, floor, wins, fights);
    return wins;
}

TEST(each_boss_falls_to_skill_and_never_to_a_direct_shot) {
    enum { FIGHTS = 10 };
    for (int floor = 3; floor <= RP_FLOORS; floor += 3) {
        int stopped_shots = 0;
        assert_true(fight_boss(floor, SKILLED, FIGHTS, &stopped_shots) > FIGHTS / 2);
        for (Style style = STILL; style <= SPINNING; style++)
            assert_at_most(fight_boss(floor, style, FIGHTS, &stopped_shots), 1);
        assert_true(stopped_shots > 100);
    }
}

TEST(holding_fire_wrecks_nobody_on_the_first_floor_or_in_an_empty_arena) {
    static const char *const maps[][2] = {{"map=halls", "props=5"},
                                          {"map=caves", "props=30"},
                                          {"open_tiles=6", "ring=false"},
                                          {"map=" TESTS_DIR "/samples/arena-v1.map", "props=10"}};
    for (uint64_t seed = 0; seed < 24; seed++) {
        const char *const *map = maps[seed % RP_COUNT(maps)];
        Player player = {STILL + seed % 3, {seed}, .last_floor = 1};
        assert_int_equal(play_out(OPEN(seed, map[0], map[1]), &player, MINUTE).outcome, RP_PLAYING);
        RpSession *empty = OPEN(seed, map[0], map[1], "enemies=0");
        play_bot(empty, take_turn, &player, MINUTE / 2, NULL);
        assert_int_equal(rp_ricochet_ship(&empty->play, 0)->craft.health, 10);
        rp_session_close(empty);
    }
}

typedef struct Duellist {
    RpBotLevel level;
    RpBot bot;
} Duellist;

static bool duel_turn(const RpPlay *play, void *memory, RpCommands *commands) {
    Duellist *duellist = memory;
    if (rp_ricochet_ship(play, 0))
        give_helm(play, rp_ricochet_bot(play, 0, duellist->level, &duellist->bot), false, commands);
    return true;
}

TEST(each_level_of_the_duel_beats_the_one_below) {
    enum { DUELS = 20 };
    for (RpBotLevel level = RP_BOT_EASY; level < RP_BOT_HARD; level++) {
        int upsets = 0;
        for (uint64_t seed = 1; seed <= DUELS; seed++) {
            RpSession *session = OPEN(seed, "mode=duel", seed % 2 ? "map=halls" : "map=caves",
                                      level == RP_BOT_EASY ? "bot=normal" : "bot=hard");
            RpOutcome outcome = play_bot(session, duel_turn, &(Duellist){level, {{seed}}}, 10 * MINUTE, NULL).outcome;
            assert_int_not_equal(outcome, RP_PLAYING);
            upsets += outcome == RP_WON;
            rp_session_close(session);
        }
        printf("level %d beats the next in %d duels of %d\n", level, upsets, DUELS);
        assert_at_most(upsets, DUELS / 4.0);
    }
}

/* With perks taken at random. With no selection, at most half of the pool would have a shell. */
TEST(a_run_breeds_the_shell_that_stops_its_players_habit) {
    enum { RUNS = 12 };
    for (Style style = BY_STRAIGHT; style <= BY_BANK; style++) {
        float armoured = 0, meshed = 0;
        for (uint64_t seed = 1; seed <= RUNS; seed++) {
            Player player = {style, {seed}, .last_floor = 7};
            assert_true(play_out(OPEN(seed, "map=halls"), &player, 20 * MINUTE).choosing);
            /* Each run adapts, and not only their mean. */
            float armour = player.shares[RP_TRAIT_ARMOURED], mesh = player.shares[RP_TRAIT_MESHED];
            assert_true(style == BY_STRAIGHT ? armour > 2 * mesh : mesh > 2 * armour);
            armoured += player.shares[RP_TRAIT_ARMOURED] / RUNS;
            meshed += player.shares[RP_TRAIT_MESHED] / RUNS;
        }
        printf("style %d breeds %.0f%% armoured and %.0f%% meshed\n", style, 100.0 * armoured, 100.0 * meshed);
        assert_true((style == BY_STRAIGHT ? armoured : meshed) > 0.5f);
    }
}

/* As another build would play it: from its record alone. */
TEST(the_replay_of_a_run_shows_the_same_floors_perks_and_genes) {
    RpSession *played = OPEN(1, "map=halls");
    played->history.recording.budget = RP_MAX_RECORD_BYTES;
    int steps = play_bot(played, take_turn, &(Player){SKILLED, {1}, .last_floor = 7}, 20 * MINUTE, NULL).steps;
    RpBytes record = {0};
    rp_record_put_dictionary(&rp_ricochet_scene, &record);
    rp_recording_frames(&played->history.recording, 0, steps, &record);
    RpTape *tape = rp_tape_create(&rp_ricochet_scene, &record);
    RpPlay replay;
    assert_true(rp_play_start(&replay, &rp_ricochet_scene, &(RpSetup){.seed = 2, .tape = tape}, &(RpError){0}));
    rp_session_seek(played, 0, NULL, INFINITY);
    while (replay.step < steps) {
        rp_session_step(played, NULL);
        rp_play_step(&replay, NULL);
        const RpRicochet *was = played->play.state, *is = replay.state;
        assert_non_null(replay.follower);
        assert_true(is->match.floor == was->match.floor && is->match.players[0].score == was->match.players[0].score);
        assert_int_equal(is->map.tiles.count, was->map.tiles.count);
        assert_memory_equal(is->map.tiles.items, was->map.tiles.items, (size_t)was->map.tiles.count);
        assert_memory_equal(&is->match.perks, &was->match.perks, sizeof was->match.perks);
        assert_memory_equal(&is->match.genes, &was->match.genes, sizeof was->match.genes);
        for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
            assert_int_equal(rp_part_count(replay.world, kind), rp_part_count(played->play.world, kind));
    }
    assert_true(rp_ricochet_match(&replay)->floor >= 6);
    rp_play_free(&replay);
    rp_tape_destroy(tape);
    rp_session_close(played);
}

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_way_to_play_beats_all_three_bosses_in_every_try),
        cmocka_unit_test(a_skilled_bot_wins_most_runs_and_one_that_never_dodges_does_not),
        cmocka_unit_test(thoughtless_play_wins_no_run_and_seldom_passes_the_first_boss),
        cmocka_unit_test(each_boss_falls_to_skill_and_never_to_a_direct_shot),
        cmocka_unit_test(holding_fire_wrecks_nobody_on_the_first_floor_or_in_an_empty_arena),
        cmocka_unit_test(each_level_of_the_duel_beats_the_one_below),
        cmocka_unit_test(a_run_breeds_the_shell_that_stops_its_players_habit),
        cmocka_unit_test(the_replay_of_a_run_shows_the_same_floors_perks_and_genes),
    };
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
