#include "physics/collide/contact.h"

#include "base/random.h"
#include "base/trig.h"
#include "physics/collide/manifold.h"
#include "physics/collide/proxies.h"
#include "physics/collide/seams.h"

enum { MOST_ADVANCES = 24 };

/* One hull of a pair, measured from the pair's origin. */
typedef struct Side {
    const RpMotion *motion;
    const RpProxy *proxy;
    const RpHull *hull;
    RpPlaced placed;
    RpVec center; /* of mass */
} Side;

typedef struct Collision {
    Side a, b;
    RpPoint origin;
    RpVec tie;
    RpVec travel;  /* b's against a's */
    float turning; /* the most that turning adds to any point's travel */
    float time;    /* in steps, at which the hulls are placed */
    RpManifold manifold;
} Collision;

static inline float least_of(RpQuad quad) { return rp_quad_least(quad)[0]; }

static inline void place(Collision *collision, Side *side) {
    const RpMotion *motion = side->motion;
    RpRot rot = motion->rot;
    if (collision->time > 0 && motion->turn != 0) rot = rp_rot_then(rot, rp_rot(motion->turn * collision->time));
    RpVec travel = rp_scale(motion->travel, collision->time), to_origin = rp_rotate(rot, side->proxy->origin);
    side->center = rp_add(rp_between(collision->origin, motion->center), travel);
    if (side->proxy->plane)
        rp_place_hull_from(&side->placed, side->hull,
                           (RpPose){rp_moved(motion->center, rp_add(travel, to_origin)), rot}, collision->origin);
    else
        rp_place_hull(&side->placed, side->hull, rp_add(side->center, to_origin), rot);
}

static void look_at(Collision *collision, float time) {
    collision->time = time;
    place(collision, &collision->a);
    place(collision, &collision->b);
    rp_find_manifold(&collision->manifold, &collision->a.placed, &collision->b.placed, collision->tie);
}

static inline void meet(Collision *collision, const RpPhysics *physics, const RpMotion *motion_a,
                        const RpMotion *motion_b, const RpPair *pair) {
    Side *a = &collision->a, *b = &collision->b;
    a->motion = motion_a, a->proxy = &physics->proxies.items[pair->a], a->hull = &physics->hulls.items[pair->a];
    b->motion = motion_b, b->proxy = &physics->proxies.items[pair->b], b->hull = &physics->hulls.items[pair->b];
    collision->origin = (a->proxy->plane || b->proxy->extent < a->proxy->extent) && !b->proxy->plane
                            ? b->motion->center
                            : a->motion->center;
    collision->travel = rp_sub(b->motion->travel, a->motion->travel);
    float extent =
        a->proxy->plane ? rp_distance(a->motion->center, b->motion->center) + b->proxy->extent : a->proxy->extent;
    collision->turning = fabsf(a->motion->turn) * extent + fabsf(b->motion->turn) * b->proxy->extent;
    collision->tie = (RpVec){0, 1};
    look_at(collision, 0);
    /* Bodies made on one spot part in directions that differ from pair to pair. */
    if (a->hull->count == 1 && b->hull->count == 1 &&
        collision->manifold.distance < 1e-6f - a->hull->radius - b->hull->radius) {
        RpRot rot = rp_rot((double)(rp_scramble((uint64_t)pair->a << 32 | (uint64_t)pair->b) % 4096));
        collision->tie = (RpVec){rot.c, rot.s};
        look_at(collision, 0);
    }
}

bool rp_hulls_overlap(const RpPhysics *physics, const RpPair *pair) {
    Collision collision;
    meet(&collision, physics, &physics->motions.items[pair->body_a], &physics->motions.items[pair->body_b], pair);
    return collision.manifold.distance < 0;
}

/* The most by which the gap along the present normal can shrink in a step. */
static float closing_bound(const Collision *collision) {
    return collision->turning - rp_dot(collision->travel, collision->manifold.normal);
}

/* The most that turning by a small angle adds to how far a placed hull reaches along a direction. */
static inline float gain_by_turning(const Side *side, RpVec way, float turn) {
    RpQuad least = {INFINITY, INFINITY, INFINITY, INFINITY}, least_turned = least;
    for (int i = 0; i < side->placed.count; i += 4) {
        RpQuad x = rp_quad_load(side->placed.x + i) - side->center.x,
               y = rp_quad_load(side->placed.y + i) - side->center.y;
        RpQuad behind = x * -way.x - y * way.y;
        least = rp_quad_min(least, behind);
        least_turned = rp_quad_min(least_turned, behind - (x * way.y - y * way.x) * turn);
    }
    return least_of(least) - least_of(least_turned) + turn * turn / 2 * side->proxy->extent;
}

