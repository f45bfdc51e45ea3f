#pragma once

#include "physics/solve/batch.h"

/* Takes a batch through the step, from layout to its bodies' new places. */
void rp_solve_batch(RpBatch *batch);
