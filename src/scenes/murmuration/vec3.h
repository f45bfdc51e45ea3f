/* Points and directions in three dimensions. */
#pragma once

#include "base/vec.h"
#include "systems/flocks/flocking.h"

typedef struct RpVec3 {
    float x, y, z;
} RpVec3;

static inline RpVec3 rp_position_of(const RpBoid *boid) { return (RpVec3){boid->x, boid->y, boid->z}; }
static inline RpVec3 rp_velocity_of(const RpBoid *boid) { return (RpVec3){boid->vx, boid->vy, boid->vz}; }

static inline RpVec3 rp_vec3_add_scaled(RpVec3 a, RpVec3 b, float by) {
    return (RpVec3){a.x + b.x * by, a.y + b.y * by, a.z + b.z * by};
}
static inline RpVec3 rp_vec3_scale(RpVec3 a, float by) { return rp_vec3_add_scaled((RpVec3){0}, a, by); }
static inline RpVec3 rp_vec3_between(RpVec3 from, RpVec3 to) { return rp_vec3_add_scaled(to, from, -1); }
static inline RpVec3 rp_vec3_lerp(RpVec3 from, RpVec3 to, float share) {
    return rp_vec3_add_scaled(from, rp_vec3_between(from, to), share);
}
static inline float rp_vec3_dot(RpVec3 a, RpVec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float rp_vec3_length(RpVec3 a) { return sqrtf(rp_vec3_dot(a, a)); }
