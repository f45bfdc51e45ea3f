#include "app/measure/sweep_plot.h"

#include "app/measure/chart.h"
#include "app/measure/marks.h"
#include "formulas/formulas.h"
#include "play/experiment.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/number_editing.h"

#include <stdio.h>
#include <string.h>

#define TABLE_ROW 21.0f
#define TABLE_COLUMNS 4
#define MOST_LISTED 60 /* variables */

static const RpTextStyle note_style = {RP_TEXT_SMALL, .color = RP_PAPER_DIM};

/* Choosing the variable. */

/* Sends the command that makes one of them a variable, and sweeps that. */
static void offer_properties(const RpPanelFrame *frame) {
    RpSession *session = frame->session;
    RpBodyId chosen = rp_chosen_body(frame->setup);
    const RpBody *body = rp_body(session->play.world->physics, chosen);
    if (!body || body->spec.type != RP_DYNAMIC) {
        rp_ui_paragraph(frame->ui, note_style, "Click a body, to vary how it is thrown or what it weighs.", 0);
        return;
    }
    rp_ui_paragraph(frame->ui, note_style, "Make a slider for this body's:", RP_CHIP_GAP);
    RpRect row = rp_ui_row(frame->ui, RP_CHIP_HEIGHT + 4, RP_CHIP_GAP);
    for (int i = 0; i < RP_VARIED_PROPERTIES; i++) {
        if (!rp_chip(frame, rp_rect_column(row, i, RP_VARIED_PROPERTIES, RP_CHIP_GAP), rp_varied[i].label, false, NULL))
            continue;
        int before = session->play.world->formulas.variables.count;
        rp_session_enter_edit(session,
                              rp_experiment_command(session->play.scene, RP_VARY, rp_varied[i].property, chosen.index));
        session->view.clock_request = RP_CLOCK_PAUSE;
        frame->instruments->choosing = RP_CHOOSING_NOTHING;
        if (before && session->play.world->formulas.variables.count > before)
            rp_sweep_over(&frame->setup->sweep, session->play.world, before);
    }
    rp_ui_paragraph(
        frame->ui, note_style,
        "For anything else, give the world a variable in the Workshop, and type = and its name in any field.", 0);
}

static void choose_variable(const RpPanelFrame *frame) {
    const RpWorld *world = frame->session->play.world;
    RpRect row = {0};
    for (int i = 0; i < rp_min_int(world->formulas.variables.count, MOST_LISTED); i++) {
        const char *name = rp_world_text(world, world->formulas.variables.items[i].name);
        if (!rp_chip(frame, rp_list_cell(frame, &row, i), name, !strcmp(name, frame->setup->sweep.variable), NULL))
            continue;
        rp_sweep_over(&frame->setup->sweep, world, i);
        frame->instruments->choosing = RP_CHOOSING_NOTHING;
    }
    rp_ui_row(frame->ui, RP_CHIP_GAP, 0);
    offer_properties(frame);
}

/* Its range, and when a run ends. */

static void number_field(const RpPanelFrame *frame, RpRect *row, const char *label, const RpProperty *property,
                         double *value) {
    RpTextStyle style = {13, .color = RP_PAPER_DIM};
    float width = rp_draw_text(frame->list, (RpVec){row->x, rp_rect_center(*row).y}, style, label);
    rp_cut_left(row, width, 4);
    RpNumberLabel text = rp_number_label(property, *value);
    if (!rp_ui_field(frame->ui, rp_cut_left(row, 50, 7), property->name, text.text, sizeof text.text, false)) return;
    RpError error;
    double typed;
    if (rp_number_from_label(property, text.text, &typed, &error))
        *value = typed;
    else
        rp_ui_toast(frame->ui, RP_TOAST_ERROR, "%s: %s.", property->name, error.message);
}

