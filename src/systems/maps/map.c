#include "systems/maps/map.h"

#include "base/memory.h"
#include "world/material.h"

#include <string.h>

/* Small boxes all fall in one or two of the grid's levels, which keeps rays quick. A body holds those of a block. */
enum { LONGEST_BOX = 3, BLOCK = 24 };

void rp_map_reset(RpMap *map, int columns, int rows) {
    map->columns = columns;
    map->rows = rows;
    rp_array_resize(&map->tiles, columns * rows);
    memset(map->tiles.items, RP_TILE_WALL, (size_t)map->tiles.count);
}

RpPoint rp_map_center(const RpMap *map, int tile) {
    int row = tile / map->columns;
    return (RpPoint){tile % map->columns + 0.5, map->rows - row - 0.5};
}

int rp_map_tile_at(const RpMap *map, RpPoint point) {
    int column = (int)rp_clamp_double(point.x, 0, map->columns - 1),
        up = (int)rp_clamp_double(point.y, 0, map->rows - 1);
    return (map->rows - 1 - up) * map->columns + column;
}

int rp_map_find(const RpMap *map, char letter) {
    const char *found = memchr(map->tiles.items, letter, (size_t)map->tiles.count);
    return found ? (int)(found - map->tiles.items) : RP_NONE;
}

int rp_map_walk(const RpMap *map, int from, RpInts *steps) {
    rp_array_resize(steps, map->tiles.count);
    for (int i = 0; i < steps->count; i++) steps->items[i] = RP_NONE;
    if (!rp_map_is_open(map, from)) return from;
    int32_t *queue = rp_allocate((size_t)map->tiles.count, sizeof *queue);
    int count = 0;
    queue[count++] = from;
    steps->items[from] = 0;
    for (int i = 0; i < count; i++)
        for (int way = 0; way < 4; way++) {
            int next = queue[i] + rp_map_stride(map, way);
            if (!rp_map_is_open(map, next) || steps->items[next] != RP_NONE) continue;
            steps->items[next] = steps->items[queue[i]] + 1;
            queue[count++] = next;
        }
    int farthest = queue[count - 1];
    free(queue);
    return farthest;
}

typedef struct Block {
    bool wanted[BLOCK][BLOCK]; /* wall that no box covers yet */
} Block;

static bool is_wanted(const Block *block, int left, int row, int width) {
    for (int column = left; column < left + width; column++)
        if (row >= BLOCK || column >= BLOCK || !block->wanted[row][column]) return false;
    return true;
}

/* The box that grows right and then down from a tile, in a frame at the block's top left corner. */
static RpShapeDef take_box(Block *block, int left, int top) {
    int width = 1, height = 1;
    while (width < LONGEST_BOX && is_wanted(block, left + width, top, 1)) width++;
    while (height < LONGEST_BOX && is_wanted(block, left, top + height, width)) height++;
    for (int row = top; row < top + height; row++) memset(&block->wanted[row][left], 0, (size_t)width);
    RpShapeDef box = rp_made_of(rp_box_def((float)width, (float)height), RP_STONE);
    box.spec.center = (RpVec){(float)left + (float)width / 2, -(float)top - (float)height / 2};
    box.spec.friction = box.spec.static_friction = 0;
    return box;
}

static void build_block(const RpMap *map, int left, int top, RpShapeDef *boxes, RpPhysics *physics) {
    Block block = {0};
    for (int row = 0; row < BLOCK && top + row < map->rows; row++)
        for (int column = 0; column < BLOCK && left + column < map->columns; column++)
            block.wanted[row][column] = !rp_map_is_open_at(map, left + column, top + row);
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    def.position = (RpPoint){left, map->rows - top};
    def.shapes = boxes;
    for (int row = 0; row < BLOCK; row++)
        for (int column = 0; column < BLOCK; column++)
            if (block.wanted[row][column]) boxes[def.shape_count++] = take_box(&block, column, row);
    if (def.shape_count) rp_body_add(physics, &def);
}

void rp_map_build_walls(const RpMap *map, RpPhysics *physics) {
    RpShapeDef *boxes = rp_allocate((size_t)BLOCK * BLOCK, sizeof *boxes);
    for (int top = 0; top < map->rows; top += BLOCK)
        for (int left = 0; left < map->columns; left += BLOCK) build_block(map, left, top, boxes, physics);
    free(boxes);
}
