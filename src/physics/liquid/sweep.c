/* The grid keeps the flow out of shapes only roughly. Here each drop's path is followed in the frame of each shape near
 * it, so that none passes through a wall however thin or fast. Places are in cells, from the tile's corner. */
#include "base/trig.h"
#include "physics/liquid/phases.h"

/* Drops must fit through every gap that is open on the grid, or it would pass a flow that never ran dry. */
#define DROP_RADIUS (RP_CLOSED_GAP / 2)
#define MARGIN 1.5f         /* round the drops' paths, within which they can be pushed about */
#define RISE 0.25f          /* of a drop that is trapped in a shape, in a step */
#define SPRAY_FRICTION 0.1f /* on static shapes, so that a puddle stops spreading */
#define HALF_DIAGONAL 0.7072f
#define FAR 1e30f

enum { MOST_PASSES = 4 };

/* A solid where it is at the step's end, and how it got there. */
typedef struct SweptSolid {
    RpSolid solid;
    RpRot turn;
    RpVec travel;    /* of the tile's corner, carried with it */
    RpQuad motion;   /* its velocity and spin at the end */
    RpVec low, high; /* round where a drop must start or end to meet it */
    bool moves, is_dynamic;
} SweptSolid;

typedef struct Sweep {
    const RpLiquidGrid *grid;
    RpTile *tile;
    SweptSolid *solids;
    int count;
    RpVec low, high; /* all the solids within these are known */
} Sweep;

typedef struct Path {
    RpVec from, intended, to, velocity;
    float friction, fixed_friction; /* on bodies that can move, and on the others */
    const SweptSolid *last_met;
    bool is_wedged; /* it has met more than one body */
} Path;

static inline RpVec carried(const SweptSolid *swept, RpVec at) {
    return swept->moves ? rp_add(rp_rotate(swept->turn, at), swept->travel) : at;
}

static void follow(const RpLiquidGrid *grid, const RpBody *body, RpPoint origin, SweptSolid *swept) {
    swept->moves = body->moved.x != 0 || body->moved.y != 0 || body->turned != 0;
    swept->is_dynamic = body->spec.type == RP_DYNAMIC;
    swept->motion = (RpQuad){body->velocity.x, body->velocity.y, body->spin, 0};
    if (!swept->moves) return;
    RpVec arm = rp_add(rp_between(rp_body_center(body), origin), body->moved);
    swept->turn = rp_rot(body->turned);
    swept->travel = rp_scale(rp_add(body->moved, rp_sub(rp_rotate(swept->turn, arm), arm)), (float)grid->per_cell);
}

/* The farthest that it has carried any point of a box. */
static float motion_in(const SweptSolid *swept, RpVec low, RpVec high) {
    float most = 0;
    for (int i = 0; i < 4 && swept->moves; i++) {
        RpVec corner = {i & 1 ? high.x : low.x, i & 2 ? high.y : low.y};
        most = rp_max(most, rp_length(rp_sub(carried(swept, corner), corner)));
    }
    return most;
}

/* NULL for one that has gone, or that drops pass by. */
static const RpBody *body_in_the_way(const RpLiquidGrid *grid, int hull) {
    int index = rp_body_of_hull(grid->physics, hull);
    const RpBody *body = index == RP_NONE ? NULL : rp_body(grid->physics, rp_body_at(grid->physics, index));
    return body && !rp_is_porous(grid, index) ? body : NULL;
}

