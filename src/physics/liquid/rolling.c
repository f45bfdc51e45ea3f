/* A heap's slope is set by the few grains that roll down its surface, a layer too thin for the grid. So the bulk is
 * given more friction than the angle of repose, and here a grain rolls if it could leave the heap along that angle. */
#include "base/trig.h"
#include "physics/liquid/phases.h"

#define BULK_MARGIN 0.11f  /* radians */
#define MOST_BULK 0.8f     /* more friction than this would jam every funnel */
#define ROLLING_SPEED 3.0f /* times the root of gravity times a drop's size */
#define SURFACE_FILL 0.5f
#define CLEARANCE 0.2f /* in cells, that a grain needs from a shape */
/* Sums of the fill that is lacking at each cell along a grain's way: from which it rolls, and how much more before it
 * rolls fastest. */
#define LEAST_SHORTFALL 0.04f
#define FULL_SHORTFALL 0.25f
/* A rough heap is steeper here and there than on the whole, by so many radians and a share that grows with
 * its slope. Both were fitted to poured heaps. */
#define LEAST_ROUGHNESS 0.035f
#define ROUGHNESS 0.065f

enum { LOOKAHEAD = 10 }; /* cells */

float rp_grain_friction(const RpLiquidKind *kind) {
    double angle = rp_min(kind->repose + rp_min(BULK_MARGIN, kind->repose / 2), rp_max(MOST_BULK, kind->repose));
    return (float)(rp_sin(angle) / rp_cos(angle));
}

static float grain_fill(const RpLiquidGrid *grid, int node) {
    RpQuad own = grid->sums[node].own;
    return rp_min(grid->fills[node], 1) * (own[0] > 0 ? own[3] / own[0] : 1);
}

static float fill_at(const RpLiquidGrid *grid, int node, RpVec place) {
    RpStencil stencil = rp_stencil(grid, node, place);
    float fill = 0;
    for (int i = 0; i < 4; i++) fill += grain_fill(grid, stencil.nodes[i]) * stencil.weights[i];
    return fill;
}

/* Follows a place that has left its cell into the next. False if a shape is in the way. */
static bool follow(const RpLiquidGrid *grid, int *node, RpVec *place) {
    for (int axis = 0; axis < 2; axis++) {
        float *along = axis ? &place->y : &place->x;
        if (*along >= 0 && *along <= 1) continue;
        int next = grid->nodes[*node].next[2 * axis + (*along > 1)];
        if (next == *node) return false;
        *node = next, *along += *along > 1 ? -1 : 1;
    }
    const RpCutCell *cut = grid->nodes[*node].cut;
    RpVec normal;
    for (int i = 0; cut && i < cut->solid_count; i++)
        if (rp_solid_distance(cut->solids[i], rp_add(cut->corner, *place), &normal) < CLEARANCE) return false;
    return true;
}

/* By how much the grains fall short of a line from a place. */
static float shortfall_along(const RpLiquidGrid *grid, int node, RpVec place, RpVec way) {
    float most = 0, sum = -LEAST_SHORTFALL;
    for (int i = 0; i < LOOKAHEAD; i++) {
        place = rp_add(place, way);
        if (!follow(grid, &node, &place)) break;
        most = rp_max(most, sum += SURFACE_FILL - fill_at(grid, node, place));
    }
    return most;
}

static bool is_buried(const RpLiquidGrid *grid, int node) {
    const RpLiquidNode *own = &grid->nodes[node];
    for (int i = 0; i < 4; i++)
        if (grid->nodes[own->next[i]].phase != RP_NODE_LIQUID || grid->nodes[own->diagonal[i]].phase != RP_NODE_LIQUID)
            return false;
    return true;
}

RpVec rp_rolling_of(const RpLiquidGrid *grid, int node, RpVec place, float repose) {
    const RpVec still = {0, 0};
    if (grid->nodes[node].phase == RP_NODE_AIR || is_buried(grid, node)) return still;
    RpVec level = rp_left(rp_direction(grid->gravity, still));
    RpRot tilt = rp_rot(repose * (1 + ROUGHNESS * repose) + LEAST_ROUGHNESS);
    const RpVec ways[] = {rp_unrotate(tilt, level), rp_rotate(tilt, rp_neg(level))};
    float right = shortfall_along(grid, node, place, ways[0]), left = shortfall_along(grid, node, place, ways[1]);
    float excess = rp_min(rp_max(left, right) / FULL_SHORTFALL, 1);
    if (excess <= 0) return still;
    float weight = rp_min(rp_length(grid->gravity), rp_length(rp_mean_of_sides(grid->kicks[node])) / RP_STEP);
    float speed = ROLLING_SPEED * sqrtf(weight * grid->liquid->drop_size) * (0.2f + 0.8f * excess);
    return rp_scale(ways[left > right], rp_min(speed, 0.4f * grid->cell_size / RP_STEP));
}
