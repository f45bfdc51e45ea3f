/* A sweep of the play in the window, in which each run is measured as the instruments are set up. */
#pragma once

#include "app/measure/samples.h"
#include "play/sweep.h"

typedef struct RpTrialNotes RpTrialNotes;

/* All zero is none. */
typedef struct RpTrials {
    RpSweep *sweep;
    RpSweepSetup setup;  /* that it was begun with */
    RpTrialNotes *notes; /* of the runs under way */
    bool is_running;
} RpTrials;

/* In place of any that there was. On failure there is none. */
bool rp_trials_begin(RpTrials *trials, const RpPlay *play, const RpInstrumentSetup *instruments, RpError *error);
/* For about `seconds`. The results do not depend on that, or on the workers. */
void rp_trials_work(RpTrials *trials, RpWorkers *workers, double seconds);
void rp_trials_free(RpTrials *trials);
/* The variable, each watch, and what was measured unless that is one of them. */
void rp_trials_csv(const RpTrials *trials, RpBytes *csv);
