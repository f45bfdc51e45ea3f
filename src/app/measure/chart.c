#include "app/measure/chart.h"

#include "app/measure/force_diagram.h"
#include "app/measure/gauges.h"
#include "app/measure/marks.h"
#include "formulas/interpreter.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"

#define LEFT_LABELS 50.0f
#define BOTTOM_LABELS 18.0f
#define PIECE 128
#define FINEST_SHARE 1e-3
#define THEORY_POINTS 241
#define DASH 6.0f
#define FAR 1e4 /* sides of the chart, to which a point beyond it is brought in */

void rp_chart_free(RpChart *chart) {
    for (int i = 0; i < chart->curves.count; i++) rp_array_free(&chart->curves.items[i].points);
    rp_array_free(&chart->curves);
}

RpCurve *rp_chart_add(RpChart *chart, RpCurveLook look, RpColor color) {
    rp_array_push(&chart->curves, (RpCurve){.look = look, .color = color});
    return &chart->curves.items[chart->curves.count - 1];
}

void rp_chart_lay_out(RpChart *chart, RpRect rect) {
    rp_cut_bottom(&rect, BOTTOM_LABELS, 0);
    rp_cut_left(&rect, LEFT_LABELS, 0);
    chart->rect = rect;
}

static bool is_known(RpPoint point) { return isfinite(point.x) && isfinite(point.y); }

bool rp_chart_fit(RpChart *chart, bool is_y, double finest) {
    double low = INFINITY, high = -INFINITY;
    for (const RpCurve *curve = chart->curves.items; curve < chart->curves.items + chart->curves.count; curve++)
        for (int i = 0; i < curve->points.count; i++) {
            RpPoint point = curve->points.items[i];
            if (!is_known(point)) continue;
            double value = rp_clamp_double(is_y ? point.y : point.x, -1e300, 1e300);
            low = fmin(low, value);
            high = fmax(high, value);
        }
    if (low > high) return false;
    double middle = (low + high) / 2, half = fmax(0.56 * (high - low), FINEST_SHARE * fabs(middle));
    half = half < 1e-30 ? 1 : fmax(half, finest);
    *(is_y ? &chart->y : &chart->x) = (RpAxis){middle - half, middle + half};
    return true;
}

bool rp_chart_add_theory(RpChart *chart, const RpWorld *world, const char *formula, const char *name, RpError *error) {
    RpCurve *curve = rp_chart_add(chart, RP_CURVE_DASHED, RP_PAPER);
    RpAxis data = chart->y;
    double spread = data.high - data.low, margin = 0.05 * spread;
    rp_interpreter_begin(world);
    for (int i = 0; i < THEORY_POINTS; i++) {
        double x = chart->x.low + (chart->x.high - chart->x.low) * i / (THEORY_POINTS - 1);
        RpEvaluation result;
        if (!rp_interpreter_evaluate(world, (RpExpression){.text = formula, .bound = name, .bound_value = x}, &result,
                                     error))
            return false;
        RpPoint point = {x, result.value};
        rp_array_push(&curve->points, point);
        /* A pole must not flatten what was measured. */
        if (!(point.y > data.low - spread && point.y < data.high + spread)) continue;
        chart->y = (RpAxis){fmin(chart->y.low, point.y - margin), fmax(chart->y.high, point.y + margin)};
    }
    return true;
}

static float share_of(double value, RpAxis axis) {
    return (float)rp_clamp_double((value - axis.low) / (axis.high - axis.low), -FAR, FAR);
}

RpVec rp_chart_place(const RpChart *chart, RpPoint point) {
    RpRect rect = chart->rect;
    return (RpVec){rect.x + rect.width * share_of(point.x, chart->x),
                   rect.y + rect.height * (1 - share_of(point.y, chart->y))};
}

RpChartPick rp_chart_pick(const RpChart *chart, RpVec pointer, bool by_x) {
    RpChartPick pick = {RP_NONE, RP_NONE};
    float least = INFINITY;
    for (int c = 0; c < chart->curves.count; c++) {
        const RpCurve *curve = &chart->curves.items[c];
        for (int i = 0; curve->look <= RP_CURVE_POINTS && i < curve->points.count; i++) {
            if (!is_known(curve->points.items[i])) continue;
            RpVec off = rp_sub(rp_chart_place(chart, curve->points.items[i]), pointer);
            float distance = by_x ? fabsf(off.x) + 1e-4f * fabsf(off.y) : rp_length(off);
            if (distance > least) continue;
            least = distance;
            pick = (RpChartPick){c, i};
        }
    }
    return pick;
}

