/* From the grid back to the drops. Each is moved by the flow, and its own velocity takes the flow's change (FLIP) and a
 * little of the flow itself (PIC), which keeps noise down. */
#include "physics/liquid/phases.h"

#define PIC_SHARE 0.05f
/* For what is viscous or grains, which the grid alone can hold together. */
#define VISCOUS_PIC_SHARE 0.3f
#define GRAIN_PIC_SHARE 0.8f
#define WALL_PIC_SHARE 0.3f /* for slow liquid at a wall, where cells that come and go make the most noise */
#define CALMING_RATE 0.18f  /* 1/s, toward the velocity of its walls */
#define OPEN_ENOUGH 0.6f    /* of a side, for drops to take all of its flow */
/* A drop among enough of another liquid slips through it, as the grid has only one velocity for both. */
#define SLIP_TIME 0.1f
#define SLIP_SHARE 0.4f
/* So does one that is among too much air. */
#define SETTLING_TIME 0.04f
#define SETTLED_FILL 0.52f
#define MOST_SLIP 0.25f /* cells in a step */
/* Speeds in cells a second: below which drops may sleep, and at which grains are fully free to be evened out. */
#define CALM_SPEED 0.3f
#define LOOSE_SPEED 6.0f
/* Grains stay put if they are slower than the speed that their support takes from them in so many steps. The second
 * holds at the surface of a heap, and fades over so many cells. */
#define STICKING_SPEED 0.12f
#define OUTER_STICKING_SPEED 3.5f
#define OUTER_LAYER 7.0f
#define STEEP 0.6f          /* radians: past this repose the bulk's friction is at its most, so both of those grow */
#define STIRRING_SPEED 0.1f /* cells a second: the spread of a pool's walls' velocities */
/* Foam rises where the surface is thrown about by more than this, in m/s^2, and fades by so much in a step. */
#define FOAMING 25.0f
#define FOAM_FADE 3

/* Both by node. */
typedef struct Flow {
    RpQuad *moves, *changes;
} Flow;

static inline RpVec wall_velocity(const RpLiquidGrid *grid, const RpLiquidNode *node, int side, bool shift) {
    const RpSolid *wall = node->cut->walls[side];
    const RpCoupledBody *body = rp_coupled_body(grid, wall->body);
    return rp_solid_velocity(grid, wall, shift ? body->shift : body->velocity,
                             rp_add(node->cut->corner, (RpVec){0.5f, 0.5f}));
}

/* A closed side takes the node's mean flow, less what of that would go through the wall. So in part does a narrow one,
 * whose flow is fast because it has little mass, and would give whole drops energy that it never had. */
static void close_sides(RpLiquidGrid *grid, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    RpQuad open = rp_quad_load(node->open), fluxes = open * grid->velocities[index];
    RpVec normal = rp_direction((RpVec){open[0] - open[1], open[2] - open[3]}, (RpVec){0, 0});
    RpVec flow = {
        open[0] + open[1] > 0 ? (fluxes[0] + fluxes[1]) / (open[0] + open[1]) : wall_velocity(grid, node, 0, false).x,
        open[2] + open[3] > 0 ? (fluxes[2] + fluxes[3]) / (open[2] + open[3]) : wall_velocity(grid, node, 2, false).y};
    for (int side = 0; side < RP_SIDES; side++) {
        float own = open[side] / OPEN_ENOUGH;
        if (own >= 1) continue;
        float through = rp_dot(rp_sub(flow, wall_velocity(grid, node, side, false)), normal);
        grid->velocities[index][side] =
            rp_mix(rp_at_sides(rp_add_scaled(flow, normal, -through))[side], grid->velocities[index][side], own);
        grid->shifts[index][side] =
            rp_mix(rp_at_sides(wall_velocity(grid, node, side, true))[side], grid->shifts[index][side], own);
    }
}

