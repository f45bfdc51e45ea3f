#include "physics/liquid/phases.h"

/* A node with less open area than this holds too few drops to tell its own fill, so it borrows from a neighbour. */
#define LEAST_ROOM 0.25f
#define WHOLE_ROOM 0.9f
#define FULL 0.5f
/* A node at a wall is liquid too if it and all its neighbours have the first fill, and one of them the second. */
#define DAMP 0.2f
#define SOAKED 0.75f
/* The suction at which liquid leaves a wall that air can reach, in cells of its own depth. */
#define MOST_SUCTION 0.6f
#define COHESION 0.2f     /* the share of that which grains bear, or the surface of a heap would flicker */
#define ATMOSPHERE 100.0f /* over its density, in m^2/s^2: the suction at which it leaves any wall */

enum { AIR_REACH = 3 };   /* cells along a wall, under a stream that is leaving it */
enum { PREFETCHED = 24 }; /* drops: a large flood is not in the cache */

static inline void add_amounts(RpNodeSums *sums, const RpLiquidNode *node, int index, int quadrant, RpQuad room) {
    sums[index].amounts[3] += room[0];
    sums[node->next[quadrant & 1]].amounts[3] += room[1];
    sums[node->next[RP_SIDE_BELOW + (quadrant >> 1)]].amounts[3] += room[2];
    sums[node->diagonal[quadrant]].amounts[3] += room[3];
}

static inline void splat_room(RpNodeSums *sums, const RpLiquidNode *node, int index) {
    if (node->cut) {
        for (int i = 0; i < 4; i++) add_amounts(sums, node, index, i, node->cut->room[node->part][i]);
        return;
    }
    for (int i = 0; i < 4; i++) {
        sums[node->next[i]].amounts += (RpQuad){0, 0, 0, 3 / 32.0f};
        sums[node->diagonal[i]].amounts += (RpQuad){0, 0, 0, 1 / 64.0f};
    }
    sums[index].amounts += (RpQuad){0, 0, 0, 9 / 16.0f};
}

static inline void splat_node(RpLiquidGrid *grid, int index, RpPoint corner) {
    const RpLiquidNode *node = &grid->nodes[index];
    const RpDrop *awake = grid->liquid->drops.items + grid->liquid->first_awake;
    const RpLiquidKind *kinds = grid->liquid->kinds.items;
    RpNodeSums *sums = grid->sums, own = {0};
    for (int i = grid->starts[index], end = grid->starts[index + 1]; i < end; i++) {
        const RpDrop *drop = &awake[grid->order[i]];
        int ahead = rp_min_int(i + PREFETCHED, grid->drop_count - 1);
        __builtin_prefetch(&awake[grid->order[ahead]]), __builtin_prefetch(&grid->drops[ahead], 1);
        RpVec at = {(float)(drop->position.x * grid->per_cell - corner.x),
                    (float)(drop->position.y * grid->per_cell - corner.y)};
        grid->drops[i] = *drop, grid->places[i] = at;
        int right = at.x >= 0.5f, top = at.y >= 0.5f;
        float beside = fabsf(at.x - 0.5f), over = fabsf(at.y - 0.5f), density = kinds[drop->kind].density;
        RpVec velocity = drop->velocity;
        RpQuad across = (RpQuad){1 - at.x, at.x, 1 - at.x, at.x} * (RpQuad){velocity.x, velocity.x, 1, 1} * density;
        RpQuad up = (RpQuad){1 - at.y, at.y, 1 - at.y, at.y} * (RpQuad){velocity.y, velocity.y, 1, 1} * density;
        RpQuad amounts = {1, density, density * density, 0}, far = amounts * beside, near = amounts - far;
        RpNodeSums *to_side = &sums[node->next[right]], *to_end = &sums[node->next[RP_SIDE_BELOW + top]];

        own.across += across * (1 - over), to_end->across += across * over;
        own.up += up * (1 - beside), to_side->up += up * beside;
        own.amounts += near * (1 - over), to_end->amounts += near * over;
        to_side->amounts += far * (1 - over), sums[node->diagonal[right + 2 * top]].amounts += far * over;
        own.own += (RpQuad){1, drop->pressure, drop->parting, kinds[drop->kind].repose > 0};
    }
    sums[index].across += own.across, sums[index].up += own.up;
    sums[index].amounts += own.amounts, sums[index].own = own.own;
}

