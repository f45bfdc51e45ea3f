/* What is put in the arena: the map, upgrades, crates, barrels and enemies. */
#include "formats/map_file.h"
#include "parts/barrel/barrel.h"
#include "scenes/ricochet/rules.h"
#include "systems/maps/generators.h"

#define CAVE_ROOM 4 /* tiles of a cave for each of `open_tiles` */
#define WAKING_SECONDS 1.5f
#define PROP_DAMPING 3.0f /* 1/s: the floor's drag */
enum { LEAST_CAVE = 64, SAFE_STEPS = 7, SAFE_METRES = 4, MOST_PROPS = 600 };

uint64_t rp_ricochet_map_seed(const RpPlay *play) {
    return rp_ricochet_was_given(play, RP_RICOCHET_MAP_SEED) ? (uint64_t)rp_play_option(play, RP_RICOCHET_MAP_SEED)
                                                             : play->setup.seed % RP_MAP_SEEDS;
}

static bool make_map(const RpPlay *play, RpMap *map, RpError *error) {
    int open_tiles = rp_ricochet_option(play, RP_RICOCHET_OPEN_TILES), kind = rp_ricochet_option(play, RP_RICOCHET_MAP);
    if (kind == RP_MAP_HALLS) {
        RpHalls halls = {rp_ricochet_option(play, RP_RICOCHET_HALL_LENGTH), open_tiles,
                         rp_ricochet_option(play, RP_RICOCHET_DENSITY), rp_ricochet_option(play, RP_RICOCHET_RING)};
        rp_map_halls(map, halls, rp_ricochet_map_seed(play), NULL);
        return true;
    }
    if (kind == RP_MAP_CAVES) {
        RpCaves caves = {.fill = (float)rp_play_option(play, RP_RICOCHET_FILL),
                         .rule = rp_ricochet_option(play, RP_RICOCHET_RULE),
                         .passes = rp_ricochet_option(play, RP_RICOCHET_PASSES)};
        rp_map_size_for(rp_max_int(CAVE_ROOM * open_tiles, LEAST_CAVE), 1, &caves.columns, &caves.rows);
        rp_map_caves(map, caves, rp_ricochet_map_seed(play));
        return true;
    }
    RpBytes text = {0};
    bool read =
        rp_setup_read(&play->setup, RP_MAX_MAP_FILE, &text, error) && rp_map_read(map, play->setup.file, &text, error);
    rp_array_free(&text);
    return read;
}

/* A file may have only one start. Then the first player has it, and the second the tile farthest from it. */
static void find_starts(RpRicochet *game) {
    int first = rp_map_find(&game->map, RP_TILE_START_1), second = rp_map_find(&game->map, RP_TILE_START_2);
    if (first == RP_NONE) first = second, second = RP_NONE;
    RpInts steps = {0};
    game->match.players[0].start = first;
    game->match.players[1].start = second != RP_NONE ? second : rp_map_walk(&game->map, first, &steps);
    rp_array_free(&steps);
}

bool rp_ricochet_build_arena(RpPlay *play, RpError *error) {
    RpRicochet *game = play->state;
    if (!make_map(play, &game->map, error)) return false;
    RpSettings settings = rp_default_settings();
    settings.gravity = (RpVec){0, 0};
    rp_physics_set_settings(play->world->physics, &settings);
    rp_map_build_walls(&game->map, play->world->physics);
    find_starts(game);
    for (int tile = 0; tile < game->map.tiles.count; tile++) {
        int kind = game->map.tiles.items[tile] - RP_TILE_UPGRADE;
        if (kind < 0 || kind >= RP_UPGRADES) continue;
        RpUpgrade upgrade = rp_upgrade_def(kind, rp_map_center(&game->map, tile));
        if (!rp_part_add(play->world, RP_PART_UPGRADE, &upgrade, error)) return false;
    }
    return true;
}

static bool is_near_a_player(const RpRicochet *game, int tile, float metres) {
    RpPoint center = rp_map_center(&game->map, tile);
    for (int i = 0; i < game->match.player_count; i++)
        if (rp_distance(center, game->match.players[i].place) < metres) return true;
    return false;
}

bool rp_ricochet_is_free(const RpPlay *play, int tile) {
    RpPoint center = rp_map_center(rp_ricochet_map(play), tile);
    return !rp_query_point(play->world->physics, center, 0.45f, (RpQueryFilter){0}).body.serial;
}

/* Takes one that is free out of `tiles`, at random. RP_NONE when there is no more. */
static int pick_free_tile(RpPlay *play, RpInts *tiles) {
    while (tiles->count) {
        int index = rp_random_below(&play->random, tiles->count), tile = tiles->items[index];
        rp_array_swap_remove(tiles, index);
        if (rp_ricochet_is_free(play, tile)) return tile;
    }
    return RP_NONE;
}

