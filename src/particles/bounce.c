/* A ray for each particle would cost a hundred times its flight. So each cell of a coarse grid asks once how far off
 * the nearest shape is, and only the particles that could have reached it cast one. */
#include "base/memory.h"
#include "particles/pool.h"
#include "physics/query.h"

#define CELLS_A_METRE 3.0f
#define SIDE 128     /* cells; further ones share their slots */
#define LOOKOUT 1.0f /* m */
#define FARTHEST 1e6f
#define WORTH_A_GRID 1000
#define SKIN 0.003f /* m, left between a particle and what it hit */
#define SLIP 0.94f  /* of its speed along the surface, kept at each bounce */

typedef struct Cell {
    int32_t x, y;
    float clearance; /* round its middle */
    bool known;
} Cell;

static int32_t cell_of(float place) {
    float cells = place * CELLS_A_METRE;
    return (int32_t)cells - (cells < 0);
}

static bool is_clear(Cell *cells, const RpPhysics *physics, RpVec at, RpVec travel) {
    int32_t x = cell_of(at.x), y = cell_of(at.y);
    RpVec middle = {((float)x + 0.5f) / CELLS_A_METRE, ((float)y + 0.5f) / CELLS_A_METRE};
    Cell *cell = &cells[(uint32_t)y % SIDE * SIDE + (uint32_t)x % SIDE];
    if (!cell->known || cell->x != x || cell->y != y) {
        RpHit nearest = rp_query_point(physics, rp_as_point(middle), LOOKOUT, (RpQueryFilter){0});
        *cell = (Cell){x, y, nearest.body.serial ? nearest.distance : LOOKOUT, true};
    }
    RpVec end = rp_sub(at, middle), start = rp_sub(end, travel);
    return rp_max(rp_dot(end, end), rp_dot(start, start)) < cell->clearance * cell->clearance;
}

void rp_pool_bounce(RpParticlePool *pool, const RpPhysics *physics, float restitution) {
    Cell *cells = pool->count >= WORTH_A_GRID ? rp_allocate((size_t)SIDE * SIDE, sizeof *cells) : NULL;
    for (int i = 0; i < pool->count; i++) {
        RpVec at = {pool->x[i], pool->y[i]}, velocity = {pool->vx[i], pool->vy[i]};
        RpVec travel = rp_scale(velocity, RP_STEP);
        if (!(fabsf(at.x) + fabsf(at.y) < FARTHEST) || (cells && is_clear(cells, physics, at, travel))) continue;
        RpPoint from = {at.x - travel.x, at.y - travel.y};
        RpHit hit = rp_query_ray(physics, from, travel, 0, (RpQueryFilter){0});
        if (!hit.body.serial) continue;
        RpVec surface = rp_body_velocity_at(rp_body(physics, hit.body), hit.point), rush = rp_sub(velocity, surface);
        float closing = rp_dot(rush, hit.normal);
        RpVec slide = rp_scale(rp_add_scaled(rush, hit.normal, -closing), SLIP);
        velocity = rp_add_scaled(rp_add(surface, slide), hit.normal, closing < 0 ? -restitution * closing : closing);
        /* Clear of where the surface will be a step from now, as a ray that starts within it would miss it. */
        float lift = SKIN + rp_max(rp_dot(surface, hit.normal), 0) * RP_STEP;
        RpPoint rest = rp_moved(hit.point, rp_scale(hit.normal, lift));
        pool->x[i] = (float)rest.x, pool->y[i] = (float)rest.y;
        pool->vx[i] = velocity.x, pool->vy[i] = velocity.y;
    }
    free(cells);
}
