/* A heap's slope is set by the few grains that roll down its surface, a layer too thin for the grid. So the bulk is
 * given more friction than the angle of repose, and here grains roll wherever the surface is steeper than that angle.
 */
#include "base/trig.h"
#include "physics/liquid/phases.h"

#define BULK_MARGIN 0.11f /* radians */
#define MOST_BULK 0.8f    /* more friction than this would jam every funnel */
/* A rough surface is steeper here and there than on the whole, by this share. It was fitted to poured heaps. */
#define ROUGHNESS 0.2f
#define ROLLING_SPEED 3.0f /* times the root of gravity times a drop's size */
#define BURIED 0.8f        /* the fill at which a grain is too deep to roll */
#define FULL_EXCESS 0.25f  /* radians past the angle of repose, at which they roll fastest */
#define STEEPEST 1.45f     /* beyond this they fall instead */

enum { BLURS = 6 };

float rp_grain_friction(const RpLiquidKind *kind) {
    double angle = rp_min(kind->repose + rp_min(BULK_MARGIN, kind->repose / 2), rp_max(MOST_BULK, kind->repose));
    return (float)(rp_sin(angle) / rp_cos(angle));
}

static float grain_fill(const RpLiquidGrid *grid, int node) {
    RpQuad own = grid->sums[node].own;
    return rp_min(grid->fills[node], 1) * (own[0] > 0 ? own[3] / own[0] : 1);
}

static void find_gradients(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    RpVec *outward = context;
    for (int i = tile->first_node; i < tile->end_node; i++) {
        const int32_t *next = grid->nodes[i].next;
        RpVec fall = {grain_fill(grid, next[0]) - grain_fill(grid, next[1]),
                      grain_fill(grid, next[2]) - grain_fill(grid, next[3])};
        outward[i] = (RpVec){fall.x * (next[0] == i || next[1] == i ? 2.0f : 1),
                             fall.y * (next[2] == i || next[3] == i ? 2.0f : 1)};
    }
}

static void blur(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    RpVec *to = context;
    const RpVec *from = grid->normals;
    for (int i = tile->first_node; i < tile->end_node; i++) {
        const int32_t *next = grid->nodes[i].next;
        to[i] = rp_add(from[i], rp_add(rp_add(from[next[0]], from[next[1]]), rp_add(from[next[2]], from[next[3]])));
    }
}

void rp_find_heap_normals(RpLiquidGrid *grid) {
    RpVec *spare = RP_TAKE(grid->arena, RpVec, grid->node_count);
    grid->normals = RP_TAKE(grid->arena, RpVec, grid->node_count);
    rp_each_tile(grid, find_gradients, grid->normals);
    for (int i = 0; i < BLURS; i++) {
        RpVec *blurred = spare;
        rp_each_tile(grid, blur, blurred);
        spare = grid->normals, grid->normals = blurred;
    }
}

RpVec rp_rolling_of(const RpLiquidGrid *grid, int node, RpVec place, float repose) {
    const RpVec still = {0, 0};
    RpStencil stencil = rp_stencil(grid, node, place);
    float fill = 0;
    for (int i = 0; i < 4; i++) fill += grain_fill(grid, stencil.nodes[i]) * stencil.weights[i];
    if (fill > BURIED || grid->nodes[node].phase == RP_NODE_AIR) return still;
    RpVec normal = still, support = grid->pools[grid->tiles[grid->nodes[node].tile].pool].support;
    for (int i = 0; i < 4; i++) normal = rp_add_scaled(normal, grid->normals[stencil.nodes[i]], stencil.weights[i]);
    float sideways = rp_cross(support, normal), slope = (float)rp_atan2(fabsf(sideways), rp_dot(support, normal));
    float excess = rp_min((slope - repose * (1 + ROUGHNESS)) / FULL_EXCESS, 1);
    if (excess <= 0 || slope > STEEPEST) return still;
    float weight = rp_min(rp_length(support), rp_length(rp_mean_of_sides(grid->kicks[node])) / RP_STEP);
    float speed = ROLLING_SPEED * sqrtf(weight * grid->liquid->drop_size) * (0.2f + 0.8f * excess);
    return rp_scale(rp_left(rp_direction(normal, still)),
                    copysignf(rp_min(speed, 0.4f * grid->cell_size / RP_STEP), sideways));
}
