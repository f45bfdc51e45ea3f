#include "app/measure/plot.h"

#include "formulas/formulas.h"
#include "formulas/lexer.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/number_editing.h"

#include <stdio.h>
#include <string.h>

#define NOISE_SHARE 1e-3   /* of the finest change: a reading below it is 0 */
#define FINEST_MOTION 1e-3 /* in SI units: a quantity that changes by less is shown as steady, not as noise */
#define CYCLE_COLOR RP_PINK
#define MOST_LINES (RP_MAX_PLOTTED * RP_MAX_PLOTTED_BODIES)
#define MOST_FAINT_POINTS 50000 /* past which earlier runs are drawn more coarsely */
#define MOST_NUMBERED 12        /* curves: more numbers would be pushed far from their own */
#define LEGEND_ROW 20.0f

static const RpColor colors[] = {RP_YELLOW, RP_TEAL, RP_PINK, RP_ORANGE, RP_GREEN, RP_SKY, RP_VIOLET, RP_RED};

/* One curve of the present run, by its places in the setup. */
typedef struct Line {
    int y, body;
} Line;

typedef struct Lines {
    Line items[MOST_LINES];
    int count;
} Lines;

/* What is of the whole world has one curve, unless it is plotted against something of each body. */
static Lines lines_of(const RpInstrumentSetup *setup) {
    Lines lines = {0};
    for (int y = 0; y < setup->plot.y_count; y++) {
        bool is_each = rp_is_of_a_body(setup->plot.y[y].quantity) || rp_is_of_a_body(setup->plot.x.quantity);
        for (int body = 0; body < (is_each ? rp_max_int(rp_plotted_body_count(setup), 1) : 1); body++)
            lines.items[lines.count++] = (Line){y, is_each ? body : RP_NONE};
    }
    return lines;
}

static RpColor color_of(int line) { return colors[line % RP_COUNT(colors)]; }

static RpBodyId body_of(const RpInstrumentSetup *setup, Line line) {
    return line.body == RP_NONE ? rp_chosen_body(setup) : setup->bodies[line.body];
}

static double finest(const RpSession *session, const RpPlotted *plotted) {
    const RpBody *body = rp_body(session->play.world->physics, rp_chosen_body(&session->view.instruments));
    if (plotted->quantity == RP_Q_FORMULA) return 0;
    return plotted->quantity <= RP_Q_ACCELERATION ? FINEST_MOTION
           : body                                 ? FINEST_MOTION * FINEST_MOTION * body->mass
                                                  : 0;
}

static RpCurve *add_curve(RpChart *chart, const RpInstrumentSetup *setup, const RpSamples *samples, RpSpan span,
                          Line line, RpCurveLook look, RpColor color, int stride) {
    RpCurve *curve = rp_chart_add(chart, look, color);
    RpColumn x = rp_samples_column(samples, body_of(setup, line), &setup->plot.x);
    RpColumn y = rp_samples_column(samples, body_of(setup, line), &setup->plot.y[line.y]);
    for (int32_t step = span.from; step <= span.to; step += stride)
        rp_array_push(&curve->points,
                      (RpPoint){rp_samples_value(samples, step, x), rp_samples_value(samples, step, y)});
    return curve;
}

static bool differs_between_runs(const RpSeries *series, int variable) {
    for (int i = 0; i < series->earlier.count; i++)
        if (fabs(series->earlier.items[i].mark.variables[variable] - series->run.variables[variable]) > 0) return true;
    return false;
}

/* "30°", or "30°, 12 m/s": the sliders that were moved. */
static void tag_run(RpCurve *curve, const RpWorld *world, const RpSeries *series, const RpRunMark *run) {
    for (int i = 0; i < rp_min_int(world->formulas.variables.count, RP_MAX_RUN_VARIABLES); i++) {
        if (!differs_between_runs(series, i)) continue;
        RpProperty property = {.type = RP_PROPERTY_DOUBLE,
                               .unit = rp_world_text(world, world->formulas.variables.items[i].unit)};
        RpNumberLabel label = rp_number_label(&property, run->variables[i]);
        size_t used = strlen(curve->tag);
        if (used + strlen(label.text) + 3 > sizeof curve->tag) return;
        if (used) curve->tag[used++] = ',', curve->tag[used++] = ' ';
        memcpy(curve->tag + used, label.text, strlen(label.text) + 1);
    }
}

