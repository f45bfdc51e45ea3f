#include "base/random.h"
#include "systems/maps/generators.h"

enum { MOST_OF_A_KIND = 300 };

/* It has floor on two opposite sides, so breaking it opens a short cut. */
static bool is_thin_wall(const RpMap *map, int tile) {
    const char *at = map->tiles.items + tile;
    return *at == RP_TILE_WALL && ((at[-1] == RP_TILE_FLOOR && at[1] == RP_TILE_FLOOR) ||
                                   (at[-map->columns] == RP_TILE_FLOOR && at[map->columns] == RP_TILE_FLOOR));
}

static bool is_in_the_open(const RpMap *map, int tile) {
    for (int middle = tile - map->columns; middle <= tile + map->columns; middle += map->columns)
        for (int i = middle - 1; i <= middle + 1; i++)
            if (map->tiles.items[i] != RP_TILE_FLOOR) return false;
    return true;
}

/* Changes a share of the tiles that suit, each to one of `letters`, for as long as they still suit. */
static void scatter(RpMap *map, bool (*suits)(const RpMap *, int), float share, const char letters[2],
                    RpRandom *random) {
    RpInts tiles = {0};
    for (int tile = 0; tile < map->tiles.count; tile++)
        if (rp_map_is_inner(map, tile) && suits(map, tile)) rp_array_push(&tiles, tile);
    for (int left = rp_min_int((int)(share * (float)tiles.count), MOST_OF_A_KIND); left > 0 && tiles.count;) {
        int index = rp_random_below(random, tiles.count), tile = tiles.items[index];
        rp_array_swap_remove(&tiles, index);
        if (!suits(map, tile)) continue;
        map->tiles.items[tile] = letters[rp_random_below(random, 2)];
        left--;
    }
    rp_array_free(&tiles);
}

void rp_map_add_obstacles(RpMap *map, float walls, float mirrors, uint64_t seed) {
    RpRandom random = {rp_scramble(~seed)};
    scatter(map, is_thin_wall, walls, (char[]){RP_TILE_WEAK_WALL, RP_TILE_WEAK_WALL}, &random);
    scatter(map, is_in_the_open, mirrors, (char[]){RP_TILE_RISING_MIRROR, RP_TILE_FALLING_MIRROR}, &random);
}
