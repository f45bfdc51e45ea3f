/* Where two hulls touch, or come nearest. One routine serves every kind, since each is a convex core with a radius. */
#pragma once

#include "base/wide.h"
#include "physics/shape.h"

/* A hull in the world's axes, measured from some nearby origin. A plane passes through its first point. */
typedef struct RpPlaced {
    _Alignas(16) float x[RP_MAX_HULL_POINTS], y[RP_MAX_HULL_POINTS];
    _Alignas(16) float nx[RP_MAX_HULL_POINTS], ny[RP_MAX_HULL_POINTS];
    int count;
    float radius;
} RpPlaced;

/* What a contact's normal belongs to, and so how it turns as the bodies move. */
typedef enum {
    RP_FACE_OF_A,
    RP_FACE_OF_B,
    RP_CORNERS,
    RP_AHEAD, /* it was taken at a later moment, when the hulls will first touch */
} RpContactFeature;

typedef struct RpManifold {
    RpContactFeature feature;
    RpVec normal;    /* from a to b */
    float distance;  /* along it; negative where they overlap */
    float clearance; /* the width of an empty band between them, across the normal; at most `distance` */
    int count;       /* at least 1 */
    RpVec points[2]; /* halfway between the surfaces, in order along rp_left of the normal */
    float gaps[2];
} RpManifold;

RP_INLINE void rp_rotate_four(const RpVec *from, RpRot rot, RpVec at, float *x, float *y) {
    RpQuad low = rp_quad_load(from), high = rp_quad_load(from + 2);
    RpQuad xs = __builtin_shufflevector(low, high, 0, 2, 4, 6), ys = __builtin_shufflevector(low, high, 1, 3, 5, 7);
    RpQuad new_x = rot.c * xs - rot.s * ys + at.x, new_y = rot.s * xs + rot.c * ys + at.y;
    memcpy(x, &new_x, sizeof new_x);
    memcpy(y, &new_y, sizeof new_y);
}

/* `at` is where its body's origin lies. */
RP_INLINE void rp_place_hull(RpPlaced *placed, const RpHull *hull, RpVec at, RpRot rot) {
    placed->count = hull->count;
    placed->radius = hull->radius;
    for (int i = 0; i == 0 || i < hull->count; i += 4) {
        rp_rotate_four(hull->points + i, rot, at, placed->x + i, placed->y + i);
        rp_rotate_four(hull->normals + i, rot, (RpVec){0, 0}, placed->nx + i, placed->ny + i);
    }
}

/* The same for a body whose origin is at `position`, which stays exact for a plane however far away that is. */
void rp_place_hull_from(RpPlaced *placed, const RpHull *hull, RpPose pose, RpPoint origin);

static inline RpVec rp_placed_point(const RpPlaced *hull, int i) { return (RpVec){hull->x[i], hull->y[i]}; }
static inline RpVec rp_placed_normal(const RpPlaced *hull, int i) { return (RpVec){hull->nx[i], hull->ny[i]}; }

/* At most one may be a plane. `tie` is the normal for two circles on one spot. */
void rp_find_manifold(RpManifold *manifold, const RpPlaced *a, const RpPlaced *b, RpVec tie);
/* With the normal of one of a's edges. Has no points if b lies beyond that edge's ends. */
void rp_find_manifold_on_edge(RpManifold *manifold, const RpPlaced *a, int edge, const RpPlaced *b);
/* How far all of b is in front of one of a's edges. */
float rp_gap_to_edge(const RpPlaced *a, int edge, const RpPlaced *b);
/* Makes it the manifold of b and a. */
void rp_flip_manifold(RpManifold *manifold);