static const char *name_along_x(const RpPlotSetup *plot) {
    if (plot->x.quantity == RP_Q_FORMULA && rp_is_identifier(plot->x.formula + 1)) return plot->x.formula + 1;
    return plot->x.quantity == RP_Q_TIME ? "t" : "x";
}

static void fit_time(RpChart *chart, const RpSession *session) {
    double now = (double)session->play.step / RP_STEPS_PER_SECOND, seconds = session->view.instruments.plot.seconds;
    chart->x = (RpAxis){fmax(now - seconds, 0), fmax(now, seconds)};
}

static void check_formulas(const RpSamples *samples, const RpWorld *world, RpError *mistake) {
    for (int i = 0; i < samples->sampling.formula_count && !*mistake->message; i++) {
        RpError error;
        if (!rp_evaluate(world, samples->sampling.formulas[i], &(double){0}, &error))
            rp_fail(mistake, "%s: %s", samples->sampling.formulas[i] + 1, error.message);
    }
}

bool rp_make_plot(RpChart *chart, const RpInstruments *instruments, const RpSession *session, RpError *mistake) {
    const RpInstrumentSetup *setup = &session->view.instruments;
    const RpPlotSetup *plot = &setup->plot;
    const RpSeries *series = &instruments->series;
    const RpWorld *world = session->play.world;
    Lines lines = lines_of(setup);
    int stride = 1 + series->earlier.count * lines.count * plot->seconds * RP_STEPS_PER_SECOND / MOST_FAINT_POINTS;
    for (const RpEarlierRun *run = series->earlier.items; run < series->earlier.items + series->earlier.count; run++)
        for (int i = 0; i < lines.count; i++) {
            RpCurve *curve = add_curve(chart, setup, &run->samples, rp_earlier_span(series, run, plot->seconds),
                                       lines.items[i], RP_CURVE_FAINT, color_of(i), stride);
            if (!i) tag_run(curve, world, series, &run->mark);
        }
    for (int i = 0; i < lines.count; i++) {
        RpCurve *curve = add_curve(chart, setup, &series->samples, rp_recent_span(session, plot->seconds),
                                   lines.items[i], RP_CURVE_LINE, color_of(i), 1);
        if (lines.count > 1 && lines.count <= MOST_NUMBERED) snprintf(curve->tag, sizeof curve->tag, "%d", i + 1);
    }
    check_formulas(&series->samples, world, mistake);
    if (!rp_chart_fit(chart, false, finest(session, &plot->x)) ||
        !rp_chart_fit(chart, true, finest(session, &plot->y[0])))
        return false;
    if (plot->x.quantity == RP_Q_TIME) fit_time(chart, session);
    RpError error;
    if (*plot->theory && !rp_chart_add_theory(chart, world, plot->theory, name_along_x(plot), &error))
        rp_fail(mistake, "Theory: %s", error.message);
    return true;
}

/* The chart and its readout. */

static void shade_cycle(const RpChart *chart, RpDrawList *list, RpCycle cycle) {
    float left = rp_chart_place(chart, (RpPoint){cycle.from, 0}).x,
          right = rp_chart_place(chart, (RpPoint){cycle.to, 0}).x;
    RpRect band = rp_rect_overlap((RpRect){left, chart->rect.y, right - left, chart->rect.height}, chart->rect);
    rp_draw_rect(list, band, rp_fade(CYCLE_COLOR, 0.12f));
    rp_draw_rect(list, rp_cut_top(&band, 3, 0), CYCLE_COLOR);
}