static void show_range(const RpPanelFrame *frame) {
    static const RpProperty from = {"From", RP_PROPERTY_DOUBLE, RP_WITHIN(NULL, RP_WIDEST_SWEEP)},
                            to = {"To", RP_PROPERTY_DOUBLE, RP_WITHIN(NULL, RP_WIDEST_SWEEP)},
                            step = {"Step", RP_PROPERTY_DOUBLE, RP_RANGE(NULL, 0, RP_WIDEST_SWEEP),
                                    .flags = RP_POSITIVE},
                            seconds = {"Seconds", RP_PROPERTY_DOUBLE, RP_RANGE("s", 0, RP_LONGEST_SWEEP_RUN),
                                       .flags = RP_POSITIVE};
    RpSweepSetup *setup = &frame->setup->sweep, next = *setup;
    RpRect row = rp_ui_header(frame->ui, RP_CHIP_HEIGHT - 2, RP_CHIP_GAP);
    number_field(frame, &row, "", &from, &next.from);
    number_field(frame, &row, "to", &to, &next.to);
    number_field(frame, &row, "by", &step, &next.step);
    number_field(frame, &row, "for", &seconds, &next.seconds);
    bool lands = setup->until == RP_UNTIL_LANDING;
    if (rp_chip(frame, row, "or until it lands", lands, "End each run as the chosen body meets something"))
        next.until = lands ? RP_UNTIL_TIME : RP_UNTIL_LANDING;
    RpError error;
    if (rp_sweep_run_count(&next, &error))
        *setup = next;
    else if (next.from != setup->from || next.to != setup->to || next.step != setup->step)
        rp_ui_toast(frame->ui, RP_TOAST_ERROR, "That would be over %d runs. Give a longer step first.",
                    RP_MAX_SWEEP_RUNS);
}

/* The results. */

static const char *swept_unit(const RpSweep *sweep) {
    const RpWorld *world = sweep->world;
    int variable = rp_variable_named(world, sweep->range.variable);
    return variable == RP_NONE ? "" : rp_world_text(world, world->formulas.variables.items[variable].unit);
}

static RpPoint point_of(const RpSweep *sweep, int row) {
    if (row == RP_NONE) return (RpPoint){NAN, NAN};
    return (RpPoint){rp_sweep_value(sweep, row), sweep->is_done[row] ? sweep->results[row] : NAN};
}

static RpPoint highest_of(const RpCurve *curve) {
    RpPoint best = {NAN, NAN};
    for (int i = 0; i < curve->points.count; i++)
        if (isfinite(curve->points.items[i].y) && !(curve->points.items[i].y <= best.y)) best = curve->points.items[i];
    return best;
}

static int row_at_the_slider(const RpSweep *sweep, const RpWorld *world) {
    int variable = rp_variable_named(world, sweep->range.variable);
    double value = variable == RP_NONE ? 0 : world->formulas.variables.items[variable].initial;
    return (int)rp_clamp_double(round((value - sweep->range.from) / sweep->range.step), 0, sweep->rows - 1);
}

static void draw_readout(const RpPanelFrame *frame, RpRect rect, RpPoint cursor, RpPoint peak) {
    const RpTrials *trials = &frame->instruments->trials;
    const char *unit = rp_plotted_unit(trials->sweep->world, &trials->setup.y), *x_unit = swept_unit(trials->sweep);
    rp_draw_reading(frame->list, rp_rect_column(rect, 0, 4, 0), RP_YELLOW, rp_plotted_label(&trials->setup.y), cursor.y,
                    unit);
    rp_draw_reading(frame->list, rp_rect_column(rect, 1, 4, 0), RP_PAPER, trials->setup.variable, cursor.x, x_unit);
    rp_draw_reading(frame->list, rp_rect_column(rect, 2, 4, 0), RP_PINK, "Greatest", peak.y, unit);
    rp_draw_reading(frame->list, rp_rect_column(rect, 3, 4, 0), RP_PINK, "at", peak.x, x_unit);
}

static const char *why_empty(const RpTrials *trials) {
    if (trials->is_running || !trials->sweep->rows_done) return "";
    return trials->setup.y.quantity == RP_Q_PERIOD ? "No run repeated itself. Try longer ones."
                                                   : "No run gave that a value.";
}

