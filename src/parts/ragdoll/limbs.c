#include "parts/ragdoll/limbs.h"

#include "base/trig.h"
#include "parts/ragdoll/anatomy.h"

#define TEARS_IN 0.4f /* seconds of too hard a pull, so that a mere jerk does no harm */
#define SUDDEN 12.0f  /* times that pull, which tears at once */
#define REACH_PASSES 8

bool rp_limb_detach(RpWorld *world, RpRagdoll *ragdoll, RpLimb limb) {
    if (!rp_joint(world->physics, ragdoll->joints[limb])) return false;
    RpPoint socket = rp_joint_read(world->physics, ragdoll->joints[limb]).anchor_a;
    rp_joint_remove(world->physics, ragdoll->joints[limb]);
    ragdoll->joints[limb] = (RpJointId){0};
    ragdoll->loose |= 1u << limb;
    ragdoll->pain = 1;
    rp_world_emit(world, (RpEvent){socket, RP_EVENT_SNAP, ragdoll->limbs[limb], .size = 0.2f});
    return true;
}

RpLimb rp_limb_root(const RpRagdoll *ragdoll, RpLimb limb) {
    while (limb != RP_TORSO && !(ragdoll->loose >> limb & 1)) limb = rp_limb_parent(limb);
    return limb;
}

RpLimb rp_limb_of(const RpRagdoll *ragdoll, RpBodyId body) {
    RpLimb limb = RP_TORSO;
    while (limb < RP_LIMBS && !rp_same_body(ragdoll->limbs[limb], body)) limb++;
    return limb;
}

static bool hangs_from(const RpRagdoll *ragdoll, RpLimb limb, RpLimb upper) {
    while (limb != upper && limb != rp_limb_root(ragdoll, limb)) limb = rp_limb_parent(limb);
    return limb == upper;
}

/* Turns one joint, and all that hangs from it, so that `tip` lies toward the goal. */
static void bend_toward(RpWorld *world, const RpRagdoll *ragdoll, RpLimb upper, RpLimb tip, RpPoint goal) {
    RpPhysics *physics = world->physics;
    const RpJointDef *joint = rp_joint(physics, ragdoll->joints[upper]);
    RpJointReading now = rp_joint_read(physics, ragdoll->joints[upper]);
    RpVec from = rp_between(now.anchor_a, rp_body(physics, ragdoll->limbs[tip])->position);
    RpVec to = rp_between(now.anchor_a, goal);
    float wanted = now.angle + (float)rp_atan2(rp_cross(from, to), rp_dot(from, to));
    float turn = rp_clamp(wanted, joint->low, joint->high) - now.angle;
    RpPose frame = {now.anchor_a, rp_rot(turn)};
    for (RpLimb limb = upper; limb < RP_LIMBS; limb++) {
        const RpBody *body = rp_body(physics, ragdoll->limbs[limb]);
        if (!body || !hangs_from(ragdoll, limb, upper)) continue;
        RpPoint position = rp_to_world(frame, rp_between(now.anchor_a, body->position));
        rp_body_set_pose(physics, ragdoll->limbs[limb], position, body->angle + turn);
    }
}

void rp_limb_reach(RpWorld *world, RpRagdoll *ragdoll, RpLimb limb, RpPoint goal) {
    for (int pass = 0; pass < REACH_PASSES; pass++)
        for (RpLimb upper = limb; rp_joint(world->physics, ragdoll->joints[upper]); upper = rp_limb_parent(upper)) {
            if (upper == RP_PELVIS && limb != RP_PELVIS) break;
            bend_toward(world, ragdoll, upper, limb, goal);
        }
    for (RpLimb each = RP_HEAD; each < RP_LIMBS; each++)
        if (rp_joint(world->physics, ragdoll->joints[each]))
            ragdoll->pose[each] = rp_clamp(rp_joint_read(world->physics, ragdoll->joints[each]).angle, -3.1f, 3.1f);
    rp_set_muscles(world, ragdoll);
}

void rp_limbs_strain(RpWorld *world, RpRagdoll *ragdoll) {
    if (ragdoll->strength == 0) return;
    RpLimb worst = RP_HEAD;
    float pull = 0;
    /* Of joints that share a load, the one nearest the trunk goes, so that an arm comes off whole. */
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        if (limb == RP_PELVIS || !rp_joint(world->physics, ragdoll->joints[limb])) continue;
        float force = rp_length(rp_joint_read(world->physics, ragdoll->joints[limb]).force);
        if (force <= 1.25f * pull) continue;
        pull = force;
        worst = limb;
    }
    ragdoll->strain = rp_clamp(ragdoll->strain + (pull > ragdoll->strength ? RP_STEP : -RP_STEP) / TEARS_IN, 0, 1);
    if (ragdoll->strain < 1 && pull < SUDDEN * ragdoll->strength) return;
    ragdoll->strain = 0;
    rp_limb_detach(world, ragdoll, worst);
}
