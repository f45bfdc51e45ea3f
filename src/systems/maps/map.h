/* Tile maps. Tiles are 1 m; row 0 is the top, and the map's lower left corner is at the origin. */
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "physics/physics.h"

#define RP_MAX_MAP_SIDE 512 /* inside its border */

/* A tile is its letter in a map file. Upgrades are '1' to '5'. */
enum { RP_TILE_WALL = 'W', RP_TILE_FLOOR = ' ', RP_TILE_START_1 = '+', RP_TILE_START_2 = '-', RP_TILE_UPGRADE = '1' };
/* What stands on these can be broken, so they count as open. */
enum { RP_TILE_WEAK_WALL = '%', RP_TILE_RISING_MIRROR = '/', RP_TILE_FALLING_MIRROR = '\\' };

/* All zero is an empty one. Its outermost tiles are always wall, so every open tile has four neighbours. */
typedef struct RpMap {
    int32_t columns, rows;
    RP_ARRAY(char) tiles; /* row by row */
} RpMap;

/* Makes it all wall. */
void rp_map_reset(RpMap *map, int columns, int rows);

static inline bool rp_map_is_open(const RpMap *map, int tile) { return map->tiles.items[tile] != RP_TILE_WALL; }
/* All outside the map is wall. */
static inline bool rp_map_is_open_at(const RpMap *map, int column, int row) {
    return column >= 0 && row >= 0 && column < map->columns && row < map->rows &&
           rp_map_is_open(map, row * map->columns + column);
}
/* What to add to a tile to go north, east, south or west, for 0 to 3. */
static inline int rp_map_stride(const RpMap *map, int way) { return (int[]){-map->columns, 1, map->columns, -1}[way]; }
static inline bool rp_map_is_inner(const RpMap *map, int tile) {
    int column = tile % map->columns, row = tile / map->columns;
    return column > 0 && row > 0 && column < map->columns - 1 && row < map->rows - 1;
}

RpPoint rp_map_center(const RpMap *map, int tile);
/* The nearest tile, for a point that is outside. */
int rp_map_tile_at(const RpMap *map, RpPoint point);
/* The first such tile, or RP_NONE. */
int rp_map_find(const RpMap *map, char letter);
/* For each tile, the steps that it takes to walk there from one, or RP_NONE. Gives the farthest tile. */
int rp_map_walk(const RpMap *map, int from, RpInts *steps);

/* Adds the walls as static bodies of boxes. */
void rp_map_build_walls(const RpMap *map, RpPhysics *physics);