static void gather_solids(Sweep *sweep, RpLiquidWorker *worker) {
    const RpLiquidGrid *grid = sweep->grid;
    RpPoint origin = rp_tile_origin(grid, sweep->tile);
    float margin = 0;
    for (int i = 0; i < sweep->tile->hull_count; i++) {
        const RpBody *body = body_in_the_way(grid, sweep->tile->hulls[i]);
        SweptSolid swept;
        if (body)
            follow(grid, body, origin, &swept), margin = rp_max(margin, motion_in(&swept, sweep->low, sweep->high));
    }
    margin += MARGIN;
    sweep->low = rp_sub(sweep->low, (RpVec){margin, margin}),
    sweep->high = rp_add(sweep->high, (RpVec){margin, margin});
    worker->found.count = 0;
    rp_find_solid_hulls(grid->physics,
                        (RpBox){rp_moved(origin, rp_scale(sweep->low, grid->cell_size)),
                                rp_moved(origin, rp_scale(sweep->high, grid->cell_size))},
                        &worker->found);
    sweep->solids = RP_TAKE(&worker->arena, SweptSolid, worker->found.count);
    for (int i = 0; i < worker->found.count; i++) {
        const RpBody *body = body_in_the_way(grid, worker->found.items[i]);
        if (!body) continue;
        SweptSolid *swept = &sweep->solids[sweep->count++];
        follow(grid, body, origin, swept);
        rp_solid_place(&swept->solid, grid->physics, worker->found.items[i], rp_body_pose(body), origin,
                       grid->per_cell);
        float reach = DROP_RADIUS + motion_in(swept, sweep->low, sweep->high);
        swept->low = rp_sub(swept->solid.low, (RpVec){reach, reach}),
        swept->high = rp_add(swept->solid.high, (RpVec){reach, reach});
    }
}

static inline bool is_near(const SweptSolid *swept, RpVec low, RpVec high) {
    return (swept->low.x < high.x) & (swept->high.x > low.x) & (swept->low.y < high.y) & (swept->high.y > low.y);
}

/* In its own frame, which is far more telling where drops and solids fly along together. */
static inline bool may_meet(const SweptSolid *swept, RpVec from, RpVec to, float margin) {
    RpVec start = carried(swept, from), low = swept->solid.low, high = swept->solid.high;
    return (low.x - margin < rp_max(start.x, to.x)) && (high.x + margin > rp_min(start.x, to.x)) &&
           (low.y - margin < rp_max(start.y, to.y)) && (high.y + margin > rp_min(start.y, to.y));
}

/* Whether a drop that began outside it would pass into or through it; and if so, by which face. */
static bool enters(const SweptSolid *swept, RpVec from, RpVec to, RpVec *entry) {
    RpVec start = carried(swept, from), travel = rp_sub(to, start), normal;
    RpInterval inside = rp_solid_clip(&swept->solid, start, travel, 0);
    *entry = rp_add_scaled(start, travel, inside.low);
    return inside.low < inside.high && (inside.low > 0 || rp_solid_distance(&swept->solid, start, &normal) >= 0);
}

/* For a drop that is inside: by the nearest face that is a surface. */
static float way_out(const RpSolid *solid, RpVec at, RpVec *normal) {
    if (!solid->count || !solid->buried) return rp_solid_distance(solid, at, normal);
    float most = -INFINITY;
    for (int i = 0; i < solid->count; i++) {
        float distance = rp_dot(solid->normals[i], at) - solid->offsets[i];
        if (distance > most && !(solid->buried >> i & 1)) most = distance, *normal = solid->normals[i];
    }
    return most;
}

static RpVec shortened(RpVec v, float by) {
    float length = rp_length(v);
    return length > by ? rp_scale(v, 1 - by / length) : (RpVec){0, 0};
}

/* Moves the path's end out of the solid. Returns whether that was far enough to matter to others. */
static bool push_out(const RpLiquidGrid *grid, const SweptSolid *swept, Path *path) {
    const RpSolid *solid = &swept->solid;
    RpVec normal, start = carried(swept, path->from), travel = rp_sub(path->to, start), entry;
    float gap = rp_solid_distance(solid, path->to, &normal);
    if (gap >= DROP_RADIUS && gap * gap > rp_dot(travel, travel)) return false;
    if (gap <= 0 || gap * gap <= rp_dot(travel, travel)) {
        if (enters(swept, path->from, path->to, &entry))
            gap = rp_solid_distance(solid, entry, &normal), gap += rp_dot(rp_sub(path->to, entry), normal);
        else if (rp_solid_distance(solid, start, &entry) < 0)
            gap = way_out(solid, start, &normal), gap += rp_dot(travel, normal);
    }
    if (!(gap < DROP_RADIUS && gap > -INFINITY)) return false;
    path->to = rp_add_scaled(path->to, normal, DROP_RADIUS - gap);
    path->is_wedged |= path->last_met && path->last_met->solid.body != solid->body;
    path->last_met = swept;

    RpVec relative = rp_sub(path->velocity, rp_solid_velocity(grid, solid, swept->motion, path->to));
    float closing = rp_max(-rp_dot(relative, normal), 0);
    path->velocity = rp_add_scaled(path->velocity, normal, closing);
    float friction = swept->is_dynamic ? path->friction : path->fixed_friction;
    if (friction > 0) {
        RpVec sliding = rp_scale(rp_left(normal), rp_cross(normal, relative)),
              slid = rp_scale(rp_left(normal), rp_cross(normal, travel));
        path->velocity = rp_add(rp_sub(path->velocity, sliding), shortened(sliding, friction * closing));
        path->to = rp_add(rp_sub(path->to, slid), shortened(slid, friction * (DROP_RADIUS - gap)));
    }
    return DROP_RADIUS - gap > 1e-3f;
}

