#include "app/measure/series.h"

#include "base/os/clock.h"
#include "formats/csv.h"

#include <string.h>

#define KEPT_STEPS RP_RECENT_STEPS /* at least, and at most twice as many */

void rp_series_free(RpSeries *series) {
    rp_array_free(&series->samples);
    rp_play_free(&series->replay);
}

void rp_series_set_subject(RpSeries *series, const RpSubject *subject) {
    if (memcmp(&series->subject, subject, sizeof *subject) != 0) series->samples.count = 0;
    series->subject = *subject;
}

static void drop_discarded_future(RpSeries *series, const RpHistory *history) {
    if (series->cuts == history->cuts) return;
    /* Of several cuts, only the last is known. */
    int kept = series->cuts + 1 == history->cuts ? history->cut.now - series->first : 0;
    series->samples.count = rp_max_int(0, rp_min_int(series->samples.count, kept));
    series->cuts = history->cuts;
    rp_play_free(&series->replay);
}

static void mark_missing(RpSample *samples, int count) {
    for (int i = 0; i < count; i++) samples[i].values[RP_Q_TIME] = NAN;
}

/* Makes room for all of `span`. */
static void cover(RpSeries *series, RpSpan span) {
    int count = series->samples.count;
    if (span.from < series->first - KEPT_STEPS || span.from > series->first + count + KEPT_STEPS) count = 0;
    if (!count) series->first = span.from;
    int before = rp_max_int(0, series->first - span.from), after = rp_max_int(0, span.to + 1 - series->first - count);
    rp_array_resize(&series->samples, before + count + after);
    RpSample *samples = series->samples.items;
    if (before) memmove(samples + before, samples, (size_t)count * sizeof *samples);
    mark_missing(samples, before);
    mark_missing(samples + before + count, after);
    series->first -= before;

    if (series->samples.count <= 2 * KEPT_STEPS) return;
    int stale = rp_max_int(0, rp_min_int(span.from, span.to - KEPT_STEPS) - series->first);
    series->first += stale;
    series->samples.count = span.to + 1 - series->first;
    memmove(samples, samples + stale, (size_t)series->samples.count * sizeof *samples);
}

static void take(RpSeries *series, int32_t step, const RpPlay *play) {
    series->samples.items[step - series->first] =
        rp_sample_take(play->world->physics, &series->subject, (double)play->step / RP_STEPS_PER_SECOND);
}

void rp_series_note(RpSeries *series, const RpHistory *history, const RpPlay *play) {
    drop_discarded_future(series, history);
    cover(series, (RpSpan){history->head.now, history->head.now});
    take(series, history->head.now, play);
}

bool rp_series_fill(RpSeries *series, const RpHistory *history, RpSpan span, RpWorkers *workers, double seconds) {
    double deadline = rp_clock_seconds() + seconds;
    drop_discarded_future(series, history);
    cover(series, span);
    RpHead *head = &series->replay_head;
    for (int32_t step = span.from; step <= span.to; step++) {
        if (rp_series_at(series, step)) continue;
        rp_history_approach(history, &series->replay, head, step);
        for (rp_history_catch_up(history, &series->replay, head); head->now < step;) {
            rp_play_step(&series->replay, workers);
            head->now++;
            rp_history_catch_up(history, &series->replay, head);
            if (head->now < step && rp_clock_seconds() > deadline) return false;
        }
        take(series, step, &series->replay);
        if (rp_clock_seconds() > deadline) return false;
    }
    return true;
}

const RpSample *rp_series_at(const RpSeries *series, int32_t step) {
    int index = step - series->first;
    if (index < 0 || index >= series->samples.count) return NULL;
    return isnan(series->samples.items[index].values[RP_Q_TIME]) ? NULL : &series->samples.items[index];
}

double rp_series_value(const RpSeries *series, int32_t step, RpQuantityId id) {
    const RpSample *sample = rp_series_at(series, step);
    if (!sample) return NAN;
    if (id < RP_Q_AX || id > RP_Q_ACCELERATION) return sample->values[id];
    double ax = rp_series_slope(series, step, RP_Q_VX, RP_Q_TIME),
           ay = rp_series_slope(series, step, RP_Q_VY, RP_Q_TIME);
    return id == RP_Q_AX ? ax : id == RP_Q_AY ? ay : hypot(ax, ay);
}

