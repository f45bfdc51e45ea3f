/* How a ragdoll is put together, and how its muscles hold it. */
#pragma once

#include "parts/ragdoll/ragdoll.h"

typedef struct RpBuildTraits {
    float size;
    RpVec head, trunk, arms, legs; /* scales of width and length */
    float density;                 /* scales its density */
    float friction;
    float hardness; /* scales the damage that it does */
    float launch;   /* the share of a sling's speed that it gets */
    float tumble;   /* rad/s as it leaves one */
    float spread;   /* 0 flails in flight, 1 holds its limbs out like a star */
    float rebound;  /* the restitution of the whole */
} RpBuildTraits;

const RpBuildTraits *rp_build_traits(RpBuild build);

/* The limb that it hangs from; the torso's is itself. */
RpLimb rp_limb_parent(RpLimb limb);

int rp_limbs_left(const RpWorld *world, const RpRagdoll *ragdoll);

/* Standing at ease, where and how its record says. */
void rp_make_limbs(RpWorld *world, RpRagdoll *ragdoll);
/* Between the limbs that it has, wherever they are. */
void rp_make_joints(RpWorld *world, RpRagdoll *ragdoll);
/* For its `stance`. This wakes it. */
void rp_set_muscles(RpWorld *world, const RpRagdoll *ragdoll);