static void show_chart(const RpPanelFrame *frame, RpError *mistake) {
    const RpTrials *trials = &frame->instruments->trials;
    const RpSweep *sweep = trials->sweep;
    const RpSweepRange *range = &sweep->range;
    const char *theory = frame->setup->sweep.theory;
    RpRect rect = rp_ui_row(frame->ui, frame->chart_height, RP_CHIP_GAP),
           readout = rp_cut_bottom(&rect, RP_READOUT_HEIGHT, 0);
    RpChart chart = {0};
    rp_cut_top(&rect, RP_CHIP_GAP, 0);
    rp_cut_right(&rect, RP_CHIP_GAP, 0);
    rp_chart_lay_out(&chart, rect);
    RpCurve *curve = rp_chart_add(&chart, *theory ? RP_CURVE_POINTS : RP_CURVE_DOTS, RP_YELLOW);
    for (int i = 0; i < sweep->rows; i++) rp_array_push(&curve->points, point_of(sweep, i));
    RpPoint peak = highest_of(curve);
    int row = row_at_the_slider(sweep, frame->session->play.world);
    if (rp_chart_fit(&chart, true, 0) && rp_chart_fit(&chart, false, 0)) {
        if (range->from != range->to) chart.x = (RpAxis){fmin(range->from, range->to), fmax(range->from, range->to)};
        RpError error;
        if (*theory && !rp_chart_add_theory(&chart, sweep->world, theory, range->variable, &error))
            rp_fail(mistake, "Theory: %s", error.message);
        bool is_pointed = rp_rect_holds(chart.rect, rp_ui_pointer(frame->ui));
        if (is_pointed) row = rp_chart_pick(&chart, rp_ui_pointer(frame->ui), true).point;
        rp_chart_draw_grid(&chart, frame->list);
        rp_chart_draw_curves(&chart, frame->list);
        rp_chart_draw_cursor(&chart, frame->list, point_of(sweep, row), is_pointed, NAN);
    } else {
        rp_chart_draw_message(&chart, frame->list, why_empty(trials));
    }
    draw_readout(frame, readout, point_of(sweep, row), peak);
    rp_chart_free(&chart);
}

static void draw_cell(const RpPanelFrame *frame, RpRect row, int column, int columns, bool is_heading,
                      const char *text) {
    RpRect cell = rp_rect_column(row, column, columns, 8);
    RpTextStyle style = {13.5f, is_heading ? RP_YELLOW : RP_PAPER, is_heading ? RP_BOLD : RP_REGULAR, RP_ALIGN_RIGHT,
                         .max_width = cell.width - 8};
    rp_draw_text(frame->list, (RpVec){cell.x + cell.width - 8, rp_rect_center(cell).y}, style, text);
}

/* The variable, the result, and as many of the other watches as fit. */
static void show_table(const RpPanelFrame *frame) {
    const RpTrials *trials = &frame->instruments->trials;
    const RpSweep *sweep = trials->sweep;
    const RpWorld *world = sweep->world;
    const char *headings[TABLE_COLUMNS] = {trials->setup.variable, rp_plotted_label(&trials->setup.y)};
    int watches[TABLE_COLUMNS] = {0}, columns = 2;
    for (int i = 0; i < rp_sweep_columns(sweep) && columns < TABLE_COLUMNS; i++) {
        headings[columns] = rp_world_text(world, world->formulas.watches.items[i].name);
        watches[columns] = i;
        columns += strcmp(headings[columns], headings[1]) != 0;
    }
    RpRect row = rp_ui_header(frame->ui, TABLE_ROW, 2);
    for (int i = 0; i < columns; i++) draw_cell(frame, row, i, columns, true, headings[i]);
    for (int at = 0; at < sweep->rows; at++) {
        const double *values = sweep->values + (size_t)at * (size_t)rp_sweep_columns(sweep);
        row = rp_ui_row(frame->ui, TABLE_ROW, 0);
        if (!rp_ui_row_is_visible(frame->ui, row)) continue;
        if (at % 2 == 0) rp_draw_rect(frame->list, row, rp_fade(RP_NIGHT, 0.6f));
        draw_cell(frame, row, 0, columns, false, rp_double_text(rp_sweep_value(sweep, at)).text);
        for (int i = 1; sweep->is_done[at] && i < columns; i++)
            draw_cell(frame, row, i, columns, false,
                      rp_reading_text(i == 1 ? sweep->results[at] : values[watches[i]]).text);
    }
}

