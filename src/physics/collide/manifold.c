#include "physics/collide/manifold.h"

/* Of two faces that are nearly as good, the first hull's is taken, so that the choice does not flicker. */
#define FACE_BIAS 1e-4f

typedef struct Face {
    int edge;
    float gap; /* between the cores */
} Face;

static inline int next_of(const RpPlaced *hull, int i) { return (i + 1) & -(i + 1 < hull->count); }

void rp_place_hull_from(RpPlaced *placed, const RpHull *hull, RpPose pose, RpPoint origin) {
    rp_place_hull(placed, hull, rp_between(origin, pose.position), pose.rot);
    if (hull->count) return;
    float height = (float)(placed->nx[0] * (pose.position.x - origin.x) + placed->ny[0] * (pose.position.y - origin.y));
    placed->x[0] = placed->nx[0] * height;
    placed->y[0] = placed->ny[0] * height;
}

/* The first of the greatest, among one face and the four from `first` on. */
static inline Face better_of(Face best, RpQuad gaps, int first) {
    RpQuad greatest = rp_quad_greatest(gaps);
    int edge = first + __builtin_ctz(~rp_quad_bits(gaps < greatest));
    float most = greatest[0];
    return (Face){best.edge + (most > best.gap) * (edge - best.edge), rp_max(most, best.gap)};
}

/* The edge of a that b's core is farthest in front of. Four edges are tried at once. */
static inline Face best_face(const RpPlaced *a, const RpPlaced *b) {
    Face best = {0, -INFINITY};
    for (int first = 0; first < a->count; first += 4) {
        RpQuad x = rp_quad_load(a->x + first), y = rp_quad_load(a->y + first);
        RpQuad nx = rp_quad_load(a->nx + first), ny = rp_quad_load(a->ny + first);
        RpQuad gaps = nx * (b->x[0] - x) + ny * (b->y[0] - y);
        /* A hull is padded with its first point, and a loop of fixed length is not mispredicted. */
        for (int j = 1; j < 4; j++) gaps = rp_quad_min(gaps, nx * (b->x[j] - x) + ny * (b->y[j] - y));
        for (int j = 4; j < b->count; j++) gaps = rp_quad_min(gaps, nx * (b->x[j] - x) + ny * (b->y[j] - y));
        best = better_of(best, gaps, first);
    }
    return best;
}

float rp_gap_to_edge(const RpPlaced *a, int edge, const RpPlaced *b) {
    float gap = INFINITY;
    for (int j = 0; j < b->count; j++)
        gap = rp_min(gap, rp_dot(rp_placed_normal(a, edge), rp_sub(rp_placed_point(b, j), rp_placed_point(a, edge))));
    return gap - a->radius - b->radius;
}

/* `point` is on b's core, `apart` from a's. */
static inline void set_point(RpManifold *manifold, int index, const RpPlaced *a, const RpPlaced *b, RpVec point,
                             float apart) {
    float gap = apart - a->radius - b->radius;
    manifold->points[index] = rp_add_scaled(point, manifold->normal, -b->radius - gap / 2);
    manifold->gaps[index] = gap;
}

static inline void join_points(RpManifold *manifold, const RpPlaced *a, const RpPlaced *b, RpVec on_a, RpVec on_b,
                               RpVec tie) {
    RpVec apart = rp_sub(on_b, on_a);
    float length = rp_length(apart);
    manifold->normal = length > 1e-7f ? rp_scale(apart, 1 / length) : tie;
    manifold->count = 1;
    manifold->feature = RP_CORNERS;
    set_point(manifold, 0, a, b, on_b, length);
    manifold->distance = manifold->clearance = manifold->gaps[0];
}

/* The edge of b that faces most against `normal`. It runs against the tangent. */
static inline int facing_edge(const RpPlaced *b, RpVec normal) {
    Face best = {0, -INFINITY};
    for (int first = 0; first < b->count; first += 4)
        best = better_of(best, rp_quad_load(b->nx + first) * -normal.x - rp_quad_load(b->ny + first) * normal.y, first);
    return best.edge;
}

