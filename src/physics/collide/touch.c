#include "physics/collide/touch.h"

#include "base/random.h"
#include "base/trig.h"
#include "physics/collide/manifold.h"
#include "physics/collide/proxies.h"
#include "physics/collide/seams.h"

enum { MOST_ADVANCES = 12 };

/* One hull of a pair, measured from the pair's origin. */
typedef struct Side {
    const RpMotion *motion;
    const RpProxy *proxy;
    const RpHull *hull;
    RpPlaced placed;
    RpVec center; /* of mass */
} Side;

typedef struct Meeting {
    Side a, b;
    RpPoint origin;
    RpVec tie;
    RpVec travel;  /* b's against a's */
    float turning; /* the most that turning adds to any point's travel */
    float time;    /* in steps, at which the hulls are placed */
    RpManifold manifold;
} Meeting;

static inline void place(Meeting *meeting, Side *side) {
    const RpMotion *motion = side->motion;
    RpRot rot = motion->rot;
    if (meeting->time > 0 && motion->turn != 0) rot = rp_rot_then(rot, rp_rot(motion->turn * meeting->time));
    RpVec travel = rp_scale(motion->travel, meeting->time), to_origin = rp_rotate(rot, side->proxy->origin);
    side->center = rp_add(rp_between(meeting->origin, motion->center), travel);
    if (side->proxy->plane)
        rp_place_hull_from(&side->placed, side->hull,
                           (RpPose){rp_moved(motion->center, rp_add(travel, to_origin)), rot}, meeting->origin);
    else
        rp_place_hull(&side->placed, side->hull, rp_add(side->center, to_origin), rot);
}

static void look_at(Meeting *meeting, float time) {
    meeting->time = time;
    place(meeting, &meeting->a);
    place(meeting, &meeting->b);
    rp_find_manifold(&meeting->manifold, &meeting->a.placed, &meeting->b.placed, meeting->tie);
}

static inline void take_side(Side *side, const RpPhysics *physics, int hull, int body) {
    side->motion = &physics->motions.items[body];
    side->proxy = &physics->proxies.items[hull];
    side->hull = &physics->hulls.items[hull];
}

static inline void meet(Meeting *meeting, const RpPhysics *physics, const RpPair *pair) {
    Side *a = &meeting->a, *b = &meeting->b;

    take_side(a, physics, pair->a, pair->body_a);
    take_side(b, physics, pair->b, pair->body_b);
    meeting->origin = (a->proxy->plane || b->proxy->swing < a->proxy->swing) && !b->proxy->plane ? b->motion->center
                                                                                                 : a->motion->center;
    meeting->travel = rp_sub(b->motion->travel, a->motion->travel);
    float swing =
        a->proxy->plane ? rp_distance(a->motion->center, b->motion->center) + b->proxy->swing : a->proxy->swing;
    meeting->turning = fabsf(a->motion->turn) * swing + fabsf(b->motion->turn) * b->proxy->swing;
    meeting->tie = (RpVec){0, 1};
    look_at(meeting, 0);
    /* Bodies made on one spot part in directions that differ from pair to pair. */
    if (a->hull->count == 1 && b->hull->count == 1 &&
        meeting->manifold.distance < 1e-6f - a->hull->radius - b->hull->radius) {
        RpRot rot = rp_rot((double)(rp_scramble((uint64_t)pair->a << 32 | (uint64_t)pair->b) % 4096));
        meeting->tie = (RpVec){rot.c, rot.s};
        look_at(meeting, 0);
    }
}

bool rp_hulls_overlap(const RpPhysics *physics, const RpPair *pair) {
    Meeting meeting;
    meet(&meeting, physics, pair);
    return meeting.manifold.distance < 0;
}

/* The most by which the gap along the present normal can shrink in a step. */
static float closing_bound(const Meeting *meeting) {
    return meeting->turning - rp_dot(meeting->travel, meeting->manifold.normal);
}