/* Also ends a NaN. */
static inline RpQuad within_limits(RpQuad velocities) {
    RpQuadMask is_number = velocities == velocities; /* NOLINT(misc-redundant-expression) */
    return rp_quad_select(is_number, rp_quad_clamp(velocities, -RP_MAX_DROP_SPEED, RP_MAX_DROP_SPEED), (RpQuad){0});
}

/* Leaves in `support` the sum of its wet walls' velocities, and their number and squares. */
static void finish_flow(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    const Flow *flow = context;
    tile->support = (RpQuad){0};
    for (int i = tile->first_node; i < tile->end_node; i++) {
        const RpLiquidNode *node = &grid->nodes[i];
        if (node->cut && node->phase == RP_NODE_LIQUID) {
            RpVec wall = wall_velocity(grid, node, 0, false);
            tile->support += (RpQuad){wall.x, wall.y, 1, rp_dot(wall, wall)};
            tile->is_anchored |= rp_coupled_body(grid, node->cut->walls[0]->body)->inverses[0] == 0;
            close_sides(grid, i);
        }
        tile->has_liquid |= grid->has_grains && grid->sums[i].own[3] < grid->sums[i].own[0];
        grid->velocities[i] = within_limits(grid->velocities[i]);
        flow->moves[i] = within_limits(grid->velocities[i] + grid->shifts[i]);
        flow->changes[i] = grid->velocities[i] - grid->before[i] * (1 - PIC_SHARE);
    }
}

static void find_frames(RpLiquidGrid *grid) {
    RpQuad *sums = RP_TAKE_ZEROED(grid->arena, RpQuad, grid->pool_count);
    for (const RpTile *tile = grid->tiles; tile < grid->tiles + grid->tile_count; tile++) {
        sums[tile->pool] += tile->support;
        grid->pools[tile->pool].is_stirred |= tile->has_liquid;
        grid->pools[tile->pool].is_anchored |= tile->is_anchored;
    }
    float stirring = STIRRING_SPEED * grid->cell_size;
    for (int i = 0; i < grid->pool_count; i++) {
        RpLiquidPool *pool = &grid->pools[i];
        RpQuad means = sums[i] / rp_max(pool->wall_length = sums[i][2], 1);
        pool->frame = (RpVec){means[0], means[1]};
        pool->is_stirred |= means[3] - rp_dot(pool->frame, pool->frame) > stirring * stirring;
    }
}

/* Where a drop is among the sides of its node, of the node beside it and of the one over or under it. */
typedef struct Sampler {
    RpQuad own, other;
    int32_t node, beside, over;
} Sampler;

/* The neighbours whose flow its drops share. One that is a dead end would brake those that pass its mouth. */
static inline void find_sampled(const RpLiquidGrid *grid, int index, int32_t next[RP_SIDES]) {
    memcpy(next, grid->nodes[index].next, sizeof grid->nodes[index].next);
    if (!grid->tiles[grid->nodes[index].tile].solid_count) return;
    for (int side = 0; side < RP_SIDES; side++) {
        const RpLiquidNode *other = &grid->nodes[next[side]];
        const float *along = other->open + (side < RP_SIDE_BELOW ? RP_SIDE_BELOW : 0);
        if (other->cut && along[0] + along[1] == 0) next[side] = index;
    }
}

RP_INLINE Sampler sampler_at(const int32_t *next, int index, RpVec at) {
    float beside = fabsf(at.x - 0.5f), over = fabsf(at.y - 0.5f);
    RpQuad weights = {1 - at.x, at.x, 1 - at.y, at.y}, other = weights * (RpQuad){over, over, beside, beside};
    return (Sampler){weights - other, other, index, next[at.x >= 0.5f], next[RP_SIDE_BELOW + (at.y >= 0.5f)]};
}

RP_INLINE RpVec sample(const Sampler *sampler, const RpQuad *sides) {
    RpQuad over = sides[sampler->over], beside = sides[sampler->beside];
    RpQuad terms =
        sides[sampler->node] * sampler->own + (RpQuad){over[0], over[1], beside[2], beside[3]} * sampler->other;
    return (RpVec){terms[0] + terms[1], terms[2] + terms[3]};
}