static bool is_known(const Sweep *sweep, RpVec at) {
    return at.x > sweep->low.x && at.x < sweep->high.x && at.y > sweep->low.y && at.y < sweep->high.y;
}

static bool is_free(const Sweep *sweep, RpVec from, RpVec to) {
    RpVec low = {rp_min(from.x, to.x), rp_min(from.y, to.y)}, high = {rp_max(from.x, to.x), rp_max(from.y, to.y)},
          entry;
    if (!is_known(sweep, to)) return false;
    for (int i = 0; i < sweep->count; i++)
        if (is_near(&sweep->solids[i], low, high) && may_meet(&sweep->solids[i], from, to, 0) &&
            enters(&sweep->solids[i], from, to, &entry))
            return false;
    return true;
}

/* The thinnest solid that a path would enter, of those that are thinner than some other; or NULL. */
static const SweptSolid *thinner_in_the_way(const Sweep *sweep, RpVec from, RpVec to, const SweptSolid *than) {
    const SweptSolid *thinnest = NULL;
    float least = than ? than->solid.thickness : INFINITY;
    RpVec entry;
    for (const SweptSolid *swept = sweep->solids; swept < sweep->solids + sweep->count; swept++)
        if (swept->solid.thickness < least && is_known(sweep, carried(swept, from)) && enters(swept, from, to, &entry))
            thinnest = swept, least = swept->solid.thickness;
    return thinnest;
}

/* A drop that is deep inside a shape, and whose nearest way out is blocked, makes its way up. */
static bool rises(const Sweep *sweep, Path *path) {
    const SweptSolid *end = sweep->solids + sweep->count;
    RpVec normal, rise = rp_scale(rp_direction(sweep->grid->gravity, (RpVec){0, -1}), -RISE);
    for (const SweptSolid *swept = sweep->solids; swept < end; swept++) {
        RpVec start = carried(swept, path->from);
        bool is_trapped = rp_solid_distance(&swept->solid, start, &normal) < -2 * DROP_RADIUS;
        if (!is_trapped || !is_free(sweep, path->from, rp_add(start, rise))) continue;
        path->to = rp_add(start, rise);
        return true;
    }
    return false;
}

/* For a drop that has no room. One that is squeezed slides. One that is crushed goes with the thinnest of the shapes
 * round it, and so into a thicker one, from which it can come back. */
static RpVec last_resort(const Sweep *sweep, const Path *path) {
    const SweptSolid *end = sweep->solids + sweep->count;
    RpVec normal;
    for (const SweptSolid *swept = sweep->solids; swept < end; swept++) {
        RpVec start = carried(swept, path->from);
        if (rp_solid_distance(&swept->solid, start, &normal) > 2 * DROP_RADIUS + rp_length(rp_sub(path->to, start)))
            continue;
        RpVec slid = rp_add_scaled(start, rp_left(normal), rp_cross(normal, rp_sub(path->intended, start)));
        if (is_free(sweep, path->from, slid)) return slid;
        if (is_free(sweep, path->from, start)) return start;
    }
    RpVec to = path->from;
    for (const SweptSolid *carrier = NULL; (carrier = thinner_in_the_way(sweep, path->from, to, carrier));)
        to = carried(carrier, path->from);
    return to;
}

