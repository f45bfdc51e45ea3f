/* For recording what a world did, and for making another do the same whatever its own step would give. */
#pragma once

#include "physics/physics.h"

RP_STATE_BEGIN
/* Counts that grow when anything but the step changes a body or a joint, or when the step removes one. */
typedef struct RpChangeCounts {
    uint32_t bodies, joints;
} RpChangeCounts;
RP_STATE_END

RpChangeCounts rp_physics_change_counts(const RpPhysics *physics);
/* All rp_body_slots of them, for a loop that cannot afford a call each. Good until the next is added. */
const RpBody *rp_physics_bodies(const RpPhysics *physics);
/* Their indices, ascending. Good until the world changes. */
const RpInts *rp_physics_awake_bodies(RpPhysics *physics);

/* Adds a body under a handle of the caller's choice, in place of any that is in that slot. */
void rp_body_add_as(RpPhysics *physics, RpBodyId id, const RpBodyDef *def);
/* A step in which no joint breaks and no body is removed. */
void rp_physics_trial_step(RpPhysics *physics, RpWorkers *workers);
/* Moves it as though the last step had ended there. */
void rp_body_correct_pose(RpPhysics *physics, RpBodyId id, RpPoint position, double angle);
