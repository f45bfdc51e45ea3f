/* Finds the pressure that keeps the flow from squeezing the liquid. The surface lies between nodes, where the fill is a
 * half (the ghost fluid method, after Enright and others). A second, rough solve moves crowded drops apart without
 * changing their velocities, so that the volume cannot drift (after Kugelstadt and others). */
#include "physics/liquid/phases.h"

#define NEAREST_SURFACE 0.05f /* in cells, to a liquid node's centre */
#define GIVE 1e-5f            /* keeps a sealed vessel's pressure finite */
/* The solve stops when the velocity is this near, in cells a second and as a share of the mean speed. */
#define TOLERANCE 0.02f
#define RELATIVE_TOLERANCE 0.005f
#define CROWDING_SHARE 0.5f /* that a step takes away */
/* Only flow makes drops crowd, and evening them out does work against gravity. So in liquid that is slower than this,
 * in cells a second, it slows too, down to this share. So does the packing of loose grains. */
#define CROWDING_SPEED 1.0f
#define LEAST_CROWDING 0.02f
#define FIXED_SHARE 0.2f /* of a pool's walls: with so many static, it does not travel */
#define FILM_ROOM 0.6f   /* a node with more is in no film */
#define MOST_PRESSURE 1e18f
/* Grains give way until their fill is this, or next to the air the second, by this share in a step. */
#define PACKED 0.92f
#define PACKED_AT_SURFACE 0.78f
#define PACKING_SHARE 0.2f

enum { MOST_ITERATIONS = 20, CROWDING_ITERATIONS = 2, LARGEST_POCKET = 64 };

static inline bool is_liquid(const RpLiquidGrid *grid, int node) { return grid->nodes[node].phase == RP_NODE_LIQUID; }

static inline RpPoissonPlace place_of(const RpTile *tile, const RpLiquidNode *node) {
    return (RpPoissonPlace){tile->x * RP_TILE_SIDE + (node->cell & 7), tile->y * RP_TILE_SIDE + (node->cell >> 3)};
}

static void number_unknowns(RpLiquidGrid *grid, RpPressureSystem *system) {
    int32_t counts[2] = {0};
    system->air_count = 0;
    for (int i = 0; i < grid->node_count; i++) {
        int cell = grid->nodes[i].cell;
        counts[(cell + (cell >> 3)) & 1] += is_liquid(grid, i);
        system->air[system->air_count] = i;
        system->air_count += !is_liquid(grid, i);
    }
    rp_multigrid_begin(&system->multigrid, grid->arena, grid->workers, counts[0] + counts[1], counts[0]);
    int32_t numbers[2] = {0, counts[0]};
    for (int i = 0; i < grid->node_count; i++) {
        int cell = grid->nodes[i].cell;
        if (is_liquid(grid, i)) system->nodes[system->unknowns[i] = numbers[(cell + (cell >> 3)) & 1]++] = i;
    }
    for (int i = 0; i < system->air_count; i++) {
        RpLiquidNode *node = &grid->nodes[system->air[i]];
        system->unknowns[system->air[i]] = RP_NONE;
        grid->pressures[system->air[i]] = 0;
        for (int side = 0; side < RP_SIDES; side++)
            if (is_liquid(grid, node->next[side])) node->phase = RP_NODE_SURFACE;
    }
}

static inline RpQuad gather(const float *values, const int32_t *at) {
    return (RpQuad){values[at[0]], values[at[1]], values[at[2]], values[at[3]]};
}

static inline RpQuadMask liquid_sides(const RpPressureSystem *system, const int32_t *next) {
    const int32_t *unknowns = system->unknowns;
    return (RpQuadMask){unknowns[next[0]], unknowns[next[1]], unknowns[next[2]], unknowns[next[3]]} >= 0;
}

static inline RpQuad where(RpQuadMask mask, RpQuad values) { return (RpQuad)(mask & (RpQuadMask)values); }

/* One over the mass, for each square metre of side, between a node and each neighbour or the surface before it. */
static inline RpQuad mobilities_of(const RpLiquidGrid *grid, const RpPressureSystem *system, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    RpQuadMask wet = liquid_sides(system, node->next), open = rp_quad_load(node->open) > 0;
    RpQuad fills = gather(grid->fills, node->next), densities = gather(grid->densities, node->next);
    float fill = grid->fills[index], density = grid->densities[index];
    if (node->phase != RP_NODE_LIQUID) {
        RpQuad depths = rp_quad_clamp(rp_quad_min(fills, rp_quad(1)) + (fill - 0.5f), NEAREST_SURFACE, 1);
        return where(wet, 1 / (densities * depths * grid->cell_size + 1e-30f));
    }
    RpQuad depths = rp_quad_clamp(rp_min(fill, 1) + (fills - 0.5f), NEAREST_SURFACE, 1);
    return where(open, 1 / (rp_quad_select(wet, (densities + density) / 2, density * depths) * grid->cell_size));
}