static void settle(const Sweep *sweep, Path *path) {
    int pushes = 1, near = 0;
    for (int pass = 1; pass < MOST_PASSES && pushes; pass++) {
        RpVec low = {rp_min(path->from.x, path->to.x), rp_min(path->from.y, path->to.y)};
        RpVec high = {rp_max(path->from.x, path->to.x), rp_max(path->from.y, path->to.y)};
        pushes = near = 0;
        for (const SweptSolid *swept = sweep->solids; swept < sweep->solids + sweep->count; swept++) {
            if (!is_near(swept, low, high) || !may_meet(swept, path->from, path->to, DROP_RADIUS)) continue;
            near++;
            if (swept != path->last_met) pushes += push_out(sweep->grid, swept, path);
        }
    }
    bool was_known = is_known(sweep, path->to);
    if (!was_known) {
        /* Only a drop that was deep inside a shape has so far to go, and it takes several steps over it. */
        path->to = rp_add_scaled(path->from, rp_direction(rp_sub(path->to, path->from), (RpVec){0, 0}), 1);
    }
    if (near < 2 && !pushes && was_known) return;
    bool is_clear = is_free(sweep, path->from, path->to);
    if (is_clear && !pushes) return;
    if (!rises(sweep, path)) {
        if (is_clear) return;
        path->to = last_resort(sweep, path);
    }
    /* The way that it was put aside is no speed of its own. */
    path->velocity = rp_solid_velocity(sweep->grid, &path->last_met->solid, path->last_met->motion, path->to);
}

static void sweep_drop(const Sweep *sweep, const SweptSolid *const *near, int count, int node, int index, Path path) {
    const RpLiquidGrid *grid = sweep->grid;
    RpDrop *drop = &grid->liquid->drops.items[grid->liquid->first_awake + index];
    bool is_spray = grid->nodes[node].phase == RP_NODE_AIR;
    path.intended = path.to;
    path.velocity = drop->velocity;
    /* Where the pressure does not reach, a drop rubs on walls by itself. */
    if (grid->nodes[node].phase != RP_NODE_LIQUID) {
        const RpLiquidKind *kind = rp_drop_kind(grid->liquid, drop);
        path.friction = kind->repose > 0 ? rp_grain_friction(kind) : 0;
        path.fixed_friction = rp_max(path.friction, is_spray ? SPRAY_FRICTION : 0);
    }
    for (int i = 0; i < count; i++) push_out(grid, near[i], &path);
    if (!path.last_met) return;
    settle(sweep, &path);
    drop->position = rp_moved(drop->position, rp_scale(rp_sub(path.to, path.intended), grid->cell_size));
    if (grid->nodes[node].phase != RP_NODE_LIQUID && path.last_met->is_dynamic) {
        /* A wedged drop's weight would hang on the rim of one body, and turn it for ever. */
        int body = path.last_met->solid.body;
        RpPoint point = path.is_wedged ? rp_body_center(&grid->physics->bodies.items[body]) : drop->position;
        sweep->tile->hits[sweep->tile->hit_count++] =
            (RpSprayHit){point, rp_sub(path.velocity, drop->velocity), index, body};
    }
    drop->velocity = path.velocity;
}

/* Round the moves of a node's drops. */
typedef struct Moves {
    RpVec low, high;
} Moves;

static inline Moves united(Moves a, Moves b) {
    return (Moves){{rp_min(a.low.x, b.low.x), rp_min(a.low.y, b.low.y)},
                   {rp_max(a.high.x, b.high.x), rp_max(a.high.y, b.high.y)}};
}

/* Lists the solids that a node's drops could meet. */
static int find_near(const Sweep *sweep, RpVec corner, Moves moves, const SweptSolid **near) {
    RpVec low = rp_add(corner, (RpVec){rp_min(moves.low.x, 0), rp_min(moves.low.y, 0)}), normal;
    RpVec high = rp_add(corner, (RpVec){1 + rp_max(moves.high.x, 0), 1 + rp_max(moves.high.y, 0)});
    RpVec center = rp_add(corner, (RpVec){0.5f, 0.5f}), end = rp_add(center, rp_lerp(moves.low, moves.high, 0.5f));
    int count = 0;
    for (const SweptSolid *swept = sweep->solids; swept < sweep->solids + sweep->count; swept++) {
        if (!is_near(swept, low, high)) continue;
        /* In the solid's frame, every path lies within a disc round the middle of the mean one. */
        RpVec start = carried(swept, center);
        float radius = HALF_DIAGONAL + (rp_length(rp_sub(end, start)) + rp_length(rp_sub(moves.high, moves.low))) / 2;
        near[count] = swept;
        count += rp_solid_distance(&swept->solid, rp_lerp(start, end, 0.5f), &normal) < radius + DROP_RADIUS;
    }
    return count;
}

