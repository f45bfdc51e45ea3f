#include "physics/solve/crossings.h"

#include "base/trig.h"
#include "physics/collide/filter.h"
#include "physics/collide/ray.h"
#include "physics/solve/integrate.h"
#include "physics/solve/rejoin.h"

#define WALL_RATIO 20.0f
#define MOST_TURN 0.7f
#define LEAST_SHARE 0.25f /* of its body's thickest hull: the thinnest whose middle is followed */

enum {
    MOST_PASSES = 3,      /* since a way out of one hull may lead into another */
    MOST_OVERLAPPED = 16, /* a crowd on one spot has no sides to keep to */
};

/* A body's axes at the step's start and at its end, about its centre of mass. */
typedef struct Sweep {
    RpPose start, end;
} Sweep;

typedef struct Search {
    const RpPhysics *physics;
    int body;
    Sweep sweep;
    int overlapped;
    bool fixed_only; /* walls that cannot yield have the last word */
    double share;    /* of the step, at the first crossing */
    int shifted;     /* the body that is to move back, */
    RpVec back;      /* and by how much */
} Search;

static Sweep sweep_of(const RpPhysics *physics, int body) {
    const RpMotion *motion = &physics->motions.items[body];
    RpPose end = {motion->center, motion->rot};
    if (!motion->awake) return (Sweep){end, end};
    RpRot rot = motion->turned == 0 || (motion->extent == 0 && motion->dynamic)
                    ? motion->rot
                    : rp_rot_then(motion->rot, rp_rot(-motion->turned));
    return (Sweep){{rp_moved(motion->center, rp_neg(motion->moved)), rot}, end};
}

static RpBounds swept_bounds(const Sweep *sweep, RpVec center, float reach) {
    return rp_bounds_around(rp_box_union(rp_box_around(rp_to_world(sweep->start, center), reach),
                                         rp_box_around(rp_to_world(sweep->end, center), reach)));
}

static RpVec middle_of(const RpPhysics *physics, int index) {
    const RpHull *hull = &physics->hulls.items[index];
    RpVec sum = {0, 0};
    for (int i = 0; i < hull->count; i++) sum = rp_add(sum, hull->points[i]);
    return rp_add_scaled(physics->proxies.items[index].origin, sum, 1 / (float)hull->count);
}

static RpPoint seen_from(RpPose pose, RpVec origin, RpPoint point) {
    double x = point.x - pose.position.x, y = point.y - pose.position.y;
    return (RpPoint){pose.rot.c * x + pose.rot.s * y - origin.x, pose.rot.c * y - pose.rot.s * x - origin.y};
}

/* Such a path bends round what draws it, and the direct solver has watched them in each substep. */
static bool swings_round(const RpPhysics *physics, int body, int other) {
    const RpMotion *motion = &physics->motions.items[body];
    return motion->in_strong_field && motion->direct &&
           (physics->settings.gravitation != 0 || physics->bodies.items[other].spec.charge != 0);
}

/* Seen from something small that spins, a path is nothing like a straight line. */
static bool is_wall_to(const RpPhysics *physics, int wall, int body) {
    const RpMotion *motion = &physics->motions.items[wall];
    if (!motion->dynamic) return true;
    const RpBody *big = &physics->bodies.items[wall], *small = &physics->bodies.items[body];
    return (big->reach > 2 * small->reach || big->mass > WALL_RATIO * small->mass) &&
           (fabsf(motion->turned) < MOST_TURN || motion->extent == 0);
}

/* A shift would tear a jointed body from its joints, which is worth it only against a real wall. A hard mechanism
 * cannot be rejoined, so anything loose gives way to it. */
static bool may_shift(const RpPhysics *physics, int body, int other) {
    const RpMassData *own = &physics->masses.items[body], *wall = &physics->masses.items[other];
    return physics->motions.items[body].dynamic && physics->motions.items[body].awake &&
           (!own->jointed || wall->inv_mass == 0 ||
            (!wall->jointed && !rp_is_hard(physics, body) && wall->inv_mass * WALL_RATIO < own->inv_mass));
}