/* The gap across the present normal is concave in time, so it shrinks no faster than its mean rate over all that is
 * left. That is mostly far below closing_bound, which does not ask which way each corner moves. */
static float mean_closing_bound(const Collision *collision, float left) {
    RpVec normal = collision->manifold.normal;
    return (gain_by_turning(&collision->a, normal, collision->a.motion->turn * left) +
            gain_by_turning(&collision->b, rp_neg(normal), collision->b.motion->turn * left)) /
               left -
           rp_dot(collision->travel, normal);
}

/* Conservative advancement (Mirtich). Returns false if they pass each other by. */
static bool advance_to_impact(Collision *collision, float near, float margin) {
    for (int i = 0; i < MOST_ADVANCES && collision->manifold.distance > near; i++) {
        float closing = closing_bound(collision), distance = collision->manifold.distance;
        if (closing <= 0) return collision->time == 0;
        float left = RP_LOOKAHEAD - collision->time, leap = (distance - near / 2) / closing;
        if (leap < left && collision->turning > 0 && !collision->a.proxy->plane)
            leap = rp_max(
                (collision->manifold.clearance - near / 2) / rp_max(mean_closing_bound(collision, left), 1e-9f), leap);
        if (leap >= left) return collision->time == 0 || distance < margin;
        look_at(collision, collision->time + leap);
    }
    return true;
}

/* The edges of `side` that have a seam and, to within `slop`, all of the other hull in front. */
static unsigned seamed_edges(const Side *side, const Side *other, float slop) {
    unsigned edges = 0;
    if (other->proxy->plane) return 0;
    for (int edge = 0; side->proxy->seams && edge < side->hull->count; edge++)
        if (side->proxy->seams >> 4 * edge & 15 && rp_gap_to_edge(&side->placed, edge, &other->placed) > -slop)
            edges |= 1u << edge;
    return edges;
}

/* Which of those edges to take the normal from, if `normal` comes from a corner that is only a seam. */
static int edge_at_seam(const Side *side, unsigned edges, RpVec normal) {
    for (; edges; edges &= edges - 1) {
        int edge = __builtin_ctz(edges);
        float tilt = rp_cross(rp_placed_normal(&side->placed, edge), normal);
        unsigned seam = rp_seam_at(side->proxy->seams, edge, tilt > 0);
        if (seam && fabsf(tilt) > (seam & RP_SEAM_FLAT ? 0.001f : RP_GENTLE_SLOPE) &&
            rp_dot(rp_placed_normal(&side->placed, edge), normal) > -0.5f)
            return edge;
    }
    return RP_NONE;
}

/* A hull that runs round a hollow of short edges reaches several in a step. Each stands as a plane until it is there.
 */
static void meet_edge(Collision *collision, const Side *side, int edge, const Side *other, RpVec travel) {
    RpManifold *manifold = &collision->manifold;
    RpVec normal = rp_placed_normal(&side->placed, edge);
    float along = rp_cross(normal, travel), closing = -rp_dot(travel, normal);
    rp_find_manifold_on_edge(manifold, &side->placed, edge, &other->placed);
    bool comes =
        along * rp_cross(normal, rp_sub(rp_placed_point(&side->placed, edge), rp_placed_point(&other->placed, 0))) > 0;
    if (manifold->count || !comes || closing < 0.002f * fabsf(along) + collision->turning ||
        closing > 0.5f * fabsf(along) || !(rp_seam_at(side->proxy->seams, edge, along < 0) & RP_SEAM_FLAT))
        return;
    RpPlaced plane = side->placed;
    plane.count = 0;
    rp_find_manifold_on_edge(manifold, &plane, edge, &other->placed);
}

static void smooth_seams(Collision *collision, unsigned edges_a, unsigned edges_b) {
    int edge = edge_at_seam(&collision->a, edges_a, collision->manifold.normal);
    if (edge != RP_NONE) {
        meet_edge(collision, &collision->a, edge, &collision->b, collision->travel);
    } else if ((edge = edge_at_seam(&collision->b, edges_b, rp_neg(collision->manifold.normal))) != RP_NONE) {
        meet_edge(collision, &collision->b, edge, &collision->a, rp_neg(collision->travel));
        rp_flip_manifold(&collision->manifold);
    }
}

/* A link of a chain has no inside to tell which way is out. A hull that has been driven into it goes back to the side
 * that its middle is on. */
