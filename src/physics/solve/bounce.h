/* Bounces are events of their own, taken in the order in which they happen within a substep, before the contacts can
 * absorb them. So an impact passes down Newton's cradle one ball at a time. */
#pragma once

#include "physics/solve/batch.h"

/* Plays out the hits that the scan found, and those that follow from them. */
void rp_bounce(RpBatch *batch);
