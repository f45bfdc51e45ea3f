/* What is put in the arena: the map, upgrades, obstacles, ships, crates, barrels and enemies. */
#include "formats/map_file.h"
#include "parts/barrel/barrel.h"
#include "parts/obstacle/obstacle.h"
#include "scenes/ricochet/rules.h"
#include "systems/maps/generators.h"

#include <string.h>

#define CAVE_ROOM 4 /* tiles of a cave for each of `open_tiles` */
#define ARRIVAL_GRACE 1.5f
#define DUEL_POINTS 500
#define MIRROR_LENGTH 1.3f
#define PROP_DAMPING 3.0f /* 1/s: the floor's drag */
enum { LEAST_CAVE = 64, LEAST_FLOOR = 100, SAFE_STEPS = 7, SAFE_METRES = 4, MOST_PROPS = 600 };

uint64_t rp_ricochet_map_seed(const RpPlay *play) {
    return rp_ricochet_was_given(play, RP_RICOCHET_MAP_SEED) ? (uint64_t)rp_play_option(play, RP_RICOCHET_MAP_SEED)
                                                             : play->setup.seed % RP_MAP_SEEDS;
}

bool rp_ricochet_load_map(RpPlay *play, RpError *error) {
    if (rp_ricochet_option(play, RP_RICOCHET_MAP) != RP_MAP_FILE) return true;
    RpBytes text = {0};
    bool read = rp_setup_read(&play->setup, RP_MAX_MAP_FILE, &text, error) &&
                rp_map_read(&((RpRicochet *)play->state)->own_map, play->setup.file, &text, error);
    rp_array_free(&text);
    return read;
}

static void make_caves(RpMap *map, RpCaves caves, int open_tiles, uint64_t seed) {
    rp_map_size_for(rp_max_int(CAVE_ROOM * open_tiles, LEAST_CAVE), 1, &caves.columns, &caves.rows);
    rp_map_caves(map, caves, seed);
}

static void make_map_as_asked(const RpPlay *play, RpMap *map) {
    int open_tiles = rp_ricochet_option(play, RP_RICOCHET_OPEN_TILES);
    RpHalls halls = {rp_ricochet_option(play, RP_RICOCHET_HALL_LENGTH), open_tiles,
                     rp_ricochet_option(play, RP_RICOCHET_DENSITY), rp_ricochet_option(play, RP_RICOCHET_RING)};
    RpCaves caves = {.fill = (float)rp_play_option(play, RP_RICOCHET_FILL),
                     .rule = rp_ricochet_option(play, RP_RICOCHET_RULE),
                     .passes = rp_ricochet_option(play, RP_RICOCHET_PASSES)};
    if (rp_ricochet_option(play, RP_RICOCHET_MAP) == RP_MAP_CAVES)
        make_caves(map, caves, open_tiles, rp_ricochet_map_seed(play));
    else
        rp_map_halls(map, halls, rp_ricochet_map_seed(play), NULL);
}

/* Of the options, a later floor follows only the seed and the size. */
static void make_later_map(const RpPlay *play, RpMap *map, int floor) {
    const RpFloorPlan *plan = rp_floor_plan(floor);
    int size = rp_max_int(rp_ricochet_option(play, RP_RICOCHET_OPEN_TILES), LEAST_FLOOR);
    uint64_t seed = rp_ricochet_map_seed(play) + (uint64_t)floor * RP_MAP_SEEDS;
    if (plan->layout == RP_LAYOUT_HALLS)
        rp_map_halls(map, (RpHalls){7, rp_min_int(size * 5 / 4, RP_MAX_OPEN_TILES), 14, true}, seed, NULL);
    else if (plan->layout == RP_LAYOUT_CAVES)
        make_caves(map, (RpCaves){.fill = 0.41f, .rule = 5, .passes = plan->weak_walls == 1 ? 1 : 3}, size * 9 / 10,
                   seed);
    else
        rp_map_room(map, size * 7 / 2, seed);
    rp_map_add_obstacles(map, plan->weak_walls, plan->mirrors, seed);
}

static void make_map(RpPlay *play) {
    RpRicochet *game = play->state;
    const RpFloorPlan *plan = rp_floor_plan(game->match.floor);
    if (plan->lair) {
        RpBytes text = {0};
        rp_bytes_add_text(&text, plan->lair);
        rp_map_read(&game->map, plan->title, &text, &(RpError){0});
        rp_array_free(&text);
    } else if (game->own_map.tiles.count) {
        rp_map_reset(&game->map, game->own_map.columns, game->own_map.rows);
        memcpy(game->map.tiles.items, game->own_map.tiles.items, (size_t)game->map.tiles.count);
    } else if (plan->layout == RP_LAYOUT_AS_ASKED) {
        make_map_as_asked(play, &game->map);
    } else {
        make_later_map(play, &game->map, game->match.floor);
    }
}