/* Follows the middle of one hull in the frame of another. */
static void follow(Search *search, int thinner, const Sweep *path, int wall, const Sweep *frame) {
    const RpPhysics *physics = search->physics;
    int body = physics->proxies.items[thinner].body, wall_body = physics->proxies.items[wall].body;
    if (!is_wall_to(physics, wall_body, body) || swings_round(physics, body, wall_body)) return;
    int other = body + wall_body - search->body;
    int shifted = may_shift(physics, search->body, other) ? search->body : other;
    if (shifted == other && (physics->masses.items[other].jointed || !may_shift(physics, other, search->body))) return;
    RpVec middle = middle_of(physics, thinner), origin = physics->proxies.items[wall].origin;
    RpPoint from = seen_from(frame->start, origin, rp_to_world(path->start, middle));
    RpPoint to = seen_from(frame->end, origin, rp_to_world(path->end, middle));
    double length = sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    if (!(length > 0)) return;
    RpRay ray = {from, {(to.x - from.x) / length, (to.y - from.y) / length}, false};
    RpEntry entry;
    if (!rp_ray_enters(&physics->hulls.items[wall], &ray, &entry) || entry.distance >= search->share * length) return;

    RpVec back = rp_add_scaled(rp_scale(rp_as_vec(ray.along), (float)(entry.distance - length)), entry.normal,
                               physics->proxies.items[thinner].thickness / 2);
    if (physics->masses.items[shifted].jointed) {
        /* Short of the wall's middle, its contact will bring it back. */
        float depth = rp_dot(back, entry.normal);
        if (physics->proxies.items[wall].plane || depth < physics->proxies.items[wall].thickness) return;
        back = rp_scale(entry.normal, depth - 0.8f * physics->proxies.items[wall].thickness);
    }
    search->share = entry.distance / length;
    search->shifted = shifted;
    search->back = rp_scale(rp_rotate(frame->end.rot, back), shifted == body ? 1 : -1);
}

static bool try_hull(void *context, int index) {
    Search *search = context;
    const RpPhysics *physics = search->physics;
    const RpProxy *other = &physics->proxies.items[index],
                  *own = &physics->proxies.items[physics->motions.items[search->body].first_proxy];
    if (search->fixed_only && physics->motions.items[other->body].dynamic) return true;
    if (other->body == own->body || other->sensor || other->hidden || (own->group && own->group == other->group))
        return true;
    if (other->renewed && physics->motions.items[other->body].dynamic && ++search->overlapped > MOST_OVERLAPPED)
        return false;
    if (!is_wall_to(physics, other->body, own->body) && !is_wall_to(physics, own->body, other->body)) return true;
    if (rp_joint_stops_collision(physics, own->body, other->body)) return true;
    Sweep sweep = sweep_of(physics, other->body);
    bool smaller =
        other->thickness > 0 && physics->bodies.items[other->body].reach < physics->bodies.items[own->body].reach / 2;
    for (int i = physics->motions.items[search->body].first_proxy; i != RP_NONE; i = own->next) {
        own = &physics->proxies.items[i];
        if (own->sensor || own->hidden || own->plane || !(own->layers & other->layers)) continue;
        if (own->grain > 0 &&
            !rp_bounds_meet(swept_bounds(&search->sweep, own->center, rp_length(own->half) + own->radius),
                            physics->grid.entries.items[index].bounds))
            continue;
        if (rp_hulls_pass(physics, i, index)) continue;
        /* A sliver's middle may well dip into a wall while its body stays outside. */
        if (own->thickness > LEAST_SHARE * physics->masses.items[own->body].thickness)
            follow(search, i, &search->sweep, index, &sweep);
        /* The body may be the wall itself, swung or kicked across something smaller. */
        if (smaller && other->thickness > LEAST_SHARE * physics->masses.items[other->body].thickness)
            follow(search, index, &sweep, i, &search->sweep);
    }
    return true;
}

void rp_undo_crossings(RpPhysics *physics, int body) {
    int first = physics->motions.items[body].first_proxy;
    for (int pass = 0; pass < MOST_PASSES && first != RP_NONE; pass++) {
        Search search = {physics, body, sweep_of(physics, body), .fixed_only = pass > 0, .share = 1};
        rp_grid_visit(&physics->grid, swept_bounds(&search.sweep, (RpVec){0, 0}, physics->bodies.items[body].reach),
                      physics->proxies.items[first].renewed ? RP_GRID_STATIC : RP_GRID_ALL, try_hull, &search);
        if (search.share == 1) return;
        rp_shift_body(physics, search.shifted, search.back);
        rp_rejoin(physics, search.shifted, true);
    }
}
