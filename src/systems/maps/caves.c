#include "base/memory.h"
#include "base/random.h"
#include "systems/maps/generators.h"

#include <string.h>

enum { TILES_AN_UPGRADE = 50, UPGRADES = 5 };

static void smooth(RpMap *map, int rule) {
    char *before = rp_allocate((size_t)map->tiles.count, 1);
    memcpy(before, map->tiles.items, (size_t)map->tiles.count);
    for (int row = 1; row < map->rows - 1; row++)
        for (int tile = row * map->columns + 1; tile < (row + 1) * map->columns - 1; tile++) {
            int walls = 0;
            for (int middle = tile - map->columns; middle <= tile + map->columns; middle += map->columns)
                for (int i = middle - 1; i <= middle + 1; i++) walls += before[i] == RP_TILE_WALL;
            map->tiles.items[tile] = walls >= rule ? RP_TILE_WALL : RP_TILE_FLOOR;
        }
    free(before);
}

/* Room for a start, whatever the automaton left. */
static int clear_start(RpMap *map, int column, RpRandom *random) {
    int tile = (2 + rp_random_below(random, map->rows - 4)) * map->columns + column;
    for (int middle = tile - map->columns; middle <= tile + map->columns; middle += map->columns)
        memset(map->tiles.items + middle - 1, RP_TILE_FLOOR, 3);
    return tile;
}

/* Spreads out from a tile in waves, each one wall deeper than the last. The first step into a pocket digs the way
 * that led there, so each is joined through as little rock as there is. */
static void join_pockets(RpMap *map, int from) {
    int32_t *came_from = rp_allocate((size_t)map->tiles.count, sizeof *came_from); /* 0, a corner, is not yet */
    RpInts open = {0}, rock = {0};
    rp_array_push(&open, from);
    came_from[from] = from;
    for (int dug = 0; open.count || dug < rock.count;) {
        int tile = open.count ? open.items[--open.count] : rock.items[dug++];
        for (int way = 0; way < 4; way++) {
            int next = tile + rp_map_stride(map, way);
            if (came_from[next] || !rp_map_is_inner(map, next)) continue;
            came_from[next] = tile;
            RpInts *waiting = rp_map_is_open(map, next) ? &open : &rock;
            rp_array_push(waiting, next);
            for (int back = tile; waiting == &open && !rp_map_is_open(map, back); back = came_from[back])
                map->tiles.items[back] = RP_TILE_FLOOR;
        }
    }
    rp_array_free(&open);
    rp_array_free(&rock);
    free(came_from);
}

/* One somewhere in each run of so many open tiles, so that they are spread about. */
static void scatter_upgrades(RpMap *map, RpRandom *random) {
    for (int tile = 0, open = 0, chosen = 0; tile < map->tiles.count; tile++) {
        if (map->tiles.items[tile] != RP_TILE_FLOOR) continue;
        if (open % TILES_AN_UPGRADE == 0) chosen = open + rp_random_below(random, TILES_AN_UPGRADE);
        if (open++ == chosen) map->tiles.items[tile] = (char)(RP_TILE_UPGRADE + rp_random_below(random, UPGRADES));
    }
}

void rp_map_caves(RpMap *map, RpCaves caves, uint64_t seed) {
    RpRandom random = {rp_scramble(seed)};
    rp_map_reset(map, caves.columns, caves.rows);
    for (int tile = 0; tile < map->tiles.count; tile++)
        if (rp_map_is_inner(map, tile) && rp_random_between(&random, 0, 1) >= caves.fill)
            map->tiles.items[tile] = RP_TILE_FLOOR;
    for (int pass = 0; pass < caves.passes; pass++) smooth(map, caves.rule);

    int inset = rp_max_int(map->columns / 8, 2);
    int first = clear_start(map, inset, &random), second = clear_start(map, map->columns - 1 - inset, &random);
    join_pockets(map, first);
    map->tiles.items[first] = RP_TILE_START_1;
    map->tiles.items[second] = RP_TILE_START_2;
    scatter_upgrades(map, &random);
}
