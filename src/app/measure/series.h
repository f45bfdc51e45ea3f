/* A sample for each step of a history. Those that were not taken as they happened, because the subject is new or the
 * player has jumped in time, are made up for by playing that stretch again, out of sight. */
#pragma once

#include "app/measure/quantity.h"
#include "app/time/history.h"

/* All zero is an empty one. */
typedef struct RpSeries {
    RpSubject subject;
    RP_ARRAY(RpSample) samples; /* one that is missing has no time */
    int32_t first;              /* the history's step of the first */
    int cuts;                   /* the history's count of them, as last seen */
    RpPlay replay;              /* simulates the past again */
    RpHead replay_head;
} RpSeries;

void rp_series_free(RpSeries *series);
/* Forgets what it has, if the subject is another. */
void rp_series_set_subject(RpSeries *series, const RpSubject *subject);
/* Samples the history's present. */
void rp_series_note(RpSeries *series, const RpHistory *history, const RpPlay *play);
/* Works for about `seconds` on what is missing of `span`, which is in the past. True once nothing is. */
bool rp_series_fill(RpSeries *series, const RpHistory *history, RpSpan span, RpWorkers *workers, double seconds);

/* NULL if it is missing. */
const RpSample *rp_series_at(const RpSeries *series, int32_t step);
/* NaN if it is missing. */
double rp_series_value(const RpSeries *series, int32_t step, RpQuantityId id);
/* Of `y` against `x`, from the steps on either side, or at an end from the one that there is. */
double rp_series_slope(const RpSeries *series, int32_t step, RpQuantityId y, RpQuantityId x);
/* Every quantity, a row for each step of `span` that it has. */
void rp_series_csv(const RpSeries *series, RpSpan span, RpBytes *csv);

/* How long a body takes to swing, bounce or go round once: the times at which its last whole cycle began and ended, or
 * NaN if its motion does not repeat. */
typedef struct RpCycle {
    double from, to;
} RpCycle;

/* It is timed by the body's motion, whatever is plotted: a pendulum's speed and energy repeat twice in each swing. */
RpCycle rp_last_cycle(const RpSeries *series, int32_t now);