static void show_progress(const RpPanelFrame *frame, RpRect row) {
    RpTrials *trials = &frame->instruments->trials;
    if (rp_chip(frame, rp_cut_right(&row, 56, RP_CHIP_GAP), "Stop", false, NULL)) trials->is_running = false;
    RpRect text = rp_cut_left(&row, 124, RP_CHIP_GAP);
    rp_draw_textf(frame->list, (RpVec){text.x, rp_rect_center(text).y}, note_style, "%d of %d runs",
                  trials->sweep->rows_done, trials->sweep->rows);
    rp_draw_meter(frame->list, rp_rect_around(rp_rect_center(row), row.width, 10), rp_sweep_progress(trials->sweep),
                  RP_NIGHT, RP_YELLOW);
}

static void show_footer(const RpPanelFrame *frame) {
    RpTrials *trials = &frame->instruments->trials;
    RpRect row = rp_ui_footer(frame->ui, RP_CHIP_HEIGHT - 2, RP_CHIP_GAP);
    if (trials->is_running) {
        show_progress(frame, row);
        return;
    }
    if (trials->sweep->rows_done < trials->sweep->rows && !trials->sweep->has_failed)
        trials->is_running = rp_chip(frame, rp_cut_right(&row, 76, RP_CHIP_GAP), "Carry on", false, NULL);
    rp_show_theory_field(frame, row, frame->setup->sweep.theory, frame->setup->sweep.variable);
}

void rp_show_sweep(const RpPanelFrame *frame) {
    RpInstruments *instruments = frame->instruments;
    RpSweepSetup *setup = &frame->setup->sweep;
    if (!rp_runs_experiments(frame->session->play.scene)) {
        RpWords words =
            rp_view_words(&frame->session->view,
                          "Sweeps are for lessons, world files and the Workshop. {workshop} takes this moment there.");
        rp_ui_paragraph(frame->ui, note_style, words.text, 0);
        return;
    }
    if (!frame->session->play.world->formulas.variables.count) {
        rp_ui_paragraph(frame->ui, note_style,
                        "A sweep runs the world once for each value of a slider, and plots the results.", RP_CHIP_GAP);
        offer_properties(frame);
        return;
    }
    RpRect spare = rp_show_axis_chips(frame, rp_plotted_label(&setup->y), RP_CHOOSING_SWEPT, setup->variable,
                                      RP_CHOOSING_VARIABLE);
    instruments->shows_table ^= rp_chip(frame, spare, "Table", instruments->shows_table, "The results as numbers");
    if (instruments->choosing == RP_CHOOSING_SWEPT) {
        rp_choose_plotted(frame, RP_Q_FORMULA, &setup->y);
    } else if (instruments->choosing == RP_CHOOSING_VARIABLE) {
        choose_variable(frame);
    } else {
        RpError mistake = instruments->trials.sweep ? instruments->trials.sweep->error : instruments->sweep_refusal;
        show_range(frame);
        if (instruments->trials.sweep) {
            show_footer(frame);
            if (instruments->shows_table)
                show_table(frame);
            else
                show_chart(frame, &mistake);
        } else if (!strcmp(mistake.message, RP_CANCELLED)) {
            RpRect row = rp_ui_footer(frame->ui, RP_CHIP_HEIGHT - 2, RP_CHIP_GAP);
            if (rp_chip(frame, rp_cut_right(&row, 76, RP_CHIP_GAP), "Carry on", false, NULL))
                instruments->sweep_key = 0;
            return;
        }
        rp_show_mistake(frame, &mistake);
    }
}
