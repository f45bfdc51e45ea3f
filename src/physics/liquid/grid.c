#include "physics/liquid/grid.h"

#include "base/sort.h"

#define FIRST_COLUMN 0x0101010101010101u
#define LAST_COLUMN 0x8080808080808080u
#define DEEP 0.71f /* a cell whose centre is farther than this inside a solid is all solid */

enum { FEWEST_BUCKETS = 256, MOST_SPARE_LINKS = 32 };
enum { WET = 3 }; /* drops in and round a node */
/* Tiles share a colour in runs of eight along a row, which one thread takes in turn while they are in its cache. */
enum { RUN_SHIFT = 3 };

static int32_t *bucket_of(const RpLiquidGrid *grid, int32_t x, int32_t y) {
    uint32_t mask = (uint32_t)grid->bucket_count - 1;
    for (uint32_t at = ((uint32_t)x + (uint32_t)y * 0x85ebca6bu) * 0x9e3779b1u >> 8;; at++) {
        int32_t *bucket = &grid->buckets[at & mask];
        if (*bucket == RP_NONE || (grid->tiles[*bucket].x == x && grid->tiles[*bucket].y == y)) return bucket;
    }
}

const RpTile *rp_find_tile(const RpLiquidGrid *grid, int32_t x, int32_t y) {
    int32_t index = *bucket_of(grid, x, y);
    return index == RP_NONE ? NULL : &grid->tiles[index];
}

static void make_buckets(RpLiquidGrid *grid, int count) {
    grid->bucket_count = count;
    grid->buckets = memset(RP_TAKE(grid->arena, int32_t, count), 0xff, (size_t)count * sizeof(int32_t));
    for (int i = 0; i < grid->tile_count; i++) *bucket_of(grid, grid->tiles[i].x, grid->tiles[i].y) = i;
}

static int need_tile(RpLiquidGrid *grid, int32_t x, int32_t y) {
    int32_t *bucket = bucket_of(grid, x, y);
    if (*bucket != RP_NONE) return *bucket;
    rp_array_resize(&grid->memory->tiles, grid->tile_count + 1);
    grid->tiles = grid->memory->tiles.items;
    grid->tiles[grid->tile_count] = (RpTile){.x = x, .y = y};
    *bucket = grid->tile_count++;
    if (2 * grid->tile_count > grid->bucket_count) make_buckets(grid, 4 * grid->bucket_count);
    return grid->tile_count - 1;
}

/* Gives each drop its tile and cell, as one number. */
static void bin_drops(RpLiquidGrid *grid, int32_t *bins) {
    const RpDrop *drops = grid->liquid->drops.items + grid->liquid->first_awake;
    int32_t last_x = INT32_MIN, last_y = 0, tile = 0;
    uint64_t kinds[4] = {0};
    for (int i = 0, kind = RP_NONE; i < grid->drop_count; i++) {
        int32_t x = rp_floor_to_int(drops[i].position.x * grid->per_cell);
        int32_t y = rp_floor_to_int(drops[i].position.y * grid->per_cell);
        if ((x >> 3 != last_x) | (y >> 3 != last_y)) tile = need_tile(grid, last_x = x >> 3, last_y = y >> 3);
        int cell = (y & 7) * RP_TILE_SIDE + (x & 7);
        grid->tiles[tile].occupied |= (uint64_t)1 << cell;
        bins[i] = tile * RP_TILE_CELLS + cell;
        if (drops[i].kind != kind) kind = drops[i].kind, kinds[kind >> 6] |= (uint64_t)1 << (kind & 63);
    }
    for (int i = 0; i < grid->liquid->kinds.count; i++) {
        const RpLiquidKind *kind = &grid->liquid->kinds.items[i];
        if (!(kinds[i >> 6] >> (i & 63) & 1)) continue;
        grid->is_mixed |= kind->density != rp_drop_kind(grid->liquid, drops)->density;
        grid->has_grains |= kind->repose > 0;
        grid->has_shear |= !rp_is_runny(kind);
    }
}

