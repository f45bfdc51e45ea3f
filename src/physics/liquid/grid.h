/* What a step of the liquid works on: a staggered grid of cells two drops wide, made afresh in tiles wherever drops are
 * awake. Places in it are in cells. All else is in SI units, and a node's pressure is its impulse over the step. */
#pragma once

#include "base/workers.h"
#include "physics/engine.h"
#include "physics/liquid/cut_cell.h"
#include "physics/liquid/liquid.h"

enum { RP_TILE_SIDE = 8, RP_TILE_CELLS = 64, RP_TILE_COLORS = 4, RP_TILES_PER_JOB = 6 };

#define RP_DROP_AREA 0.25f /* in cells */
/* A dynamic body that reaches no farther than this, in cells, is porous: the grid cannot hold its outline. */
#define RP_POROUS_REACH 0.6f

/* A drop of spray that met a body, which no pressure would tell of it. */
typedef struct RpSprayHit {
    RpPoint point;
    RpVec velocity_change;
    int32_t drop, body;
} RpSprayHit;

typedef struct RpTile {
    int32_t x, y;
    uint64_t occupied, active; /* a bit for each cell that has a drop, and for each that is or is next to one */
    uint64_t cut;
    int32_t right, above; /* tiles, or RP_NONE */
    int32_t first_node, end_node;
    int32_t pool;
    int16_t nodes[RP_TILE_CELLS]; /* each cell's first, from `first_node`; RP_NONE if it has none */
    const RpCutCell **cuts;       /* by cell, where `cut` has its bit */
    const int32_t *hulls;         /* that are expected near it in this step */
    const RpSolid *solids;        /* that reach its active cells */
    int hull_count, solid_count;
    RpQuad support; /* for its pool's: the sums along x and y, and how many each has */
    RpQuad gained;  /* the momentum that its drops have had, but for gravity, and their mass */
    float mass, energy;
    RpSprayHit *hits;
    int hit_count;
    int spare_link_count;
    struct RpNodeLink *spare_links; /* ways between nodes that lost to wider ones */
    bool is_anchored;
    bool has_liquid; /* other than grains */
} RpTile;

typedef enum {
    RP_NODE_LIQUID,
    RP_NODE_SURFACE, /* air next to liquid */
    RP_NODE_AIR,
} RpNodePhase;

/* A cell, or one open part of it. Where there is no way to another node, it names itself. */
typedef struct RpLiquidNode {
    int32_t next[RP_SIDES];
    int32_t diagonal[4]; /* by quadrant: 1 for the right, and 2 for the top */
    float open[RP_SIDES];
    const RpCutCell *cut;
    int32_t tile;
    uint8_t cell, part;
    uint8_t phase;
    bool is_film;
    bool parting; /* full, but taken for air so that it bears no tension */
} RpLiquidNode;

/* What drops give to a node. */
typedef struct RpNodeSums {
    RpQuad across, up; /* the momenta at two opposite sides, and then the masses */
    RpQuad amounts;    /* drops, their densities, the squares of those, and open area */
    RpQuad own;        /* of the drops in it alone: 1, the pressure, whether parting, and whether grains */
} RpNodeSums;

/* Tiles that join. */
typedef struct RpLiquidPool {
    RpVec support; /* the mean acceleration that its pressure gives it: at rest, gravity reversed */
    RpVec frame;   /* the mean velocity of its walls */
    float wall_length;
    bool is_anchored; /* some wall is not a dynamic body's, or is shared with another pool */
    bool is_stirred;  /* some walls move against others, or not all of it is grains */
} RpLiquidPool;

/* A body that the liquid meets, or that acts on one which it does. The first stands for all static ones. */
typedef struct RpCoupledBody {
    RpQuad inverses; /* of its mass, twice, and its inertia */
    RpQuad start, velocity;
    RpQuad impulse; /* of the liquid */
    RpQuad shift;   /* a velocity for this step alone, which makes room for crowded drops */
    RpQuad work;
    int32_t index;
    float outline, wet_outline;
    float pressure;                 /* times `wet_outline` */
    struct RpPorousSample *samples; /* if it is porous */
    int32_t sample_count;
    bool is_porous;
    bool holds_still; /* while drops are evened out: it is soft, or borders grains or a film to be filled */
    bool is_solved;   /* together with the pressure */
} RpCoupledBody;

/* A body's term in a node's pressure. */
typedef struct RpCoupling {
    RpQuad jacobian;
    int32_t unknown, body;
} RpCoupling;

/* One number that a joint or contact holds: J v + compliance * impulse = target, within bounds. */
typedef struct RpCoupledRow {
    RpQuad a, b;
    int32_t body_a, body_b;
    float impulse, low, high;
    float target, compliance;
    float mass;
    bool is_held; /* else its impulse stays as it is */
} RpCoupledRow;

typedef struct RpLiquidGrid {
    RpLiquid *liquid;
    const RpPhysics *physics;
    struct RpLiquidMemory *memory;
    RpArena *arena;
    RpWorkers *workers;
    float cell_size;
    double per_cell;
    RpVec gravity;
    bool is_mixed;              /* densities differ */
    bool has_grains, has_shear; /* the second, if any drop is viscous or a grain */

    RpTile *tiles;
    int tile_count;
    int32_t *buckets, bucket_count;
    int32_t *colored, color_starts[RP_TILE_COLORS + 1]; /* runs of one colour share no neighbouring node */
    RpLiquidPool *pools;
    int pool_count;

    int node_count, drop_count;
    RpLiquidNode *nodes;
    int32_t *starts, *order; /* each node's first drop, and where each drop came from */
    RpDrop *drops;           /* the awake ones, node by node */
    RpVec *places;           /* of those, in their cells */
    RpNodeSums *sums;
    float *fills, *densities, *pressures;
    int32_t *film, film_count; /* the nodes that are in films, or at their mouths */
    /* At each node's sides: */
    RpQuad *before, *velocities;
    RpQuad *kicks, *shifts; /* what the pressure adds to the velocity, and the moves that even out the drops */

    struct RpMobility *mobility; /* NULL if no body has a row */
    int32_t *slots;              /* by body index: its place among the coupled bodies, or 0 */
} RpLiquidGrid;

