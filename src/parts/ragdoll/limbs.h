/* What is done to a ragdoll as a toy: posing it, and pulling its limbs off. */
#pragma once

#include "parts/ragdoll/ragdoll.h"

/* The joint by which it hangs goes for good. False if it has none. */
bool rp_limb_detach(RpWorld *world, RpRagdoll *ragdoll, RpLimb limb);
/* The first limb of the piece that it is in: the torso, unless it has come off. */
RpLimb rp_limb_root(const RpRagdoll *ragdoll, RpLimb limb);
/* RP_LIMBS if the body is none of its limbs. */
RpLimb rp_limb_of(const RpRagdoll *ragdoll, RpBodyId body);
/* Bends the arm, leg or neck at once, within its limits, to bring the limb toward a point. It then holds that pose. */
void rp_limb_reach(RpWorld *world, RpRagdoll *ragdoll, RpLimb limb, RpPoint goal);
/* After each step: a joint that has been pulled too hard for too long lets go. */
void rp_limbs_strain(RpWorld *world, RpRagdoll *ragdoll);
