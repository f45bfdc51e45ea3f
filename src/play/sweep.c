#include "play/sweep.h"

#include "base/memory.h"
#include "base/os/clock.h"
#include "formats/csv.h"
#include "formats/number.h"
#include "formats/text.h"
#include "formats/world/formulas_read.h"
#include "play/experiment.h"

#include <stdio.h>
#include <string.h>

/* One worker's run, which may last through several calls. */
struct RpSweepLane {
    RpPlay play; /* has no scene between runs */
    int row, step, next_command;
    int commands_due; /* before its run begins. Each may copy the world, so the clock is read between them */
    bool has_failed, is_cut_short;
    RpError error;
};

static double count_rows(const RpSweepRange *range) {
    return range->from == range->to ? 1 : floor((range->to - range->from) / range->step + 1e-9) + 1;
}

bool rp_sweep_range_check(const RpSweepRange *range, RpError *error) {
    if (range->from != range->to && !((range->to - range->from) / range->step > 0 && range->step != 0))
        return rp_fail(error, "the step must be %s 0, to lead from %s to %s",
                       range->to > range->from ? "above" : "below", rp_double_text(range->from).text,
                       rp_double_text(range->to).text);
    return count_rows(range) <= RP_MAX_SWEEP_ROWS ||
           rp_fail(error, "that is more than the limit of %d runs", RP_MAX_SWEEP_ROWS);
}

bool rp_sweep_range_parse(const char *text, RpSweepRange *range, RpError *error) {
    double *numbers[] = {&range->from, &range->to, &range->step};
    size_t length = strcspn(text, "=");
    const char *rest = text + length;
    bool read = length && length < sizeof range->variable;
    snprintf(range->variable, sizeof range->variable, "%.*s", (int)length, text);
    for (int i = 0; read && i < RP_COUNT(numbers); i++) {
        char number[64];
        length = *rest ? strcspn(++rest, ":") : 0;
        snprintf(number, sizeof number, "%.*s", (int)length, rest);
        read = length < sizeof number && rp_number_parse(number, numbers[i]);
        rest += length;
    }
    if (read && !*rest) return rp_sweep_range_check(range, error);
    return rp_fail(error, "takes NAME=FROM:TO:STEP, such as angle=10:80:5, not \"%s\"", rp_text_excerpt(text).text);
}

/* To as many digits as the larger end has, so that three steps of 0.1 are 0.3. */
double rp_sweep_value(const RpSweep *sweep, int row) {
    const RpSweepRange *range = &sweep->range;
    double value = range->from + row * range->step, largest = fmax(fabs(range->from), fabs(value));
    int digits = 14;
    for (double size = fabs(value); digits && 10 * size < largest; size *= 10) digits--;
    char text[40];
    snprintf(text, sizeof text, "%.*e", digits, value);
    return !row ? value : digits ? strtod(text, NULL) : 0;
}

static RpSweep *make_rows(RpSweep *sweep) {
    sweep->rows = (int)count_rows(&sweep->range);
    sweep->values = rp_allocate((size_t)sweep->rows * (size_t)rp_sweep_columns(sweep) + 1, sizeof *sweep->values);
    sweep->results = rp_allocate((size_t)sweep->rows, sizeof *sweep->results);
    sweep->is_done = rp_allocate((size_t)sweep->rows, sizeof *sweep->is_done);
    sweep->lanes = rp_allocate(RP_MAX_WORKERS, sizeof *sweep->lanes);
    return sweep;
}