static inline RpQuad kicks_of(const RpLiquidGrid *grid, const RpPressureSystem *system, const float *pressures,
                              int index) {
    return (gather(pressures, grid->nodes[index].next) - pressures[index]) * (RpQuad){1, -1, 1, -1} *
           system->mobilities[index];
}

static void assemble_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    RpPressureSystem *system = context;
    RpPoissonLevel *level = system->multigrid.levels;
    RpQuad support = {0}, sides = {0}, energy = {0};
    for (int index = tile->first_node; index < tile->end_node; index++) {
        const RpLiquidNode *node = &grid->nodes[index];
        system->mobilities[index] = node->phase == RP_NODE_AIR ? (RpQuad){0} : mobilities_of(grid, system, index);
        if (node->phase != RP_NODE_LIQUID) continue;
        int32_t unknown = system->unknowns[index];
        RpQuad open = rp_quad_load(node->open), weights = system->mobilities[index] * open * grid->cell_size;
        RpQuadMask wet = liquid_sides(system, node->next);
        RpPoissonRow *row = &level->rows[unknown];
        row->weights = where(wet, weights);
        for (int side = 0; side < RP_SIDES; side++)
            row->next[side] = wet[side] ? system->unknowns[node->next[side]] : unknown;
        level->sinks[unknown] = rp_quad_sum(where(~wet, weights)) + GIVE / grid->densities[index];
        level->places[unknown] = place_of(tile, node);

        support += kicks_of(grid, system, grid->pressures, index) * open, sides += open;
        energy += grid->before[index] * grid->before[index] * grid->densities[index];
        tile->mass += grid->densities[index];
    }
    tile->support =
        (RpQuad){support[0] + support[1], support[2] + support[3], sides[0] + sides[1], sides[2] + sides[3]};
    tile->energy = rp_quad_sum(energy) / 2;
}

static void find_supports(RpLiquidGrid *grid) {
    RpQuad *sums = RP_TAKE_ZEROED(grid->arena, RpQuad, grid->pool_count);
    for (int i = 0; i < grid->tile_count; i++) sums[grid->tiles[i].pool] += grid->tiles[i].support;
    for (int i = 0; i < grid->pool_count; i++)
        grid->pools[i].support =
            (RpVec){sums[i][0] / (rp_max(sums[i][2], 1) * RP_STEP), sums[i][1] / (rp_max(sums[i][3], 1) * RP_STEP)};
}

void rp_begin_pressure(RpLiquidGrid *grid, RpPressureSystem *system) {
    RpArena *arena = grid->arena;
    system->unknowns = RP_TAKE(arena, int32_t, grid->node_count);
    system->nodes = RP_TAKE(arena, int32_t, grid->node_count);
    system->air = RP_TAKE(arena, int32_t, grid->node_count + 1);
    system->mobilities = RP_TAKE(arena, RpQuad, grid->node_count);
    system->air_kicks = RP_TAKE(arena, RpVec, grid->node_count);
    number_unknowns(grid, system);
    rp_each_tile(grid, assemble_tile, system);
    find_supports(grid);
}

/* How far the kick at each side speaks for the drops near it. At a narrow one it is large because it moves little. */
static inline RpQuad kick_weights(const RpLiquidGrid *grid, const RpPressureSystem *system, int index) {
    return where(system->mobilities[index] > 0,
                 rp_quad_min(rp_quad_load(grid->nodes[index].open) / RP_CLOSED_GAP, rp_quad(1)));
}

/* For the mean of a node's kicks along each axis: two sums, and then their weights. */
static inline RpQuad kick_sums(const RpLiquidGrid *grid, const RpPressureSystem *system, const RpQuad *kicks,
                               int index) {
    RpQuad weights = kick_weights(grid, system, index), own = kicks[index] * weights;
    return (RpQuad){own[0] + own[1], own[2] + own[3], weights[0] + weights[1], weights[2] + weights[3]};
}

