/* Starlings in a hall. y is up, and the floor is a square about the origin. */
#pragma once

#include "scenes/scene.h"
#include "sim/flocks/flocking.h"

#define RP_PILLARS 4
#define RP_BIRD_SPEED 11.0f   /* m/s */
#define RP_HAWK_PATIENCE 3.0f /* seconds for which it holds the player's course */

enum { RP_MURMURATION_COUNT, RP_MURMURATION_ROOM };

enum {
    RP_MURMURATION_STOOP = RP_COMMON_ACTIONS,
    RP_MURMURATION_RIDE,
    RP_MURMURATION_BINS,
    RP_MURMURATION_ORBIT_LEFT,
    RP_MURMURATION_ORBIT_RIGHT,
    RP_MURMURATION_SLIDERS,
};

/* The ids of its own commands. The first five are sliders. The last sends the hawk to (point.x, value, point.y). */
typedef enum {
    RP_SEPARATION,
    RP_ALIGNMENT,
    RP_COHESION,
    RP_SIGHT,
    RP_BIRDS,
    RP_SLIDERS,
    RP_LURE_HAWK = RP_SLIDERS
} RpSliderId;

typedef struct RpSlider {
    const char *label;
    float low, high, initial;
} RpSlider;

extern const RpSlider rp_murmuration_sliders[RP_SLIDERS];

typedef struct RpSpot {
    float x, y, z;
} RpSpot;

typedef struct RpHall {
    float half, height; /* half its width */
    float pillar_radius;
    RpVec pillars[RP_PILLARS]; /* x and z */
} RpHall;

typedef struct RpHawk {
    RpBoid boid;
    RpSpot lure;
    float idle; /* seconds since the player last steered it */
} RpHawk;

typedef struct RpMurmuration {
    RP_ARRAY(RpBoid) birds;
    RpHall hall;
    RpHawk hawk;
    RpSpot middle; /* of the birds */
    float settings[RP_BIRDS];
    int32_t alarmed; /* birds */
} RpMurmuration;

bool rp_murmuration_start(RpPlay *play, RpError *error);
void rp_murmuration_apply(RpPlay *play, const RpCommand *command);
void rp_murmuration_step(RpPlay *play, RpWorkers *workers);

RpFlocking rp_murmuration_rules(const RpMurmuration *sky);
/* From 0 to 1: the mean cosine between a bird's heading and its neighbours', over the birds that have any. */
float rp_murmuration_alignment(const RpPlay *play);

void rp_hawk_step(RpPlay *play);

static inline RpSpot rp_spot_of(const RpBoid *boid) { return (RpSpot){boid->x, boid->y, boid->z}; }
static inline RpSpot rp_velocity_of(const RpBoid *boid) { return (RpSpot){boid->vx, boid->vy, boid->vz}; }
static inline RpSpot rp_spot_add(RpSpot a, RpSpot b, float by) {
    return (RpSpot){a.x + b.x * by, a.y + b.y * by, a.z + b.z * by};
}
static inline float rp_spot_dot(RpSpot a, RpSpot b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float rp_spot_length(RpSpot a) { return sqrtf(rp_spot_dot(a, a)); }
