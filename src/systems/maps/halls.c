#include "base/memory.h"
#include "base/random.h"
#include "systems/maps/generators.h"

#define ROOM 2.0f /* inner tiles for each that is to be open */
#define ASPECT 2.4
enum { MARGIN = 2, FIRST_UPGRADE = 5, UPGRADE_EVERY = 20, UPGRADES = 5 };

typedef struct Hall {
    int next, way;
    int left; /* tiles that it may still carve */
} Hall;

typedef struct Carver {
    RpMap *field;
    RpHalls asked;
    RpRandom random;
    RpInts carved;
    RpInts frontier; /* each inner tile that has been wall beside an open one, once */
    bool *in_frontier;
    RP_ARRAY(Hall) halls; /* a branch waits on top of its parent */
} Carver;

void rp_map_size_for(int inner_tiles, int margin, int *columns, int *rows) {
    int most = RP_MAX_MAP_SIDE - 2 * margin;
    int width = rp_min_int((int)ceil(sqrt(ASPECT * inner_tiles)), most);
    *columns = width + 2 * margin;
    *rows = rp_min_int((inner_tiles + width - 1) / width, most) + 2 * margin;
}

static bool can_carve(const RpMap *field, int tile) {
    return rp_map_is_inner(field, tile) && !rp_map_is_open(field, tile);
}

static void carve(Carver *carver, int tile) {
    carver->field->tiles.items[tile] = RP_TILE_FLOOR;
    rp_array_push(&carver->carved, tile);
    for (int way = 0; way < 4; way++) {
        int beside = tile + rp_map_stride(carver->field, way);
        if (!can_carve(carver->field, beside) || carver->in_frontier[beside]) continue;
        carver->in_frontier[beside] = true;
        rp_array_push(&carver->frontier, beside);
    }
}

/* There is more room than is asked for, so the frontier always has a tile that is still wall. */
static void start_hall(Carver *carver) {
    int tile;
    do {
        int index = rp_random_below(&carver->random, carver->frontier.count);
        tile = carver->frontier.items[index];
        rp_array_swap_remove(&carver->frontier, index);
    } while (rp_map_is_open(carver->field, tile));
    int way = rp_random_below(&carver->random, 4);
    rp_array_push(&carver->halls, (Hall){tile, way, carver->asked.hall_length});
}

static void extend_hall(Carver *carver) {
    Hall hall = carver->halls.items[--carver->halls.count];
    if (!hall.left || !can_carve(carver->field, hall.next)) return;
    carve(carver, hall.next);
    rp_array_push(&carver->halls, (Hall){hall.next + rp_map_stride(carver->field, hall.way), hall.way, hall.left - 1});
    int draw = rp_random_below(&carver->random, carver->asked.density);
    if (draw < 4 && draw != hall.way)
        rp_array_push(&carver->halls,
                      (Hall){hall.next + rp_map_stride(carver->field, draw), draw, carver->asked.hall_length});
}

/* Cuts the map down to the tree and a margin, so that the ring is sure to touch it. */
static void crop(RpMap *map, const RpMap *field, RpInts *carved) {
    int left = field->columns, right = 0, top = field->rows, bottom = 0;
    for (int i = 0; i < carved->count; i++) {
        int column = carved->items[i] % field->columns, row = carved->items[i] / field->columns;
        left = rp_min_int(left, column), right = rp_max_int(right, column);
        top = rp_min_int(top, row), bottom = rp_max_int(bottom, row);
    }
    rp_map_reset(map, right - left + 1 + 2 * MARGIN, bottom - top + 1 + 2 * MARGIN);
    for (int32_t *tile = carved->items; tile < carved->items + carved->count; tile++)
        *tile = (*tile / field->columns - top + MARGIN) * map->columns + *tile % field->columns - left + MARGIN;
}

static void furnish(RpMap *map, Carver *carver) {
    for (int i = 0; i < carver->carved.count; i++) {
        int letter = i == 0 ? RP_TILE_START_1 : i == carver->carved.count - 1 ? RP_TILE_START_2 : RP_TILE_FLOOR;
        if (letter == RP_TILE_FLOOR && i % UPGRADE_EVERY == FIRST_UPGRADE)
            letter = RP_TILE_UPGRADE + rp_random_below(&carver->random, UPGRADES);
        map->tiles.items[carver->carved.items[i]] = (char)letter;
    }
    for (int tile = 0; carver->asked.ring && tile < map->tiles.count; tile++) {
        int column = tile % map->columns, row = tile / map->columns;
        if (rp_map_is_inner(map, tile) &&
            (column == 1 || row == 1 || column == map->columns - 2 || row == map->rows - 2))
            map->tiles.items[tile] = RP_TILE_FLOOR;
    }
}

void rp_map_halls(RpMap *map, RpHalls halls, uint64_t seed, RpInts *carved) {
    int columns, rows;
    rp_map_size_for((int)(ROOM * (float)halls.open_tiles), MARGIN, &columns, &rows);
    RpMap field = {0};
    rp_map_reset(&field, columns - 2, rows - 2);
    Carver carver = {
        &field, halls, {rp_scramble(seed)}, .in_frontier = rp_allocate((size_t)field.tiles.count, sizeof(bool))};
    int column = 1 + rp_random_below(&carver.random, field.columns - 2);
    int row = 1 + rp_random_below(&carver.random, field.rows - 2);
    rp_array_push(&carver.frontier, row * field.columns + column);
    while (carver.carved.count < halls.open_tiles) (carver.halls.count ? extend_hall : start_hall)(&carver);

    crop(map, &field, &carver.carved);
    furnish(map, &carver);
    if (carved) carved->count = 0;
    for (int i = 0; carved && i < carver.carved.count; i++) rp_array_push(carved, carver.carved.items[i]);
    rp_array_free(&carver.carved);
    rp_array_free(&carver.frontier);
    rp_array_free(&carver.halls);
    free(carver.in_frontier);
    rp_array_free(&field.tiles);
}