/* The part of b's edge from `low` to `high` that lies over a's edge. */
static inline void clip(RpManifold *manifold, const RpPlaced *a, int edge, const RpPlaced *b, RpVec low, RpVec high) {
    RpVec normal = manifold->normal = rp_placed_normal(a, edge), start = rp_placed_point(a, edge),
          tangent = rp_left(normal);
    float from = rp_dot(low, tangent), to = rp_dot(high, tangent);
    manifold->clearance =
        rp_min(rp_dot(rp_sub(low, start), normal), rp_dot(rp_sub(high, start), normal)) - a->radius - b->radius;
    manifold->feature = RP_FACE_OF_A;
    manifold->distance = INFINITY;
    manifold->count = 0;
    if (a->count) {
        float first = rp_dot(start, tangent), last = rp_dot(rp_placed_point(a, next_of(a, edge)), tangent);
        if (to < first - FACE_BIAS || from > last + FACE_BIAS) return;
        RpVec slope = rp_scale(rp_sub(high, low), 1 / rp_max(to - from, FACE_BIAS));
        low = rp_add_scaled(low, slope, rp_max(first - from, 0));
        high = rp_add_scaled(high, slope, rp_min(last - to, 0));
        from = rp_max(from, first), to = rp_min(to, last);
    }
    set_point(manifold, 0, a, b, low, rp_dot(rp_sub(low, start), normal));
    set_point(manifold, 1, a, b, high, rp_dot(rp_sub(high, start), normal));
    manifold->distance = rp_min(manifold->gaps[0], manifold->gaps[1]);
    manifold->count = to - from > FACE_BIAS ? 2 : 1;
    if (manifold->count == 1 && manifold->gaps[1] < manifold->gaps[0])
        manifold->points[0] = manifold->points[1], manifold->gaps[0] = manifold->gaps[1];
}

void rp_find_manifold_on_edge(RpManifold *manifold, const RpPlaced *a, int edge, const RpPlaced *b) {
    int facing = facing_edge(b, rp_placed_normal(a, edge));
    clip(manifold, a, edge, b, rp_placed_point(b, next_of(b, facing)), rp_placed_point(b, facing));
}

static inline RpVec nearest_on_segment(RpVec from, RpVec to, RpVec point) {
    RpVec along = rp_sub(to, from);
    float share = rp_dot(rp_sub(point, from), along) / (rp_dot(along, along) + 1e-30f);
    return rp_add_scaled(from, along, rp_clamp(share, 0, 1));
}

static inline void from_face(RpManifold *manifold, const RpPlaced *a, Face face, const RpPlaced *b) {
    int facing = facing_edge(b, rp_placed_normal(a, face.edge));
    RpVec low = rp_placed_point(b, next_of(b, facing)), high = rp_placed_point(b, facing);
    clip(manifold, a, face.edge, b, low, high);
    if (!manifold->count && face.gap < -FACE_BIAS && a->count > 2) {
        /* They overlap, and rounding has chosen the neighbour of the face that b lies behind, nearly in line with it.
         */
        RpPlaced plane = *a;
        plane.count = 0;
        clip(manifold, &plane, face.edge, b, low, high);
    }
    float radii = a->radius + b->radius, tolerance = FACE_BIAS + 0.01f * fabsf(face.gap - radii);
    if (manifold->distance + radii <= face.gap + tolerance || (manifold->count && face.gap < -FACE_BIAS)) return;

    /* b's nearest point lies beyond the face, so one of its corners may be nearer than any of the face. */
    RpVec start = rp_placed_point(a, face.edge), end = rp_placed_point(a, next_of(a, face.edge));
    RpVec near_start = nearest_on_segment(low, high, start), near_end = nearest_on_segment(low, high, end);
    RpVec to_start = rp_sub(near_start, start), to_end = rp_sub(near_end, end);
    RpVec on_b = rp_dot(to_start, to_start) < rp_dot(to_end, to_end) ? near_start : near_end;
    RpVec on_a = nearest_on_segment(start, end, on_b);
    if (rp_length(rp_sub(on_b, on_a)) - radii < manifold->distance - tolerance)
        join_points(manifold, a, b, on_a, on_b, manifold->normal);
}

void rp_flip_manifold(RpManifold *manifold) {
    manifold->normal = rp_neg(manifold->normal);
    if (manifold->feature != RP_CORNERS)
        manifold->feature = manifold->feature == RP_FACE_OF_A ? RP_FACE_OF_B : RP_FACE_OF_A;
    if (manifold->count < 2) return;
    RpVec point = manifold->points[0];
    float gap = manifold->gaps[0];
    manifold->points[0] = manifold->points[1], manifold->gaps[0] = manifold->gaps[1];
    manifold->points[1] = point, manifold->gaps[1] = gap;
}

void rp_find_manifold(RpManifold *manifold, const RpPlaced *a, const RpPlaced *b, RpVec tie) {
    bool flip = b->count == 0;
    if (a->count == 0 || b->count == 0) {
        rp_find_manifold_on_edge(manifold, flip ? b : a, 0, flip ? a : b);
    } else if (a->count == 1 && b->count == 1) {
        join_points(manifold, a, b, rp_placed_point(a, 0), rp_placed_point(b, 0), tie);
    } else {
        const Face none = {0, -INFINITY};
        Face of_a = a->count > 1 ? best_face(a, b) : none, of_b = b->count > 1 ? best_face(b, a) : none;
        flip = of_b.gap > of_a.gap + FACE_BIAS;
        from_face(manifold, flip ? b : a, flip ? of_b : of_a, flip ? a : b);
    }
    if (flip) rp_flip_manifold(manifold);
}