/* Where the cursor is. */
typedef struct Reading {
    const RpPlotted *y;
    RpColor color;
    RpPoint point;
    double slope;
} Reading;

static Reading read_at(const RpPanelFrame *frame, const Lines *lines, int index, int32_t step) {
    const RpSamples *samples = &frame->instruments->series.samples;
    const RpPlotSetup *plot = &frame->setup->plot;
    Line line = lines->items[index];
    RpColumn x = rp_samples_column(samples, body_of(frame->setup, line), &plot->x);
    RpColumn y = rp_samples_column(samples, body_of(frame->setup, line), &plot->y[line.y]);
    return (Reading){&plot->y[line.y],
                     color_of(index),
                     {rp_samples_value(samples, step, x), rp_samples_value(samples, step, y)},
                     rp_samples_slope(samples, step, y, x)};
}

static double without_noise(const RpPanelFrame *frame, const RpPlotted *plotted, double value) {
    return fabs(value) < NOISE_SHARE * finest(frame->session, plotted) ? 0 : value;
}

static void draw_readout(const RpPanelFrame *frame, RpRect rect, Reading reading, RpCycle cycle) {
    const RpPlotted *x = &frame->setup->plot.x, *y = reading.y;
    const char *x_unit = rp_plotted_unit(frame->session->play.world, x),
               *y_unit = rp_plotted_unit(frame->session->play.world, y);
    bool is_timed = x->quantity == RP_Q_TIME;
    char unit[48] = "";
    if (is_timed && strstr(y_unit, "/s") && !strstr(y_unit, "/s²"))
        snprintf(unit, sizeof unit, "%.20s²", y_unit);
    else if (*x_unit && *y_unit)
        snprintf(unit, sizeof unit, strchr(x_unit, '/') || strchr(y_unit, '/') ? "%.20s per %.20s" : "%.20s/%.20s",
                 y_unit, x_unit);
    rp_draw_reading(frame->list, rp_cut_right(&rect, 64, 0), CYCLE_COLOR, "Period", cycle.to - cycle.from,
                    isnan(cycle.to) ? "" : "s");
    float width = rect.width * (is_timed ? 0.36f : 0.3f);
    rp_draw_reading(frame->list, rp_cut_left(&rect, width, 0), reading.color, rp_plotted_label(y),
                    without_noise(frame, y, reading.point.y), y_unit);
    rp_draw_reading(frame->list, rp_cut_left(&rect, is_timed ? 0.58f * width : width, 0), RP_PAPER, rp_plotted_label(x),
                    without_noise(frame, x, reading.point.x), x_unit);
    bool is_noise = is_timed && without_noise(frame, y, reading.slope * RP_STEP) == 0;
    rp_draw_reading(frame->list, rect, RP_CURSOR_COLOR, "Slope", is_noise ? 0 : reading.slope, unit);
}

static const char *why_empty(const RpPanelFrame *frame) {
    const RpPlotSetup *plot = &frame->setup->plot;
    if (plot->x.quantity == RP_Q_JOINT_FORCE || plot->y[0].quantity == RP_Q_JOINT_FORCE)
        return "Click a joint to plot its force";
    bool has_body = rp_body(frame->session->play.world->physics, rp_chosen_body(frame->setup));
    return has_body || plot->y[0].quantity == RP_Q_FORMULA ? "Play on to plot it" : "Click a body to plot it";
}