/* From its own sides, and as far as those fall short, from its liquid neighbours'. */
static RpVec air_kick(const RpLiquidGrid *grid, const RpPressureSystem *system, const RpQuad *kicks, int index) {
    RpQuad own = kick_sums(grid, system, kicks, index), near = {0};
    for (int side = 0; side < RP_SIDES; side++)
        if (is_liquid(grid, grid->nodes[index].next[side]))
            near += kick_sums(grid, system, kicks, grid->nodes[index].next[side]);
    return (RpVec){own[0] / rp_max(own[2], 1) + rp_max(1 - own[2], 0) * near[0] / rp_max(near[2], 1),
                   own[1] / rp_max(own[3], 1) + rp_max(1 - own[3], 0) * near[1] / rp_max(near[3], 1)};
}

/* Drops at the surface reach into the air, so the air next to the liquid is kicked as the liquid is. */
static void extend_kicks(const RpLiquidGrid *grid, RpPressureSystem *system, RpQuad *kicks) {
    for (const int32_t *index = system->air; index < system->air + system->air_count; index++)
        if (grid->nodes[*index].phase == RP_NODE_SURFACE)
            system->air_kicks[*index] = air_kick(grid, system, kicks, *index);
    for (int i = 0; i < system->air_count; i++) {
        int index = system->air[i];
        const RpLiquidNode *node = &grid->nodes[index];
        bool has_own = node->phase == RP_NODE_SURFACE;
        RpQuad own = has_own ? rp_at_sides(system->air_kicks[index]) : (RpQuad){0};
        if (node->cut) kicks[index] += (own - kicks[index]) * (1 - kick_weights(grid, system, index));
        for (int side = 0; side < RP_SIDES; side++) {
            int next = node->next[side];
            if (grid->nodes[next].phase == RP_NODE_AIR) kicks[index][side] = own[side];
            if (grid->nodes[next].phase != RP_NODE_SURFACE) continue;
            float other = side < RP_SIDE_BELOW ? system->air_kicks[next].x : system->air_kicks[next].y;
            kicks[index][side] = has_own ? (own[side] + other) / 2 : other;
        }
    }
}

typedef struct KickJob {
    const RpPressureSystem *system;
    const float *pressures;
    RpQuad *kicks;
} KickJob;

static void kick_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    const KickJob *job = context;
    for (int i = tile->first_node; i < tile->end_node; i++)
        job->kicks[i] = kicks_of(grid, job->system, job->pressures, i);
}

/* `pressures` is 0 in the air. */
static RpQuad *find_kicks(RpLiquidGrid *grid, RpPressureSystem *system, const float *solution, float *pressures) {
    RpQuad *kicks = RP_TAKE(grid->arena, RpQuad, grid->node_count);
    for (int i = 0; i < system->multigrid.levels->count; i++)
        pressures[system->nodes[i]] = fabsf(solution[i]) < MOST_PRESSURE ? solution[i] : 0;
    rp_each_tile(grid, kick_tile, &(KickJob){system, pressures, kicks});
    extend_kicks(grid, system, kicks);
    return kicks;
}

static float tolerance_of(const RpLiquidGrid *grid) {
    float mass = 0, energy = 0;
    for (int i = 0; i < grid->tile_count; i++) mass += grid->tiles[i].mass, energy += grid->tiles[i].energy;
    float speed = TOLERANCE * grid->cell_size + RELATIVE_TOLERANCE * sqrtf(energy / rp_max(mass, 1e-30f));
    return speed * speed * mass * grid->cell_size * grid->cell_size;
}

/* Next to the air a node may well be short of drops. */
static bool is_inside(const RpLiquidGrid *grid, const RpPressureSystem *system, int node) {
    RpQuadMask wet = liquid_sides(system, grid->nodes[node].next);
    return wet[0] & wet[1] & wet[2] & wet[3];
}

/* The flow, in m^2/s, that loose grains can take in before they bear a load. */
static float slack_of(const RpLiquidGrid *grid, const RpPressureSystem *system, int node) {
    if (!grid->has_grains || !rp_is_grains(grid, node)) return 0;
    float slack = rp_max((is_inside(grid, system, node) ? PACKED : PACKED_AT_SURFACE) - grid->fills[node], 0) *
                  grid->sums[node].amounts[3];
    return PACKING_SHARE * slack * grid->cell_size * grid->cell_size / RP_STEP;
}

/* By unknown. */
typedef struct Sources {
    const RpPressureSystem *system;
    float *flow, *crowding, *guess;
} Sources;

