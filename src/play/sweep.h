/* Runs a world file once for each value of a variable, on all workers, and keeps each watch as it ended. */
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

typedef struct RpSweep {
    RpSweepRange range;
    int rows;
    RpWorld *world; /* as it starts, for the names of its watches: there is a column for each */
    double *values; /* by row, then column. NaN for one that had none */
    bool *is_done;  /* by row */
    int rows_done;
    bool has_failed;
    RpError error; /* of the first row that failed */

    /* The rest is its own. */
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
/* Allows NULL. */
void rp_sweep_destroy(RpSweep *sweep);
/* Works for about that long, and returns true when all is done or it has failed. Give it the same workers each time. */
bool rp_sweep_advance(RpSweep *sweep, RpWorkers *workers, double seconds);

/* Of the variable. */
double rp_sweep_value(const RpSweep *sweep, int row);
static inline int rp_sweep_columns(const RpSweep *sweep) { return sweep->world->formulas.watches.count; }
/* Adds a header, and each row that is done. */
void rp_sweep_csv(const RpSweep *sweep, RpBytes *csv);
