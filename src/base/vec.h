/* Plane geometry. Places are doubles, so that the world is as exact far out as at its middle; the rest is floats. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define RP_PI 3.14159265358979323846

/* A direction, a velocity or an offset. */
typedef struct RpVec {
    float x, y;
} RpVec;

/* A place in the world. */
typedef struct RpPoint {
    double x, y;
} RpPoint;

/* A rotation, as its cosine and sine. */
typedef struct RpRot {
    float c, s;
} RpRot;

typedef struct RpPose {
    RpPoint position;
    RpRot rot;
} RpPose;

typedef struct RpInterval {
    float low, high;
} RpInterval;

typedef struct RpBox {
    RpPoint low, high;
} RpBox;

static inline float rp_min(float a, float b) { return a < b ? a : b; }
static inline float rp_max(float a, float b) { return a > b ? a : b; }
static inline float rp_clamp(float x, float low, float high) { return rp_min(rp_max(x, low), high); }
static inline float rp_mix(float from, float to, float t) { return from + (to - from) * t; }
static inline int rp_min_int(int a, int b) { return a < b ? a : b; }
static inline int rp_max_int(int a, int b) { return a > b ? a : b; }
static inline int rp_clamp_int(int x, int low, int high) { return rp_min_int(rp_max_int(x, low), high); }
static inline double rp_clamp_double(double x, double low, double high) { return fmin(fmax(x, low), high); }

static inline RpVec rp_add(RpVec a, RpVec b) { return (RpVec){a.x + b.x, a.y + b.y}; }
static inline RpVec rp_sub(RpVec a, RpVec b) { return (RpVec){a.x - b.x, a.y - b.y}; }
static inline RpVec rp_neg(RpVec v) { return (RpVec){-v.x, -v.y}; }
static inline RpVec rp_scale(RpVec v, float by) { return (RpVec){v.x * by, v.y * by}; }
static inline RpVec rp_add_scaled(RpVec a, RpVec b, float by) { return (RpVec){a.x + b.x * by, a.y + b.y * by}; }
static inline RpVec rp_lerp(RpVec from, RpVec to, float t) { return rp_add_scaled(from, rp_sub(to, from), t); }
static inline float rp_dot(RpVec a, RpVec b) { return a.x * b.x + a.y * b.y; }
static inline float rp_cross(RpVec a, RpVec b) { return a.x * b.y - a.y * b.x; }
static inline float rp_length(RpVec v) { return sqrtf(rp_dot(v, v)); }
/* A quarter turn anticlockwise, and clockwise. */
static inline RpVec rp_left(RpVec v) { return (RpVec){-v.y, v.x}; }
static inline RpVec rp_right(RpVec v) { return (RpVec){v.y, -v.x}; }

/* The unit vector along `v`, or `fallback` if it is too short to have a direction. */
static inline RpVec rp_direction(RpVec v, RpVec fallback) {
    float length = rp_length(v);
    return length > 1e-12f ? (RpVec){v.x / length, v.y / length} : fallback;
}

static inline RpVec rp_rotate(RpRot r, RpVec v) { return (RpVec){r.c * v.x - r.s * v.y, r.s * v.x + r.c * v.y}; }
static inline RpVec rp_unrotate(RpRot r, RpVec v) { return (RpVec){r.c * v.x + r.s * v.y, r.c * v.y - r.s * v.x}; }
static inline RpRot rp_rot_then(RpRot a, RpRot b) { return (RpRot){a.c * b.c - a.s * b.s, a.s * b.c + a.c * b.s}; }

/* For a place that is near its frame's origin, such as an anchor in a body. */
static inline RpVec rp_as_vec(RpPoint p) { return (RpVec){(float)p.x, (float)p.y}; }
static inline RpPoint rp_as_point(RpVec v) { return (RpPoint){v.x, v.y}; }
static inline RpPoint rp_moved(RpPoint p, RpVec by) { return (RpPoint){p.x + by.x, p.y + by.y}; }
static inline RpVec rp_between(RpPoint from, RpPoint to) {
    return (RpVec){(float)(to.x - from.x), (float)(to.y - from.y)};
}
static inline float rp_distance(RpPoint a, RpPoint b) { return rp_length(rp_between(a, b)); }

static inline RpPoint rp_to_world(RpPose pose, RpVec local) {
    return rp_moved(pose.position, rp_rotate(pose.rot, local));
}
static inline RpVec rp_to_local(RpPose pose, RpPoint p) { return rp_unrotate(pose.rot, rp_between(pose.position, p)); }

static inline RpBox rp_box_around(RpPoint p, double reach) {
    return (RpBox){{p.x - reach, p.y - reach}, {p.x + reach, p.y + reach}};
}
static inline RpBox rp_box_union(RpBox a, RpBox b) {
    return (RpBox){{a.low.x < b.low.x ? a.low.x : b.low.x, a.low.y < b.low.y ? a.low.y : b.low.y},
                   {a.high.x > b.high.x ? a.high.x : b.high.x, a.high.y > b.high.y ? a.high.y : b.high.y}};
}
/* The point of the box that is nearest to `p`. */
static inline RpPoint rp_box_nearest(RpBox box, RpPoint p) {
    return (RpPoint){rp_clamp_double(p.x, box.low.x, box.high.x), rp_clamp_double(p.y, box.low.y, box.high.y)};
}
static inline bool rp_box_holds(RpBox box, RpPoint p) {
    return p.x >= box.low.x && p.x <= box.high.x && p.y >= box.low.y && p.y <= box.high.y;
}
static inline bool rp_boxes_meet(RpBox a, RpBox b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}
