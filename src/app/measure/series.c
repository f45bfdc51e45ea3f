#include "app/measure/series.h"

#include "base/os/clock.h"
#include "play/experiment.h"

#include <string.h>

#define KEPT_STEPS RP_RECENT_STEPS /* at least, and at most twice as many */
#define SHORTEST_RUN 6             /* steps: a briefer one is a slider on its way */

void rp_series_forget_runs(RpSeries *series) {
    for (int i = 0; i < series->earlier.count; i++) rp_array_free(&series->earlier.items[i].samples.values);
    rp_array_free(&series->earlier);
}

void rp_series_free(RpSeries *series) {
    rp_series_forget_runs(series);
    rp_array_free(&series->samples.values);
    rp_play_free(&series->replay);
    series->run = (RpRunMark){0};
}

void rp_series_set_sampling(RpSeries *series, const RpSampling *sampling) {
    if (!memcmp(&series->samples.sampling, sampling, sizeof *sampling)) return;
    series->samples.values.count = 0;
    series->samples.sampling = *sampling;
}

static RpSpan span_of(const RpSamples *samples) {
    return (RpSpan){samples->first, samples->first + rp_samples_count(samples) - 1};
}

static void drop_discarded_future(RpSeries *series, const RpHistory *history) {
    if (series->cuts == history->cuts) return;
    RpSpan kept = span_of(&series->samples);
    /* Of several cuts, only the last is known. */
    kept.to = series->cuts + 1 == history->cuts ? rp_min_int(kept.to, history->cut.now - 1) : kept.from - 1;
    rp_samples_resize(&series->samples, kept);
    series->cuts = history->cuts;
    rp_play_free(&series->replay);
}

/* Makes room for all of `span`. */
static void cover(RpSeries *series, RpSpan span) {
    RpSpan had = span_of(&series->samples), all = {rp_min_int(had.from, span.from), rp_max_int(had.to, span.to)};
    if (had.to < had.from || span.from < had.from - KEPT_STEPS || span.from > had.to + KEPT_STEPS) all = span;
    if (all.to - all.from >= 2 * KEPT_STEPS)
        all = (RpSpan){rp_max_int(all.from, rp_min_int(span.from, span.to - KEPT_STEPS)), span.to};
    rp_samples_resize(&series->samples, all);
}

static void take(RpSeries *series, int32_t step, const RpPlay *play) {
    rp_samples_take(&series->samples, step, play->world, (double)play->step / RP_STEPS_PER_SECOND);
}

static RpRunMark mark_of(const RpHistory *history, const RpPlay *play) {
    RpRunMark mark = {.start = history->head.now - play->step, .length = play->step};
    const RpFormulas *formulas = &play->world->formulas;
    for (int i = 0; i < RP_MAX_RUN_VARIABLES; i++) {
        const RpVariable *variable = i < formulas->variables.count ? &formulas->variables.items[i] : NULL;
        mark.variables[i] = variable && rp_has_slider(variable) ? variable->initial : NAN;
    }
    return mark;
}

static void drop_run(RpSeries *series, int index) {
    RpEarlierRun *run = &series->earlier.items[index];
    rp_array_free(&run->samples.values);
    memmove(run, run + 1, (size_t)(--series->earlier.count - index) * sizeof *run);
}

/* As much of its beginning as a plot can show. */
static void set_aside(RpSeries *series) {
    RpEarlierRun run = {.mark = series->run};
    if (run.mark.length < SHORTEST_RUN) return;
    int length = rp_min_int(run.mark.length, RP_LONGEST_PLOT * RP_STEPS_PER_SECOND);
    rp_samples_copy(&run.samples, &series->samples, (RpSpan){run.mark.start, run.mark.start + length});
    if (series->earlier.count == RP_MAX_EARLIER_RUNS) drop_run(series, 0);
    rp_array_push(&series->earlier, run);
}

void rp_series_note(RpSeries *series, const RpHistory *history, const RpPlay *play) {
    RpRunMark run = mark_of(history, play);
    if (run.start > series->run.start) set_aside(series);
    /* A rewind or an undo has gone back to before these. */
    for (int i = series->earlier.count; i-- && series->earlier.items[i].mark.start >= run.start;) drop_run(series, i);
    series->run = run;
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
        if (rp_samples_has(&series->samples, step)) continue;
        if (rp_history_approach(history, &series->replay, head, step) && rp_clock_seconds() > deadline) return false;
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

RpSpan rp_earlier_span(const RpSeries *series, const RpEarlierRun *run, int seconds) {
    int32_t window = seconds * RP_STEPS_PER_SECOND, end = run->mark.start + rp_max_int(series->run.length, window);
    return (RpSpan){end - window, rp_min_int(end, span_of(&run->samples).to)};
}
