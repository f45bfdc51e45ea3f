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
    int cuts;                   /* of the history, that it has heeded */
    RpPlay ghost;               /* plays the past again */
    RpHead ghost_head;
} RpSeries;

void rp_series_free(RpSeries *series);
/* Forgets what it has, if the subject is another. */
void rp_series_aim(RpSeries *series, const RpSubject *subject);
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