typedef struct RpLiquidWorker {
    RpArena arena;
    RpInts found;
    char apart[64];
} RpLiquidWorker;

typedef struct RpLiquidMemory {
    RpLiquidGrid grid;
    bool has_begun;
    RpArena arena;
    RpLiquidWorker workers[RP_MAX_WORKERS];
    RP_ARRAY(RpTile) tiles;
    RP_ARRAY(RpCoupledBody) bodies;
    RP_ARRAY(RpCoupling) couplings;
    RP_ARRAY(RpCoupledRow) rows;
    RP_ARRAY(struct RpOutlinePiece) pieces;
} RpLiquidMemory;

/* Makes the tiles, nodes and pools, and puts the drops in order. */
void rp_build_liquid_grid(RpLiquidGrid *grid);
/* NULL if there is none. */
const RpTile *rp_find_tile(const RpLiquidGrid *grid, int32_t x, int32_t y);
/* The node that a point is in, or RP_NONE; and the point's place in its cell. */
int rp_find_node(const RpLiquidGrid *grid, RpPoint point, RpVec *place);

typedef void RpTileJob(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context);
void rp_each_tile(RpLiquidGrid *grid, RpTileJob *job, void *context);
/* For a job that also writes to the nodes round its tile. */
void rp_each_tile_by_color(RpLiquidGrid *grid, RpTileJob *job, void *context);

static inline int32_t rp_floor_to_int(double x) { return (int32_t)x - (x < (int32_t)x); }

static inline RpPoint rp_tile_origin(const RpLiquidGrid *grid, const RpTile *tile) {
    return (RpPoint){(double)tile->x * RP_TILE_SIDE * grid->cell_size,
                     (double)tile->y * RP_TILE_SIDE * grid->cell_size};
}
static inline RpVec rp_cell_corner(int cell) { return (RpVec){(float)(cell & 7), (float)(cell >> 3)}; }
/* In cells. */
static inline RpPoint rp_node_center(const RpLiquidGrid *grid, int index) {
    const RpLiquidNode *node = &grid->nodes[index];
    const RpTile *tile = &grid->tiles[node->tile];
    return (RpPoint){tile->x * RP_TILE_SIDE + (node->cell & 7) + 0.5, tile->y * RP_TILE_SIDE + (node->cell >> 3) + 0.5};
}
static inline const RpCutCell *rp_tile_cut(const RpTile *tile, int cell) {
    return tile->cut >> cell & 1 ? tile->cuts[cell] : NULL;
}
/* Its own outline is then not pressed on. */
static inline bool rp_is_skinned(const RpLiquidGrid *grid, int index) {
    return grid->physics->extras.items[index].skin;
}
static inline bool rp_is_porous(const RpLiquidGrid *grid, int index) {
    const RpBody *body = rp_body(grid->physics, rp_body_at(grid->physics, index));
    return body->spec.type == RP_DYNAMIC && !rp_is_skinned(grid, index) &&
           (body->reach < RP_POROUS_REACH * grid->cell_size ||
            rp_liquid_immersion(grid->liquid, rp_body_at(grid->physics, index)).as_dense_as > 0);
}

static inline bool rp_is_grains(const RpLiquidGrid *grid, int node) {
    return 2 * grid->sums[node].own[3] > grid->sums[node].own[0];
}

/* Of a motion of a solid's body, at a place in the solid's tile. */
static inline RpVec rp_solid_velocity(const RpLiquidGrid *grid, const RpSolid *solid, RpQuad motion, RpVec at) {
    return rp_add_scaled((RpVec){motion[0], motion[1]}, rp_left(rp_sub(at, solid->pivot)), motion[2] * grid->cell_size);
}
static inline RpCoupledBody *rp_coupled_body(const RpLiquidGrid *grid, int index) {
    return &grid->memory->bodies.items[grid->slots[index]];
}

/* The four nodes round a place in a cell, and their bilinear weights. */
typedef struct RpStencil {
    int32_t nodes[4];
    RpQuad weights;
} RpStencil;

static inline RpStencil rp_stencil(const RpLiquidGrid *grid, int index, RpVec place) {
    const RpLiquidNode *node = &grid->nodes[index];
    int right = place.x >= 0.5f, top = place.y >= 0.5f;
    float beside = fabsf(place.x - 0.5f), over = fabsf(place.y - 0.5f);
    return (RpStencil){{index, node->next[right], node->next[RP_SIDE_BELOW + top], node->diagonal[right + 2 * top]},
                       (RpQuad){1 - beside, beside, 1 - beside, beside} * (RpQuad){1 - over, 1 - over, over, over}};
}

static inline RpQuad rp_at_sides(RpVec v) { return (RpQuad){v.x, v.x, v.y, v.y}; }
static inline RpVec rp_mean_of_sides(RpQuad q) { return (RpVec){(q[0] + q[1]) / 2, (q[2] + q[3]) / 2}; }
/* The net flow out of a node through its open sides, in cell sizes times m/s. */
static inline float rp_outflow(const RpLiquidNode *node, RpQuad velocities) {
    return rp_quad_sum(rp_quad_load(node->open) * velocities * (RpQuad){-1, 1, -1, 1});
}
