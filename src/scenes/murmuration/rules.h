/* Starlings in a hall. y is up, and the floor is a square about the origin. */
#pragma once

#include "play/scene.h"
#include "scenes/murmuration/spot.h"

#define RP_PILLARS 4
#define RP_BIRD_SPEED 11.0f /* m/s */
#define RP_ALARM_SECONDS 0.45f
#define RP_CALM_SECONDS                                                                                                \
    1.8f /* after an alarm, in which a bird takes no other: so it travels as a wave, and never back */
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

/* Its knobs. */
typedef enum { RP_SEPARATION, RP_ALIGNMENT, RP_COHESION, RP_SIGHT, RP_BIRDS, RP_SLIDERS } RpSliderId;
/* Its own command, which sends the hawk to (point.x, value, point.y). */
enum { RP_LURE_HAWK };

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
    int32_t wanted, alarmed; /* birds */
} RpMurmuration;

bool rp_murmuration_start(RpPlay *play, RpError *error);
void rp_murmuration_apply(RpPlay *play, const RpCommand *command);
void rp_murmuration_step(RpPlay *play, RpWorkers *workers);

RpFlocking rp_murmuration_rules(const RpMurmuration *sky);
/* From 0 to 1: the mean cosine between a bird's heading and its neighbours', over the birds that have any. */
float rp_murmuration_alignment(const RpPlay *play);

/* Finds the middle of the birds, and counts the alarmed. */
void rp_murmuration_take_stock(RpMurmuration *sky);

void rp_hawk_step(RpPlay *play);
/* At the flock or at the pointer. */
bool rp_hawk_dives(const RpPlay *play);