static void splat_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker, (void)context;
    for (int index = tile->first_node; index < tile->end_node; index++)
        __builtin_prefetch(&grid->sums[index], 1), __builtin_prefetch(&grid->nodes[index]);
    for (int index = tile->first_node; index < tile->end_node; index++) {
        const RpLiquidNode *node = &grid->nodes[index];
        splat_room(grid->sums, node, index);
        splat_node(grid, index,
                   (RpPoint){tile->x * RP_TILE_SIDE + (node->cell & 7), tile->y * RP_TILE_SIDE + (node->cell >> 3)});
    }
}

void rp_splat_drops(RpLiquidGrid *grid) {
    grid->drops = RP_TAKE(grid->arena, RpDrop, grid->drop_count);
    grid->places = RP_TAKE(grid->arena, RpVec, grid->drop_count);
    rp_each_tile_by_color(grid, splat_tile, NULL);
}

static inline float room_of(const RpLiquidGrid *grid, int node) { return grid->sums[node].amounts[3]; }

static int roomiest_near(const RpLiquidGrid *grid, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    int best = index;
    for (int i = 0; i < 4; i++) best = room_of(grid, node->next[i]) > room_of(grid, best) ? node->next[i] : best;
    if (room_of(grid, best) >= LEAST_ROOM) return best;
    for (int i = 0; i < 4; i++)
        best = room_of(grid, node->diagonal[i]) > room_of(grid, best) ? node->diagonal[i] : best;
    return best;
}

static bool bears_on_grains(const RpLiquidGrid *grid, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    if (!grid->has_grains || !grid->slots[node->cut->walls[0]->body]) return false;
    for (int i = 0; i < 4; i++)
        if (rp_is_grains(grid, node->next[i]) || rp_is_grains(grid, node->diagonal[i])) return true;
    return false;
}

/* A wall hides part of a node's surroundings, and the rest would put the surface too high or low. So it is made up from
 * the roomier nodes at the same height. Under a body, grains would seem loose by that, and let it sink. */
static RpQuad levelled(const RpLiquidGrid *grid, int index, RpQuad amounts) {
    const int32_t *next = grid->nodes[index].next + (fabsf(grid->gravity.x) > fabsf(grid->gravity.y) ? 2 : 0);
    RpQuad a = grid->sums[next[0]].amounts, b = grid->sums[next[1]].amounts;
    float lack = rp_min(WHOLE_ROOM, rp_max(a[3], b[3])) - amounts[3];
    if (lack <= 0 || bears_on_grains(grid, index)) return amounts;
    RpQuad lender = a * rp_max(a[3] - amounts[3], 0) + b * rp_max(b[3] - amounts[3], 0);
    return amounts + lender * (lack / rp_max(lender[3], 1e-9f));
}

/* From its own drops, which were given exactly that; or if it has none, from its neighbours'. */
static float last_pressure(const RpLiquidGrid *grid, int index) {
    RpQuad own = grid->sums[index].own;
    if (own[0] == 0)
        for (int side = 0; side < RP_SIDES; side++) own += grid->sums[grid->nodes[index].next[side]].own;
    return own[0] > 0 ? own[1] / own[0] * RP_STEP : 0;
}

/* The momentum along x and y and the two masses, of all the nodes round one. */
static RpQuad motion_round(const RpLiquidGrid *grid, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    RpQuad across = {0}, up = {0};
    for (int i = 0; i < 4; i++) {
        across += grid->sums[node->next[i]].across + grid->sums[node->diagonal[i]].across;
        up += grid->sums[node->next[i]].up + grid->sums[node->diagonal[i]].up;
    }
    return (RpQuad){across[0] + across[1], up[0] + up[1], across[2] + across[3], up[2] + up[3]};
}

