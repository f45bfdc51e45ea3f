/* A ragdoll in a suit, seen from the side, whose muscles walk it. His right limbs are the near ones. Whoever steers him
 * (the arrow keys, his own mind or a scene) does so through `wish` and the functions here. */
#pragma once

#include "parts/ragdoll/ragdoll.h"

#define RP_WALK_SPEED 1.9f /* m/s on level ground */
#define RP_RUN_SPEED 3.8f
#define RP_MIN_STRENGTH 0.5f
#define RP_MAX_STRENGTH 4.0f
#define RP_MIN_BEARING_MASS 4.0f   /* kg: anything lighter is clutter, unless it is a plank of a bridge */
#define RP_LIFTS 25.0f             /* kg that he can carry, for each unit of his strength */
#define RP_WORK_A_STRENGTH 1400.0f /* joules of lifting and throwing that earn one more */
#define RP_SUIT_BURNS_FOR 6.0f     /* seconds, unless he rolls */
#define RP_TURN_SETTLES_IN 0.6f    /* seconds */

typedef enum { RP_MIND_KEYS, RP_MIND_OWN, RP_MIND_NONE } RpMind;
typedef enum { RP_FACING_RIGHT, RP_FACING_LEFT } RpFacing;
typedef enum { RP_STANDING, RP_LEAPING, RP_ROLLING, RP_FALLEN, RP_RISING } RpPosture;
typedef enum { RP_NO_GESTURE, RP_WAVE, RP_CHEER, RP_THROW, RP_GESTURES } RpGesture;

RP_STATE_BEGIN
typedef struct RpWish {
    RpPoint goal; /* of his arm, while `reaching` */
    float speed;  /* m/s, to the right */
    bool jump;
    bool crouch; /* he rolls instead, if he is running or alight */
    bool reaching;
    bool vault; /* his backpack lifts the jump over another's head */
} RpWish;

typedef struct RpFoot {
    RpPoint place; /* of the ankle: where it is planted, or where it left the ground */
    float swing;   /* from 0 to 1 through the air; 1 while it is planted */
    float slope;   /* of the ground under it, as an angle */
} RpFoot;

/* Each runs from 0 to 1, or from -1 where it has an opposite. */
typedef struct RpExpression {
    float smile, gape, stare, worry;
} RpExpression;

typedef struct RpSpaceman {
    RpRagdoll doll; /* its position is that of his hips, about 0.8 m above his soles */
    RpWish wish;
    RpFoot feet[2];

    RpMind mind;
    RpFacing facing;
    float strength;
    float potential; /* the strength to which work can bring him */
    float straining; /* seconds for which his last gain still shows */
    int32_t crew;    /* those who share one that is not 0 pass through each other, and catch each other's throws */
    uint32_t color;  /* of the suit's trim */
    float burning;   /* seconds for which he will go on */
    float soot;      /* 0 to 1 */

    RpPosture posture;
    float since;   /* seconds in that posture */
    float phase;   /* of his stride, 0 to 1 */
    float crouch;  /* 0 to 1 */
    float lean;    /* of his trunk, forward */
    float stagger; /* seconds for which he will reel */
    float turning; /* seconds for which his joints are still coming round to the way that he faces */
    float doused;  /* seconds for which he cannot catch fire again */
    RpVec sway;    /* the velocity of his hips against his centre of mass */
    RpVec carried; /* the velocity that his legs last gave his hips */
    RpVec knock;   /* the impulse of this step's impacts */

    RpBodyId held, wanted; /* in his hand, and what he is stooping for */
    RpBodyId own;          /* the last that he held or stooped for: a torch that he knows better than to touch */
    RpJointId grip;
    RpBodyId let_go;     /* it passes through him until it is clear */
    int32_t their_group; /* of what he holds or has let go */
    float fetching;      /* seconds before he gives up on `wanted` */
    RpVec throw;         /* from his shoulder to where he is throwing */
    RpGesture gesture;
    float gesture_time;
    RpExpression face;

    float same_way_for; /* seconds for which he has gone the same way */
    float chosen_speed; /* the speed that his own mind has chosen */
    float decides_in;   /* seconds until it chooses again */
    bool walking;       /* off, he slumps */
    bool had_crew;
    uint8_t unused[6];
} RpSpaceman;
RP_STATE_END

/* A record for rp_part_add, standing on `ground`. */
RpSpaceman rp_spaceman_def(RpMind mind, RpPoint ground);
/* The one that has this limb, or NULL. */
static inline RpSpaceman *rp_spaceman_of(const RpWorld *world, RpBodyId limb) {
    return rp_part_of(world, RP_PART_SPACEMAN, limb);
}

/* 1 to the right, -1 to the left. */
static inline float rp_spaceman_side(const RpSpaceman *man) { return man->facing == RP_FACING_RIGHT ? 1 : -1; }
/* Where a limb hangs from: a thigh's is the hip, and an upper arm's the shoulder. */
RpPoint rp_spaceman_joint(const RpWorld *world, const RpSpaceman *man, RpLimb limb);
/* The middle of his near hand. */
RpPoint rp_spaceman_hand(const RpWorld *world, const RpSpaceman *man);
/* The half-width of the muscle on an upper arm or thigh, as it is drawn. It swells with his strength, and with the
 * radians by which the joint below is bent. */
float rp_spaceman_girth(const RpSpaceman *man, RpLimb upper, float bend);

/* What he could pick up: of the loose bodies within a step, the nearest to a point. Nothing if there is none. */
RpBodyId rp_spaceman_within_reach(const RpWorld *world, const RpSpaceman *man, RpPoint near);
/* Whether it is a torch, or a small loose thing that weighs no more than `heaviest`. */
bool rp_spaceman_could_carry(const RpWorld *world, RpBodyId id, float heaviest);
/* The nearest of those that is within a step, and behind no wall. */
RpBodyId rp_spaceman_cargo_within_reach(const RpWorld *world, const RpSpaceman *man, RpPoint near, float heaviest);
/* He stoops for it, and takes hold once his hand is there. */
void rp_spaceman_fetch(RpSpaceman *man, RpBodyId body);
/* At once, wherever it is. */
void rp_spaceman_take(RpWorld *world, RpSpaceman *man, RpBodyId body);
/* Opens his hand. What he wields keeps none of the swing of his arm. */
void rp_spaceman_drop(RpWorld *world, RpSpaceman *man);
/* After a wind-up, on an arc through the point, if he is strong enough. */
void rp_spaceman_throw(const RpWorld *world, RpSpaceman *man, RpPoint at);
/* The velocity that such a throw would give what he holds, were its centre at `from`. */
RpVec rp_spaceman_throw_velocity(const RpWorld *world, const RpSpaceman *man, RpPoint from, RpPoint at);
static inline void rp_spaceman_gesture(RpSpaceman *man, RpGesture gesture) {
    man->gesture = gesture;
    man->gesture_time = 0;
}
