/* What `rumpus run` says at its end. */
#pragma once

#include "scenes/scene.h"

/* `seconds` is the wall time inside the steps. */
void rp_outcome_report(RpReport *report, const RpPlay *play, int steps, double seconds);
void rp_outcome_summary(RpBytes *text, const RpPlay *play, int steps, double seconds);
