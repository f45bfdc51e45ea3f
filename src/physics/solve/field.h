/* Coulomb's and Newton's laws between all pairs, as real forces in each substep. */
#pragma once

#include "physics/solve/batch.h"

void rp_start_field(RpBatch *batch);
/* After a drift and its kick, `time` into the step: corrects that kick to the forces where the bodies now are. */
void rp_update_field(RpBatch *batch, float time);
