/* What each build of ragdoll can do once in a flight. */
#pragma once

#include "parts/ragdoll/ragdoll.h"
#include "physics/query.h"

#define RP_LONGEST_POWER 3.0f /* seconds */
#define RP_GRAB_REACH 5.0f

typedef enum {
    RP_POWER_GLIDE, /* levels out under a cape, and rides fans and the wind */
    RP_POWER_SLAM,  /* drops straight down */
    RP_POWER_DART,  /* hangs in the air to be aimed, and then flies straight */
    RP_POWER_SWING, /* takes hold of the first thing in reach but the ground, a target or a ragdoll */
    RP_POWER_BURST, /* explodes */
} RpPower;

RpPower rp_build_power(RpBuild build);
static inline bool rp_ragdoll_is_using(const RpRagdoll *ragdoll, RpPower power) {
    return ragdoll->power == RP_POWER_ACTIVE && rp_build_power(ragdoll->build) == power;
}

/* Does nothing unless the power is ready. */
void rp_ragdoll_use_power(RpWorld *world, RpRagdoll *ragdoll);
/* Ends a glide or a swing, or sends a dart along its `heading`. */
void rp_ragdoll_end_power(RpWorld *world, RpRagdoll *ragdoll);
/* What a swing would take hold of now; it has no body if there is nothing. */
RpHit rp_ragdoll_find_hold(const RpWorld *world, const RpRagdoll *ragdoll);
/* The acceleration that the world's wind gives a ragdoll in free flight. It is steady, so a flight is a parabola. */
RpVec rp_ragdoll_drift(const RpWorld *world);

/* For the part's hooks. */
void rp_power_before_step(RpWorld *world, RpRagdoll *ragdoll);
void rp_power_on_impact(RpRagdoll *ragdoll);
