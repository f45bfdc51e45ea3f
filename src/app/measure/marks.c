#include "app/measure/marks.h"

#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/liquid.h"

#include <stdarg.h>
#include <stdio.h>

#define VELOCITY_SECONDS 0.25f /* an arrow reaches as far as its body would go in this time */
#define MOST_VELOCITIES 1500
#define SHORTEST_ARROW 4.0f
#define LABEL_HEIGHT 22.0f
#define TRACER_DOT_STEPS 6 /* steps between dots, like ticker tape */
#define TRACER_PIECE 128

static const RpTextStyle label_style = {.size = 13, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};

RpNumberText rp_reading_text(double value) {
    RpNumberText number = {"–"};
    double size = fabs(value);
    if (!isfinite(value)) return number;
    if (size >= 1e-3 && size < 1e6)
        snprintf(number.text, sizeof number.text, "%.*f", rp_max_int(0, 3 - (int)floor(log10(size))), value);
    else
        snprintf(number.text, sizeof number.text, "%.3g", value + 0.0);
    return number;
}

static RpPlate label_plate(void) { return (RpPlate){rp_fade(RP_INK, 0.9f), 8, LABEL_HEIGHT, 7}; }

void rp_mark_label(RpDrawList *list, RpVec at, RpColor color, const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    RpTextStyle style = label_style;
    style.color = rp_lighten(color, 0.5f);
    rp_draw_label(list, at, style, label_plate(), text);
}

RpVec rp_center_on_screen(const RpView *view, const RpBody *body) {
    return rp_camera_to_screen(view->camera, rp_to_world(rp_body_pose_between(body, view->blend), body->local_center));
}

void rp_mark_arrow(RpDrawList *list, RpVec from, RpVec by, float width, RpColor color) {
    RpVec to = rp_add(from, by), drop = {0, 1.5f};
    rp_draw_arrow(list, rp_add(from, drop), rp_add(to, drop), width + 0.5f, rp_fade(RP_INK, 0.55f));
    rp_draw_arrow(list, from, to, width, color);
}

RpRect rp_label_past(RpDrawList *list, RpVec from, RpVec by, const char *text) {
    RpVec way = rp_direction(by, (RpVec){0, -1}), tip = rp_add(from, by);
    RpRect rect = rp_label_rect(list, tip, label_style, label_plate(), text);
    return rp_rect_moved(rect, way.x * (rect.width / 2 + 6), way.y * (rect.height / 2 + 6));
}

void rp_mark_joint(const RpView *view, const RpPhysics *physics, RpJointId joint) {
    if (!rp_joint(physics, joint)) return;
    RpJointReading reading = rp_joint_read(physics, joint);
    RpVec at = rp_lerp(rp_camera_to_screen(view->camera, reading.anchor_a),
                       rp_camera_to_screen(view->camera, reading.anchor_b), 0.5f);
    rp_draw_ring(view->list, at, 8, 4.5f, rp_fade(RP_INK, 0.7f));
    rp_draw_ring(view->list, at, 8, 2, RP_YELLOW);
}

void rp_mark_center(const RpView *view, const RpPhysics *physics, RpBodyId subject) {
    RpDrawList *list = view->list;
    const RpBody *body = rp_body(physics, subject);
    if (!body) return;
    /* The engineer's sign for a centre of mass. */
    RpVec at = rp_center_on_screen(view, body);
    rp_draw_circle(list, at, 7.5f, RP_INK);
    for (int half = 0; half < 2; half++)
        rp_draw_arc(list, at, 3.25f, (float)(RP_PI * half), (float)(RP_PI * (half + 0.5)), 5.5f, RP_YELLOW);
}

