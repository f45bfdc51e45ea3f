/* A sample for each step of a history. Those that were not taken as they happened, because the subject is new or the
 * player has jumped in time, are made up for by playing that stretch again, out of sight. When a run starts again, the
 * one before is set aside to compare with. */
#pragma once

#include "app/measure/samples.h"

#define RP_MAX_EARLIER_RUNS 6
#define RP_MAX_RUN_VARIABLES 16

/* What tells one run from another. */
typedef struct RpRunMark {
    int32_t start; /* the history's step */
    int32_t length;
    double variables[RP_MAX_RUN_VARIABLES]; /* the world's first; NaN for one that has no slider */
} RpRunMark;

typedef struct RpEarlierRun {
    RpRunMark mark;
    RpSamples samples;
} RpEarlierRun;

/* All zero is an empty one. */
typedef struct RpSeries {
    RpSamples samples;
    int cuts;      /* the history's count of them, as last seen */
    RpPlay replay; /* simulates the past again */
    RpHead replay_head;
    RpRunMark run;                  /* the present one, as last seen */
    RP_ARRAY(RpEarlierRun) earlier; /* the oldest first */
} RpSeries;

void rp_series_free(RpSeries *series);
void rp_series_forget_runs(RpSeries *series);
/* Forgets the present run's samples, if these are others. */
void rp_series_set_sampling(RpSeries *series, const RpSampling *sampling);
/* Samples the history's present. */
void rp_series_note(RpSeries *series, const RpHistory *history, const RpPlay *play);
/* Works for about `seconds` on what is missing of `span`, which is in the past. True once nothing is. */
bool rp_series_fill(RpSeries *series, const RpHistory *history, RpSpan span, RpWorkers *workers, double seconds);
/* The steps of an earlier run that match the last `seconds` of the present one, or its first if that is younger. */
RpSpan rp_earlier_span(const RpSeries *series, const RpEarlierRun *run, int seconds);