/* The cursor is at the sample nearest the pointer, or else at the chosen body's present. */
static void show_chart(const RpPanelFrame *frame, const Lines *lines, RpError *mistake) {
    const RpInstrumentSetup *setup = frame->setup;
    RpRect rect = rp_ui_row(frame->ui, frame->chart_height, RP_CHIP_GAP),
           readout = rp_cut_bottom(&rect, RP_READOUT_HEIGHT, 0);
    RpSpan span = rp_recent_span(frame->session, setup->plot.seconds);
    RpCycle cycle = rp_last_cycle(&frame->instruments->series.samples, span.to, rp_chosen_body(setup));
    RpChart chart = {0};
    rp_cut_top(&rect, RP_CHIP_GAP, 0);
    rp_chart_lay_out(&chart, rect);
    bool has_curves = rp_make_plot(&chart, frame->instruments, frame->session, mistake);
    RpChartPick pick = {RP_NONE, RP_NONE};
    if (has_curves && rp_rect_holds(chart.rect, rp_ui_pointer(frame->ui)))
        pick = rp_chart_pick(&chart, rp_ui_pointer(frame->ui), setup->plot.x.quantity == RP_Q_TIME);
    bool is_pointed = pick.curve != RP_NONE;
    Reading reading = is_pointed ? read_at(frame, lines, pick.curve % lines->count, span.from + pick.point)
                                 : read_at(frame, lines, lines->items[0].body == RP_NONE ? 0 : setup->chosen, span.to);
    if (has_curves) {
        rp_chart_draw_grid(&chart, frame->list);
        if (setup->plot.x.quantity == RP_Q_TIME && !isnan(cycle.to)) shade_cycle(&chart, frame->list, cycle);
        rp_chart_draw_curves(&chart, frame->list);
        rp_chart_draw_cursor(&chart, frame->list, reading.point, is_pointed, reading.slope);
    } else {
        rp_chart_draw_message(&chart, frame->list, why_empty(frame));
    }
    draw_readout(frame, readout, reading, cycle);
    rp_chart_free(&chart);
}

/* The legend, and the controls. */

static void remove_line(RpInstrumentSetup *setup, Line line) {
    int bodies = rp_plotted_body_count(setup);
    RpPlotSetup *plot = &setup->plot;
    if (line.body != RP_NONE && bodies > 1) {
        memmove(&setup->bodies[line.body], &setup->bodies[line.body + 1],
                (size_t)(bodies - line.body - 1) * sizeof(RpBodyId));
        setup->bodies[bodies - 1] = (RpBodyId){0};
        setup->chosen -= setup->chosen && setup->chosen >= line.body;
    } else {
        memmove(&plot->y[line.y], &plot->y[line.y + 1], (size_t)(plot->y_count - line.y - 1) * sizeof *plot->y);
        plot->y[--plot->y_count] = (RpPlotted){0};
    }
}

static void name_line(const RpPanelFrame *frame, Line line, int index, RpBytes *text) {
    const RpInstrumentSetup *setup = frame->setup;
    bool names_body = line.body != RP_NONE && rp_plotted_body_count(setup) > 1;
    rp_bytes_cut(text, 0);
    rp_bytes_add_format(text, "%d  ", index + 1);
    if (names_body)
        rp_bytes_add_text(text, rp_body_label(frame->session->play.world, setup->bodies[line.body], &(RpBodyLabel){0}));
    if (names_body && setup->plot.y_count > 1) rp_bytes_add_text(text, ": ");
    if (!names_body || setup->plot.y_count > 1) rp_bytes_add_text(text, rp_plotted_label(&setup->plot.y[line.y]));
}

static void show_legend(const RpPanelFrame *frame, const Lines *lines) {
    RpRect row = {0};
    RpBytes text = {0};
    int removed = RP_NONE;
    for (int i = 0; i < lines->count; i++) {
        name_line(frame, lines->items[i], i, &text);
        RpTextStyle style = {12.5f, rp_lighten(color_of(i), 0.2f), RP_BOLD, .max_width = 360};
        float width = rp_text_width(frame->list, style, text.items) + 28;
        if (width > row.width) row = rp_ui_row(frame->ui, LEGEND_ROW, RP_CHIP_GAP / 2);
        RpRect item = rp_cut_left(&row, width, 4), cross = {item.x + item.width - 20, item.y, 20, item.height};
        RpPress press = rp_ui_area(frame->ui, cross, "Take it off the plot");
        rp_ui_tip(frame->ui, cross, press, "Take it off the plot");
        rp_draw_round_rect(frame->list, item, 6, rp_fade(RP_NIGHT, 0.6f));
        rp_draw_text(frame->list, (RpVec){item.x + 7, rp_rect_center(item).y}, style, text.items);
        rp_draw_icon(frame->list, RP_ICON_CLOSE, rp_rect_center(cross), 9 + 2 * press.lit, RP_PAPER_DIM);
        if (press.clicked) removed = i;
    }
    if (removed != RP_NONE) remove_line(frame->setup, lines->items[removed]);
    rp_array_free(&text);
}

