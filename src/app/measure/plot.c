#include "app/measure/plot.h"

#include "app/measure/gauges.h"
#include "app/measure/marks.h"
#include "app/measure/series.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"

#include <stdio.h>
#include <string.h>

#define LEFT_LABELS 50.0f
#define BOTTOM_LABELS 18.0f
#define READOUT 38.0f
#define PIECE 128
#define FINEST_SHARE 1e-3  /* of its size: a quantity that changes by less is shown as steady, not as noise */
#define FINEST_MOTION 1e-3 /* in SI units: the same, about 0 */
#define CYCLE_COLOR RP_PINK
#define LINE_COLOR RP_YELLOW
#define CURSOR_COLOR RP_SKY

typedef struct Axis {
    double low, high;
} Axis;

typedef struct PlotArea {
    const RpPlot *plot;
    RpDrawList *list;
    RpRect rect;
    Axis x, y;
} PlotArea;

static double finest(const RpPlot *plot, RpQuantityId id) {
    return id <= RP_Q_ACCELERATION ? FINEST_MOTION : FINEST_MOTION * FINEST_MOTION * plot->mass;
}

/* False if there is no value at all. */
static bool fit_axis(const RpPlot *plot, RpQuantityId id, Axis *axis) {
    double low = INFINITY, high = -INFINITY;
    for (int32_t step = plot->span.from; step <= plot->span.to; step++) {
        double value = rp_series_value(plot->series, step, id);
        if (!isfinite(value)) continue;
        low = fmin(low, value);
        high = fmax(high, value);
    }
    if (low > high) return false;
    if (id == RP_Q_TIME) {
        *axis = (Axis){fmax(high - plot->seconds, 0), fmax(high, plot->seconds)};
        return true;
    }
    double middle = (low + high) / 2, half = fmax(0.56 * (high - low), FINEST_SHARE * fabs(middle));
    half = half < 1e-30 ? 1 : fmax(half, finest(plot, id));
    *axis = (Axis){middle - half, middle + half};
    return true;
}

static RpVec place(const PlotArea *area, double x, double y) {
    RpRect rect = area->rect;
    return (RpVec){rect.x + rect.width * (float)((x - area->x.low) / (area->x.high - area->x.low)),
                   rect.y + rect.height * (float)((area->y.high - y) / (area->y.high - area->y.low))};
}

/* False if it is missing. */
static bool place_step(const PlotArea *area, int32_t step, RpVec *at) {
    const RpPlot *plot = area->plot;
    *at = place(area, rp_series_value(plot->series, step, plot->x), rp_series_value(plot->series, step, plot->y));
    return isfinite(at->x) && isfinite(at->y);
}

static void draw_grid_lines(const PlotArea *area, bool upright) {
    RpRect rect = area->rect;
    Axis axis = upright ? area->x : area->y;
    double gap = rp_round_step((axis.high - axis.low) / 5.5), first = ceil(axis.low / gap);
    RpTextStyle style = {.size = 12, .color = RP_PAPER_DIM, .align = upright ? RP_ALIGN_CENTER : RP_ALIGN_RIGHT};
    for (int i = 0; (first + i) * gap <= axis.high; i++) {
        double value = (first + i) * gap + 0.0;
        RpVec at = upright ? place(area, value, area->y.low) : place(area, area->x.low, value);
        RpRect rule = upright ? (RpRect){at.x, rect.y, 1, rect.height} : (RpRect){rect.x, at.y, rect.width, 1};
        rp_draw_rect(area->list, rule, rp_fade(RP_PAPER, value == 0 ? 0.4f : 0.1f));
        rp_draw_textf(area->list, rp_add(at, upright ? (RpVec){0, 11} : (RpVec){-6, 0}), style, "%.6g", value);
    }
}

static void draw_curve(const PlotArea *area) {
    RpVec points[PIECE], at = {0, 0};
    int count = 0;
    for (int32_t step = area->plot->span.from; step <= area->plot->span.to + 1; step++) {
        bool known = step <= area->plot->span.to && place_step(area, step, &at);
        /* A line that doubles back is mitred to nothing, so a spike starts a new one. */
        if (known && count > 1 &&
            rp_dot(rp_sub(at, points[count - 1]), rp_sub(points[count - 1], points[count - 2])) < 0) {
            rp_draw_polyline(area->list, points, count, 2, LINE_COLOR);
            points[0] = points[count - 1];
            count = 1;
        }
        if (known && (!count || rp_length(rp_sub(at, points[count - 1])) > 1)) points[count++] = at;
        if (known && count < PIECE) continue;
        if (count > 1) rp_draw_polyline(area->list, points, count, 2, LINE_COLOR);
        points[0] = at;
        count = known;
    }
}

static void shade_cycle(const PlotArea *area, RpCycle cycle) {
    if (area->plot->x != RP_Q_TIME || isnan(cycle.to)) return;
    float left = place(area, cycle.from, 0).x, right = place(area, cycle.to, 0).x;
    RpRect band = rp_rect_overlap((RpRect){left, area->rect.y, right - left, area->rect.height}, area->rect);
    rp_draw_rect(area->list, band, rp_fade(CYCLE_COLOR, 0.12f));
    rp_draw_rect(area->list, rp_cut_top(&band, 3, 0), CYCLE_COLOR);
}

