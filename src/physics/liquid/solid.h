/* A hull as the liquid sees it: measured in cells from some origin nearby, so that floats are exact enough anywhere. */
#pragma once

#include "base/wide.h"
#include "physics/physics.h"

typedef struct RpSolid {
    RpVec low, high; /* round it */
    int count;       /* of its half-planes; 0 for a capsule or circle */
    uint32_t buried; /* as the hull's */
    union {
        struct {
            RpVec normals[RP_MAX_HULL_POINTS];
            float offsets[RP_MAX_HULL_POINTS];
        };
        struct {
            RpVec center, axis;
            float back, front; /* the core's ends, along the axis */
            float radius;
        };
    };
    RpVec pivot; /* its body's centre of mass */
    float thickness;
    int32_t hull, body;
} RpSolid;

/* A chain is given this radius, in cells, so that it has an inside. */
#define RP_LEAST_SOLID_RADIUS 0.01f

void rp_solid_place(RpSolid *solid, const RpPhysics *physics, int index, RpPose pose, RpPoint origin, double per_cell);
/* Appends the hulls whose boxes meet this one, among those that liquid meets. */
void rp_find_solid_hulls(const RpPhysics *physics, RpBox box, RpInts *hulls);
int rp_body_of_hull(const RpPhysics *physics, int hull);

/* Negative inside. A polygon's grows from its corners as a mitre. */
RP_INLINE float rp_solid_distance(const RpSolid *solid, RpVec at, RpVec *normal) {
    if (!solid->count) {
        RpVec away = rp_sub(at, solid->center);
        away = rp_add_scaled(away, solid->axis, -rp_clamp(rp_dot(away, solid->axis), solid->back, solid->front));
        float length = rp_length(away);
        *normal = length > 1e-12f ? rp_scale(away, 1 / length) : rp_left(solid->axis);
        return length - solid->radius;
    }
    int best = 0;
    float most = -INFINITY;
    for (int i = 0; i < solid->count; i++) {
        float distance = rp_dot(solid->normals[i], at) - solid->offsets[i];
        best = distance > most ? i : best;
        most = rp_max(distance, most);
    }
    *normal = solid->normals[best];
    return most;
}

RP_INLINE RpQuad rp_quad(float x) { return (RpQuad){x, x, x, x}; }
RP_INLINE RpQuad rp_quad_clamp(RpQuad x, float low, float high) {
    return rp_quad_min(rp_quad_max(x, rp_quad(low)), rp_quad(high));
}
RP_INLINE float rp_quad_sum(RpQuad q) { return (q[0] + q[1]) + (q[2] + q[3]); }

/* Of four squares in a row, which reach `half` from their centres. For a polygon it is their least distance. */
RP_INLINE RpQuad rp_solid_distances(const RpSolid *solid, RpQuad x, float y, float half) {
    if (!solid->count) {
        RpQuad across = x - solid->center.x, up = rp_quad(y - solid->center.y);
        RpQuad along = rp_quad_clamp(across * solid->axis.x + up * solid->axis.y, solid->back, solid->front);
        across -= along * solid->axis.x, up -= along * solid->axis.y;
        RpQuad lengths = across * across + up * up;
        for (int i = 0; i < 4; i++) lengths[i] = sqrtf(lengths[i]);
        return lengths - (solid->radius + 1.4143f * half);
    }
    RpQuad most = rp_quad(-INFINITY);
    for (int i = 0; i < solid->count; i++) {
        RpVec normal = solid->normals[i];
        float rest = normal.y * y - solid->offsets[i] - half * (fabsf(normal.x) + fabsf(normal.y));
        most = rp_quad_max(x * normal.x + rest, most);
    }
    return most;
}

/* The part of a segment, from 0 to 1, that is within `margin` of it. If there is none, `low` is not below `high`. */
RpInterval rp_solid_clip(const RpSolid *solid, RpVec from, RpVec travel, float margin);
