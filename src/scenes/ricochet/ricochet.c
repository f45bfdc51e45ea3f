#include "scenes/ricochet/ricochet.h"

#include "formats/map_file.h"
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/show.h"
#include "systems/maps/generators.h"

enum { DEMO_STEPS = 25 * RP_STEPS_PER_SECOND };

static const char *const maps[] = {[RP_MAP_HALLS] = "halls", [RP_MAP_CAVES] = "caves", NULL};
static const char *const modes[] = {[RP_MODE_WAVES] = "waves", [RP_MODE_DUEL] = "duel", NULL};

static const RpOption options[] = {
    [RP_RICOCHET_MAP] = {"map", "A generator, or a map file", RP_OPTION_FILE, .choices = maps},
    [RP_RICOCHET_MODE] = {"mode", "Ten waves of enemies, or a duel to five", RP_OPTION_CHOICE, .choices = modes},
    [RP_RICOCHET_PLAYERS] = {"players", "People; one duels a bot", RP_OPTION_INTEGER, .initial = 1, .low = 1,
                             .high = RP_MAX_PLAYERS},
    [RP_RICOCHET_ENEMIES] = {"enemies", "In the first wave; unless given, more on large maps and none in a duel",
                             RP_OPTION_INTEGER, .initial = 3, .low = 0, .high = 5000},
    [RP_RICOCHET_HALL_LENGTH] = {"hall_length", "Halls: the most tiles in one", RP_OPTION_INTEGER, .initial = 6,
                                 .low = 1, .high = RP_MAX_OPEN_TILES},
    [RP_RICOCHET_OPEN_TILES] = {"open_tiles", "Halls: tiles to carve; caves have four times the area",
                                RP_OPTION_INTEGER, .initial = 100, .low = RP_MIN_OPEN_TILES, .high = RP_MAX_OPEN_TILES},
    [RP_RICOCHET_DENSITY] = {"density", "Halls: four draws in this many branch", RP_OPTION_INTEGER, .initial = 16,
                             .low = RP_MIN_DENSITY, .high = 1e9},
    [RP_RICOCHET_RING] = {"ring", "Halls: a corridor just inside the border", RP_OPTION_SWITCH, .initial = 1},
    [RP_RICOCHET_FILL] = {"fill", "Caves: the share of wall to start with", RP_OPTION_NUMBER, .initial = 0.42, .low = 0,
                          .high = 1},
    [RP_RICOCHET_RULE] = {"rule", "Caves: walls among nine tiles that make a wall", RP_OPTION_INTEGER, .initial = 5,
                          .low = 1, .high = 9},
    [RP_RICOCHET_PASSES] = {"passes", "Caves: times that the rule is applied", RP_OPTION_INTEGER, .initial = 2,
                            .low = 0, .high = 20},
    [RP_RICOCHET_MAP_SEED] = {"map_seed", "Of the map alone; unless given, from --seed", RP_OPTION_INTEGER,
                              .initial = 1, .low = 0, .high = RP_MAP_SEEDS - 1},
    [RP_RICOCHET_PROPS] = {"props", "Crates and barrels to 100 tiles; a file has none unless asked", RP_OPTION_INTEGER,
                           .initial = 5, .low = 0, .high = 30},
    [RP_RICOCHET_SAFE_RETURN] = {"safe_return", "Duel: come back far away if both starts are near the rival",
                                 RP_OPTION_SWITCH, .initial = 1, .is_later = true},
    [RP_RICOCHET_DETOURS] = {"detours", "Duel: the bot goes round crates and barrels", RP_OPTION_SWITCH, .initial = 1,
                             .is_later = true},
    [RP_RICOCHET_LIVELY] = {"lively",
                            "Hunters, armour, a truce with a bot that starts near, and keys that spare their ship",
                            RP_OPTION_SWITCH, .initial = 1, .is_later = true},
};

static const RpAction actions[] = {
    [RP_RICOCHET_FIRE - RP_COMMON_ACTIONS] = {"fire", "Space", "Fire"},
    [RP_RICOCHET_ARENA - RP_COMMON_ACTIONS] = {"arena", "M", "Choose the mode and the map"},
};

static const RpStateField state_fields[] = {RP_STATE_VALUE(RpRicochet, match), RP_STATE_VALUE(RpRicochet, map.columns),
                                            RP_STATE_VALUE(RpRicochet, map.rows),
                                            RP_STATE_ARRAY(RpRicochet, map.tiles)};

static void write_map(const RpPlay *play, RpBytes *text) { rp_map_write(rp_ricochet_map(play), text); }