static void find_sources(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    const Sources *sources = context;
    const RpPressureSystem *system = sources->system;
    float speed = sqrtf(tile->energy / rp_max(tile->mass, 1e-30f)) / grid->cell_size;
    float stir = rp_clamp(speed / CROWDING_SPEED, LEAST_CROWDING, 1);
    float rate = CROWDING_SHARE * stir * grid->cell_size * grid->cell_size / RP_STEP;
    for (int node = tile->first_node; node < tile->end_node; node++) {
        int unknown = system->unknowns[node];
        if (unknown == RP_NONE) continue;
        sources->guess[unknown] = grid->pressures[node];
        sources->flow[unknown] = GIVE / grid->densities[node] * grid->pressures[node] -
                                 rp_outflow(&grid->nodes[node], grid->velocities[node]) * grid->cell_size -
                                 slack_of(grid, system, node) * stir * stir;
        float excess = rp_clamp(grid->fills[node] - 1, is_inside(grid, system, node) ? -0.5f : 0, 0.5f);
        sources->crowding[unknown] = rate * (excess * grid->sums[node].amounts[3]);
    }
}

static bool meets_static(const RpLiquidGrid *grid, const RpLiquidNode *node) {
    for (int i = 0; node->cut && i < node->cut->solid_count; i++)
        if (!grid->slots[node->cut->solids[i]->body]) return true;
    return false;
}

/* In a corner or a film, a node's open sides and the outlines coupled to it do not quite close. Taking velocities there
 * against the mean of the pool's walls keeps a vessel that travels from pumping through the gap. What floats in a
 * fixed vessel is not one, and would pump by this. */
static void allow_for_travel(const RpLiquidGrid *grid, const RpPressureSystem *system, float *source) {
    const RpLiquidMemory *memory = grid->memory;
    RpQuad *frames = RP_TAKE_ZEROED(grid->arena, RpQuad, grid->pool_count);
    int32_t *at_walls = RP_TAKE(grid->arena, int32_t, grid->node_count), count = 0;
    for (const RpTile *tile = grid->tiles; tile < grid->tiles + grid->tile_count; tile++)
        for (int i = tile->first_node; tile->cut && i < tile->end_node; i++) {
            const RpLiquidNode *node = &grid->nodes[i];
            if (!node->cut || !is_liquid(grid, i)) continue;
            RpQuad motion = rp_coupled_body(grid, node->cut->walls[0]->body)->start;
            bool is_fixed = meets_static(grid, node);
            frames[tile->pool] += (RpQuad){motion[0], motion[1], is_fixed, 1};
            if (!is_fixed) at_walls[count++] = i;
        }
    for (int i = 0; i < grid->pool_count; i++) {
        frames[i] /= rp_max(frames[i][3], 1);
        frames[i] *= rp_max(1 - frames[i][2] / FIXED_SHARE, 0);
    }
    for (int i = 0; i < count; i++) {
        const RpLiquidNode *node = &grid->nodes[at_walls[i]];
        RpQuad frame = frames[grid->tiles[node->tile].pool];
        source[system->unknowns[at_walls[i]]] +=
            rp_outflow(node, rp_at_sides((RpVec){frame[0], frame[1]})) * grid->cell_size;
    }
    for (int i = 0; i < memory->couplings.count; i++) {
        const RpCoupling *coupling = &memory->couplings.items[i];
        const RpLiquidNode *node = &grid->nodes[system->nodes[coupling->unknown]];
        if (meets_static(grid, node)) continue;
        source[coupling->unknown] += rp_quad_sum(coupling->jacobian * frames[grid->tiles[node->tile].pool]);
    }
}

static void solve_flow(RpLiquidGrid *grid, RpPressureSystem *system, RpCoupledSolve solve) {
    RpLiquidMemory *memory = grid->memory;
    for (RpCoupling *coupling = memory->couplings.items; coupling < memory->couplings.items + memory->couplings.count;
         coupling++) {
        coupling->unknown = system->unknowns[coupling->unknown];
        solve.source[coupling->unknown] -=
            rp_quad_sum(coupling->jacobian * memory->bodies.items[coupling->body].velocity);
    }
    if (memory->couplings.count) allow_for_travel(grid, system, solve.source);
    solve.most_iterations = MOST_ITERATIONS, solve.tolerance = tolerance_of(grid);
    rp_solve_coupled(grid, &system->multigrid, solve);

    grid->kicks = find_kicks(grid, system, solve.solution, grid->pressures);
    for (int i = 0; i < grid->node_count; i++) grid->velocities[i] += grid->kicks[i];
    for (int i = 0; i < memory->bodies.count; i++) memory->bodies.items[i].velocity += memory->bodies.items[i].work;
    for (const RpCoupling *coupling = memory->couplings.items;
         coupling < memory->couplings.items + memory->couplings.count; coupling++)
        memory->bodies.items[coupling->body].impulse +=
            coupling->jacobian * grid->pressures[system->nodes[coupling->unknown]];
}