static void activate_cells(RpLiquidGrid *grid) {
    for (int i = 0, count = grid->tile_count; i < count; i++) {
        uint64_t cells = grid->tiles[i].occupied;
        const uint64_t columns[3] = {(cells & FIRST_COLUMN) << 7,
                                     cells | (cells & ~LAST_COLUMN) << 1 | (cells & ~FIRST_COLUMN) >> 1,
                                     (cells & LAST_COLUMN) >> 7};
        for (int x = 0; x < 3; x++) {
            const uint64_t rows[3] = {columns[x] << 56, columns[x] | columns[x] << 8 | columns[x] >> 8,
                                      columns[x] >> 56};
            for (int y = 0; y < 3; y++) {
                if (!rows[y]) continue;
                int tile = need_tile(grid, grid->tiles[i].x + x - 1, grid->tiles[i].y + y - 1);
                grid->tiles[tile].active |= rows[y];
            }
        }
    }
}

/* Row by row, so that every pass runs through memory in order. Returns each tile's new index. A radix sort, on the low
 * bytes only: tiles that are 256 apart are in no cache together, in any order. */
static int32_t *sort_tiles(RpLiquidGrid *grid) {
    int count = grid->tile_count;
    int32_t *keys = RP_TAKE(grid->arena, int32_t, count), *by_x = RP_TAKE(grid->arena, int32_t, count);
    int32_t *by_y = RP_TAKE(grid->arena, int32_t, count), starts[257];
    RpTile *tiles = memcpy(RP_TAKE(grid->arena, RpTile, count), grid->tiles, (size_t)count * sizeof *tiles);
    for (int i = 0; i < count; i++) keys[i] = tiles[i].x & 255;
    rp_sort_by_key(keys, count, 256, starts, by_x);
    for (int i = 0; i < count; i++) keys[i] = tiles[by_x[i]].y & 255;
    rp_sort_by_key(keys, count, 256, starts, by_y);
    for (int i = 0; i < count; i++) grid->tiles[i] = tiles[by_x[by_y[i]]], keys[by_x[by_y[i]]] = i;
    make_buckets(grid, grid->bucket_count);
    return keys;
}

static int root_of(RpTile *tiles, int tile) {
    while (tiles[tile].pool != tile) tile = tiles[tile].pool = tiles[tiles[tile].pool].pool;
    return tile;
}

static void unite(RpTile *tiles, int a, int b) {
    if (b == RP_NONE) return;
    a = root_of(tiles, a), b = root_of(tiles, b);
    tiles[rp_max_int(a, b)].pool = rp_min_int(a, b);
}

static void relate_tiles(RpLiquidGrid *grid) {
    RpTile *tiles = grid->tiles;
    int32_t *colors = RP_TAKE(grid->arena, int32_t, grid->tile_count);
    for (int i = 0; i < grid->tile_count; i++) tiles[i].pool = i;
    for (int i = 0; i < grid->tile_count; i++) {
        tiles[i].right = *bucket_of(grid, tiles[i].x + 1, tiles[i].y);
        tiles[i].above = *bucket_of(grid, tiles[i].x, tiles[i].y + 1);
        unite(tiles, i, tiles[i].right);
        unite(tiles, i, tiles[i].above);
        colors[i] = (tiles[i].x >> RUN_SHIFT & 1) + 2 * (tiles[i].y & 1);
    }
    /* A tile's parent comes before it, and so has its number already. */
    for (int i = 0; i < grid->tile_count; i++)
        tiles[i].pool = tiles[i].pool == i ? grid->pool_count++ : tiles[tiles[i].pool].pool;
    grid->pools = RP_TAKE_ZEROED(grid->arena, RpLiquidPool, grid->pool_count);
    grid->colored = RP_TAKE(grid->arena, int32_t, grid->tile_count);
    rp_sort_by_key(colors, grid->tile_count, RP_TILE_COLORS, grid->color_starts, grid->colored);
}

typedef struct TileRun {
    RpLiquidGrid *grid;
    RpTileJob *job;
    void *context;
    const int32_t *list;
    int count;
} TileRun;

