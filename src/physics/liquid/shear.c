/* Viscosity, and the friction of grains, as one law: a drop's shear stress is at most its pressure times its
 * friction, plus its viscosity times its rate of shear. Each drop keeps its stress from step to step, and a
 * few sweeps of projected Gauss-Seidel bring that up to date, so a heap can stand without creeping. */
#include "physics/liquid/phases.h"

#define WALL_LAYER 0.5f     /* in cells: the drops that are this near a wall rub on it */
#define NEAREST_WALL 0.05f  /* to where a side's velocity is taken to be */
#define KNOCKING 2.5f       /* see law_of */
#define WALL_FRICTION 0.75f /* of the grains' own, on any shape */
/* The shares of a grain's load that come from the nodes round its own, and from the last step. */
#define SPREAD 0.8f
#define MEMORY 0.5f
#define LEAST_DEPTH 0.2f /* a grain at the surface bears its own weight */
#define LEAST_MASS 0.05f /* of a side, in drops */

enum { SWEEPS = 6 };

/* A rate of strain or of slip, times a length, from the velocities at four sides. */
typedef struct Rate {
    RpQuad factors;
    int32_t faces[4];
    float mass, impulse;
} Rate;

typedef struct Law {
    float strength; /* the impulse that it bears at rest */
    float drag;     /* and how much more for a unit of rate */
} Law;

typedef struct Element {
    Rate stretch, shear;
    Law law;
    float area; /* that it stands for, in cells */
    int32_t drop, node;
} Element;

typedef struct WallElement {
    Rate slip;
    RpQuad jacobian; /* of the wall's body */
    Law law;
    float distance;
    int32_t drop, node, slot;
} WallElement;

typedef struct TileElements {
    Element *elements;
    WallElement *walls;
    int count, wall_count;
} TileElements;

/* A face is the left side of a node, or its bottom, at twice its index and at one more. The last stands for none. */
struct RpShear {
    float *velocities, *inv_masses;
    int32_t no_face;
    uint16_t (*quadrants)[4]; /* how many drops each node has in each */
    TileElements *tiles;
    float frictions[RP_MAX_LIQUID_KINDS];
};

static inline int32_t face_of(const RpLiquidGrid *grid, const RpShear *shear, int node, int side) {
    int next = grid->nodes[node].next[side];
    return next == node ? shear->no_face : 2 * (side & 1 ? next : node) + (side >> 1);
}

static void load_faces(const RpLiquidGrid *grid, RpShear *shear) {
    for (int i = 0; i < grid->node_count; i++)
        shear->velocities[2 * i] = grid->velocities[i][RP_SIDE_LEFT],
                              shear->velocities[2 * i + 1] = grid->velocities[i][RP_SIDE_BELOW];
    shear->velocities[shear->no_face] = 0;
}

/* A closed side keeps in step with the one opposite. */
static void store_faces(RpLiquidGrid *grid, const RpShear *shear) {
    for (int i = 0; i < grid->node_count; i++) {
        RpQuad changes = {0};
        for (int side = 0; side < RP_SIDES; side++) {
            int32_t face = face_of(grid, shear, i, side);
            if (face != shear->no_face) changes[side] = shear->velocities[face] - grid->velocities[i][side];
        }
        for (int side = 0; side < RP_SIDES; side++)
            grid->velocities[i][side] += changes[grid->nodes[i].next[side] == i ? side ^ 1 : side];
    }
}

static void weigh_faces(const RpLiquidGrid *grid, RpShear *shear) {
    float area = grid->liquid->drop_size * grid->liquid->drop_size;
    for (int i = 0; i < grid->node_count; i++) {
        int left = grid->nodes[i].next[RP_SIDE_LEFT], below = grid->nodes[i].next[RP_SIDE_BELOW];
        float least =
            LEAST_MASS * rp_max(grid->densities[i], rp_max(grid->densities[left], grid->densities[below])) + 1e-20f;
        shear->inv_masses[2 * i] = 1 / (area * (grid->sums[i].across[2] + grid->sums[left].across[3] + least));
        shear->inv_masses[2 * i + 1] = 1 / (area * (grid->sums[i].up[2] + grid->sums[below].up[3] + least));
    }
    shear->inv_masses[shear->no_face] = 0;
}

