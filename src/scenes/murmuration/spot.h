/* Places and ways in three dimensions. */
#pragma once

#include "base/vec.h"
#include "systems/flocks/flocking.h"

typedef struct RpSpot {
    float x, y, z;
} RpSpot;

static inline RpSpot rp_spot_of(const RpBoid *boid) { return (RpSpot){boid->x, boid->y, boid->z}; }
static inline RpSpot rp_velocity_of(const RpBoid *boid) { return (RpSpot){boid->vx, boid->vy, boid->vz}; }

static inline RpSpot rp_spot_add(RpSpot a, RpSpot b, float by) {
    return (RpSpot){a.x + b.x * by, a.y + b.y * by, a.z + b.z * by};
}
static inline RpSpot rp_spot_scale(RpSpot a, float by) { return rp_spot_add((RpSpot){0}, a, by); }
static inline RpSpot rp_spot_way(RpSpot from, RpSpot to) { return rp_spot_add(to, from, -1); }
static inline RpSpot rp_spot_mix(RpSpot from, RpSpot to, float share) {
    return rp_spot_add(from, rp_spot_way(from, to), share);
}
static inline float rp_spot_dot(RpSpot a, RpSpot b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float rp_spot_length(RpSpot a) { return sqrtf(rp_spot_dot(a, a)); }
