/* In the lanes, contacts and joints are springs as stiff as the substep allows, so an island that would sink too far at
 * four substeps takes more. The choice rests on that island's state alone. */
#pragma once

#include "physics/solve/batch.h"

/* Works out, from the strains that the store pass has summed, the stiffness that each island will want next. */
void rp_measure_strain(const RpBatch *batch);
/* How fast, in shares a second, a large heap's contacts take up their load as preload; 0 for a small one. */
float rp_preload_rate(const RpPhysics *physics, const RpIsland *island);