/* In metres. With two liquids about, the variance of their densities tells how much there is of the other. */
static RpVec slip_of(const RpLiquidGrid *grid, int node, RpVec place, const RpDrop *drop) {
    float density = rp_drop_kind(grid->liquid, drop)->density;
    RpStencil stencil = rp_stencil(grid, node, place);
    RpQuad amounts = {0};
    for (int i = 0; i < 4; i++) amounts += grid->sums[stencil.nodes[i]].amounts * stencil.weights[i];
    float mean = amounts[1] / amounts[0], lighter = mean - density;
    float variance = rp_max(amounts[2] / amounts[0] - mean * mean, 0) + 1e-5f * mean * mean;
    float share = lighter * lighter / (lighter * lighter + variance);
    /* Where the heavier lies on top some slip sooner, or a level sheet of it could balance there. */
    RpVec kick = rp_mean_of_sides(grid->kicks[node]);
    float over = grid->densities[stencil.nodes[2]],
          rise = over > 0 ? (over - grid->densities[node]) * kick.y * (place.y - 0.5f) : 0;
    float least = rise > 0 && drop->shade < UINT8_MAX / 4 ? SLIP_SHARE / 8 : SLIP_SHARE;
    RpVec slip = rp_scale(kick, SLIP_TIME * lighter / rp_max(mean, density) * rp_clamp(10 * (share - least), 0, 1));
    float most = MOST_SLIP * grid->cell_size;
    return (RpVec){rp_clamp(slip.x, -most, most), rp_clamp(slip.y, -most, most)};
}

/* In metres. Above the surface a drop would otherwise ride on the kicks that are carried out into the air. */
static RpVec settling_of(const RpLiquidGrid *grid, int node, RpVec place) {
    RpStencil stencil = rp_stencil(grid, node, place);
    float fill = 0;
    for (int i = 0; i < 4; i++) fill += grid->fills[stencil.nodes[i]] * stencil.weights[i];
    RpVec move = rp_scale(rp_mean_of_sides(grid->kicks[node]), -SETTLING_TIME * rp_max(1 - fill / SETTLED_FILL, 0));
    return rp_scale(move, rp_min(MOST_SLIP * grid->cell_size / (rp_length(move) + 1e-30f), 1));
}

static int foam_of(const RpLiquidGrid *grid, int node) {
    if (grid->fills[node] > 0.9f) return 0;
    float jolt = rp_length(rp_mean_of_sides(grid->kicks[node])) / (FOAMING * RP_STEP);
    return (int)rp_clamp(128 * (jolt - 1), 0, 255);
}

/* Static friction, which has the same effect at any scale, and none on grains that are falling. It is far stronger in
 * the outer layers of a heap that nothing stirs, or the stream that builds it would flatten it. */
static float sticking_speed(const RpLiquidGrid *grid, const RpLiquidPool *pool, int node, float repose) {
    RpVec down = grid->gravity;
    int under = grid->nodes[node].next[fabsf(down.x) > fabsf(down.y) ? down.x > 0 : RP_SIDE_BELOW + (down.y > 0)];
    if (grid->pressures[node] < 0 || grid->pressures[under] <= 0) return 1e-9f;
    float support = rp_min(rp_length(rp_mean_of_sides(grid->kicks[node])), rp_length(down) * RP_STEP) + 1e-9f;
    float depth = grid->pressures[node] / (support * grid->densities[node] * grid->cell_size + 1e-30f);
    float steepness = rp_max(repose / STEEP, 1), more = steepness * steepness * steepness;
    /* The pressure is low over an opening too, but there it falls with depth. */
    bool is_in_heap = !pool->is_stirred && grid->pressures[under] >= grid->pressures[node];
    float inwardness = !is_in_heap ? 1 : rp_min(depth / (more * OUTER_LAYER), 1);
    return support * rp_mix(more * OUTER_STICKING_SPEED, STICKING_SPEED, inwardness);
}

