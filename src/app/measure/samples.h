/* A table of what was measured of a world, in SI units, with a row for each step. NaN stands for what does not exist.
 */
#pragma once

#include "app/time/history.h"
#include "world/instrument_setup.h"

#define RP_MAX_SAMPLED_FORMULAS (RP_MAX_PLOTTED + 1)

/* What is measured. It has no padding, so two can be compared whole. */
typedef struct RpSampling {
    RpBodyId bodies[RP_MAX_PLOTTED_BODIES], traced[RP_MAX_TRACERS];
    RpJointId joint;
    int32_t body_count, formula_count;
    int32_t sums_all_pairs; /* sum the world's potential energy even over many charges, which is slow */
    char formulas[RP_MAX_SAMPLED_FORMULAS][RP_PLOTTED_FORMULA_SIZE];
} RpSampling;

/* Makes sure that it covers something that is to be plotted. */
void rp_sampling_add(RpSampling *sampling, const RpPlotted *plotted);

/* All zero is an empty one. */
typedef struct RpSamples {
    RpSampling sampling;
    RP_ARRAY(double) values;
    int32_t first; /* the step of the first row */
} RpSamples;

/* Where a table has one quantity. */
typedef struct RpColumn {
    RpQuantityId quantity;
    int base; /* within a row, of the body's or the formula's values; RP_NONE if it has no such */
} RpColumn;

int rp_samples_count(const RpSamples *samples);
/* Keeps the rows of `span` and no others. New ones are missing. */
void rp_samples_resize(RpSamples *samples, RpSpan span);
/* `to` is all zero, and gets the rows of `span`. */
void rp_samples_copy(RpSamples *to, const RpSamples *from, RpSpan span);
/* The table must have a row for the step. */
void rp_samples_take(RpSamples *samples, int32_t step, const RpWorld *world, double time);
bool rp_samples_has(const RpSamples *samples, int32_t step);

/* The body counts only for a quantity that is a body's. */
RpColumn rp_samples_column(const RpSamples *samples, RpBodyId body, const RpPlotted *plotted);
static inline RpColumn rp_samples_quantity(const RpSamples *samples, RpBodyId body, RpQuantityId id) {
    return rp_samples_column(samples, body, &(RpPlotted){.quantity = id});
}
double rp_samples_value(const RpSamples *samples, int32_t step, RpColumn column);
double rp_samples_time(const RpSamples *samples, int32_t step);
RpPoint rp_samples_traced(const RpSamples *samples, int32_t step, int tracer);
/* Of `y` against `x`, from the steps on either side, or at an end from the one that there is. */
double rp_samples_slope(const RpSamples *samples, int32_t step, RpColumn y, RpColumn x);

/* How long a body takes to swing, bounce or go round once: the times at which its last whole cycle began and ended, or
 * NaN if its motion does not repeat. */
typedef struct RpCycle {
    double from, to;
} RpCycle;

/* It is timed by the body's motion, whatever is plotted: a pendulum's speed and energy repeat twice in each swing. */
RpCycle rp_last_cycle(const RpSamples *samples, int32_t now, RpBodyId body);

typedef struct RpBodyLabel {
    char text[32];
} RpBodyLabel;

/* Its name, or else one such as "body 12", which is put in `spare`. */
const char *rp_body_label(const RpWorld *world, RpBodyId body, RpBodyLabel *spare);
/* Every quantity and formula: a row for each body at each step of `span` that it has. */
void rp_samples_csv(const RpSamples *samples, const RpWorld *world, RpSpan span, RpBytes *csv);