static void draw_grid_lines(const RpChart *chart, RpDrawList *list, bool upright) {
    RpRect rect = chart->rect;
    RpAxis axis = upright ? chart->x : chart->y;
    double gap = rp_round_step((axis.high - axis.low) / (upright ? 9.5 : 5.5));
    if (upright && (gap < 0.01 || fmax(-axis.low, axis.high) >= 1000 * fmin(gap, 1)))
        gap = rp_round_step((axis.high - axis.low) / 5.5); /* the numbers are long */
    double first = ceil(axis.low / gap);
    RpTextStyle style = {.size = 12, .color = RP_PAPER_DIM, .align = upright ? RP_ALIGN_CENTER : RP_ALIGN_RIGHT};
    for (int i = 0; i < 12 && (first + i) * gap <= axis.high; i++) {
        double value = (first + i) * gap + 0.0;
        RpVec at = rp_chart_place(chart, upright ? (RpPoint){value, chart->y.low} : (RpPoint){chart->x.low, value});
        RpRect rule = upright ? (RpRect){at.x, rect.y, 1, rect.height} : (RpRect){rect.x, at.y, rect.width, 1};
        rp_draw_rect(list, rule, rp_fade(RP_PAPER, value == 0 ? 0.4f : 0.1f));
        rp_draw_textf(list, rp_add(at, upright ? (RpVec){0, 11} : (RpVec){-6, 0}), style, "%.6g", value);
    }
}

void rp_chart_draw_grid(const RpChart *chart, RpDrawList *list) {
    rp_draw_rect(list, chart->rect, rp_fade(RP_NIGHT, 0.85f));
    draw_grid_lines(chart, list, true);
    draw_grid_lines(chart, list, false);
}

static void draw_solid(const RpChart *chart, RpDrawList *list, const RpCurve *curve, float width, RpColor color) {
    RpVec points[PIECE], at = {0, 0};
    int count = 0;
    for (int i = 0; i <= curve->points.count; i++) {
        bool known = i < curve->points.count && is_known(curve->points.items[i]);
        if (known) at = rp_chart_place(chart, curve->points.items[i]);
        /* A line that doubles back is mitred to nothing, so a spike starts a new one. */
        if (known && count > 1 &&
            rp_dot(rp_sub(at, points[count - 1]), rp_sub(points[count - 1], points[count - 2])) < 0) {
            rp_draw_polyline(list, points, count, width, color);
            points[0] = points[count - 1];
            count = 1;
        }
        if (known && (!count || rp_length(rp_sub(at, points[count - 1])) > 1)) points[count++] = at;
        if (known && count < PIECE) continue;
        if (count > 1) rp_draw_polyline(list, points, count, width, color);
        points[0] = at;
        count = known;
    }
}

static void draw_dashed(const RpChart *chart, RpDrawList *list, const RpCurve *curve) {
    float travelled = 0;
    for (int i = 1; i < curve->points.count; i++) {
        if (!is_known(curve->points.items[i - 1]) || !is_known(curve->points.items[i])) continue;
        RpVec from = rp_chart_place(chart, curve->points.items[i - 1]),
              to = rp_chart_place(chart, curve->points.items[i]);
        if (!rp_rect_holds(rp_rect_inset(chart->rect, -1), from) && !rp_rect_holds(chart->rect, to)) continue;
        if (fmodf(travelled, 2 * DASH) < DASH) rp_draw_line(list, from, to, 1.5f, curve->color);
        travelled += rp_length(rp_sub(to, from));
    }
}

static void draw_curve(const RpChart *chart, RpDrawList *list, const RpCurve *curve) {
    bool has_dots = (curve->look == RP_CURVE_DOTS || curve->look == RP_CURVE_POINTS) &&
                    6 * (float)curve->points.count < chart->rect.width;
    if (curve->look == RP_CURVE_DASHED)
        draw_dashed(chart, list, curve);
    else if (curve->look == RP_CURVE_FAINT)
        draw_solid(chart, list, curve, 1.5f, rp_fade(curve->color, 0.36f));
    else if (curve->look != RP_CURVE_POINTS || !has_dots)
        draw_solid(chart, list, curve, 2, curve->color);
    for (int i = 0; has_dots && i < curve->points.count; i++)
        if (is_known(curve->points.items[i]))
            rp_draw_circle(list, rp_chart_place(chart, curve->points.items[i]), 3.5f, curve->color);
}

