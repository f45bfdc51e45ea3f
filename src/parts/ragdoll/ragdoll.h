/* A ragdoll, seen from the front. Each limb is a body of one shape, upright about its origin: the head is a circle, the
 * torso and pelvis are boxes, and the rest are capsules that hang by their tops. */
#pragma once

#include "parts/table.h"

#define RP_RAGDOLL_MASS 81.0f /* of the regular build, unscaled */
#define RP_LONGEST_TUCK 5.0f  /* seconds */

/* Left and right as the player sees them. A limb comes after the one that it hangs from. */
typedef enum {
    RP_TORSO,
    RP_HEAD,
    RP_PELVIS,
    RP_LEFT_UPPER_ARM,
    RP_LEFT_FOREARM,
    RP_LEFT_HAND,
    RP_RIGHT_UPPER_ARM,
    RP_RIGHT_FOREARM,
    RP_RIGHT_HAND,
    RP_LEFT_THIGH,
    RP_LEFT_SHIN,
    RP_LEFT_FOOT,
    RP_RIGHT_THIGH,
    RP_RIGHT_SHIN,
    RP_RIGHT_FOOT,
    RP_LIMBS
} RpLimb;

typedef enum {
    RP_MOOD_CALM,
    RP_MOOD_NERVOUS,    /* drawn back in a sling, or in the hand */
    RP_MOOD_THRILLED,   /* flying */
    RP_MOOD_SCARED,     /* falling fast */
    RP_MOOD_DETERMINED, /* tucked */
    RP_MOOD_HURT,       /* just hit */
    RP_MOOD_DAZED,      /* for a while after */
    RP_MOODS
} RpMood;

typedef enum {
    RP_STANCE_LIMP,
    RP_STANCE_SEATED,
    RP_STANCE_BRACED,
    RP_STANCE_FLAILING,
    RP_STANCE_TUCKED,
    RP_STANCE_STRETCHED, /* with its arms over its head, to glide or swing */
    RP_STANCE_SETTLED
} RpStance;

/* See parts/ragdoll/powers.h. */
typedef enum { RP_POWER_READY, RP_POWER_ACTIVE, RP_POWER_DARTING, RP_POWER_SPENT } RpPowerPhase;

RP_STATE_BEGIN
typedef struct RpRagdoll {
    /* These three only place it. The position is that of its centre of mass, about 1 m above its soles. */
    RpPoint position;
    double angle;
    RpVec velocity;

    RpBuild build;
    float size;             /* scales all of it */
    RpVec scale[RP_LIMBS];  /* each limb's width and length, on top of that; the head takes their mean */
    float tone;             /* scales its muscles */
    float pose[RP_LIMBS];   /* each limb's angle to the one that it hangs from, held stiffly; NaN leaves it limp */
    float strength;         /* the newtons of a steady pull that take a limb off; 0: none do */
    float strain;           /* 0 to 1: how near one is to coming off */
    uint32_t loose;         /* a bit for each that has */
    float knocks[RP_LIMBS]; /* 0 to 1: how bruised each is */
    float alight;           /* seconds for which it will burn; NaN in a record is as its build starts */
    RpBodyId limbs[RP_LIMBS];
    RpJointId joints[RP_LIMBS]; /* from each limb to the one that it hangs from */

    RpMood mood;
    float pain;         /* 0 to 1: jumps at a hit, and fades */
    float airborne;     /* seconds since it was launched; 0 once it has touched something */
    float tuck;         /* seconds for which it will stay tucked */
    float rest;         /* seconds for which it has hardly moved, up to when it settles */
    RpStance stance;    /* what its muscles are set for */
    RpStance restraint; /* the stance that a sling keeps it in; limp if none does */
    RpVec approach;     /* its velocity before this step, if it is of a build that rebounds */

    RpPowerPhase power;
    float power_time; /* seconds in that phase */
    float heading;    /* the way that it was going as it used its power; a dart is aimed by changing it */
    RpBodyId hold;    /* what it swings from */
    RpVec hold_point; /* in that body's frame */
    float hold_length;
} RpRagdoll;
RP_STATE_END

/* A record for rp_part_add. */
RpRagdoll rp_ragdoll_def(RpBuild build, RpPoint position);
/* The one that has this limb, or NULL. */
RpRagdoll *rp_ragdoll_of(const RpWorld *world, RpBodyId limb);

/* A limb's whole width and length. */
RpVec rp_limb_size(const RpRagdoll *ragdoll, RpLimb limb);
/* Near enough, from its soles to its crown. */
float rp_ragdoll_height(const RpRagdoll *ragdoll);
float rp_ragdoll_mass(const RpWorld *world, const RpRagdoll *ragdoll);
/* Of its centre of mass. */
RpPoint rp_ragdoll_center(const RpWorld *world, const RpRagdoll *ragdoll);
RpVec rp_ragdoll_velocity(const RpWorld *world, const RpRagdoll *ragdoll);

/* Curls it into a spinning ball, and leaves the path of its centre of mass alone. False if it is tucked already. */
bool rp_ragdoll_tuck(RpWorld *world, RpRagdoll *ragdoll);
/* Starts it tumbling and flailing, likewise. */
void rp_ragdoll_take_off(RpWorld *world, RpRagdoll *ragdoll);
