/* Runs a world once for each value of a variable, on all workers, and keeps each watch as it ended. */
#pragma once

#include "play/play.h"
#include "world/world.h"

#include <stdatomic.h>

#define RP_MAX_SWEEP_ROWS 100000

typedef struct RpSweepRange {
    char variable[64];
    double from, to, step;
} RpSweepRange;

/* Takes "NAME=FROM:TO:STEP". */
bool rp_sweep_range_parse(const char *text, RpSweepRange *range, RpError *error);
/* Fails unless the step leads from one end to the other, in at most RP_MAX_SWEEP_ROWS. */
bool rp_sweep_range_check(const RpSweepRange *range, RpError *error);

typedef struct RpSweepLane RpSweepLane;

/* Sees a run at its start and after each step, on the worker of that `lane`, and keeps its `result` up to date. False
 * ends the run. */
typedef bool RpSweepMeasure(void *context, int lane, const RpPlay *play, double *result);

typedef struct RpSweep {
    RpSweepRange range;
    int rows;
    RpWorld *world;          /* as it starts, for the names of its watches: there is a column for each */
    double *values;          /* by row, then column. NaN for one that had none */
    bool *is_done;           /* by row */
    RpSweepMeasure *measure; /* may be set before the first advance */
    void *context;
    double *results; /* its own, by row */
    int rows_done;
    bool has_failed;
    RpError error; /* of the first row that failed */

    /* The rest is its own. */
    RpPlay origin; /* if it is of a play and not of a file */
    const RpScene *scene;
    RpSetup setup;
    RpBytes content;
    RpCommands input;
    int steps;
    atomic_int next_row;
    double deadline;
    RpSweepLane *lanes;
} RpSweep;

/* The setup must have its `content`, which is copied, as is `input`, which may be NULL. A run ends as `rumpus run`
 * does: at its `stop` or its goal, or after `steps`. NULL on failure. */
RpSweep *rp_sweep_create(const RpScene *scene, const RpSetup *setup, const RpSweepRange *range, int steps,
                         const RpCommands *input, RpError *error);
/* Each run is that of a copy of the play, whose scene runs experiments, once the variable is set and it is run again.
 * It reports to the play's task, and fails if that is cancelled. */
RpSweep *rp_sweep_create_from(const RpPlay *play, const RpSweepRange *range, int steps, RpError *error);
/* Allows NULL. */
void rp_sweep_destroy(RpSweep *sweep);
/* Works for about that long, and returns true when all is done or it has failed. Give it the same workers each time. */
bool rp_sweep_advance(RpSweep *sweep, RpWorkers *workers, double seconds);

/* From 0 to 1, with the runs that are under way. */
float rp_sweep_progress(const RpSweep *sweep);
/* Of the variable. */
double rp_sweep_value(const RpSweep *sweep, int row);
static inline int rp_sweep_columns(const RpSweep *sweep) { return sweep->world->formulas.watches.count; }
/* Adds a header, and each row that is done. With a `result_name` the results are the last column. */
void rp_sweep_csv(const RpSweep *sweep, const char *result_name, RpBytes *csv);