static void show_additions(const RpPanelFrame *frame) {
    RpInstruments *instruments = frame->instruments;
    RpRect row = rp_ui_row(frame->ui, RP_CHIP_HEIGHT - 2, RP_CHIP_GAP);
    if (rp_plotted_body_count(frame->setup) < RP_MAX_PLOTTED_BODIES)
        instruments->adds_body ^= rp_chip(frame, rp_cut_left(&row, 60, 4), "+ Body", instruments->adds_body,
                                          "Plot another body too. Shift and a click also does");
    if (frame->setup->plot.y_count < RP_MAX_PLOTTED &&
        rp_chip(frame, rp_cut_left(&row, 66, RP_CHIP_GAP), "+ Curve", false, "Plot another quantity too"))
        instruments->choosing = RP_CHOOSING_ANOTHER_Y;
    if (instruments->series.earlier.count &&
        rp_chip(frame, rp_cut_right(&row, 50, RP_CHIP_GAP), "Clear", false, "Forget the earlier runs"))
        rp_series_forget_runs(&instruments->series);
    rp_show_theory_field(frame, row, frame->setup->plot.theory, name_along_x(&frame->setup->plot));
}

static int next_span(int seconds) {
    static const int spans[] = {3, 10, 30, RP_LONGEST_PLOT};
    for (int i = 0; i < RP_COUNT(spans); i++)
        if (spans[i] > seconds) return spans[i];
    return spans[0];
}

static void show_choices(const RpPanelFrame *frame) {
    RpPlotSetup *plot = &frame->setup->plot;
    RpChoosing choosing = frame->instruments->choosing;
    RpPlotted chosen = choosing == RP_CHOOSING_X ? plot->x : plot->y[0];
    if (!rp_choose_plotted(frame, RP_STEP_QUANTITIES, &chosen)) return;
    int at = 0;
    while (choosing == RP_CHOOSING_ANOTHER_Y && at < plot->y_count && memcmp(&plot->y[at], &chosen, sizeof chosen) != 0)
        at++;
    if (at == RP_MAX_PLOTTED) return;
    *(choosing == RP_CHOOSING_X ? &plot->x : &plot->y[at]) = chosen;
    plot->y_count = rp_max_int(plot->y_count, at + 1);
}

void rp_show_plot(const RpPanelFrame *frame) {
    RpPlotSetup *plot = &frame->setup->plot;
    RpChoosing choosing = frame->instruments->choosing;
    bool adds = choosing == RP_CHOOSING_ANOTHER_Y;
    RpRect spare = rp_show_axis_chips(frame, adds ? "Add which?" : rp_plotted_label(&plot->y[0]),
                                      adds ? choosing : RP_CHOOSING_Y, rp_plotted_label(&plot->x), RP_CHOOSING_X);
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%d s", (int)plot->seconds);
    if (rp_chip(frame, spare, seconds, false, "How much of the past is shown"))
        plot->seconds = next_span(plot->seconds);
    if (choosing && choosing <= RP_CHOOSING_ANOTHER_Y) {
        show_choices(frame);
        return;
    }
    RpError mistake = {""};
    Lines lines = lines_of(frame->setup);
    show_chart(frame, &lines, &mistake);
    if (lines.count > 1) show_legend(frame, &lines);
    show_additions(frame);
    rp_show_mistake(frame, &mistake);
}