static int32_t step_under(const PlotArea *area, RpVec pointer) {
    int32_t nearest = area->plot->span.to;
    float least = INFINITY;
    for (int32_t step = area->plot->span.from; step <= area->plot->span.to; step++) {
        RpVec at;
        if (!place_step(area, step, &at)) continue;
        float distance = area->plot->x == RP_Q_TIME ? fabsf(at.x - pointer.x) : rp_length(rp_sub(at, pointer));
        if (distance > least) continue;
        least = distance;
        nearest = step;
    }
    return nearest;
}

static void draw_cursor(const PlotArea *area, int32_t step, bool with_tangent) {
    const RpPlot *plot = area->plot;
    RpVec at;
    if (!place_step(area, step, &at)) return;
    double slope = rp_series_slope(plot->series, step, plot->y, plot->x);
    if (with_tangent)
        rp_draw_rect(area->list, (RpRect){at.x, area->rect.y, 1, area->rect.height}, rp_fade(CURSOR_COLOR, 0.5f));
    if (with_tangent && isfinite(slope)) {
        double rise = slope * (area->x.high - area->x.low) / (area->y.high - area->y.low);
        float angle = (float)atan2(rise * area->rect.height, area->rect.width);
        RpVec along = {70 * cosf(angle), -70 * sinf(angle)};
        rp_draw_line(area->list, rp_sub(at, along), rp_add(at, along), 1.5f, CURSOR_COLOR);
    }
    rp_draw_circle(area->list, at, 5.5f, RP_INK);
    rp_draw_circle(area->list, at, 4, with_tangent ? CURSOR_COLOR : RP_PAPER);
}

static void draw_reading(RpDrawList *list, RpRect cell, RpColor color, const char *label, double value,
                         const char *unit) {
    RpTextStyle small = {.size = 12, .color = RP_PAPER_DIM, .max_width = cell.width - 6};
    RpTextStyle bold = {.size = 15, .color = color, .weight = RP_BOLD};
    rp_draw_text(list, (RpVec){cell.x, cell.y + 11}, small, label);
    float width = rp_draw_text(list, (RpVec){cell.x, cell.y + 29}, bold, rp_reading_text(value).text) + 4;
    small.max_width = rp_max(cell.width - width, 1);
    rp_draw_text(list, (RpVec){cell.x + width, cell.y + 30}, small, unit);
}

static double reading(const RpPlot *plot, int32_t step, RpQuantityId id) {
    double value = rp_series_value(plot->series, step, id);
    return fabs(value) < FINEST_SHARE * finest(plot, id) ? 0 : value;
}

static void draw_readout(const RpPlot *plot, RpDrawList *list, RpRect rect, int32_t step, RpCycle cycle) {
    const RpQuantity *x = rp_quantity(plot->x), *y = rp_quantity(plot->y);
    char unit[48];
    bool per_second_twice = plot->x == RP_Q_TIME && strstr(y->unit, "/s") && !strstr(y->unit, "/s²");
    if (per_second_twice)
        snprintf(unit, sizeof unit, "%s²", y->unit);
    else
        snprintf(unit, sizeof unit, strchr(x->unit, '/') || strchr(y->unit, '/') ? "%s per %s" : "%s/%s", y->unit,
                 x->unit);
    draw_reading(list, rp_cut_right(&rect, 64, 0), CYCLE_COLOR, "Period", cycle.to - cycle.from,
                 isnan(cycle.to) ? "" : "s");
    float width = rect.width * 0.3f;
    draw_reading(list, rp_cut_left(&rect, width, 0), LINE_COLOR, y->label, reading(plot, step, plot->y), y->unit);
    draw_reading(list, rp_cut_left(&rect, plot->x == RP_Q_TIME ? 0.8f * width : width, 0), RP_PAPER, x->label,
                 reading(plot, step, plot->x), x->unit);
    double slope = rp_series_slope(plot->series, step, plot->y, plot->x);
    bool is_noise = plot->x == RP_Q_TIME && fabs(slope) * RP_STEP < FINEST_SHARE * finest(plot, plot->y);
    draw_reading(list, rect, CURSOR_COLOR, "Slope", is_noise ? 0 : slope, unit);
}

void rp_plot_draw(const RpPlot *plot, RpDrawList *list, RpRect rect, RpVec pointer) {
    RpRect readout = rp_cut_bottom(&rect, READOUT, BOTTOM_LABELS);
    rp_cut_left(&rect, LEFT_LABELS, 0);
    PlotArea area = {.plot = plot, .list = list, .rect = rect};
    rp_draw_rect(list, rect, rp_fade(RP_NIGHT, 0.85f));
    int32_t step = plot->span.to;
    RpCycle cycle = rp_last_cycle(plot->series, step);
    if (fit_axis(plot, plot->x, &area.x) && fit_axis(plot, plot->y, &area.y)) {
        bool pointed = rp_rect_holds(rect, pointer);
        if (pointed) step = step_under(&area, pointer);
        shade_cycle(&area, cycle);
        draw_grid_lines(&area, true);
        draw_grid_lines(&area, false);
        rp_draw_push_clip(list, rp_rect_inset(rect, -6));
        draw_curve(&area);
        draw_cursor(&area, step, pointed);
        rp_draw_pop_clip(list);
    } else {
        bool of_joint = plot->x == RP_Q_JOINT_FORCE || plot->y == RP_Q_JOINT_FORCE;
        RpTextStyle style = {.size = 15, .color = RP_PAPER_DIM, .align = RP_ALIGN_CENTER};
        rp_draw_text(list, rp_rect_center(rect), style,
                     of_joint ? "Click a joint to plot its force" : "Click a body to plot it");
    }
    draw_readout(plot, list, readout, step, cycle);
}