RpSweep *rp_sweep_create_from(const RpPlay *play, const RpSweepRange *range, int steps, RpError *error) {
    if (!rp_sweep_range_check(range, error) || !rp_check_variable(play->world, range->variable, error)) return NULL;
    RpSweep *sweep = rp_allocate(1, sizeof *sweep);
    sweep->range = *range;
    sweep->steps = steps;
    RpTask *task = play->setup.task;
    RpPlay *origin = &sweep->origin;
    rp_task_begin(task, "Starting a sweep");
    bool goes_on = rp_task_report(task, "copying", 0, 3, error);
    if (goes_on) rp_play_copy(origin, play);
    origin->setup.task = NULL; /* its runs are on other threads */
    goes_on = goes_on && rp_task_report(task, "copying", 1, 3, error);
    if (goes_on && origin->start) rp_checkpoint_unshare(&origin->start);
    if (goes_on && rp_task_report(task, "copying", 2, 3, error)) {
        rp_play_apply(origin, (RpCommand){.type = RP_COMMAND_TAKE_OVER}, error);
        rp_play_apply(origin, (RpCommand){.type = RP_COMMAND_CANCEL}, error);
        rp_play_apply(origin, rp_experiment_command(play->scene, RP_RUN_AGAIN, NULL, 0), error);
        rp_task_report(task, "copying", 3, 3, error);
    }
    sweep->world = origin->world;
    if (rp_task_end(task)) return rp_sweep_destroy(sweep), NULL;
    return make_rows(sweep);
}

RpSweep *rp_sweep_create(const RpScene *scene, const RpSetup *setup, const RpSweepRange *range, int steps,
                         const RpCommands *input, RpError *error) {
    RpSweep *sweep = rp_allocate(1, sizeof *sweep);
    sweep->range = *range;
    sweep->scene = scene;
    sweep->steps = steps;
    sweep->world = rp_world_create(setup->seed);
    rp_setup_copy(&sweep->setup, setup);
    rp_bytes_add(&sweep->content, setup->content->items, (size_t)setup->content->count);
    sweep->setup.content = &sweep->content;
    for (int i = 0; input && i < input->count; i++) rp_commands_add(&sweep->input, input->items[i]);
    if (!rp_sweep_range_check(range, error) || !rp_setup_read_world(&sweep->setup, sweep->world, error) ||
        !(rp_check_variable(sweep->world, range->variable, error) || rp_fail_within(error, "--sweep: "))) {
        rp_sweep_destroy(sweep);
        return NULL;
    }
    return make_rows(sweep);
}

void rp_sweep_destroy(RpSweep *sweep) {
    if (!sweep) return;
    for (int i = 0; sweep->lanes && i < RP_MAX_WORKERS; i++) rp_play_free(&sweep->lanes[i].play);
    if (!sweep->origin.scene) rp_world_destroy(sweep->world);
    rp_setup_free(&sweep->setup);
    rp_array_free(&sweep->content);
    rp_commands_free(&sweep->input);
    rp_play_free(&sweep->origin);
    free(sweep->values);
    free(sweep->results);
    free(sweep->is_done);
    free(sweep->lanes);
    free(sweep);
}

static bool start_row(const RpSweep *sweep, RpSweepLane *lane) {
    RpSetup setup = sweep->setup;
    lane->step = lane->next_command = 0;
    if (!sweep->origin.scene)
        return rp_setup_give_variable(&setup, sweep->range.variable, rp_sweep_value(sweep, lane->row), &lane->error) &&
               rp_play_start(&lane->play, sweep->scene, &setup, &lane->error);
    rp_play_copy(&lane->play, &sweep->origin);
    lane->commands_due = 2;
    return true;
}

static bool prepare_row(const RpSweep *sweep, RpSweepLane *lane) {
    const RpScene *scene = lane->play.scene;
    RpCommand command = --lane->commands_due ? rp_experiment_command(scene, RP_SET_VARIABLE, sweep->range.variable,
                                                                     rp_sweep_value(sweep, lane->row))
                                             : rp_experiment_command(scene, RP_RUN_AGAIN, NULL, 0);
    return rp_play_apply(&lane->play, command, &lane->error);
}

static bool take_step(const RpSweep *sweep, RpSweepLane *lane) {
    for (; lane->next_command < sweep->input.count && sweep->input.items[lane->next_command].step == lane->step;
         lane->next_command++)
        if (!rp_play_apply(&lane->play, sweep->input.items[lane->next_command], &lane->error)) return false;
    rp_play_step(&lane->play, NULL);
    lane->step++;
    return true;
}

static bool end_row(RpSweep *sweep, RpSweepLane *lane) {
    const RpWorld *world = lane->play.world;
    double *values = sweep->values + (size_t)lane->row * (size_t)rp_sweep_columns(sweep);
    bool done = !rp_formulas_fault(world) || rp_fail(&lane->error, "%s", rp_formulas_fault(world));
    for (int i = 0; done && i < rp_sweep_columns(sweep); i++) done = rp_watch_value(world, i, &values[i], &lane->error);
    if (!done && *sweep->setup.file) rp_fail_within(&lane->error, "%s: ", sweep->setup.file);
    rp_play_free(&lane->play);
    return sweep->is_done[lane->row] = done;
}