/* A file may have only one start. Then the first player has it, and the second the tile farthest from it. */
void rp_ricochet_find_starts(RpRicochet *game) {
    int first = rp_map_find(&game->map, RP_TILE_START_1), second = rp_map_find(&game->map, RP_TILE_START_2);
    if (first == RP_NONE) first = second, second = RP_NONE;
    RpInts steps = {0};
    game->match.players[0].start = first;
    game->match.players[1].start = second != RP_NONE ? second : rp_map_walk(&game->map, first, &steps);
    rp_array_free(&steps);
}

static void furnish_tile(RpWorld *world, char letter, RpPoint center) {
    if (letter >= RP_TILE_UPGRADE && letter < RP_TILE_UPGRADE + RP_UPGRADES) {
        RpUpgrade upgrade = rp_upgrade_def(letter - RP_TILE_UPGRADE, center);
        rp_part_add(world, RP_PART_UPGRADE, &upgrade, &(RpError){0});
    } else if (letter == RP_TILE_WEAK_WALL) {
        rp_part_add(world, RP_PART_OBSTACLE, &(RpObstacle){center, .kind = RP_OBSTACLE_WALL, .size = 1}, &(RpError){0});
    } else if (letter == RP_TILE_RISING_MIRROR || letter == RP_TILE_FALLING_MIRROR) {
        double angle = letter == RP_TILE_RISING_MIRROR ? RP_PI / 4 : -RP_PI / 4;
        rp_part_add(world, RP_PART_OBSTACLE,
                    &(RpObstacle){center, angle, .kind = RP_OBSTACLE_MIRROR, .size = MIRROR_LENGTH}, &(RpError){0});
    }
}

void rp_ricochet_build_floor(RpPlay *play) {
    RpRicochet *game = play->state;
    make_map(play);
    RpSettings settings = rp_default_settings();
    settings.gravity = (RpVec){0, 0};
    rp_physics_set_settings(play->world->physics, &settings);
    rp_map_build_walls(&game->map, play->world->physics);
    rp_ricochet_find_starts(game);
    for (int tile = 0; tile < game->map.tiles.count; tile++)
        furnish_tile(play->world, game->map.tiles.items[tile], rp_map_center(&game->map, tile));
}

static bool is_near_a_player(const RpRicochet *game, int tile, float metres) {
    RpPoint center = rp_map_center(&game->map, tile);
    for (int i = 0; i < game->match.player_count; i++)
        if (rp_distance(center, game->match.players[i].place) < metres) return true;
    return false;
}

static bool is_free(const RpPlay *play, int tile) {
    RpPoint center = rp_map_center(rp_ricochet_map(play), tile);
    return !rp_query_point(play->world->physics, center, 0.45f, (RpQueryFilter){0}).body.serial;
}

/* A new ship faces down the longest way that is open. */
static double open_heading(const RpMap *map, int tile) {
    int best = 0, longest = 0;
    for (int way = 0; way < 4; way++) {
        int length = 0;
        while (rp_map_is_open(map, tile + (length + 1) * rp_map_stride(map, way))) length++;
        if (length > longest) longest = length, best = way;
    }
    return -best * RP_PI / 2;
}

void rp_ricochet_add_ship(RpPlay *play, int index, int tile, float grace) {
    RpRicochet *game = play->state;
    RpPlayer *player = &game->match.players[index];
    player->place = rp_map_center(&game->map, tile);
    RpShip ship = rp_ship_def(player->place);
    ship.pilot = RP_PILOT_SCENE;
    ship.craft.angle = player->course = open_heading(&game->map, tile);
    ship.craft.health = rp_ricochet_full_health(play);
    ship.craft.grace = grace;
    ship.craft.color = rp_ricochet_color_of(index);
    ship.perks = game->match.perks;
    if (rp_ricochet_is_duel(play)) {
        ship.craft.team = 1 + index, ship.craft.points = DUEL_POINTS, ship.grace_period = 0.4f;
    } else {
        /* The first floor is for learning. Only a fight of the player's own choosing can be lost there. */
        ship.padded = game->match.floor == 1 || !game->match.first_wave;
        ship.least_health = game->match.floor == 1 && !rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES);
    }
    RpError unused;
    player->ship = ((const RpShip *)rp_part_add(play->world, RP_PART_SHIP, &ship, &unused))->craft.body;
    player->bot = (RpBot){.random = {rp_random_bits(&play->random)}};
}