/* The first place in a colour's list, from this one on, at which a run starts. Those that the sort
 * has mingled count as one. */
static int start_of_run(const TileRun *run, int at) {
    for (; run->list && at > 0 && at < run->count; at++) {
        const RpTile *tile = &run->grid->tiles[run->list[at]], *before = &run->grid->tiles[run->list[at - 1]];
        if ((tile->y ^ before->y) & 255 || (tile->x ^ before->x) >> RUN_SHIFT & 255 >> RUN_SHIFT) break;
    }
    return at;
}

static void run_tiles(void *context, int first, int end, int worker) {
    const TileRun *run = context;
    for (int i = start_of_run(run, first), last = start_of_run(run, end); i < last; i++)
        run->job(run->grid, &run->grid->tiles[run->list ? run->list[i] : i], &run->grid->memory->workers[worker],
                 run->context);
}

void rp_each_tile(RpLiquidGrid *grid, RpTileJob *job, void *context) {
    rp_workers_run(grid->workers, run_tiles, &(TileRun){grid, job, context, NULL, grid->tile_count}, grid->tile_count,
                   2 * RP_TILES_PER_JOB);
}

void rp_each_tile_by_color(RpLiquidGrid *grid, RpTileJob *job, void *context) {
    for (const int32_t *start = grid->color_starts; start < grid->color_starts + RP_TILE_COLORS; start++)
        rp_workers_run(grid->workers, run_tiles,
                       &(TileRun){grid, job, context, grid->colored + start[0], start[1] - start[0]},
                       start[1] - start[0], RP_TILES_PER_JOB);
}

/* The cells of a tile that a solid is near, may touch, and fills. */
typedef struct Footprint {
    uint64_t near, touched, filled;
} Footprint;

static uint64_t bits_of(RpQuadMask mask) {
    mask &= (RpQuadMask){1, 2, 4, 8};
    return (uint64_t)(mask[0] | mask[1] | mask[2] | mask[3]);
}

static Footprint footprint_of(const RpSolid *solid, uint64_t active) {
    Footprint print = {0};
    int left = (int)rp_clamp(solid->low.x - RP_CLOSED_GAP, 0, 8),
        right = (int)rp_clamp(solid->high.x + RP_CLOSED_GAP + 1, 0, 8);
    int bottom = (int)rp_clamp(solid->low.y - RP_CLOSED_GAP, 0, 8),
        top = (int)rp_clamp(solid->high.y + RP_CLOSED_GAP + 1, 0, 8);
    active &= FIRST_COLUMN * (((1u << right) - 1) & ~((1u << left) - 1));
    for (int cell = bottom * RP_TILE_SIDE; cell < top * RP_TILE_SIDE; cell += 4) {
        if (!(active >> cell & 15)) continue;
        RpQuad x = (RpQuad){0.5f, 1.5f, 2.5f, 3.5f} + (float)(cell & 7);
        RpQuad distances = rp_solid_distances(solid, x, (float)(cell >> 3) + 0.5f, 0.5f);
        print.near |= bits_of(distances < RP_CLOSED_GAP) << cell;
        print.touched |= bits_of(distances < RP_SOLID_SKIN) << cell;
        print.filled |= bits_of(distances < -2 * DEEP) << cell;
    }
    return (Footprint){print.near & active, print.touched & active, print.filled & active};
}