/* After a failure no row is begun, but those that have been are finished, so the first to fail is always the same. */
static void run_lanes(void *context, int first, int end, int worker) {
    (void)worker;
    RpSweep *sweep = context;
    for (RpSweepLane *lane = sweep->lanes + first; lane < sweep->lanes + end; lane++)
        for (bool has_time = true; has_time && !lane->has_failed; has_time = rp_clock_seconds() < sweep->deadline) {
            const RpWorld *world = lane->play.world;
            if (!world && (atomic_load(&sweep->next_row) >= sweep->rows ||
                           (lane->row = atomic_fetch_add(&sweep->next_row, 1)) >= sweep->rows))
                break;
            bool has_ended = world && (lane->is_cut_short || lane->step == sweep->steps ||
                                       world->formulas.status.pauses || rp_formulas_fault(world));
            lane->has_failed = !(!world               ? start_row(sweep, lane)
                                 : lane->commands_due ? prepare_row(sweep, lane)
                                 : has_ended          ? end_row(sweep, lane)
                                                      : take_step(sweep, lane));
            lane->is_cut_short =
                sweep->measure && lane->play.scene && !lane->commands_due &&
                !sweep->measure(sweep->context, (int)(lane - sweep->lanes), &lane->play, &sweep->results[lane->row]);
            if (!lane->has_failed) continue;
            rp_play_free(&lane->play);
            atomic_store(&sweep->next_row, sweep->rows);
        }
}

bool rp_sweep_advance(RpSweep *sweep, RpWorkers *workers, double seconds) {
    const RpSweepLane *failed = NULL;
    bool is_running = false;
    sweep->deadline = rp_clock_seconds() + seconds;
    rp_workers_run(workers, run_lanes, sweep, rp_workers_count(workers), 1);
    sweep->rows_done = 0;
    for (int row = 0; row < sweep->rows; row++) sweep->rows_done += sweep->is_done[row];
    for (const RpSweepLane *lane = sweep->lanes; lane < sweep->lanes + RP_MAX_WORKERS; lane++) {
        is_running |= lane->play.scene != NULL;
        if (lane->has_failed && (!failed || lane->row < failed->row)) failed = lane;
    }
    if (is_running || !failed) return sweep->rows_done == sweep->rows;
    rp_fail(&sweep->error, "%.900s (with %s = %s)", failed->error.message, sweep->range.variable,
            rp_double_text(rp_sweep_value(sweep, failed->row)).text);
    return sweep->has_failed = true;
}

float rp_sweep_progress(const RpSweep *sweep) {
    float runs = (float)sweep->rows_done;
    for (const RpSweepLane *lane = sweep->lanes; lane < sweep->lanes + RP_MAX_WORKERS; lane++)
        if (lane->play.scene) runs += (float)lane->step / (float)rp_max_int(sweep->steps, 1);
    return runs / (float)sweep->rows;
}

static void add_cell(RpBytes *csv, double value) {
    if (isfinite(value))
        rp_csv_double(csv, value);
    else
        rp_csv_text(csv, "");
}

void rp_sweep_csv(const RpSweep *sweep, const char *result_name, RpBytes *csv) {
    int columns = rp_sweep_columns(sweep);
    rp_csv_text(csv, sweep->range.variable);
    for (int i = 0; i < columns; i++)
        rp_csv_text(csv, rp_world_text(sweep->world, sweep->world->formulas.watches.items[i].name));
    if (result_name) rp_csv_text(csv, result_name);
    rp_csv_end_row(csv);
    for (int row = 0; row < sweep->rows; row++) {
        if (!sweep->is_done[row]) continue;
        rp_csv_double(csv, rp_sweep_value(sweep, row));
        for (int i = 0; i < columns; i++) add_cell(csv, sweep->values[(size_t)row * (size_t)columns + i]);
        if (result_name) add_cell(csv, sweep->results[row]);
        rp_csv_end_row(csv);
    }
}
