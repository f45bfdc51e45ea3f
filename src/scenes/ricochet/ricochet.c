#include "scenes/ricochet/ricochet.h"

#include "formats/map_file.h"
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/view.h"
#include "systems/maps/generators.h"

enum { DEMO_STEPS = 25 * RP_STEPS_PER_SECOND };

static const char *const maps[] = {[RP_MAP_HALLS] = "halls", [RP_MAP_CAVES] = "caves", NULL};
static const char *const modes[] = {[RP_MODE_WAVES] = "waves", [RP_MODE_DUEL] = "duel", NULL};
static const char *const bot_levels[] = {"easy", "normal", "hard", NULL};

typedef struct RicochetOptions {
    int32_t map, mode, players, enemies, hall_length, open_tiles, density, rule, passes, props, floor, bot;
    int64_t map_seed;
    double fill;
    bool ring;
} RicochetOptions;

static const RpProperty options[] = {
    [RP_RICOCHET_MAP] = {"map", RP_ONE(CHOICE, RicochetOptions, map), .choices = maps, .flags = RP_OR_FILE,
                         .help = "A generator, or a map file"},
    [RP_RICOCHET_MODE] = {"mode", RP_ONE(CHOICE, RicochetOptions, mode), .choices = modes,
                          .help = "A run of nine floors, or a duel to five"},
    [RP_RICOCHET_PLAYERS] = {"players", RP_ONE(INT, RicochetOptions, players), RP_RANGE(NULL, 1, RP_MAX_PLAYERS),
                             .initial = 1, .help = "People; one duels a bot"},
    [RP_RICOCHET_ENEMIES] = {"enemies", RP_ONE(INT, RicochetOptions, enemies), RP_RANGE(NULL, 0, 5000), .initial = 3,
                             .help = "In the first wave; unless given, more on large maps and none in a duel"},
    [RP_RICOCHET_HALL_LENGTH] = {"hall_length", RP_ONE(INT, RicochetOptions, hall_length),
                                 RP_RANGE(NULL, 1, RP_MAX_OPEN_TILES), .initial = 6, RP_SLIDE(1, 20),
                                 .help = "Halls: the most tiles in one"},
    [RP_RICOCHET_OPEN_TILES] = {"open_tiles", RP_ONE(INT, RicochetOptions, open_tiles),
                                RP_RANGE(NULL, RP_MIN_OPEN_TILES, RP_MAX_OPEN_TILES), .initial = 100,
                                RP_SLIDE(20, 1000), .step = 10,
                                .help = "Halls: tiles to carve; caves have four times the area"},
    [RP_RICOCHET_DENSITY] = {"density", RP_ONE(INT, RicochetOptions, density), RP_RANGE(NULL, RP_MIN_DENSITY, 1e9),
                             .initial = 16, .label = "Density (higher branches less)", RP_SLIDE(5, 60),
                             .help = "Halls: four draws in this many branch"},
    [RP_RICOCHET_RING] = {"ring", RP_ONE(BOOL, RicochetOptions, ring), .initial = 1, .label = "Ring corridor",
                          .help = "Halls: a corridor just inside the border"},
    [RP_RICOCHET_FILL] = {"fill", RP_ONE(DOUBLE, RicochetOptions, fill), RP_RANGE(NULL, 0, 1), .initial = 0.42,
                          RP_SLIDE(0.1, 0.7), .step = 0.01, .help = "Caves: the share of wall to start with"},
    [RP_RICOCHET_RULE] = {"rule", RP_ONE(INT, RicochetOptions, rule), RP_RANGE(NULL, 1, 9), .initial = 5,
                          .label = "Walls in nine that make a wall", RP_SLIDE(3, 7),
                          .help = "Caves: walls among nine tiles that make a wall"},
    [RP_RICOCHET_PASSES] = {"passes", RP_ONE(INT, RicochetOptions, passes), RP_RANGE(NULL, 0, 20), .initial = 2,
                            RP_SLIDE(0, 8), .help = "Caves: times that the rule is applied"},
    [RP_RICOCHET_MAP_SEED] = {"map_seed", RP_ONE(INT, RicochetOptions, map_seed), RP_RANGE(NULL, 0, RP_MAP_SEEDS - 1),
                              .initial = 1, .help = "Of the map alone; unless given, from --seed"},
    [RP_RICOCHET_PROPS] = {"props", RP_ONE(INT, RicochetOptions, props), RP_RANGE(NULL, 0, 30), .initial = 5,
                           .label = "Crates and barrels", RP_SLIDE(0, 20),
                           .help = "Crates and barrels to 100 tiles; a file has none unless asked"},
    [RP_RICOCHET_FLOOR] = {"floor", RP_ONE(INT, RicochetOptions, floor), RP_RANGE(NULL, 1, RP_FLOORS), .initial = 1,
                           .label = "Start on floor",
                           .help = "A later one is for practice: it deals perks at random, and sets no record"},
    [RP_RICOCHET_BOT] = {"bot", RP_ONE(CHOICE, RicochetOptions, bot), .choices = bot_levels, .initial = RP_BOT_NORMAL,
                         .help = "How well the bot of a duel plays"},
};