static Footprint *place_solids(const RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker) {
    RpPoint origin = rp_tile_origin(grid, tile);
    double side = (double)RP_TILE_SIDE * grid->cell_size;
    worker->found.count = 0;
    rp_find_solid_hulls(
        grid->physics,
        rp_box_around((RpPoint){origin.x + side / 2, origin.y + side / 2}, side / 2 + grid->cell_size / 2),
        &worker->found);
    int count = tile->hull_count = worker->found.count;
    if (!count) return NULL;
    tile->hulls = memcpy(RP_TAKE(&worker->arena, int32_t, count), worker->found.items, (size_t)count * sizeof(int32_t));
    RpSolid *solids = RP_TAKE(&worker->arena, RpSolid, count);
    Footprint *prints = RP_TAKE(&worker->arena, Footprint, count);
    for (int i = 0; i < count; i++) {
        const RpPhysics *physics = grid->physics;
        const RpBody *body = rp_body(physics, rp_body_at(physics, rp_body_of_hull(physics, tile->hulls[i])));
        if (rp_is_porous(grid, rp_body_of_hull(physics, tile->hulls[i]))) continue;
        rp_solid_place(&solids[tile->solid_count], physics, tile->hulls[i], rp_body_pose(body), origin, grid->per_cell);
        prints[tile->solid_count] = footprint_of(&solids[tile->solid_count], tile->active);
        tile->solid_count += prints[tile->solid_count].near != 0;
    }
    tile->solids = solids;
    return prints;
}

/* Leaves the number of its nodes in `end_node`. A drop inside a solid gets a node that leads nowhere. */
static void cut_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)context;
    const Footprint *prints = place_solids(grid, tile, worker);
    Footprint all = {0};
    for (int i = 0; i < tile->solid_count; i++) {
        all.touched |= prints[i].touched | (all.near & prints[i].near);
        all.near |= prints[i].near, all.filled |= prints[i].filled;
    }
    tile->active &= ~all.filled | tile->occupied;
    if (all.touched) tile->cuts = RP_TAKE(&worker->arena, const RpCutCell *, RP_TILE_CELLS);
    memset(tile->nodes, 0xff, sizeof tile->nodes);
    for (uint64_t left = tile->active; left; left &= left - 1) {
        int cell = __builtin_ctzll(left), parts = 1;
        if (all.touched >> cell & 1) {
            const RpSolid *near[RP_MAX_CELL_SOLIDS];
            int count = 0;
            for (int i = 0; i < tile->solid_count && count < RP_MAX_CELL_SOLIDS; i++)
                if (prints[i].near >> cell & 1) near[count++] = &tile->solids[i];
            const RpCutCell *cut = tile->cuts[cell] = rp_cut_cell(&worker->arena, rp_cell_corner(cell), near, count);
            tile->cut |= (uint64_t)(cut != NULL) << cell;
            if (cut) parts = rp_max_int(cut->part_count, tile->occupied >> cell & 1);
        }
        if (parts) tile->nodes[cell] = (int16_t)tile->end_node;
        tile->active &= ~((uint64_t)!parts << cell);
        tile->end_node += parts;
    }
}

static void make_nodes(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker, (void)context;
    for (uint64_t left = tile->active; left; left &= left - 1) {
        int cell = __builtin_ctzll(left);
        const RpCutCell *cut = rp_tile_cut(tile, cell);
        for (int part = 0; part == 0 || (cut && part < cut->part_count); part++) {
            int32_t index = tile->first_node + tile->nodes[cell] + part;
            grid->nodes[index] = (RpLiquidNode){.next = {index, index, index, index},
                                                .cut = cut,
                                                .tile = (int32_t)(tile - grid->tiles),
                                                .cell = (uint8_t)cell,
                                                .part = (uint8_t)part};
            grid->sums[index] = (RpNodeSums){0};
        }
    }
}

typedef struct RpNodeLink {
    int32_t a, b;
    int side; /* of the first */
    float open;
} RpNodeLink;

static inline void link_nodes(RpLiquidNode *nodes, RpNodeLink link) {
    nodes[link.a].next[link.side] = link.b, nodes[link.b].next[link.side ^ 1] = link.a;
    nodes[link.a].open[link.side] = nodes[link.b].open[link.side ^ 1] = link.open;
}

static RpNodeLink unlink_side(RpLiquidNode *nodes, int32_t node, int side) {
    RpNodeLink link = {node, nodes[node].next[side], side, nodes[node].open[side]};
    if (link.b != node) nodes[link.b].next[side ^ 1] = link.b, nodes[link.b].open[side ^ 1] = 0;
    nodes[node].next[side] = node, nodes[node].open[side] = 0;
    return link;
}