void rp_sweep_drops(const RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker) {
    const RpDrop *moved = grid->liquid->drops.items + grid->liquid->first_awake;
    int first = grid->starts[tile->first_node], count = grid->starts[tile->end_node] - first;
    float per_cell = (float)grid->per_cell;
    Moves moves[RP_TILE_CELLS], all = {0};
    for (int node = tile->first_node; node < tile->end_node; node++) {
        Moves own = grid->nodes[node].part ? moves[grid->nodes[node].cell] : (Moves){{FAR, FAR}, {-FAR, -FAR}};
        for (int i = grid->starts[node]; i < grid->starts[node + 1]; i++) {
            RpVec move = rp_scale(rp_between(grid->drops[i].position, moved[i].position), per_cell);
            own = united(own, (Moves){move, move});
        }
        moves[grid->nodes[node].cell] = own, all = united(all, own);
    }
    Sweep sweep = {grid, tile, .low = all.low, .high = rp_add(all.high, (RpVec){RP_TILE_SIDE, RP_TILE_SIDE})};
    gather_solids(&sweep, worker);
    if (!sweep.count) return;
    const SweptSolid **near = RP_TAKE(&worker->arena, const SweptSolid *, sweep.count + 1);
    tile->hits = RP_TAKE(&worker->arena, RpSprayHit, count);
    for (int node = tile->first_node; node < tile->end_node; node++) {
        if (grid->starts[node] == grid->starts[node + 1]) continue;
        RpVec corner = rp_cell_corner(grid->nodes[node].cell);
        int near_count = find_near(&sweep, corner, moves[grid->nodes[node].cell], near);
        for (int i = grid->starts[node]; near_count && i < grid->starts[node + 1]; i++) {
            RpVec from = rp_add(corner, grid->places[i]);
            RpVec to = rp_add_scaled(from, rp_between(grid->drops[i].position, moved[i].position), per_cell);
            sweep_drop(&sweep, near, near_count, node, i, (Path){.from = from, .to = to});
        }
    }
}

/* One at a time, and each with the body's velocity as the last one left it, so that a light body is not flung. */
static void apply_hit(const RpLiquidGrid *grid, RpPhysics *physics, const RpSprayHit *hit) {
    RpDrop *drop = &grid->liquid->drops.items[grid->liquid->first_awake + hit->drop];
    RpBodyId id = rp_body_at(physics, hit->body);
    const RpBody *body = rp_body(physics, id);
    RpVec way = rp_direction(hit->velocity_change, (RpVec){0, 0}),
          before = rp_sub(drop->velocity, hit->velocity_change);
    float closing =
        rp_min(rp_dot(rp_sub(rp_body_velocity_at(body, hit->point), before), way), rp_length(hit->velocity_change));
    if (closing <= 0) return;
    float arm = rp_cross(rp_between(rp_body_center(body), hit->point), way), mass = rp_drop_mass(grid->liquid, drop);
    float impulse = closing / (1 / mass + 1 / body->mass + (body->inertia > 0 ? arm * arm / body->inertia : 0));
    drop->velocity = rp_add_scaled(before, way, impulse / mass);
    rp_body_apply_impulse(physics, id, rp_scale(way, -impulse), hit->point);
}

void rp_apply_spray_hits(RpLiquidGrid *grid, RpPhysics *physics) {
    for (const RpTile *tile = grid->tiles; tile < grid->tiles + grid->tile_count; tile++)
        for (int i = 0; i < tile->hit_count; i++) apply_hit(grid, physics, &tile->hits[i]);
}
