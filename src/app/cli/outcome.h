/* What `rumpus run` says at its end. */
#pragma once

#include "app/session.h"

/* `seconds` is the wall time inside the steps. */
void rp_outcome_report(RpReport *report, const RpSession *session, int steps, double seconds);
void rp_outcome_summary(RpBytes *text, const RpPlay *play, int steps, double seconds);
