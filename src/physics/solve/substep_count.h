/* Effort by need. Contacts and joints are springs as stiff as the substep allows, so an island that would sag too far
 * at four substeps takes more. The choice rests on the state alone, never on a clock. */
#pragma once

#include "physics/solve/batch.h"

/* Works out, from the forces just solved, the stiffness that each island of a batch will want next. */
void rp_measure_need(const RpBatch *batch);
/* For an island that was built with no stretch in it, and whose forces are not yet known. */
float rp_first_stiffness(const RpPlan *plan, const RpIsland *island);
