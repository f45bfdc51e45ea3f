/* Coulomb's and Newton's laws between all pairs, as real forces in each substep. */
#pragma once

#include "physics/solve/batch.h"

static inline bool rp_has_field(const RpPhysics *physics) {
    return physics->settings.gravitation != 0 || physics->field_bodies.count > 1;
}

/* The substeps that an orbit needs where the field's gradient is this, in 1/s^2. */
static inline float rp_field_substeps(const RpPhysics *physics, float gradient) {
    const float most_phase = 0.025f; /* radians in one */
    return rp_min(sqrtf(gradient) / most_phase * physics->step, RP_MAX_SUBSTEPS);
}

/* Among many bodies, a field that would move them by much of their size has the whole step cut into shorter ones, each
 * with contacts of its own. */
void rp_choose_collision_steps(RpPhysics *physics, RpWorkers *workers);
/* Among few, before pairs are found. Contacts are made for straight paths, which a strong field bends within the step.
 * It marks such bodies for the direct solver, which measures their contacts in each substep, and pairs them with all
 * that they could reach. */
void rp_foresee_field(RpPhysics *physics);

void rp_start_field(RpBatch *batch);
/* After a drift and its kick, `time` into the step: corrects that kick to the forces where the bodies now are. */
void rp_update_field(RpBatch *batch, float time);