static void keep_side(Collision *collision) {
    const RpPlaced *link = &collision->a.placed, *other = &collision->b.placed;
    if (link->count != 2 || link->radius > 0 || collision->manifold.distance > -other->radius) return;
    RpVec start = rp_placed_point(link, 0), along = rp_sub(rp_placed_point(link, 1), start);
    float height = 0;
    for (int i = 0; i < other->count; i++) {
        RpVec point = rp_sub(rp_placed_point(other, i), start);
        if (rp_dot(point, along) < 0 || rp_dot(point, along) > rp_dot(along, along)) return;
        height += rp_dot(point, rp_placed_normal(link, 0));
    }
    rp_find_manifold_on_edge(&collision->manifold, link, height < 0, other);
}

static void carry_forces(RpContact *contact, int count, const RpContact *old, int old_count) {
    contact->points[0].force = contact->points[1].force = 0;
    if (old_count == 0 || rp_dot(old->normal, contact->normal) < 0.7f) {
        contact->friction_force = contact->rolling_torque = 0;
        contact->least_overlap = RP_STALE;
        return;
    }
    float middle = (contact->points[0].arm_b + contact->points[1].arm_b) / 2;
    for (int i = 0; i < old_count; i++) {
        int nearest = count == 1 ? 0 : old_count == 2 ? i : old->points[0].arm_b < middle;
        contact->points[nearest].force += old->points[i].force;
    }
}

/* Returns how many points are near enough to matter. Gaps are taken back, in a straight line, to the step's start. */
static int fill_contact(const Collision *collision, RpContact *contact, float margin) {
    const RpManifold *manifold = &collision->manifold;
    const Side *a = &collision->a, *b = &collision->b;
    RpVec normal = manifold->normal;
    int count = 0;
    for (int i = 0; i < manifold->count; i++) {
        RpVec from_a = rp_sub(manifold->points[i], a->center), from_b = rp_sub(manifold->points[i], b->center);
        float arm_a = a->proxy->extent > 0 || a->proxy->plane ? rp_cross(from_a, normal) : 0;
        float arm_b = b->proxy->extent > 0 ? rp_cross(from_b, normal) : 0, gap = manifold->gaps[i];
        float opening = rp_dot(collision->travel, normal) + arm_b * b->motion->turn - arm_a * a->motion->turn;
        float ahead = rp_min(opening, 0) * (RP_LOOKAHEAD - collision->time);
        /* An impact on one point can slam the other down. */
        float slack = manifold->count == 2 ? rp_min(ahead, -closing_bound(collision)) : ahead;
        if (gap + slack > margin) continue;
        if (count == 0 || gap < manifold->gaps[0]) {
            contact->tangent_arm_a = rp_dot(from_a, normal) - rp_max(gap, 0) / 2;
            contact->tangent_arm_b = rp_dot(from_b, normal) + rp_max(gap, 0) / 2;
        }
        gap = collision->time > 0 ? rp_max(gap - opening * collision->time, 0) : gap;
        contact->points[count++] = (struct RpContactPoint){arm_a, arm_b, gap, 0};
    }
    contact->normal = normal;
    contact->feature = (uint8_t)(collision->time > 0 ? RP_AHEAD : manifold->feature);
    contact->slid = contact->turned_a = contact->turned_b = 0;
    return count;
}

/* How far a hull's core reaches from its centre of mass along a direction: now, and at most as it turns. */
static inline RpInterval reach_along(const RpHull *hull, const RpProxy *proxy, const RpMotion *motion, RpVec way) {
    RpVec along = rp_unrotate(motion->rot, way);
    float turn = motion->turn * RP_LOOKAHEAD;
    RpQuad least = {INFINITY, INFINITY, INFINITY, INFINITY}, least_turned = least;
    for (int i = 0; i == 0 || i < hull->count; i += 4) {
        RpQuad low = rp_quad_load(hull->points + i), high = rp_quad_load(hull->points + i + 2);
        RpQuad x = __builtin_shufflevector(low, high, 0, 2, 4, 6) + proxy->origin.x;
        RpQuad y = __builtin_shufflevector(low, high, 1, 3, 5, 7) + proxy->origin.y;
        RpQuad behind = x * -along.x - y * along.y;
        least = rp_quad_min(least, behind);
        least_turned = rp_quad_min(least_turned, behind - (x * along.y - y * along.x) * turn);
    }
    return (RpInterval){-least_of(least),
                        -least_of(rp_quad_min(least, least_turned)) + turn * turn / 2 * proxy->extent};
}