static void keep_spare(RpTile *tile, RpLiquidWorker *worker, RpNodeLink link) {
    if (link.open <= 0 || tile->spare_link_count == MOST_SPARE_LINKS) return;
    if (!tile->spare_links) tile->spare_links = RP_TAKE(&worker->arena, RpNodeLink, MOST_SPARE_LINKS);
    tile->spare_links[tile->spare_link_count++] = link;
}

/* A node has one neighbour at each side: where it could have two, the wider way wins. */
static void link_cut_cells(RpLiquidNode *nodes, RpTile *tile, RpLiquidWorker *worker, RpNodeLink firsts) {
    static const RpOpening whole = {0, 1, 0};
    const RpCutCell *cut_a = nodes[firsts.a].cut, *cut_b = nodes[firsts.b].cut;
    int side = firsts.side;
    for (int i = 0; i < (cut_a ? cut_a->opening_counts[side] : 1); i++)
        for (int j = 0; j < (cut_b ? cut_b->opening_counts[side ^ 1] : 1); j++) {
            RpOpening from = cut_a ? cut_a->openings[side][i] : whole,
                      to = cut_b ? cut_b->openings[side ^ 1][j] : whole;
            RpNodeLink link = {firsts.a + from.part, firsts.b + to.part, side,
                               rp_min(from.high, to.high) - rp_max(from.low, to.low)};
            if (link.open <= 0) continue;
            if (nodes[link.a].next[side] == link.b) link.open += unlink_side(nodes, link.a, side).open;
            if (link.open <= nodes[link.a].open[side] || link.open <= nodes[link.b].open[side ^ 1]) {
                keep_spare(tile, worker, link);
                continue;
            }
            keep_spare(tile, worker, unlink_side(nodes, link.a, side));
            keep_spare(tile, worker, unlink_side(nodes, link.b, side ^ 1));
            link_nodes(nodes, link);
        }
}

static inline void link_cells(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, int cell, const RpTile *other,
                              int next, int side) {
    if (!(other->active >> next & 1)) return;
    RpNodeLink link = {tile->first_node + tile->nodes[cell], other->first_node + other->nodes[next], side, 1};
    if ((tile->cut >> cell | other->cut >> next) & 1)
        link_cut_cells(grid->nodes, tile, worker, link);
    else
        link_nodes(grid->nodes, link);
}

static void link_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)context;
    for (uint64_t left = tile->active; left; left &= left - 1) {
        int cell = __builtin_ctzll(left);
        if ((cell & 7) < 7)
            link_cells(grid, tile, worker, cell, tile, cell + 1, RP_SIDE_RIGHT);
        else if (tile->right != RP_NONE)
            link_cells(grid, tile, worker, cell, &grid->tiles[tile->right], cell - 7, RP_SIDE_RIGHT);
        if (cell < 56)
            link_cells(grid, tile, worker, cell, tile, cell + 8, RP_SIDE_ABOVE);
        else if (tile->above != RP_NONE)
            link_cells(grid, tile, worker, cell, &grid->tiles[tile->above], cell - 56, RP_SIDE_ABOVE);
    }
}

/* Counts the drops in a node and in its neighbours, but for the one at a side. */
static int wetness(const RpLiquidGrid *grid, int32_t node, int but) {
    int count = grid->starts[node + 1] - grid->starts[node];
    for (int side = 0; side < RP_SIDES; side++) {
        int32_t next = grid->nodes[node].next[side];
        if (side != but && next != node) count += grid->starts[next + 1] - grid->starts[next];
    }
    return rp_min_int(count, WET);
}

/* The way that loses is a wall. At the end of a plank that would dam the liquid on top for the sake of the air beneath,
 * so there the wetter way wins. */
