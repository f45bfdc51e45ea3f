/* A film is the gap between a body that can move and another shape, while it is too narrow for drops to be sure to have
 * entered. One that opens only on liquid is liquid too. As air it would suck, and hold wood to the bottom. */
#include "physics/liquid/phases.h"

/* In cells: the widest film, and the narrowest that drops fit in. */
#define WIDEST 1.0f
#define ROOMY 0.5f
#define LEAST_FILL 0.55f
#define OVER_RELAXATION 1.6f
#define LEAST_OPENING 0.3f /* square cells a second, at a node whose flow is resumed */

enum { SWEEPS = 12 };

typedef enum { UNKNOWN, OPEN, NARROW, WIDE } Width;

typedef struct Survey {
    RpLiquidGrid *grid;
    uint8_t *widths; /* by node */
    bool *is_seen;
} Survey;

static Width measure_width(const RpLiquidGrid *grid, const RpLiquidNode *node) {
    if (!node->cut) return OPEN;
    const RpTile *tile = &grid->tiles[node->tile];
    /* The cell's centre may be on the far side of a thin wall. */
    RpVec inside = rp_cut_cell_point(node->cut, node->part), normal, other_normal;
    float least = WIDEST;
    for (int i = 0; i < node->cut->solid_count; i++) {
        const RpSolid *solid = node->cut->solids[i];
        float distance = rp_solid_distance(solid, inside, &normal);
        for (const RpSolid *other = tile->solids; other < tile->solids + tile->solid_count; other++) {
            if (grid->slots[other->body] == grid->slots[solid->body]) continue;
            float gap = distance + rp_solid_distance(other, inside, &other_normal);
            if (gap > 0 && gap < least && rp_dot(normal, other_normal) < RP_OPPOSED) least = gap;
        }
    }
    return least < ROOMY ? NARROW : least < WIDEST ? WIDE : OPEN;
}

bool rp_is_narrow(const RpLiquidGrid *grid, int node) { return measure_width(grid, &grid->nodes[node]) != OPEN; }

static bool is_film(const Survey *survey, int node) {
    if (survey->widths[node] == UNKNOWN)
        survey->widths[node] = (uint8_t)measure_width(survey->grid, &survey->grid->nodes[node]);
    return survey->widths[node] != OPEN;
}

static bool is_over_surface(const RpLiquidGrid *grid, int node, int source) {
    RpVec way = rp_between(rp_node_center(grid, source), rp_node_center(grid, node));
    float deeper = rp_dot(way, grid->gravity) * grid->densities[source] * grid->cell_size * RP_STEP;
    return deeper < 0 && grid->pressures[source] + deeper < 0;
}

/* Lists the film that a node is in. Returns a node of the liquid that it opens on, unless it opens on air as well. */
static int trace_film(const Survey *survey, int32_t *film, int *count) {
    const RpLiquidGrid *grid = survey->grid;
    int source = RP_NONE;
    bool is_aired = false;
    for (int i = 0; i < *count; i++)
        for (int side = 0; side < RP_SIDES; side++) {
            int next = grid->nodes[film[i]].next[side];
            if (!is_film(survey, next)) {
                is_aired |= grid->nodes[next].phase != RP_NODE_LIQUID || rp_is_grains(grid, next);
                source = next;
            } else if (!survey->is_seen[next]) {
                survey->is_seen[next] = true, film[(*count)++] = next;
            }
        }
    /* The grid ends near the drops, so a film may rise into the air with no node to say so. */
    for (int i = 0; i < *count && !is_aired && source != RP_NONE; i++)
        is_aired = is_over_surface(grid, film[i], source);
    return is_aired ? RP_NONE : source;
}

void rp_note_film(RpLiquidGrid *grid, int node) {
    if (!grid->nodes[node].is_film) grid->film[grid->film_count++] = node;
    grid->nodes[node].is_film = true;
}

/* Where drops fit it stays short of them, so that evening them out draws some in. */
static void flood(const Survey *survey, int index, int source) {
    RpLiquidGrid *grid = survey->grid;
    RpLiquidNode *node = &grid->nodes[index];
    bool is_wide = survey->widths[index] == WIDE;
    grid->fills[index] = rp_max(grid->fills[index], is_wide ? LEAST_FILL : 1);
    rp_note_film(grid, index);
    if (node->phase == RP_NODE_LIQUID) return;
    node->phase = RP_NODE_LIQUID, node->parting = false;
    grid->densities[index] = grid->densities[source];
    grid->pressures[index] = grid->pressures[source];
    for (int i = 0; is_wide && i < node->cut->solid_count; i++)
        rp_coupled_body(grid, node->cut->solids[i]->body)->holds_still = true;
}

void rp_flood_films(RpLiquidGrid *grid) {
    if (grid->memory->bodies.count < 2) return;
    Survey survey = {grid, RP_TAKE_ZEROED(grid->arena, uint8_t, grid->node_count),
                     RP_TAKE_ZEROED(grid->arena, bool, grid->node_count)};
    int32_t *film = RP_TAKE(grid->arena, int32_t, grid->node_count);
    grid->film = RP_TAKE(grid->arena, int32_t, grid->node_count);
    for (int node = 0; node < grid->node_count; node++) {
        if (!grid->nodes[node].cut || grid->nodes[node].phase == RP_NODE_LIQUID || survey.is_seen[node] ||
            !is_film(&survey, node))
            continue;
        int count = 1;
        survey.is_seen[film[0] = node] = true;
        int source = trace_film(&survey, film, &count);
        for (int i = 0; i < count && source != RP_NONE; i++) flood(&survey, film[i], source);
    }
}

static void let_in(RpLiquidGrid *grid, int index, float speed) {
    const RpLiquidNode *node = &grid->nodes[index];
    for (int side = 0; side < RP_SIDES; side++) {
        int next = node->next[side];
        if (next == index) continue;
        grid->before[next][side ^ 1] = grid->before[index][side] += side & 1 ? -speed : speed;
        grid->velocities[next][side ^ 1] = grid->velocities[index][side] += side & 1 ? -speed : speed;
    }
}

void rp_resume_film_flow(RpLiquidGrid *grid) {
    if (!grid->film_count) return;
    const RpLiquidMemory *memory = grid->memory;
    float *opening = RP_TAKE_ZEROED(grid->arena, float, grid->node_count);
    for (const RpCoupling *coupling = memory->couplings.items;
         coupling < memory->couplings.items + memory->couplings.count; coupling++)
        opening[coupling->unknown] +=
            rp_quad_sum(coupling->jacobian * memory->bodies.items[coupling->body].start) / grid->cell_size;
    for (int sweep = SWEEPS; sweep > 0; sweep--)
        for (const int32_t *index = grid->film; index < grid->film + grid->film_count; index++) {
            if (opening[*index] < LEAST_OPENING * grid->cell_size) continue;
            const RpLiquidNode *node = &grid->nodes[*index];
            float lack = rp_outflow(node, grid->before[*index]) + opening[*index];
            let_in(grid, *index,
                   (sweep > 1 ? OVER_RELAXATION : 1) * lack /
                       rp_max(rp_quad_sum(rp_quad_load(node->open)), RP_CLOSED_GAP));
        }
}