RP_INLINE RpQuad gather(const float *values, const int32_t *at) {
    return (RpQuad){values[at[0]], values[at[1]], values[at[2]], values[at[3]]};
}

RP_INLINE float rate_of(const RpShear *shear, const Rate *rate) {
    return rp_quad_sum(gather(shear->velocities, rate->faces) * rate->factors);
}

RP_INLINE void resist(const RpShear *shear, const Rate *rate, float impulse) {
    RpQuad changes = gather(shear->inv_masses, rate->faces) * rate->factors * impulse;
    for (int i = 0; i < 4; i++) shear->velocities[rate->faces[i]] -= changes[i];
}

/* A face that it does not use is made one that it does, so that no two threads write to the one that stands for none.
 */
static void finish_rate(const RpShear *shear, Rate *rate, int32_t spare, float inv_mass, float impulse) {
    for (int i = 0; i < 4; i++)
        if (rate->faces[i] == shear->no_face) rate->faces[i] = spare, rate->factors[i] = 0;
    inv_mass += rp_quad_sum(gather(shear->inv_masses, rate->faces) * rate->factors * rate->factors);
    rate->mass = inv_mass > 0 ? 1 / inv_mass : 0;
    rate->impulse = inv_mass > 0 ? impulse : 0;
}

/* du/dx - dv/dy. Next to a wall, one of the two stands for both. */
static Rate stretch_of(const RpLiquidGrid *grid, const RpShear *shear, int node) {
    Rate rate = {0};
    for (int side = 0; side < RP_SIDES; side++) rate.faces[side] = face_of(grid, shear, node, side);
    bool across = rate.faces[0] != shear->no_face && rate.faces[1] != shear->no_face;
    bool up = rate.faces[2] != shear->no_face && rate.faces[3] != shear->no_face;
    rate.factors =
        (RpQuad){-1, 1, 1, -1} * rp_at_sides((RpVec){(float)(across * (2 - up)), (float)(up * (2 - across))});
    return rate;
}

/* du/dy + dv/dx, at the nearest corner. */
static Rate shear_of(const RpLiquidGrid *grid, const RpShear *shear, int node, RpVec place) {
    int sideways = place.x >= 0.5f, upright = RP_SIDE_BELOW + (place.y >= 0.5f);
    const int32_t *next = grid->nodes[node].next;
    float x = sideways ? 1 : -1, y = upright & 1 ? 1 : -1;
    Rate rate = {{y, -y, x, -x},
                 {face_of(grid, shear, next[upright], sideways), face_of(grid, shear, node, sideways),
                  face_of(grid, shear, next[sideways], upright), face_of(grid, shear, node, upright)},
                 0,
                 0};
    for (int i = 0; i < 4; i++)
        if (rate.faces[i] == shear->no_face) rate.factors = (RpQuad){0};
    return rate;
}

static const RpSolid *nearest_wall(const RpTile *tile, RpVec at, float *distance, RpVec *normal) {
    const RpSolid *nearest = NULL;
    *distance = WALL_LAYER;
    for (const RpSolid *solid = tile->solids; solid < tile->solids + tile->solid_count; solid++) {
        RpVec away;
        float gap = rp_solid_distance(solid, at, &away);
        if (gap < *distance && gap > -WALL_LAYER) nearest = solid, *distance = gap, *normal = away;
    }
    return nearest;
}

