/* Coulomb's and Newton's laws between all pairs, as real forces in each substep. */
#pragma once

#include "physics/solve/batch.h"

static inline bool rp_has_field(const RpPhysics *physics) {
    return physics->settings.gravitation != 0 || physics->field_bodies.count > 1;
}

/* Into how many slices the step must be cut, for a field to keep its bodies near the paths that contacts are made for.
 */
int rp_field_slices(RpPhysics *physics);

void rp_start_field(RpBatch *batch);
/* After a drift and its kick, `time` into the step: corrects that kick to the forces where the bodies now are. */
void rp_update_field(RpBatch *batch, float time);
