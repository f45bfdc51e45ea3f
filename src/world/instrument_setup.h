/* How the measuring instruments are set up. The window has one of these, and a world can hold one to be opened with. */
#pragma once

#include "world/world.h"

#define RP_MAX_PLOTTED_BODIES 6
#define RP_MAX_PLOTTED 6 /* quantities up the side of one plot */
#define RP_MAX_TRACERS 5
#define RP_PLOTTED_FORMULA_SIZE 252
#define RP_LONGEST_PLOT 60 /* seconds */
#define RP_MAX_SWEEP_RUNS 1001
#define RP_LONGEST_SWEEP_RUN 600 /* seconds */
#define RP_WIDEST_SWEEP 1e15

typedef enum {
    RP_Q_TIME,
    RP_Q_X, /* of the centre of mass, as is all motion here */
    RP_Q_Y,
    RP_Q_ANGLE,
    RP_Q_VX,
    RP_Q_VY,
    RP_Q_SPEED,
    RP_Q_SPIN,
    RP_Q_AX, /* these three are worked out from the steps on either side */
    RP_Q_AY,
    RP_Q_ACCELERATION,
    RP_Q_PX,
    RP_Q_PY,
    RP_Q_MOMENTUM,
    RP_Q_ANGULAR_MOMENTUM, /* about its own centre */
    RP_Q_KINETIC,
    RP_Q_POTENTIAL, /* in uniform gravity, from the origin */
    RP_Q_ENERGY,
    RP_Q_UPTHRUST, /* what liquid gives it against gravity, drag included */
    RP_Q_PRESSURE, /* of the liquid on it */
    RP_Q_JOINT_FORCE,
    RP_Q_WORLD_PX,
    RP_Q_WORLD_PY,
    RP_Q_WORLD_ANGULAR_MOMENTUM, /* about the origin */
    RP_Q_WORLD_KINETIC,
    RP_Q_WORLD_POTENTIAL, /* of gravity, springs and charges */
    RP_Q_WORLD_ENERGY,
    RP_Q_RANGE, /* these two are of a whole run, and so only for a sweep */
    RP_Q_PERIOD,
    RP_Q_FORMULA
} RpQuantityId;

#define RP_STEP_QUANTITIES RP_Q_RANGE /* how many have a value at each step */

typedef struct RpQuantity {
    const char *label, *unit;
    const char *name; /* in world files and CSV */
} RpQuantity;

const RpQuantity *rp_quantity(RpQuantityId id);
static inline bool rp_is_of_a_body(RpQuantityId id) {
    return (id >= RP_Q_X && id <= RP_Q_PRESSURE) || id == RP_Q_RANGE || id == RP_Q_PERIOD;
}

typedef enum { RP_SHOWS_PLOT, RP_SHOWS_SWEEP, RP_SHOWS_NO_CHART } RpChartChoice;
/* The world's own `stop` and `goal` end a run in any case, and so does its time. */
typedef enum { RP_UNTIL_TIME, RP_UNTIL_LANDING } RpSweepEnd;

/* Texts are padded with zeros, so that these can be compared and hashed whole. */
RP_STATE_BEGIN
/* What goes along an axis. */
typedef struct RpPlotted {
    RpQuantityId quantity;
    char formula[RP_PLOTTED_FORMULA_SIZE]; /* for RP_Q_FORMULA: "=range" */
} RpPlotted;

/* A ruler runs from the first point to the second. A protractor has its corner at the first, and arms to the others. */
typedef struct RpGauge {
    RpPoint points[3];
    bool shown;
    uint8_t unused[7];
} RpGauge;

/* It has a curve for each `y` of each body. */
typedef struct RpPlotSetup {
    RpPlotted x, y[RP_MAX_PLOTTED];
    int32_t y_count;
    int32_t seconds; /* of the past that is plotted and traced */
    char theory[RP_PLOTTED_FORMULA_SIZE];
} RpPlotSetup;

typedef struct RpSweepSetup {
    double from, to, step;
    double seconds;
    RpSweepEnd until;
    RpPlotted y;
    char variable[64]; /* empty until it has been set up */
    char theory[RP_PLOTTED_FORMULA_SIZE];
} RpSweepSetup;

typedef struct RpInstrumentSetup {
    RpGauge ruler, protractor;
    RpSweepSetup sweep;
    RpPlotSetup plot;
    RpBodyId bodies[RP_MAX_PLOTTED_BODIES]; /* from the first on */
    RpBodyId traced[RP_MAX_TRACERS];
    RpJointId joint;
    int32_t chosen; /* among the bodies: the one whose forces are shown */
    RpChartChoice chart;
    bool open, forces, velocities, tracing, pressure;
    uint8_t unused[7];
} RpInstrumentSetup;
RP_STATE_END

/* Put away, and with no body. */
RpInstrumentSetup rp_usual_instruments(void);
static inline RpBodyId rp_chosen_body(const RpInstrumentSetup *setup) { return setup->bodies[setup->chosen]; }
int rp_plotted_body_count(const RpInstrumentSetup *setup);

/* Stores `text` as a formula, with an equals sign in front; or nothing, for an empty one. False if it is too long. */
bool rp_set_formula_text(char formula[RP_PLOTTED_FORMULA_SIZE], const char *text, RpError *error);
/* How many runs it has; 0, with the reason, if its numbers make no sweep. */
int rp_sweep_run_count(const RpSweepSetup *sweep, RpError *error);

/* NULL if it has none. Good until the pool grows. */
const RpInstrumentSetup *rp_world_instruments(const RpWorld *world);
/* Instruments that are put away are not kept. */
void rp_world_set_instruments(RpWorld *world, const RpInstrumentSetup *setup);