static bool make_wall_element(const RpLiquidGrid *grid, const RpShear *shear, const Element *element,
                              WallElement *wall) {
    const RpLiquidNode *node = &grid->nodes[element->node];
    RpVec place = grid->places[element->drop], at = rp_add(rp_cell_corner(node->cell), place), normal = {0, 1};
    float distance;
    const RpSolid *solid = nearest_wall(&grid->tiles[node->tile], at, &distance, &normal);
    if (!solid) return false;
    RpVec along = rp_left(normal);
    RpQuad weights = {1 - place.x, place.x, 1 - place.y, place.y};
    *wall = (WallElement){.drop = element->drop, .node = element->node, .slot = grid->slots[solid->body]};
    for (int side = 0; side < RP_SIDES; side++) {
        wall->slip.faces[side] = face_of(grid, shear, element->node, side);
        if (node->next[side] == element->node) weights[side ^ 1] = 1, weights[side] = 0;
    }
    wall->slip.factors = weights * rp_at_sides(along);
    /* The sides' velocities are those of other places than the drop's, which may be nearer to the wall or farther. */
    RpVec of_across = {weights[1] - place.x, 0.5f - place.y}, of_up = {0.5f - place.x, weights[3] - place.y};
    distance += along.x * along.x * rp_dot(normal, of_across) + along.y * along.y * rp_dot(normal, of_up);
    wall->distance = rp_max(distance, NEAREST_WALL);

    RpVec arm = rp_scale(rp_sub(at, solid->pivot), grid->cell_size);
    wall->jacobian = (RpQuad){along.x, along.y, rp_cross(arm, along), 0};
    RpQuad inverses = grid->memory->bodies.items[wall->slot].inverses;
    finish_rate(shear, &wall->slip, 2 * element->node, rp_quad_sum(wall->jacobian * wall->jacobian * inverses),
                grid->drops[element->drop].traction * grid->liquid->drop_size * RP_STEP);
    return true;
}

static inline int quadrant_of(RpVec place) { return (place.x >= 0.5f) + 2 * (place.y >= 0.5f); }

static void count_quadrants(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    const RpShear *shear = context;
    for (int node = tile->first_node; node < tile->end_node; node++)
        for (int i = grid->starts[node]; i < grid->starts[node + 1]; i++)
            shear->quadrants[node][quadrant_of(grid->places[i])]++;
}

/* The drops round a corner share its area, or wherever they happened to be few there would be a weak plane. */
static float area_of(const RpLiquidGrid *grid, const RpShear *shear, const Element *element) {
    if (element->shear.factors[0] == 0) return RP_DROP_AREA;
    RpVec place = grid->places[element->drop];
    RpStencil stencil = rp_stencil(grid, element->node, place);
    float fill = 0, drops = 0;
    for (int i = 0; i < 4; i++)
        fill += grid->fills[stencil.nodes[i]],
            drops += (float)shear->quadrants[stencil.nodes[i]][quadrant_of(place) ^ i];
    return rp_min(fill / 4, 1) / rp_max(drops, 1);
}

/* From a stress to the impulse along a rate. */
static float impulse_scale(const RpLiquidGrid *grid, const Element *element) {
    return element->area * grid->cell_size * RP_STEP + 1e-30f;
}

static void make_elements(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    RpShear *shear = context;
    TileElements *own = &shear->tiles[tile - grid->tiles];
    int most = grid->starts[tile->end_node] - grid->starts[tile->first_node];
    *own = (TileElements){RP_TAKE(&worker->arena, Element, most),
                          RP_TAKE(&worker->arena, WallElement, tile->solid_count ? most : 0), 0, 0};
    for (int node = tile->first_node; node < tile->end_node; node++)
        for (int i = grid->starts[node]; i < grid->starts[node + 1]; i++) {
            RpDrop *drop = &grid->drops[i];
            const RpLiquidKind *kind = rp_drop_kind(grid->liquid, drop);
            if (rp_is_runny(kind)) continue;
            Element *element = &own->elements[own->count++];
            *element = (Element){stretch_of(grid, shear, node), shear_of(grid, shear, node, grid->places[i]), .drop = i,
                                 .node = node};
            element->area = area_of(grid, shear, element);
            finish_rate(shear, &element->stretch, 2 * node, 0, drop->stress.x * impulse_scale(grid, element));
            finish_rate(shear, &element->shear, 2 * node, 0, drop->stress.y * impulse_scale(grid, element));
            resist(shear, &element->stretch, element->stretch.impulse);
            resist(shear, &element->shear, element->shear.impulse);
            if (tile->solid_count)
                own->wall_count += make_wall_element(grid, shear, element, &own->walls[own->wall_count]);
            drop->traction = 0;
        }
}