/* Evening out the drops takes no account of friction, so it would slowly level a heap that ought to stand. */
static RpVec thick_move(const RpLiquidGrid *grid, const Sampler *sampler, RpDrop *drop, RpVec move,
                        const RpLiquidPool *pool) {
    RpVec flow = sample(sampler, grid->velocities), frame = pool->frame;
    float repose = rp_drop_kind(grid->liquid, drop)->repose;
    drop->velocity = rp_lerp(drop->velocity, flow, repose > 0 ? GRAIN_PIC_SHARE : VISCOUS_PIC_SHARE);
    if (repose <= 0) return move;
    float speed = rp_length(rp_sub(flow, frame)) / grid->cell_size,
          stuck = rp_clamp(2 - 2 * speed * grid->cell_size / sticking_speed(grid, pool, sampler->node, repose), 0, 1);
    drop->velocity = rp_lerp(drop->velocity, frame, stuck);
    return rp_lerp(rp_lerp(flow, move, rp_min(speed / LOOSE_SPEED, 1)), frame, stuck);
}

static bool is_spreading(const RpLiquidGrid *grid, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    RpVec wall = node->cut ? wall_velocity(grid, node, 0, false) : (RpVec){0, 0};
    return rp_outflow(node, grid->velocities[index] - rp_at_sides(wall)) > 0;
}

static void advect_node(const RpLiquidGrid *grid, const Flow *flow, const RpLiquidPool *pool, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    const RpLiquidKind *kinds = grid->liquid->kinds.items;
    RpDrop *moved = grid->liquid->drops.items + grid->liquid->first_awake;
    RpVec relative = rp_sub(rp_mean_of_sides(grid->velocities[index]), pool->frame);
    float slowness = pool->wall_length > 0 ? rp_calming_share(rp_dot(relative, relative)) : 0;
    float calming = CALMING_RATE * RP_STEP * slowness;
    bool is_at_wall = node->cut && node->phase != RP_NODE_AIR;
    RpVec drift = rp_scale(pool->frame, calming);
    float keep = 1 - PIC_SHARE - calming, pressure = grid->pressures[index] / RP_STEP;
    bool parting = node->parting && is_spreading(grid, index);
    int foam = foam_of(grid, index);
    int32_t sampled[RP_SIDES];
    find_sampled(grid, index, sampled);
    for (int i = grid->starts[index], end = grid->starts[index + 1]; i < end; i++) {
        RpDrop drop = grid->drops[i];
        Sampler sampler = sampler_at(sampled, index, grid->places[i]);
        RpVec move = sample(&sampler, flow->moves);
        drop.velocity = rp_add_scaled(rp_add(sample(&sampler, flow->changes), drift), drop.velocity, keep);
        if (grid->has_shear && !rp_is_runny(&kinds[drop.kind]))
            move = thick_move(grid, &sampler, &drop, move, pool);
        else if (is_at_wall)
            drop.velocity = rp_lerp(drop.velocity, sample(&sampler, grid->velocities), WALL_PIC_SHARE * slowness);
        if (grid->has_grains && kinds[drop.kind].repose > 0) {
            RpVec rolling = rp_rolling_of(grid, index, grid->places[i], kinds[drop.kind].repose);
            move = rp_add(move, rolling), drop.calm = rolling.x == 0 ? drop.calm : 0;
        }
        move = rp_scale(move, RP_STEP);
        if (grid->is_mixed && node->phase == RP_NODE_LIQUID)
            move = rp_add(move, slip_of(grid, index, grid->places[i], &drop));
        if (node->phase == RP_NODE_SURFACE && kinds[drop.kind].repose <= 0)
            move = rp_add(move, settling_of(grid, index, grid->places[i]));
        drop.position = rp_moved(drop.position, move);
        drop.pressure = pressure, drop.parting = parting;
        drop.foam = (uint8_t)rp_max_int(drop.foam - FOAM_FADE, foam);
        moved[i] = drop;
        if (!grid->has_grains) continue;
        RpVec gain = rp_add_scaled(rp_sub(drop.velocity, grid->drops[i].velocity), grid->gravity, -RP_STEP);
        grid->tiles[node->tile].gained += (RpQuad){gain.x, gain.y, 1, 0} * rp_drop_mass(grid->liquid, &drop);
    }
}