/* A sliver of a cell may be liquid with no drop near some side of it. At rest there, it would brake a moving vessel. */
static RpQuad borrow_for_slivers(const RpLiquidGrid *grid, int index, RpQuad velocities, RpQuad masses) {
    const RpLiquidNode *node = &grid->nodes[index];
    for (int side = 0; side < RP_SIDES; side++) {
        if (masses[side] > 0 || !(node->cut || grid->nodes[node->next[side]].cut)) continue;
        RpQuad motion = motion_round(grid, index) + motion_round(grid, node->next[side]);
        velocities[side] = motion[side >> 1] / (motion[2 + (side >> 1)] + 1e-30f);
    }
    return velocities;
}

/* A side takes the momentum that both its nodes have there. With none, it takes what they have at their far sides. */
static RpQuad velocities_at_sides(const RpLiquidGrid *grid, int index) {
    const RpNodeSums *sums = grid->sums, *own = &sums[index];
    const int32_t *next = grid->nodes[index].next;
    RpQuad left = sums[next[0]].across, right = sums[next[1]].across, below = sums[next[2]].up,
           above = sums[next[3]].up;
    RpQuadMask open = rp_quad_load(grid->nodes[index].open) > 0;
    RpQuad momenta = (RpQuad){own->across[0], own->across[1], own->up[0], own->up[1]} +
                     (RpQuad)(open & (RpQuadMask)(RpQuad){left[1], right[0], below[1], above[0]});
    RpQuad masses = (RpQuad){own->across[2], own->across[3], own->up[2], own->up[3]} +
                    (RpQuad)(open & (RpQuadMask)(RpQuad){left[3], right[2], below[3], above[2]});
    RpQuad far_momenta = (RpQuad){own->across[1], own->across[0], own->up[1], own->up[0]} +
                         (RpQuad){left[0], right[1], below[0], above[1]};
    RpQuad far_masses = (RpQuad){own->across[3], own->across[2], own->up[3], own->up[2]} +
                        (RpQuad){left[2], right[3], below[2], above[3]};
    momenta += 1e-6f * far_momenta, masses += 1e-6f * far_masses;
    return borrow_for_slivers(grid, index, momenta / (masses + 1e-30f), masses);
}

static void measure_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker, (void)context;
    RpQuad fall = rp_at_sides(grid->gravity) * RP_STEP;
    for (int index = tile->first_node; index < tile->end_node; index++) {
        RpQuad amounts = grid->sums[index].amounts;
        if (grid->nodes[index].cut) amounts = levelled(grid, index, amounts);
        if (amounts[3] < LEAST_ROOM) {
            RpQuad lender = grid->sums[roomiest_near(grid, index)].amounts;
            amounts += lender * ((LEAST_ROOM - amounts[3]) / rp_max(lender[3], 1e-3f));
        }
        bool is_sealed = rp_quad_sum(rp_quad_load(grid->nodes[index].open)) == 0;
        grid->fills[index] = is_sealed ? 0 : RP_DROP_AREA * amounts[0] / rp_max(amounts[3], LEAST_ROOM);
        grid->densities[index] = amounts[0] > 1e-6f ? amounts[1] / amounts[0] : 0;
        grid->pressures[index] = last_pressure(grid, index);
        grid->before[index] = velocities_at_sides(grid, index);
        grid->velocities[index] = grid->before[index] + fall;
    }
}

static bool was_parting(const RpLiquidGrid *grid, int index) {
    return 2 * grid->sums[index].own[2] > grid->sums[index].own[0];
}

/* Of a node at a wall, as the wall sees it. */
static RpQuad flow_past_wall(const RpLiquidGrid *grid, int index) {
    const RpCutCell *cut = grid->nodes[index].cut;
    RpVec wall = rp_solid_velocity(grid, cut->walls[0], rp_coupled_body(grid, cut->walls[0]->body)->start,
                                   rp_add(cut->corner, (RpVec){0.5f, 0.5f}));
    return rp_at_sides(rp_sub(rp_mean_of_sides(grid->before[index]), wall));
}