RpShear *rp_begin_shear(RpLiquidGrid *grid) {
    RpShear *shear = RP_TAKE(grid->arena, RpShear, 1);
    shear->no_face = 2 * grid->node_count;
    shear->velocities = RP_TAKE(grid->arena, float, shear->no_face + 1);
    shear->inv_masses = RP_TAKE(grid->arena, float, shear->no_face + 1);
    shear->tiles = RP_TAKE(grid->arena, TileElements, grid->tile_count);
    for (int i = 0; i < grid->liquid->kinds.count; i++)
        shear->frictions[i] = rp_grain_friction(&grid->liquid->kinds.items[i]);
    shear->quadrants = rp_arena_take_zeroed(grid->arena, (size_t)grid->node_count * sizeof *shear->quadrants);
    rp_each_tile(grid, count_quadrants, shear);
    load_faces(grid, shear);
    weigh_faces(grid, shear);
    rp_each_tile_by_color(grid, make_elements, shear);
    for (const TileElements *own = shear->tiles; own < shear->tiles + grid->tile_count; own++)
        for (const WallElement *wall = own->walls; wall < own->walls + own->wall_count; wall++) {
            RpCoupledBody *body = &grid->memory->bodies.items[wall->slot];
            resist(shear, &wall->slip, wall->slip.impulse);
            rp_give_impulse(body, wall->jacobian * wall->slip.impulse);
            body->is_solved |= body->inverses[0] > 0;
        }
    store_faces(grid, shear);
    return shear;
}

/* The pressure on a grain, as an impulse; 0 for a drop of a true liquid. */
static float load_on(const RpLiquidGrid *grid, int drop, int node) {
    const RpLiquidKind *kind = rp_drop_kind(grid->liquid, &grid->drops[drop]);
    if (kind->repose <= 0) return 0;
    float column = kind->density * grid->cell_size;
    RpVec kick = rp_mean_of_sides(grid->kicks[node]), up = rp_sub((RpVec){0.5f, 0.5f}, grid->places[drop]);
    float deeper = grid->nodes[node].phase == RP_NODE_LIQUID ? column * rp_dot(kick, up) : 0;
    /* Friction and pressure feed on each other, and chatter unless the pressure is smoothed in space and time. */
    const int32_t *next = grid->nodes[node].next;
    float around = rp_quad_sum(gather(grid->pressures, next)) / 4;
    float pressure =
        rp_mix(rp_mix(grid->pressures[node], around, SPREAD), grid->drops[drop].pressure * RP_STEP, MEMORY);
    return rp_max(pressure + deeper, LEAST_DEPTH * column * rp_length(kick));
}

/* Grains that flow also knock against each other, which is a viscosity that grows with the root of the pressure (the
 * linear form of Jop, Forterre and Pouliquen's law). */
static Law law_of(const RpLiquidGrid *grid, const RpShear *shear, int drop, int node, float area) {
    const RpLiquidKind *kind = rp_drop_kind(grid->liquid, &grid->drops[drop]);
    float load = load_on(grid, drop, node);
    float knocking = KNOCKING * grid->liquid->drop_size * sqrtf(load * kind->density * RP_STEP);
    return (Law){area * grid->cell_size * shear->frictions[grid->drops[drop].kind] * load,
                 area * (kind->density * kind->viscosity * RP_STEP + knocking)};
}