static void prefer_wet_links(RpLiquidGrid *grid) {
    for (const RpTile *tile = grid->tiles; tile < grid->tiles + grid->tile_count; tile++)
        for (int i = 0; i < tile->spare_link_count; i++) {
            RpNodeLink link = tile->spare_links[i];
            if (grid->nodes[link.a].next[link.side] == link.a)
                link = (RpNodeLink){link.b, link.a, link.side ^ 1, link.open};
            int32_t rival = grid->nodes[link.a].next[link.side], back = link.side ^ 1;
            if (grid->nodes[link.b].next[back] != link.b || wetness(grid, link.b, back) <= wetness(grid, rival, back))
                continue;
            unlink_side(grid->nodes, link.a, link.side);
            link_nodes(grid->nodes, link);
        }
}

/* Only along open links, so that nothing is ever shared through a wall. */
static void find_diagonals(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker, (void)context;
    RpLiquidNode *nodes = grid->nodes;
    for (int index = tile->first_node; index < tile->end_node; index++)
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            int sideways = quadrant & 1, upright = RP_SIDE_BELOW + (quadrant >> 1);
            int32_t beside = nodes[index].next[sideways], over = nodes[index].next[upright];
            int32_t across = nodes[beside].next[upright];
            nodes[index].diagonal[quadrant] = beside == index    ? over
                                              : across != beside ? across
                                              : over == index    ? beside
                                                                 : nodes[over].next[sideways];
        }
}

static inline int node_in(const RpLiquidGrid *grid, const RpTile *tile, int cell, RpPoint point) {
    const RpCutCell *cut = rp_tile_cut(tile, cell);
    int node = tile->first_node + tile->nodes[cell];
    if (!cut || cut->part_count < 2) return node;
    RpVec at = rp_scale(rp_between(rp_tile_origin(grid, tile), point), (float)grid->per_cell);
    return node + rp_cut_cell_part(cut, at, true);
}

int rp_find_node(const RpLiquidGrid *grid, RpPoint point, RpVec *place) {
    int32_t x = rp_floor_to_int(point.x * grid->per_cell), y = rp_floor_to_int(point.y * grid->per_cell);
    const RpTile *tile = rp_find_tile(grid, x >> 3, y >> 3);
    int cell = (y & 7) * RP_TILE_SIDE + (x & 7);
    *place = (RpVec){(float)(point.x * grid->per_cell - x), (float)(point.y * grid->per_cell - y)};
    return tile && tile->active >> cell & 1 ? node_in(grid, tile, cell, point) : RP_NONE;
}

static void sort_drops(RpLiquidGrid *grid, int32_t *bins, const int32_t *indices) {
    const RpDrop *drops = grid->liquid->drops.items + grid->liquid->first_awake;
    for (int i = 0; i < grid->drop_count; i++)
        bins[i] = node_in(grid, &grid->tiles[indices[bins[i] >> 6]], bins[i] & 63, drops[i].position);
    grid->starts = RP_TAKE(grid->arena, int32_t, grid->node_count + 1);
    grid->order = RP_TAKE(grid->arena, int32_t, grid->drop_count);
    rp_sort_by_key(bins, grid->drop_count, grid->node_count, grid->starts, grid->order);
}

void rp_build_liquid_grid(RpLiquidGrid *grid) {
    grid->drop_count = grid->liquid->drops.count - grid->liquid->first_awake;
    int32_t *bins = RP_TAKE(grid->arena, int32_t, grid->drop_count);
    make_buckets(grid, FEWEST_BUCKETS);
    bin_drops(grid, bins);
    activate_cells(grid);
    const int32_t *indices = sort_tiles(grid);
    relate_tiles(grid);

    rp_each_tile(grid, cut_tile, NULL);
    for (RpTile *tile = grid->tiles; tile < grid->tiles + grid->tile_count; tile++) {
        tile->first_node = grid->node_count;
        tile->end_node = grid->node_count += tile->end_node;
    }
    grid->nodes = RP_TAKE(grid->arena, RpLiquidNode, grid->node_count);
    grid->sums = RP_TAKE(grid->arena, RpNodeSums, grid->node_count);
    rp_each_tile(grid, make_nodes, NULL);
    rp_each_tile(grid, link_tile, NULL);
    sort_drops(grid, bins, indices);
    prefer_wet_links(grid);
    rp_each_tile(grid, find_diagonals, NULL);
}
