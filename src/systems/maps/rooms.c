#include "base/random.h"
#include "systems/maps/generators.h"

enum { PITCH = 4, UPGRADES = 5, CELLS_AN_UPGRADE = 5 };

/* Each cell of the grid has a pillar of at most two tiles each way, so there are always lanes two tiles wide. */
void rp_map_room(RpMap *map, int inner_tiles, uint64_t seed) {
    RpRandom random = {rp_scramble(seed)};
    int columns, rows;
    rp_map_size_for(inner_tiles, 1, &columns, &rows);
    int across = rp_max_int(columns / PITCH - 1, 2), down = rp_max_int((rows - 2) / PITCH, 2);
    rp_map_reset(map, across * PITCH + 4, down * PITCH + 4);
    for (int tile = 0; tile < map->tiles.count; tile++)
        if (rp_map_is_inner(map, tile)) map->tiles.items[tile] = RP_TILE_FLOOR;
    for (int cell = 0; cell < across * down; cell++) {
        int left = 3 + cell % across * PITCH, top = 3 + cell / across * PITCH;
        if (2 * left >= map->columns) continue;
        int shape = rp_random_below(&random, 7), width = 1 + shape % 2, height = 1 + shape / 2 % 2;
        bool has_upgrade = shape > 3 && cell % CELLS_AN_UPGRADE < 2;
        if (shape > 3) width = height = has_upgrade;
        for (int i = 0; i < width * height; i++) {
            char *row = map->tiles.items + (top + i / width) * map->columns;
            row[left + i % width] = row[map->columns - 1 - left - i % width] =
                (char)(has_upgrade ? RP_TILE_UPGRADE + rp_random_below(&random, UPGRADES) : RP_TILE_WALL);
        }
    }
    int middle = map->rows / 2 * map->columns;
    map->tiles.items[middle + 1] = RP_TILE_START_1;
    map->tiles.items[middle + map->columns - 2] = RP_TILE_START_2;
}
