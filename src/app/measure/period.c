#include "app/measure/period.h"

#define TURNS 4        /* three half cycles, so that two whole ones can be compared */
#define AGREEMENT 0.03 /* between those two */
#define LOOK_BACK (60 * RP_STEPS_PER_SECOND)
#define STILL 1e-3     /* m/s or rad/s */
#define PREFERENCE 0.5 /* sideways motion is timed unless it is under this share of the upright */

/* Where a velocity last changed sign, the latest first, and its greatest size since the earliest of those. */
typedef struct Turns {
    double times[TURNS], peak;
    int count;
} Turns;

static Turns turns_of(const RpSeries *series, int32_t now, RpQuantityId velocity) {
    Turns turns = {0};
    for (int32_t step = now; step > now - LOOK_BACK && turns.count < TURNS; step--) {
        const RpSample *before = rp_series_at(series, step - 1), *after = rp_series_at(series, step);
        if (!before || !after || !(before->values[RP_Q_TIME] < after->values[RP_Q_TIME])) break;
        double from = before->values[velocity], to = after->values[velocity];
        if (isnan(from) || isnan(to)) break;
        turns.peak = fmax(turns.peak, fabs(to));
        if ((from < 0) != (to < 0))
            turns.times[turns.count++] = before->values[RP_Q_TIME] + from / (from - to) / RP_STEPS_PER_SECOND;
    }
    return turns;
}

RpCycle rp_last_cycle(const RpSeries *series, int32_t now) {
    /* A pendulum goes up and down twice in each swing, so sideways comes first. */
    Turns turns = turns_of(series, now, RP_Q_VX), upright = turns_of(series, now, RP_Q_VY);
    if (turns.peak < PREFERENCE * upright.peak) turns = upright;
    if (turns.peak < STILL) turns = turns_of(series, now, RP_Q_SPIN);
    double last = turns.times[0] - turns.times[2], earlier = turns.times[1] - turns.times[3];
    bool repeats = turns.count == TURNS && turns.peak >= STILL && fabs(last - earlier) < AGREEMENT * last &&
                   rp_series_value(series, now, RP_Q_TIME) - turns.times[0] < last;
    return repeats ? (RpCycle){turns.times[2], turns.times[0]} : (RpCycle){NAN, NAN};
}