/* After the sweep, which stops what lies on a wall. */
static void count_calm(const RpLiquidGrid *grid, const RpTile *tile) {
    RpDrop *moved = grid->liquid->drops.items + grid->liquid->first_awake;
    float slow = CALM_SPEED * grid->cell_size;
    for (int i = grid->starts[tile->first_node]; i < grid->starts[tile->end_node]; i++) {
        const RpLiquidKind *kind = rp_drop_kind(grid->liquid, &moved[i]);
        /* A grain that sticks or a drop that is wedged has a velocity, but goes nowhere. */
        RpVec went = rp_scale(rp_between(grid->drops[i].position, moved[i].position), 1 / RP_STEP);
        float square = rp_dot(went, went);
        if (kind->repose <= 0)
            square =
                rp_min(square, rp_dot(moved[i].velocity, moved[i].velocity)) * (1 + 10 * rp_min(kind->viscosity, 10));
        moved[i].calm = (uint8_t)rp_calm_after(moved[i].calm, square < slow * slow);
    }
}

static void advect_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    for (int i = tile->first_node; i < tile->end_node; i++)
        if (grid->starts[i] < grid->starts[i + 1]) advect_node(grid, context, &grid->pools[tile->pool], i);
    if (tile->occupied) rp_sweep_drops(grid, tile, worker);
    if (rp_physics_settings(grid->physics)->sleep) count_calm(grid, tile);
}

/* Sticking, and the pressure on loose packing, give grains momentum that no wall pays for. Where one loose body carries
 * them that is taken back, or a cart of sand would drive itself. */
static void keep_momentum(const RpLiquidGrid *grid) {
    RpDrop *moved = grid->liquid->drops.items + grid->liquid->first_awake;
    const RpLiquidMemory *memory = grid->memory;
    const RpTile *end = grid->tiles + grid->tile_count;
    RpQuad *sums = RP_TAKE_ZEROED(grid->arena, RpQuad, grid->pool_count);
    int32_t *pools = RP_TAKE_ZEROED(grid->arena, int32_t, memory->bodies.count); /* one more than each body's */
    for (const RpTile *tile = grid->tiles; tile < end; tile++) {
        sums[tile->pool] += tile->gained;
        for (const RpSolid *solid = tile->solids; solid < tile->solids + tile->solid_count; solid++) {
            int slot = grid->slots[solid->body], last = pools[slot] - 1;
            RpQuad impulse = memory->bodies.items[slot].impulse;
            if (last == RP_NONE) sums[tile->pool] += (RpQuad){impulse[0], impulse[1], 0, 0};
            if (slot && last != RP_NONE && last != tile->pool)
                grid->pools[last].is_anchored = grid->pools[tile->pool].is_anchored = true;
            pools[slot] = tile->pool + 1;
        }
    }
    for (const RpTile *tile = grid->tiles; tile < end; tile++) {
        const RpLiquidPool *pool = &grid->pools[tile->pool];
        RpQuad sum = sums[tile->pool];
        if (pool->is_anchored || pool->is_stirred || pool->wall_length == 0) continue;
        for (int i = grid->starts[tile->first_node]; i < grid->starts[tile->end_node]; i++)
            moved[i].velocity = rp_add_scaled(moved[i].velocity, (RpVec){sum[0], sum[1]}, -1 / sum[2]);
    }
}

void rp_advect_drops(RpLiquidGrid *grid) {
    Flow flow = {RP_TAKE(grid->arena, RpQuad, grid->node_count), RP_TAKE(grid->arena, RpQuad, grid->node_count)};
    rp_each_tile(grid, finish_flow, &flow);
    find_frames(grid);
    rp_each_tile(grid, advect_tile, &flow);
    if (grid->has_grains) keep_momentum(grid);
}