/* The step one to a side, unless a restart or the body's coming or going lies between. */
static int32_t neighbour(const RpSeries *series, int32_t step, int side, RpQuantityId id) {
    double later = rp_series_value(series, step + side, RP_Q_TIME) - rp_series_value(series, step, RP_Q_TIME);
    return later * side > 0 && !isnan(rp_series_value(series, step + side, id)) ? step + side : step;
}

double rp_series_slope(const RpSeries *series, int32_t step, RpQuantityId y, RpQuantityId x) {
    if (isnan(rp_series_value(series, step, y))) return NAN;
    int32_t before = neighbour(series, step, -1, y), after = neighbour(series, step, 1, y);
    double run = rp_series_value(series, after, x) - rp_series_value(series, before, x);
    return run != 0 ? (rp_series_value(series, after, y) - rp_series_value(series, before, y)) / run : NAN;
}

void rp_series_csv(const RpSeries *series, RpSpan span, RpBytes *csv) {
    for (RpQuantityId id = 0; id < RP_QUANTITIES; id++) rp_csv_text(csv, rp_quantity(id)->column);
    rp_csv_end_row(csv);
    for (int32_t step = span.from; step <= span.to; step++) {
        if (!rp_series_at(series, step)) continue;
        for (RpQuantityId id = 0; id < RP_QUANTITIES; id++) {
            double value = rp_series_value(series, step, id);
            if (!isfinite(value))
                rp_csv_text(csv, "");
            else if (id <= RP_Q_ANGLE)
                rp_csv_double(csv, value);
            else
                rp_csv_float(csv, (float)value);
        }
        rp_csv_end_row(csv);
    }
}

/* Finding the period. */

#define CROSSINGS 4    /* three half cycles, so that two whole ones can be compared */
#define AGREEMENT 0.03 /* between those two */
#define LOOK_BACK (60 * RP_STEPS_PER_SECOND)
#define MIN_SPEED 1e-3 /* m/s or rad/s */
#define PREFERENCE 0.5 /* sideways motion is timed unless it is under this share of the upright */

/* Where a velocity last changed sign, the latest first, and its greatest size since the earliest of those. */
typedef struct ZeroCrossings {
    double times[CROSSINGS], peak;
    int count;
} ZeroCrossings;

static ZeroCrossings find_crossings(const RpSeries *series, int32_t now, RpQuantityId velocity) {
    ZeroCrossings crossings = {0};
    for (int32_t step = now; step > now - LOOK_BACK && crossings.count < CROSSINGS; step--) {
        const RpSample *before = rp_series_at(series, step - 1), *after = rp_series_at(series, step);
        if (!before || !after || !(before->values[RP_Q_TIME] < after->values[RP_Q_TIME])) break;
        double from = before->values[velocity], to = after->values[velocity];
        if (isnan(from) || isnan(to)) break;
        crossings.peak = fmax(crossings.peak, fabs(to));
        if ((from < 0) != (to < 0))
            crossings.times[crossings.count++] = before->values[RP_Q_TIME] + from / (from - to) / RP_STEPS_PER_SECOND;
    }
    return crossings;
}

RpCycle rp_last_cycle(const RpSeries *series, int32_t now) {
    /* A pendulum goes up and down twice in each swing, so sideways comes first. */
    ZeroCrossings crossings = find_crossings(series, now, RP_Q_VX), upright = find_crossings(series, now, RP_Q_VY);
    if (crossings.peak < PREFERENCE * upright.peak) crossings = upright;
    if (crossings.peak < MIN_SPEED) crossings = find_crossings(series, now, RP_Q_SPIN);
    double last = crossings.times[0] - crossings.times[2], earlier = crossings.times[1] - crossings.times[3];
    bool repeats = crossings.count == CROSSINGS && crossings.peak >= MIN_SPEED &&
                   fabs(last - earlier) < AGREEMENT * last &&
                   rp_series_value(series, now, RP_Q_TIME) - crossings.times[0] < last;
    return repeats ? (RpCycle){crossings.times[2], crossings.times[0]} : (RpCycle){NAN, NAN};
}