/* Whether it is in an open square of four, so that there is a way round what stands on it. */
static bool is_roomy(const RpMap *map, int tile) {
    for (int way = 0; way < 4; way++) {
        int first = rp_map_stride(map, way), second = rp_map_stride(map, (way + 1) % 4);
        if (rp_map_is_open(map, tile + first) && rp_map_is_open(map, tile + second) &&
            rp_map_is_open(map, tile + first + second))
            return true;
    }
    return false;
}

static void add_prop(RpWorld *world, RpPoint place, bool explodes) {
    RpBodyDef def = rp_body_def();
    def.spec =
        (RpBodySpec){.mass = 8, .damping = PROP_DAMPING, .spin_damping = PROP_DAMPING, .fixed_rotation = !explodes};
    def.asleep = true;
    RpShapeDef shape = explodes ? rp_circle_def(0.27f) : rp_box_def(0.58f, 0.58f);
    shape.spec.friction = shape.spec.static_friction = 0;
    RpBarrel barrel = rp_barrel_def(place);
    barrel.body = rp_part_add_body(world, def, shape, place, 0);
    barrel.size = 0.55f, barrel.reach = 2.8f, barrel.power = 260;
    RpError unused;
    if (explodes) rp_part_add(world, RP_PART_BARREL, &barrel, &unused);
}

/* A map from a file has only what its maker put in it, unless more is asked for. */
int rp_ricochet_props(const RpPlay *play) {
    bool bare =
        rp_ricochet_option(play, RP_RICOCHET_MAP) == RP_MAP_FILE && !rp_ricochet_was_given(play, RP_RICOCHET_PROPS);
    return bare ? 0 : rp_ricochet_option(play, RP_RICOCHET_PROPS);
}

void rp_ricochet_add_props(RpPlay *play) {
    const RpRicochet *game = play->state;
    RpInts tiles = {0};
    int open = 0;
    for (int tile = 0; tile < game->map.tiles.count; tile++) {
        if (game->map.tiles.items[tile] != RP_TILE_FLOOR) continue;
        open++;
        if (is_roomy(&game->map, tile) && !is_near_a_player(game, tile, 2.9f)) rp_array_push(&tiles, tile);
    }
    int wanted = rp_min_int(open * rp_ricochet_props(play) / 100, MOST_PROPS);
    int crates = game->match.wave > 1 ? 0 : wanted / 2;
    int barrels = wanted - wanted / 2 - rp_part_count(play->world, RP_PART_BARREL);
    for (int i = 0, tile; i < barrels + crates && (tile = pick_free_tile(play, &tiles)) != RP_NONE; i++)
        add_prop(play->world, rp_map_center(&game->map, tile), i >= crates);
    rp_array_free(&tiles);
}

/* No banker is among the first three, so that a new player meets one thing at a time. Each fourth wave is half
 * bankers. */
static RpEnemyKind kind_of(int index, int wave) {
    static const RpEnemyKind order[] = {RP_ENEMY_DART,   RP_ENEMY_GUNNER, RP_ENEMY_DART,
                                        RP_ENEMY_BANKER, RP_ENEMY_GUNNER, RP_ENEMY_DART};
    return wave % 4 == 0 && index % 2 ? RP_ENEMY_BANKER : order[index % RP_COUNT(order)];
}

int rp_ricochet_add_enemies(RpPlay *play, int count) {
    const RpRicochet *game = play->state;
    enum { FAR, MIDDLING, NEAR, CUT_OFF, TIERS };
    RpInts steps = {0}, tiers[TIERS] = {0};
    rp_map_walk(&game->map, rp_map_tile_at(&game->map, game->match.players[0].place), &steps);
    for (int tile = 0; tile < steps.count; tile++) {
        if (!rp_map_is_open(&game->map, tile)) continue;
        int tier = is_near_a_player(game, tile, SAFE_METRES) ? NEAR : steps.items[tile] < SAFE_STEPS ? MIDDLING : FAR;
        RpInts *tiles = &tiers[steps.items[tile] == RP_NONE ? CUT_OFF : tier];
        rp_array_push(tiles, tile);
    }
    int added = 0, armours = game->match.wave / RP_FIRST_ARMOURED_WAVE;
    /* Later waves come only where they can be got at, or they could never be cleared. */
    for (int tier = 0; tier < (game->match.wave > 1 ? CUT_OFF : TIERS); tier++)
        for (int tile; added < count && (tile = pick_free_tile(play, &tiers[tier])) != RP_NONE; added++) {
            RpEnemy enemy = rp_enemy_def(kind_of(added, game->match.wave), rp_map_center(&game->map, tile));
            enemy.craft.angle = rp_random_below(&play->random, 4) * RP_PI / 2;
            enemy.waking = game->match.wave > 1 ? WAKING_SECONDS : 0;
            enemy.armoured = enemy.kind != RP_ENEMY_DART && armours-- > 0;
            RpError unused;
            rp_part_add(play->world, RP_PART_ENEMY, &enemy, &unused);
        }
    for (int tier = 0; tier < TIERS; tier++) rp_array_free(&tiers[tier]);
    rp_array_free(&steps);
    return added;
}