/* Of the tiles that a ship at `place` can get to and that nothing is on. */
static int farthest_free_tile(const RpPlay *play, RpPoint place, int otherwise) {
    const RpMap *map = rp_ricochet_map(play);
    RpInts steps = {0};
    rp_map_walk(map, rp_map_tile_at(map, place), &steps);
    int best = otherwise;
    for (int tile = 0; tile < steps.count; tile++)
        if (steps.items[tile] != RP_NONE &&
            rp_distance(place, rp_map_center(map, tile)) > rp_distance(place, rp_map_center(map, best)) &&
            is_free(play, tile))
            best = tile;
    rp_array_free(&steps);
    return best;
}

/* At whichever start is farther from the other ship, so that nobody can lie in wait. Some maps have both close
 * together. */
void rp_ricochet_respawn(RpPlay *play, int index) {
    const RpRicochet *game = play->state;
    const RpPlayer *players = game->match.players;
    RpPoint other = players[!index].place;
    int own = players[index].start, spare = players[!index].start;
    bool swap = rp_ricochet_ship(play, !index) && rp_distance(other, rp_map_center(&game->map, spare)) >
                                                      rp_distance(other, rp_map_center(&game->map, own));
    int tile = swap ? spare : own;
    bool exposed = rp_ricochet_is_duel(play) && rp_ricochet_ship(play, !index) &&
                   rp_distance(other, rp_map_center(&game->map, tile)) < RP_SAFE_DISTANCE;
    if (exposed) tile = farthest_free_tile(play, other, tile);
    rp_ricochet_add_ship(play, index, tile, ARRIVAL_GRACE);
}

/* Takes one that is free out of `tiles`, at random. RP_NONE when there is no more. */
static int pick_free_tile(RpPlay *play, RpInts *tiles) {
    while (tiles->count) {
        int index = rp_random_below(&play->random, tiles->count), tile = tiles->items[index];
        rp_array_swap_remove(tiles, index);
        if (is_free(play, tile)) return tile;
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
    int wanted = rp_min_int(
        (int)(rp_floor_plan(game->match.floor)->props * (float)(open * rp_ricochet_props(play))) / 100, MOST_PROPS);
    int crates = game->match.wave > rp_floor_first_wave(game->match.floor) ? 0 : wanted / 2;
    int barrels = wanted - wanted / 2 - rp_part_count(play->world, RP_PART_BARREL);
    for (int i = 0, tile; i < barrels + crates && (tile = pick_free_tile(play, &tiles)) != RP_NONE; i++)
        add_prop(play->world, rp_map_center(&game->map, tile), i >= crates);
    rp_array_free(&tiles);
}

/* A first wave of the player's own choosing has every kind, if it is large enough. */
static RpEnemyKind kind_of(const RpPlay *play, int index) {
    static const RpEnemyKind order[] = {RP_ENEMY_DART,   RP_ENEMY_GUNNER, RP_ENEMY_DART,     RP_ENEMY_BANKER,
                                        RP_ENEMY_GUNNER, RP_ENEMY_DART,   RP_ENEMY_SPLITTER, RP_ENEMY_BULWARK,
                                        RP_ENEMY_BOMBER, RP_ENEMY_SNIPER, RP_ENEMY_BANKER,   RP_ENEMY_KEEPER};
    int wave = rp_ricochet_match(play)->wave;
    return wave == 1 && rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES) ? order[index % RP_COUNT(order)]
                                                                         : rp_wave_enemy(wave, index);
}

int rp_ricochet_add_enemies(RpPlay *play, int count, float waking) {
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
    int added = 0;
    /* Later waves come only where they can be got at, or they could never be cleared. */
    for (int tier = 0; tier < (game->match.wave > 1 ? CUT_OFF : TIERS); tier++)
        for (int tile; added < count && (tile = pick_free_tile(play, &tiers[tier])) != RP_NONE; added++) {
            RpEnemy enemy = rp_enemy_def(kind_of(play, added), rp_map_center(&game->map, tile));
            enemy.craft.angle = rp_random_below(&play->random, 4) * RP_PI / 2;
            enemy.waking = waking;
            if (game->match.wave >= rp_floor_first_wave(2)) rp_genes_breed(&game->match.genes, &enemy, &play->random);
            RpError unused;
            rp_part_add(play->world, RP_PART_ENEMY, &enemy, &unused);
        }
    for (int tier = 0; tier < TIERS; tier++) rp_array_free(&tiers[tier]);
    rp_array_free(&steps);
    return added;
}