RpRect rp_mark_velocities(const RpView *view, const RpPhysics *physics, RpBodyId subject) {
    RpRect label = {0};
    RpDrawList *list = view->list;
    for (int i = 0, drawn = 0; i < rp_body_slots(physics); i++) {
        RpBodyId id = rp_body_at(physics, i);
        const RpBody *body = rp_body(physics, id);
        bool chosen = rp_same_body(id, subject);
        if (!body || (drawn >= MOST_VELOCITIES && !chosen)) continue;
        RpVec at = rp_center_on_screen(view, body),
              by = rp_camera_offset(view->camera, rp_scale(body->velocity, VELOCITY_SECONDS));
        if (rp_length(by) < SHORTEST_ARROW || !rp_draw_sees(list, at, 0)) continue;
        drawn++;
        rp_mark_arrow(list, at, by, chosen ? 4 : 2.5f, RP_GREEN);
        if (!chosen) continue;
        char text[64];
        snprintf(text, sizeof text, "%s m/s", rp_reading_text(rp_length(body->velocity)).text);
        label = rp_label_past(list, at, by, text);
        rp_mark_label(list, rp_rect_center(label), RP_GREEN, "%s", text);
    }
    return label;
}

/* It stops a step short, since the body is drawn somewhere within that step. */
static void draw_tracer(const RpView *view, const RpSamples *samples, RpSpan span, int which, RpColor color) {
    RpVec points[TRACER_PIECE];
    int count = 0;
    for (int32_t step = span.from; step <= span.to; step++) {
        RpPoint place = rp_samples_traced(samples, step, which);
        bool known = step < span.to && !isnan(place.x);
        RpVec at = known ? rp_camera_to_screen(view->camera, place) : (RpVec){0, 0};
        if (known && (!count || rp_length(rp_sub(at, points[count - 1])) > 1)) {
            points[count++] = at;
            if (step % TRACER_DOT_STEPS == 0) rp_draw_circle(view->list, at, 3, color);
        }
        if (known && count < TRACER_PIECE) continue;
        if (count > 1) rp_draw_polyline(view->list, points, count, 2, rp_fade(color, 0.8f));
        points[0] = at;
        count = known;
    }
}

void rp_mark_tracers(const RpView *view, const RpSamples *samples, RpSpan span, float opacity) {
    static const RpColor colors[RP_MAX_TRACERS] = {RP_PINK, RP_TEAL, RP_ORANGE, RP_VIOLET, RP_BLUE};
    for (int i = 0; i < RP_MAX_TRACERS; i++)
        if (samples->sampling.traced[i].serial) draw_tracer(view, samples, span, i, rp_fade(colors[i], opacity));
}

void rp_mark_pressure(const RpView *view, const RpWorld *world) {
    enum { SHADES = 9 };
    RpBrush brush = rp_brush(view->list, view->camera, world, view->blend);
    float most = rp_draw_liquid_pressure(&brush);
    if (most <= 0) return;
    RpRect viewport = view->camera->viewport;
    RpRect plate = {rp_rect_center(viewport).x - 140, view->list->screen.height - RP_HINT_BAR - 58, 280, 44};
    RpRect bar = {plate.x + 12, plate.y + 9, plate.width - 24, 10};
    RpColor shades[2 * SHADES];
    for (int i = 0; i < 2 * SHADES; i++) shades[i] = rp_pressure_color((float)(i % SHADES) / (SHADES - 1));
    rp_draw_round_rect(view->list, plate, 8, rp_fade(RP_INK, 0.9f));
    rp_draw_color_grid(view->list, bar, shades, SHADES, 2);
    RpTextStyle style = {13, RP_PAPER, .weight = RP_BOLD};
    rp_draw_text(view->list, (RpVec){bar.x, bar.y + 23}, style, "0");
    style.align = RP_ALIGN_CENTER;
    rp_draw_text(view->list, (RpVec){rp_rect_center(bar).x - 16, bar.y + 23}, style, "Pressure");
    style.align = RP_ALIGN_RIGHT;
    rp_draw_textf(view->list, (RpVec){bar.x + bar.width, bar.y + 23}, style, "%g N/m", (double)most);
}