static const RpAction actions[] = {
    [RP_RICOCHET_FIRE - RP_COMMON_ACTIONS] = {"fire", "Space", .about = "Fire", .second_key = "Enter"},
    [RP_RICOCHET_ARENA - RP_COMMON_ACTIONS] = {"arena", "M", .about = "Choose the mode and the map"},
    [RP_RICOCHET_DASH - RP_COMMON_ACTIONS] = {"dash", "E", .about = "Dash", .by_position = true, .second_key = "/"},
    {"perk_1", "1", .about = "Take the first perk"},
    {"perk_2", "2", .about = "Take the second perk"},
    {"perk_3", "3", .about = "Take the third perk"},
};

static const RpStateField state_fields[] = {
    RP_STATE_VALUE(RpRicochet, match),           RP_STATE_VALUE(RpRicochet, map.columns),
    RP_STATE_VALUE(RpRicochet, map.rows),        RP_STATE_ARRAY(RpRicochet, map.tiles),
    RP_STATE_VALUE(RpRicochet, own_map.columns), RP_STATE_VALUE(RpRicochet, own_map.rows),
    RP_STATE_ARRAY(RpRicochet, own_map.tiles)};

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

static void report_run(const RpMatch *match, RpReport *out) {
    rp_report_number(out, "floor", match->floor);
    rp_report_list(out, "perks");
    for (RpPerk perk = 0; perk < RP_PERKS; perk++)
        if (match->perks.has[perk]) rp_report_text(out, NULL, rp_perk_names[perk]);
    rp_report_end(out);
    rp_report_list(out, "offers");
    for (int i = 0; match->choosing && i < RP_OFFERS; i++) rp_report_text(out, NULL, rp_perk_names[match->offers[i]]);
    rp_report_end(out);
    rp_report_object(out, "genes");
    for (RpTrait trait = 0; trait < RP_TRAITS; trait++)
        rp_report_float(out, rp_trait_name(trait), rp_genes_share(&match->genes, trait));
    rp_report_end(out);
}

/* Its object is left open. */
static void begin_foe(const RpPlay *play, const RpCraft *craft, const char *kind, RpReport *out) {
    const RpBody *body = rp_body(play->world->physics, craft->body);
    begin_mover(out, body->position, body->velocity);
    rp_report_text(out, "kind", kind);
    rp_report_number(out, "health", craft->health);
}

static void report_foes(const RpPlay *play, RpReport *out) {
    rp_report_list(out, "enemies");
    for (int i = 0; i < rp_part_count(play->world, RP_PART_ENEMY); i++) {
        const RpEnemy *enemy = rp_part(play->world, RP_PART_ENEMY, i);
        begin_foe(play, &enemy->craft, rp_enemy_kind_names[enemy->kind], out);
        rp_report_list(out, "traits");
        for (RpTrait trait = 0; trait < RP_TRAITS; trait++)
            if (rp_enemy_has_trait(enemy, trait)) rp_report_text(out, NULL, rp_trait_name(trait));
        rp_report_end(out);
        rp_report_end(out);
    }
    rp_report_end(out);
    rp_report_list(out, "bosses");
    for (int i = 0; i < rp_part_count(play->world, RP_PART_BOSS); i++) {
        const RpBoss *boss = rp_part(play->world, RP_PART_BOSS, i);
        begin_foe(play, &boss->craft, rp_boss_kind_names[boss->kind], out);
        rp_report_end(out);
    }
    rp_report_end(out);
}

static void report(const RpPlay *play, RpReport *out) {
    const RpRicochet *game = play->state;
    rp_goal_report(play, out);
    rp_report_number(out, "wave", game->match.wave);
    report_run(&game->match, out);
    report_map(&game->map, out);
    report_players(play, &game->match, out);
    report_foes(play, out);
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
        rp_commands_add(commands, rp_command_restart(RP_RICOCHET_ENEMIES, 8));
    else if (play->step > DEMO_STEPS || game->match.outcome != RP_PLAYING)
        rp_commands_add(commands, rp_command_restart(RP_RICOCHET_MAP_SEED, play->starts));
}

static int players(const RpPlay *play) { return rp_ricochet_option(play, RP_RICOCHET_PLAYERS); }

static bool read_map(RpPlay *play, RpBytes *text) {
    RpRicochet *game = play->state;
    if (!rp_map_read(&game->map, "map", text, &(RpError){0})) return false;
    rp_ricochet_find_starts(game);
    return true;
}

#define PLAYER(n)                                                                                                      \
    {"place", RP_PLACE(RpRicochet, match.players[n].place)},                                                           \
        {"ship", RP_ONE(BODY, RpRicochet, match.players[n].ship)},                                                     \
        {"course", RP_ONE(DOUBLE, RpRicochet, match.players[n].course), RP_WITHIN("rad", RP_MAX_ANGLE)},               \
        {"score", RP_COUNTER(RpRicochet, match.players[n].score)},                                                     \
        {"wins", RP_ONE(INT, RpRicochet, match.players[n].wins), RP_RANGE(NULL, 0, 1000)},                             \
        {"respawn_in", RP_COUNTER(RpRicochet, match.players[n].respawn_in)},                                           \
        {"is_bot", RP_ONE(BOOL, RpRicochet, match.players[n].is_bot)}, {                                               \
        "aims_by_pointer", RP_ONE(BOOL, RpRicochet, match.players[n].aims_by_pointer)                                  \
    }