static void report_map(const RpMap *map, RpReport *out) {
    RpBytes line = {0};
    rp_report_list(out, "map");
    for (int row = 0; row < map->rows; row++) {
        rp_bytes_cut(&line, 0);
        rp_bytes_add(&line, map->tiles.items + row * map->columns, (size_t)map->columns);
        rp_report_text(out, NULL, line.items);
    }
    rp_report_end(out);
    rp_array_free(&line);
}

static void begin_mover(RpReport *out, RpPoint position, RpVec velocity) {
    rp_report_object(out, NULL);
    rp_report_point(out, "position", position);
    rp_report_vec(out, "velocity", velocity);
}

/* A wrecked player keeps its place in the list. */
static void report_players(const RpPlay *play, const RpMatch *match, RpReport *out) {
    rp_report_list(out, "players");
    for (int i = 0; i < match->player_count; i++) {
        const RpPlayer *player = &match->players[i];
        const RpShip *ship = rp_ricochet_ship(play, i);
        begin_mover(out, player->place, ship ? rp_body(play->world->physics, player->ship)->velocity : (RpVec){0, 0});
        rp_report_number(out, "health", ship ? ship->craft.health : 0);
        rp_report_number(out, "score", player->score);
        rp_report_number(out, "wins", player->wins);
        rp_report_end(out);
    }
    rp_report_end(out);
}

static void report(const RpPlay *play, RpReport *out) {
    static const char *const states[] = {
        [RP_MATCH_PLAYING] = "playing", [RP_MATCH_WON] = "won", [RP_MATCH_LOST] = "lost"};
    const RpRicochet *game = play->state;
    rp_report_text(out, "state", states[game->match.state]);
    rp_report_number(out, "wave", game->match.wave);
    report_map(&game->map, out);
    report_players(play, &game->match, out);
    rp_report_list(out, "enemies");
    for (int i = 0; i < rp_part_count(play->world, RP_PART_ENEMY); i++) {
        const RpEnemy *enemy = rp_part(play->world, RP_PART_ENEMY, i);
        const RpBody *body = rp_body(play->world->physics, enemy->craft.body);
        begin_mover(out, body->position, body->velocity);
        rp_report_text(out, "kind", rp_enemy_kind_names[enemy->kind]);
        rp_report_end(out);
    }
    rp_report_end(out);
    rp_report_list(out, "bullets");
    for (int i = 0; i < rp_part_count(play->world, RP_PART_BULLET); i++) {
        const RpBullet *bullet = rp_part(play->world, RP_PART_BULLET, i);
        begin_mover(out, bullet->position, bullet->velocity);
        rp_report_number(out, "banks", bullet->banks);
        rp_report_end(out);
    }
    rp_report_end(out);
}

/* Bots fly the ships. */
static void demo(const RpPlay *play, RpCommands *commands) {
    const RpRicochet *game = play->state;
    if (!rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES))
        rp_array_push(commands, rp_command_restart(RP_RICOCHET_ENEMIES, 8));
    else if (play->step > DEMO_STEPS || game->match.state != RP_MATCH_PLAYING)
        rp_array_push(commands, rp_command_restart(RP_RICOCHET_MAP_SEED, play->starts));
}

static int players(const RpPlay *play) { return rp_ricochet_option(play, RP_RICOCHET_PLAYERS); }

const RpScene rp_ricochet_scene = {
    .name = "ricochet",
    .title = "Ricochet",
    .about = "A neon arena where the best shot is the one round the corner",
    .accent = 0x35c8f0,
    .file_kind = RP_FILE_MAP,
    .options = options,
    .option_count = RP_COUNT(options),
    .common = {[RP_ACTION_PRIMARY] = "Fire at the pointer",
               [RP_ACTION_LEFT] = "Fly left",
               [RP_ACTION_RIGHT] = "Fly right",
               [RP_ACTION_UP] = "Fly up",
               [RP_ACTION_DOWN] = "Fly down"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .players = players,
    .second_key = "Enter",
    .pad_layout = &rp_ricochet_pad_layout,
    .state_size = sizeof(RpRicochet),
    .state_table = {state_fields, RP_COUNT(state_fields)},
    .start = rp_ricochet_start,
    .apply = rp_ricochet_apply,
    .before_step = rp_ricochet_before_step,
    .after_step = rp_ricochet_after_step,
    .report = report,
    .write_file = write_map,
    .demo = demo,
    .view_size = sizeof(RpArenaShow),
    .open = rp_ricochet_open,
    .intercept = rp_ricochet_intercept,
    .watch = rp_ricochet_watch,
    .jump = rp_ricochet_jump,
    .draw = rp_ricochet_draw,
    .overlay = rp_ricochet_overlay,
};
