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
#define RP_USUAL_HALF 60.0f   /* m: of the hall's width */
#define RP_HAWK_PATIENCE 3.0f /* seconds for which it holds the player's course, outside a chase */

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

/* The game, which chase.c has the rules of. */
#define RP_MAX_STRAGGLERS 4
#define RP_DAYLIGHT_STEPS (90 * RP_STEPS_PER_SECOND)
#define RP_STRAGGLES_FOR 16.0f /* seconds */
#define RP_STRIKE_SPEED 19.0f  /* m/s: a slower hawk is dodged */
#define RP_TALON_REACH 2.4f    /* m */

RP_STATE_BEGIN
typedef struct RpChase {
    /* Each straggler is a bird of the flock that flies by its own rules for a while. */
    RpBoid stragglers[RP_MAX_STRAGGLERS];
    int32_t birds[RP_MAX_STRAGGLERS];
    float straggling[RP_MAX_STRAGGLERS]; /* seconds until it rejoins; 0 where there is none */
    float fright;                        /* toward the next, from 0 to 1 */
    float fatigue;                       /* the hawk's, from 0 to 1 */
    int32_t clock;                       /* steps since the player took the hawk, up to dusk */
    int32_t caught;
    bool is_winded; /* it has run out of stamina, and cannot dive until it has some back */
    bool is_unfair; /* the flock has not been the usual one throughout */
    uint8_t unused[2];
} RpChase;
RP_STATE_END

typedef struct RpMurmuration {
    RpBoids birds;
    RpHall hall;
    RpHawk hawk;
    RpChase chase;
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

/* The push that keeps a bird off the walls and pillars, and a step of its flight under that and any other. */
RpVec3 rp_avoid_hall(const RpHall *hall, const RpBoid *boid);
void rp_fly_alone(const RpHall *hall, RpBoid *boid, RpVec3 acceleration, float slowest, float fastest);
/* A small or a tight flock is easily put to flight, so only the usual one sets records. */
bool rp_flock_is_usual(const RpPlay *play);

static inline bool rp_hawk_dives(const RpPlay *play) {
    return rp_play_holds(play, 0, RP_MURMURATION_DIVE) && !((const RpMurmuration *)play->state)->chase.is_winded;
}
static inline bool rp_chase_is_on(const RpChase *chase) { return chase->clock > 0 && chase->clock < RP_DAYLIGHT_STEPS; }

/* chase.c */
void rp_chase_step(RpPlay *play);
RpGoal rp_chase_goal(const RpPlay *play);

/* bot.c: how to tilt the stick to head for a point, and a player who uses the keys. */
RpVec rp_hawk_tilt_toward(const RpBoid *hawk, RpVec3 point);
void rp_hawk_bot(const RpPlay *play, RpCommands *commands);