static bool touches_air(const RpLiquidGrid *grid, const int32_t neighbors[4]) {
    for (int i = 0; i < 4; i++)
        if (grid->fills[neighbors[i]] <= FULL || was_parting(grid, neighbors[i])) return true;
    return false;
}

/* The next node along the wall, the way that most of its liquid goes; or itself. */
static int downstream(const RpLiquidGrid *grid, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    RpQuad outflows = flow_past_wall(grid, index) * rp_quad_load(node->open) * (RpQuad){-1, 1, -1, 1};
    int next = index;
    float most = 0;
    for (int side = 0; side < RP_SIDES; side++)
        if (outflows[side] > most && grid->nodes[node->next[side]].cut) most = outflows[side], next = node->next[side];
    return next;
}

/* Whether it is running off an edge with air close by. One step of suction would turn it, so this cannot wait for the
 * pressure to be found. */
static bool is_leaving_wall(const RpLiquidGrid *grid, int index, float suction) {
    float needed = rp_outflow(&grid->nodes[index], flow_past_wall(grid, index)) * grid->cell_size;
    if (needed <= suction || grid->pressures[index] >= (needed - suction) * grid->densities[index]) return false;
    for (int i = 0; i < AIR_REACH; i++, index = downstream(grid, index))
        if (touches_air(grid, grid->nodes[index].next) || touches_air(grid, grid->nodes[index].diagonal)) return true;
    return false;
}

/* Grains bear no tension, and a liquid bears none at a wall once air has reached it. Each stays free for as long as it
 * keeps spreading. */
static bool is_parting(const RpLiquidGrid *grid, int index, float suction) {
    const RpLiquidNode *node = &grid->nodes[index];
    if (was_parting(grid, index) || (node->cut && is_leaving_wall(grid, index, suction))) return true;
    if (grid->pressures[index] >= -(node->cut ? 1 : COHESION) * suction * grid->densities[index]) return false;
    if (rp_is_grains(grid, index) || grid->pressures[index] < -ATMOSPHERE * RP_STEP * grid->densities[index])
        return true;
    return node->cut && touches_air(grid, node->next);
}

/* Drops may happen to be few in a sliver under the surface. As air it would be a spring that never stopped. */
static bool is_submerged(const RpLiquidGrid *grid, int index) {
    float least = grid->fills[index], most = 0;
    for (int side = 0; side < RP_SIDES; side++) {
        float fill = grid->fills[grid->nodes[index].next[side]];
        least = rp_min(least, fill), most = rp_max(most, fill);
    }
    return least > DAMP && most > SOAKED;
}

static void classify_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker, (void)context;
    float suction = MOST_SUCTION * rp_length(grid->gravity) * grid->cell_size * RP_STEP;
    for (int index = tile->first_node; index < tile->end_node; index++) {
        RpLiquidNode *node = &grid->nodes[index];
        bool is_full = grid->fills[index] > FULL || (node->cut && is_submerged(grid, index));
        node->parting = is_full && is_parting(grid, index, suction);
        node->phase = is_full && !node->parting ? RP_NODE_LIQUID : RP_NODE_AIR;
    }
}

void rp_find_liquid_nodes(RpLiquidGrid *grid) {
    grid->fills = RP_TAKE(grid->arena, float, grid->node_count);
    grid->densities = RP_TAKE(grid->arena, float, grid->node_count);
    grid->pressures = RP_TAKE(grid->arena, float, grid->node_count);
    grid->before = RP_TAKE(grid->arena, RpQuad, grid->node_count);
    grid->velocities = RP_TAKE(grid->arena, RpQuad, grid->node_count);
    rp_each_tile(grid, measure_tile, NULL);
    rp_each_tile(grid, classify_tile, NULL);
}