static const RpProperty first_player[] = {PLAYER(0)}, second_player[] = {PLAYER(1)};

#define PERK(NAME, name, title, about) {#name, RP_ONE(BOOL, RpRicochet, match.perks.has[RP_##NAME])},
static const RpProperty perks[] = {RP_EACH_PERK(PERK)};

#define GENOMES(field) RP_LIST(INT, RpGenome, RpRicochet, match.genes.field), RP_RANGE(NULL, 0, (1 << RP_TRAITS) - 1)

static const RpProperty recorded[] = {
    {"first", RP_PROPERTY_GROUP, .members = RP_PROPERTIES(first_player)},
    {"second", RP_PROPERTY_GROUP, .members = RP_PROPERTIES(second_player)},
    {"players", RP_ONE(INT, RpRicochet, match.player_count), RP_RANGE(NULL, 1, RP_MAX_PLAYERS)},
    {"outcome", RP_OUTCOME(RpRicochet, match.outcome)},
    {"wave", RP_ONE(INT, RpRicochet, match.wave), RP_RANGE(NULL, 0, 1000)},
    {"first_wave", RP_ONE(INT, RpRicochet, match.first_wave), RP_RANGE(NULL, 0, 5000)},
    {"intermission", RP_COUNTER(RpRicochet, match.intermission)},
    {"winner", RP_ONE(INT, RpRicochet, match.winner), RP_RANGE(NULL, 0, RP_MAX_PLAYERS)},
    {"kills", RP_COUNTER(RpRicochet, match.kills)},
    {"banked_kills", RP_COUNTER(RpRicochet, match.banked_kills)},
    {"waiting", RP_ONE(BOOL, RpRicochet, match.waiting)},
    {"truce", RP_COUNTER(RpRicochet, match.truce)},
    {"floor", RP_ONE(INT, RpRicochet, match.floor), RP_RANGE(NULL, 1, RP_FLOORS)},
    {"wave_began", RP_COUNTER(RpRicochet, match.wave_began)},
    {"choosing", RP_ONE(BOOL, RpRicochet, match.choosing)},
    {"offers", RP_LIST(CHOICE, RpPerk, RpRicochet, match.offers), .choices = rp_perk_names},
    {"perks", RP_PROPERTY_GROUP, .members = RP_PROPERTIES(perks)},
    {"gene_pool", GENOMES(pool)},
    {"survivor_genomes", GENOMES(survivor_genomes)},
    {"engaged_at", RP_LIST(INT, int32_t, RpRicochet, match.genes.engaged_at), RP_RANGE(NULL, 0, 1e9)},
    {"fell_at", RP_LIST(INT, int32_t, RpRicochet, match.genes.fell_at), RP_RANGE(NULL, 0, 1e9)},
    {"survivors", RP_LIST(BODY, RpBodyId, RpRicochet, match.genes.survivors)},
    {"straight_shots", RP_COUNTER(RpRicochet, match.genes.straight_shots)},
    {"bank_shots", RP_COUNTER(RpRicochet, match.genes.bank_shots)},
};

const RpScene rp_ricochet_scene = {
    .name = "ricochet",
    .title = "Ricochet",
    .about = "A neon arena where the best shot is the one round the corner",
    .is_seeded = true,
    .accent = 0x35c8f0,
    .file_kind = RP_FILE_MAP,
    .options = {"option", sizeof(RicochetOptions), .properties = RP_PROPERTIES(options)},
    .common = {[RP_ACTION_PRIMARY] = "Fire at the pointer",
               [RP_ACTION_SECONDARY] = "Dash",
               [RP_ACTION_LEFT] = "Fly left",
               [RP_ACTION_RIGHT] = "Fly right",
               [RP_ACTION_UP] = "Fly up",
               [RP_ACTION_DOWN] = "Fly down"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .players = players,
    .pad_layout = &rp_ricochet_pad_layout,
    .commands = (const char *const[]){[RP_RICOCHET_WAIT] = "wait", NULL},
    .state_size = sizeof(RpRicochet),
    .state_table = {state_fields, RP_COUNT(state_fields)},
    .recorded = RP_PROPERTIES(recorded),
    .read_file = read_map,
    .start = rp_ricochet_start,
    .apply = rp_ricochet_apply,
    .before_step = rp_ricochet_before_step,
    .after_step = rp_ricochet_after_step,
    .goal = rp_ricochet_goal,
    .report = report,
    .write_file = write_map,
    .demo = demo,
    .view_size = sizeof(RpRicochetView),
    .open = rp_ricochet_open,
    .intercept = rp_ricochet_intercept,
    .watch = rp_ricochet_watch,
    .jump = rp_ricochet_jump,
    .draw = rp_ricochet_draw,
    .draw_ghost = rp_ricochet_draw_ghost,
    .overlay = rp_ricochet_overlay,
};
