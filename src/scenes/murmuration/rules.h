/* Starlings in a hall. y is up, and the floor is a square about the origin. */
#pragma once

#include "play/scene.h"
#include "scenes/murmuration/vec3.h"

#define RP_PILLARS 4
#define RP_BIRD_SPEED 11.0f /* m/s */
#define RP_CLEARANCE 0.5f   /* m, that a bird keeps from the hall whatever happens */
#define RP_ALARM_SECONDS 0.45f
/* After an alarm, in which a bird takes no other: so it travels as a wave, and never back. */
#define RP_CALM_SECONDS 1.8f
#define RP_HAWK_PATIENCE 3.0f /* seconds for which it holds the player's course */

enum { RP_MURMURATION_COUNT, RP_MURMURATION_ROOM };

enum {
    RP_MURMURATION_DIVE = RP_COMMON_ACTIONS,
    RP_MURMURATION_RIDE,
    RP_MURMURATION_BINS,
    RP_MURMURATION_ORBIT_LEFT,
    RP_MURMURATION_ORBIT_RIGHT,
    RP_MURMURATION_SLIDERS,
};

/* Its knobs. */
typedef enum { RP_SEPARATION, RP_ALIGNMENT, RP_COHESION, RP_SIGHT, RP_BIRDS, RP_FLOCK_KNOBS } RpFlockKnob;
/* Its own command, which sends the hawk to (point.x, value, point.y). */
enum { RP_LURE_HAWK };

typedef struct RpHall {
    float half, height; /* half its width */
    float pillar_radius;
    RpVec pillars[RP_PILLARS]; /* x and z */
} RpHall;

typedef struct RpHawk {
    RpBoid boid;
    RpVec3 lure;
    float idle; /* seconds since the player last steered it */
} RpHawk;

typedef struct RpMurmuration {
    RpBoids birds;
    RpHall hall;
    RpHawk hawk;
    RpVec3 middle; /* of the birds */
    float settings[RP_BIRDS];
    int32_t wanted, alarmed; /* birds */
} RpMurmuration;

bool rp_murmuration_start(RpPlay *play, RpError *error);
void rp_murmuration_apply(RpPlay *play, const RpCommand *command);
void rp_murmuration_step(RpPlay *play, RpWorkers *workers);

RpFlocking rp_murmuration_rules(const RpMurmuration *game);
/* From 0 to 1: the mean cosine between a bird's heading and its neighbours', over the birds that have any. */
float rp_murmuration_alignment(const RpPlay *play);

/* At the flock or at the pointer. */
bool rp_hawk_dives(const RpPlay *play);