static void find_laws(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    const RpShear *shear = context;
    const TileElements *own = &shear->tiles[tile - grid->tiles];
    for (Element *element = own->elements; element < own->elements + own->count; element++)
        element->law = law_of(grid, shear, element->drop, element->node, element->area);
    for (WallElement *wall = own->walls; wall < own->walls + own->wall_count; wall++) {
        wall->law = law_of(grid, shear, wall->drop, wall->node, RP_DROP_AREA / WALL_LAYER);
        wall->law.strength *= WALL_FRICTION, wall->law.drag /= wall->distance;
    }
}

/* The share of a trial impulse that the law allows. */
RP_INLINE float share_borne(float trial, Law law, float mass) {
    float held = rp_min(law.strength / (trial + 1e-30f), 1);
    return held + (1 - held) * law.drag / (law.drag + mass + 1e-30f);
}

static void sweep_tile(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    const RpShear *shear = context;
    const TileElements *own = &shear->tiles[tile - grid->tiles];
    /* Every fifth in turn, as neighbours would have to wait for each other's results. */
    for (int first = 0; first < 5; first++)
        for (int i = first; i < own->count; i += 5) {
            Element *element = &own->elements[i];
            Rate *a = &element->stretch, *b = &element->shear;
            RpVec trial = {a->impulse + rate_of(shear, a) * a->mass, b->impulse + rate_of(shear, b) * b->mass};
            float size = rp_length(trial);
            trial.x *= share_borne(size, element->law, a->mass);
            trial.y *= share_borne(size, element->law, b->mass);
            resist(shear, a, trial.x - a->impulse), a->impulse = trial.x;
            resist(shear, b, trial.y - b->impulse), b->impulse = trial.y;
        }
}

/* A body's change of velocity is kept in its `work`, as its joints have no say in it yet. */
static void sweep_walls(RpLiquidGrid *grid, const RpShear *shear) {
    for (const TileElements *own = shear->tiles; own < shear->tiles + grid->tile_count; own++)
        for (WallElement *wall = own->walls; wall < own->walls + own->wall_count; wall++) {
            RpCoupledBody *body = &grid->memory->bodies.items[wall->slot];
            Rate *slip = &wall->slip;
            float rate = rate_of(shear, slip) - rp_quad_sum(wall->jacobian * (body->velocity + body->work));
            float trial = slip->impulse + rate * slip->mass;
            float change = trial * share_borne(fabsf(trial), wall->law, slip->mass) - slip->impulse;
            resist(shear, slip, change), slip->impulse += change;
            body->impulse += wall->jacobian * change;
            body->work += wall->jacobian * body->inverses * change;
        }
}

static void keep_stresses(RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker, void *context) {
    (void)worker;
    const TileElements *own = &((const RpShear *)context)->tiles[tile - grid->tiles];
    for (const Element *element = own->elements; element < own->elements + own->count; element++)
        grid->drops[element->drop].stress =
            rp_scale((RpVec){element->stretch.impulse, element->shear.impulse}, 1 / impulse_scale(grid, element));
    for (const WallElement *wall = own->walls; wall < own->walls + own->wall_count; wall++)
        grid->drops[wall->drop].traction = wall->slip.impulse / (grid->liquid->drop_size * RP_STEP);
}

void rp_solve_shear(RpLiquidGrid *grid, RpShear *shear) {
    load_faces(grid, shear);
    rp_each_tile(grid, find_laws, shear);
    for (int i = 0; i < grid->memory->bodies.count; i++) grid->memory->bodies.items[i].work = (RpQuad){0};
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        sweep_walls(grid, shear);
        rp_each_tile_by_color(grid, sweep_tile, shear);
    }
    rp_each_tile(grid, keep_stresses, shear);
    store_faces(grid, shear);
}