/* Conservative advancement (Mirtich). Returns false if they pass each other by. */
static bool advance_to_touch(Meeting *meeting, float near) {
    for (int i = 0; i < MOST_ADVANCES && meeting->manifold.distance > near; i++) {
        float closing = closing_bound(meeting), distance = meeting->manifold.distance;
        if (closing <= 0) return meeting->time == 0;
        if (distance > closing * (RP_LOOKAHEAD - meeting->time)) break;
        look_at(meeting, meeting->time + (distance - near / 2) / closing);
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

static void smooth_seams(Meeting *meeting, unsigned edges_a, unsigned edges_b) {
    int edge = edge_at_seam(&meeting->a, edges_a, meeting->manifold.normal);
    if (edge != RP_NONE) {
        rp_find_manifold_on_edge(&meeting->manifold, &meeting->a.placed, edge, &meeting->b.placed);
    } else if ((edge = edge_at_seam(&meeting->b, edges_b, rp_neg(meeting->manifold.normal))) != RP_NONE) {
        rp_find_manifold_on_edge(&meeting->manifold, &meeting->b.placed, edge, &meeting->a.placed);
        rp_flip_manifold(&meeting->manifold);
    }
}

/* A link of a chain has no inside to tell which way is out. A hull that has been driven into it goes back to the side
 * that its middle is on. */
static void keep_side(Meeting *meeting) {
    const RpPlaced *link = &meeting->a.placed, *other = &meeting->b.placed;
    if (link->count != 2 || link->radius > 0 || meeting->manifold.distance > -other->radius) return;
    RpVec start = rp_placed_point(link, 0), along = rp_sub(rp_placed_point(link, 1), start);
    float height = 0;
    for (int i = 0; i < other->count; i++) {
        RpVec point = rp_sub(rp_placed_point(other, i), start);
        if (rp_dot(point, along) < 0 || rp_dot(point, along) > rp_dot(along, along)) return;
        height += rp_dot(point, rp_placed_normal(link, 0));
    }
    rp_find_manifold_on_edge(&meeting->manifold, link, height < 0, other);
}

static void carry_forces(RpContact *contact, int count, const RpContact *old, int old_count) {
    contact->points[0].force = contact->points[1].force = 0;
    if (old_count == 0 || rp_dot(old->normal, contact->normal) < 0.7f) {
        contact->friction_force = contact->rolling_torque = 0;
        return;
    }
    float middle = (contact->points[0].arm_b + contact->points[1].arm_b) / 2;
    for (int i = 0; i < old_count; i++) {
        int nearest = count == 1 ? 0 : old_count == 2 ? i : old->points[0].arm_b < middle;
        contact->points[nearest].force += old->points[i].force;
    }
}

/* Returns how many points are near enough to matter. Gaps are taken back, in a straight line, to the step's start. */
static int fill_contact(const Meeting *meeting, RpContact *contact, float margin) {
    const RpManifold *manifold = &meeting->manifold;
    const Side *a = &meeting->a, *b = &meeting->b;
    RpVec normal = manifold->normal;
    int count = 0;
    for (int i = 0; i < manifold->count; i++) {
        RpVec from_a = rp_sub(manifold->points[i], a->center), from_b = rp_sub(manifold->points[i], b->center);
        float arm_a = a->proxy->swing > 0 || a->proxy->plane ? rp_cross(from_a, normal) : 0;
        float arm_b = b->proxy->swing > 0 ? rp_cross(from_b, normal) : 0, gap = manifold->gaps[i];
        float opening = rp_dot(meeting->travel, normal) + arm_b * b->motion->turn - arm_a * a->motion->turn;
        float ahead = rp_min(opening, 0) * (RP_LOOKAHEAD - meeting->time);
        /* A blow on one point can slam the other down. */
        float slack = manifold->count == 2 ? rp_min(ahead, -closing_bound(meeting)) : ahead;
        if (gap + slack > margin) continue;
        if (count == 0 || gap < manifold->gaps[0]) {
            contact->grip_a = rp_dot(from_a, normal) - rp_max(gap, 0) / 2;
            contact->grip_b = rp_dot(from_b, normal) + rp_max(gap, 0) / 2;
        }
        gap = meeting->time > 0 ? rp_max(gap - opening * meeting->time, 0) : gap;
        contact->points[count++] = (struct RpContactPoint){arm_a, arm_b, gap, 0};
    }
    contact->normal = normal;
    contact->slid = contact->turned_a = contact->turned_b = 0;
    return count;
}

void rp_find_touch(const RpPhysics *physics, RpPair *pair, RpContact *contact) {
    Meeting meeting;
    meet(&meeting, physics, pair);
    int old_count = pair->points;
    float margin = rp_contact_margin(contact->size), clearance = meeting.manifold.clearance - margin;
    pair->points = 0;
    if (pair->kind == RP_PAIR_HULLS) pair->away = meeting.manifold.normal;
    /* A plane that turns has no bound on its swing. */
    pair->clearance = meeting.a.proxy->plane && meeting.a.motion->delicate ? -INFINITY : clearance;
    if (clearance > RP_LOOKAHEAD * rp_max(closing_bound(&meeting), 0)) return;

    float slop = 0.3f * contact->size + RP_MIN_SIZE;
    unsigned edges_a = seamed_edges(&meeting.a, &meeting.b, slop), edges_b = seamed_edges(&meeting.b, &meeting.a, slop);
    /* The present normal will do unless it changes before they touch, and only a bounce shows a slight change. */
    float sideways = fabsf(rp_cross(meeting.travel, meeting.manifold.normal)) + meeting.turning;
    bool elastic = contact->restitution > 0;
    if (sideways > (elastic ? 0.002f : 0.2f) * contact->size &&
        !advance_to_touch(&meeting, (elastic ? 0.02f : 0.5f) * margin))
        return;
    if (edges_a | edges_b) smooth_seams(&meeting, edges_a, edges_b);
    keep_side(&meeting);
    RpContact old = *contact;
    pair->points = (uint8_t)fill_contact(&meeting, contact, margin);
    if (pair->points) carry_forces(contact, pair->points, &old, old_count);
}

RpPoint rp_contact_point(const RpPhysics *physics, const RpPair *pair, const RpContact *contact, int point) {
    RpVec arm = rp_add_scaled(rp_scale(contact->normal, contact->grip_b), rp_right(contact->normal),
                              contact->points[point].arm_b);
    return rp_moved(physics->motions.items[pair->body_b].center, arm);
}