/* At the end of a line that is still being drawn, and else at its highest, where runs differ most. */
static RpVec tag_place(const RpChart *chart, const RpCurve *curve) {
    RpPoint best = {NAN, NAN};
    for (int i = 0; i < curve->points.count; i++) {
        RpPoint point = curve->points.items[i];
        if (is_known(point) && (curve->look != RP_CURVE_FAINT || !(point.y < best.y))) best = point;
    }
    return is_known(best) ? rp_chart_place(chart, best) : (RpVec){NAN, NAN};
}

static void draw_tags(const RpChart *chart, RpDrawList *list) {
    RP_ARRAY(RpRect) taken = {0};
    for (const RpCurve *curve = chart->curves.items; curve < chart->curves.items + chart->curves.count; curve++) {
        RpVec at = *curve->tag ? tag_place(chart, curve) : (RpVec){NAN, NAN};
        if (isnan(at.x)) continue;
        bool is_faint = curve->look == RP_CURVE_FAINT;
        RpTextStyle style = {11.5f, rp_fade(curve->color, is_faint ? 0.7f : 1), is_faint ? RP_REGULAR : RP_BOLD,
                             RP_ALIGN_CENTER, .shadow = RP_NIGHT};
        rp_array_push(&taken, rp_rect_around((RpVec){at.x, at.y - 11}, rp_text_width(list, style, curve->tag) + 4, 11));
        rp_spread_labels(taken.items, taken.count, taken.count - 1, chart->rect);
        rp_draw_text(list, rp_rect_center(taken.items[taken.count - 1]), style, curve->tag);
    }
    rp_array_free(&taken);
}

void rp_chart_draw_curves(const RpChart *chart, RpDrawList *list) {
    rp_draw_push_clip(list, rp_rect_inset(chart->rect, -4));
    for (int i = 0; i < chart->curves.count; i++) draw_curve(chart, list, &chart->curves.items[i]);
    draw_tags(chart, list);
    rp_draw_pop_clip(list);
}

void rp_chart_draw_cursor(const RpChart *chart, RpDrawList *list, RpPoint point, bool is_pointed, double slope) {
    if (!is_known(point)) return;
    RpRect rect = chart->rect;
    RpVec at = rp_chart_place(chart, point);
    rp_draw_push_clip(list, rp_rect_inset(rect, -6));
    if (is_pointed) rp_draw_rect(list, (RpRect){at.x, rect.y, 1, rect.height}, rp_fade(RP_CURSOR_COLOR, 0.5f));
    if (is_pointed && isfinite(slope)) {
        double rise = slope * (chart->x.high - chart->x.low) / (chart->y.high - chart->y.low);
        float angle = (float)atan2(rise * rect.height, rect.width);
        RpVec along = {70 * cosf(angle), -70 * sinf(angle)};
        rp_draw_line(list, rp_sub(at, along), rp_add(at, along), 1.5f, RP_CURSOR_COLOR);
    }
    rp_draw_circle(list, at, 5.5f, RP_INK);
    rp_draw_circle(list, at, 4, is_pointed ? RP_CURSOR_COLOR : RP_PAPER);
    rp_draw_pop_clip(list);
}

void rp_chart_draw_message(const RpChart *chart, RpDrawList *list, const char *message) {
    RpTextStyle style = {.size = 15, .color = RP_PAPER_DIM, .align = RP_ALIGN_CENTER};
    RpRect text = rp_rect_inset(chart->rect, 12);
    text.y += rp_max(0, (text.height - rp_paragraph_height(list, text.width, style, message)) / 2);
    rp_draw_rect(list, chart->rect, rp_fade(RP_NIGHT, 0.85f));
    rp_draw_push_clip(list, chart->rect);
    rp_draw_paragraph(list, text, style, message);
    rp_draw_pop_clip(list);
}

void rp_draw_reading(RpDrawList *list, RpRect cell, RpColor color, const char *label, double value, const char *unit) {
    RpTextStyle small = {.size = 12, .color = RP_PAPER_DIM, .max_width = cell.width - 6};
    RpTextStyle bold = {.size = 15, .color = color, .weight = RP_BOLD};
    rp_draw_text(list, (RpVec){cell.x, cell.y + 11}, small, label);
    float width = rp_draw_text(list, (RpVec){cell.x, cell.y + 29}, bold, rp_reading_text(value).text) + 4;
    small.max_width = rp_max(cell.width - width - 3, 1);
    rp_draw_text(list, (RpVec){cell.x + width, cell.y + 30}, small, unit);
}