/* The direction that last parted two hulls mostly still does, which is far quicker to tell than where they are nearest.
 */
static inline bool is_still_parted(const RpPhysics *physics, const RpMotion *a, const RpMotion *b, RpPair *pair,
                                   float margin) {
    const RpProxy *proxy_a = &physics->proxies.items[pair->a], *proxy_b = &physics->proxies.items[pair->b];
    if (pair->points || pair->kind != RP_PAIR_HULLS || proxy_a->plane) return false;
    RpInterval of_a = reach_along(&physics->hulls.items[pair->a], proxy_a, a, pair->away);
    RpInterval of_b = reach_along(&physics->hulls.items[pair->b], proxy_b, b, rp_neg(pair->away));
    RpVec apart = rp_between(a->center, b->center);
    float rounding = 1e-6f * (fabsf(apart.x) + fabsf(apart.y));
    float room = rp_dot(apart, pair->away) - (proxy_a->radius + proxy_b->radius + margin + rounding);
    pair->clearance = room - of_a.low - of_b.low;
    return room - of_a.high - of_b.high + RP_LOOKAHEAD * rp_min(rp_dot(rp_sub(b->travel, a->travel), pair->away), 0) >
           0;
}

void rp_find_contact(const RpPhysics *physics, const RpMotion *a, const RpMotion *b, RpPair *pair, RpContact *contact) {
    float margin = rp_contact_margin(rp_pair_size(&physics->proxies.items[pair->a], &physics->proxies.items[pair->b]));
    if (is_still_parted(physics, a, b, pair, margin)) return;
    Collision collision;
    meet(&collision, physics, a, b, pair);
    int old_count = pair->points;
    float clearance = collision.manifold.clearance - margin;
    pair->points = 0;
    if (pair->kind == RP_PAIR_HULLS) pair->away = collision.manifold.normal;
    /* A plane that turns has no bound on its extent. */
    pair->clearance = collision.a.proxy->plane && collision.a.motion->precise ? -INFINITY : clearance;
    if (clearance > RP_LOOKAHEAD * rp_max(closing_bound(&collision), 0)) return;
    if (!old_count && clearance > 0 && collision.turning > 0 && is_still_parted(physics, a, b, pair, margin)) return;

    float slop = 0.3f * contact->size + RP_MIN_SIZE;
    unsigned edges_a = seamed_edges(&collision.a, &collision.b, slop),
             edges_b = seamed_edges(&collision.b, &collision.a, slop);
    /* The present normal will do unless it changes before they touch, and only a bounce shows a slight change. The
     * direct solver follows that itself. */
    float sideways = fabsf(rp_cross(collision.travel, collision.manifold.normal)) + collision.turning;
    bool elastic = contact->restitution > 0 && !(b->direct && (a->direct || !a->dynamic));
    /* In a heap of loose things, a normal that is slightly off does no harm. */
    bool is_rough = pair->both_dynamic && !(elastic | a->direct | b->direct);
    if (sideways > (elastic ? 0.002f : 0.2f) * contact->size &&
        !advance_to_impact(&collision, (is_rough ? 0.5f : 0.02f) * margin, margin))
        return;
    if (edges_a | edges_b) smooth_seams(&collision, edges_a, edges_b);
    keep_side(&collision);
    RpContact old = *contact;
    pair->points = (uint8_t)fill_contact(&collision, contact, margin);
    if (pair->points) carry_forces(contact, pair->points, &old, old_count);
}

void rp_find_contact_within(const RpPhysics *physics, RpPair *pair, RpContact *contact, float distance,
                            bool may_close) {
    Collision collision = {0};
    meet(&collision, physics, &physics->motions.items[pair->body_a], &physics->motions.items[pair->body_b], pair);
    if (!may_close && collision.manifold.distance < closing_bound(&collision)) return;
    /* A seam's corner is no obstacle. */
    if ((collision.a.proxy->seams | collision.b.proxy->seams) && collision.manifold.feature == RP_CORNERS) return;
    pair->points = (uint8_t)fill_contact(&collision, contact, distance);
    carry_forces(contact, pair->points, contact, 0);
}

RpPoint rp_contact_point(const RpPhysics *physics, const RpPair *pair, const RpContact *contact, int point) {
    RpVec arm = rp_add_scaled(rp_scale(contact->normal, contact->tangent_arm_b), rp_right(contact->normal),
                              contact->points[point].arm_b);
    return rp_moved(physics->motions.items[pair->body_b].center, arm);
}