/* Drops that are crowded into a film must leave by its ends, and not hold a sinking body up. */
static bool is_squeezed(const RpLiquidGrid *grid, int node) {
    return grid->sums[node].amounts[3] < FILM_ROOM && rp_is_narrow(grid, node);
}

static void solve_crowding(RpLiquidGrid *grid, RpPressureSystem *system, RpCoupledSolve solve) {
    for (RpCoupling *coupling = grid->memory->couplings.items;
         coupling < grid->memory->couplings.items + grid->memory->couplings.count; coupling++)
        if (grid->memory->bodies.items[coupling->body].holds_still ||
            is_squeezed(grid, system->nodes[coupling->unknown]))
            coupling->jacobian = (RpQuad){0};
    solve.from_zero = true, solve.most_iterations = CROWDING_ITERATIONS;
    rp_solve_coupled(grid, &system->multigrid, solve);
    grid->shifts = find_kicks(grid, system, solve.solution, RP_TAKE_ZEROED(grid->arena, float, grid->node_count));
    for (int i = 0; i < grid->memory->bodies.count; i++)
        grid->memory->bodies.items[i].shift = grid->memory->bodies.items[i].work;
}

typedef enum { UNSEEN, SEARCHED, IN_POCKET, IN_POOL } Enclosure;

/* Marks the nodes that a liquid one leads to. They are a pocket if they are few, and none is at the surface. */
static void search_pocket(const RpLiquidGrid *grid, uint8_t *enclosures, int first) {
    int32_t found[LARGEST_POCKET + RP_SIDES] = {first};
    int count = 1;
    Enclosure verdict = IN_POCKET;
    enclosures[first] = SEARCHED;
    for (int i = 0; i < count && verdict == IN_POCKET; i++) {
        const RpLiquidNode *node = &grid->nodes[found[i]];
        for (int side = 0; side < RP_SIDES; side++) {
            int next = node->next[side];
            if (!is_liquid(grid, next) || enclosures[next] == IN_POOL)
                verdict = IN_POOL;
            else if (enclosures[next] == UNSEEN)
                enclosures[found[count++] = next] = SEARCHED;
        }
        if (count > LARGEST_POCKET) verdict = IN_POOL;
    }
    for (int i = 0; i < count; i++) enclosures[found[i]] = (uint8_t)verdict;
}

/* Multigrid takes every body for a fixed wall, so a pocket that bodies seal would seem to have no give at all, and each
 * would cost the solve an iteration. For multigrid alone, such a pocket gives as much as its bodies would. */
static void coarsen(RpLiquidGrid *grid, RpPressureSystem *system) {
    const RpLiquidMemory *memory = grid->memory;
    RpPoissonLevel *level = system->multigrid.levels;
    uint8_t *enclosures = RP_TAKE_ZEROED(grid->arena, uint8_t, memory->couplings.count ? grid->node_count : 0);
    float *gives = RP_TAKE(grid->arena, float, memory->couplings.count);
    for (int i = 0; i < memory->couplings.count; i++) {
        const RpCoupling *coupling = &memory->couplings.items[i];
        if (enclosures[coupling->unknown] == UNSEEN) search_pocket(grid, enclosures, coupling->unknown);
        RpQuad give = coupling->jacobian * coupling->jacobian * memory->bodies.items[coupling->body].inverses;
        gives[i] = enclosures[coupling->unknown] == IN_POCKET ? rp_quad_sum(give) : 0;
        level->sinks[system->unknowns[coupling->unknown]] += gives[i];
    }
    rp_multigrid_coarsen(&system->multigrid, grid->arena);
    for (int i = 0; i < memory->couplings.count; i++)
        level->diagonals[system->unknowns[memory->couplings.items[i].unknown]] -= gives[i];
}

void rp_solve_pressure(RpLiquidGrid *grid, RpPressureSystem *system) {
    int count = system->multigrid.levels->count;
    Sources sources = {system, RP_TAKE(grid->arena, float, count), RP_TAKE(grid->arena, float, count),
                       RP_TAKE(grid->arena, float, count)};
    rp_each_tile(grid, find_sources, &sources);
    coarsen(grid, system);
    solve_flow(grid, system, (RpCoupledSolve){sources.flow, .solution = sources.guess});
    solve_crowding(grid, system, (RpCoupledSolve){sources.crowding, .solution = sources.guess});
}
