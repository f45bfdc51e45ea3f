#include "app/measure/marks.h"

#include "app/measure/forces.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"

#include <stdarg.h>
#include <stdio.h>

#define VELOCITY_SECONDS 0.25f /* an arrow reaches as far as its body would go in this time */
#define MOST_VELOCITIES 1500
#define WEIGHT_LENGTH 80.0f /* units, unless another force would then be too long */
#define LONGEST_FORCE 170.0f
#define SHORTEST_ARROW 4.0f
#define MOST_LABELS 12
#define LABEL_HEIGHT 22.0f
#define TRACER_DOT_STEPS 6 /* steps between dots, like ticker tape */
#define TRACER_PIECE 128

static const RpTextStyle label_style = {.size = 13, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};

static const struct {
    const char *name;
    RpColor color;
} force_looks[RP_FORCE_KINDS] = {
    [RP_FORCE_WEIGHT] = {"Weight", RP_RED},
    [RP_FORCE_NORMAL] = {"Normal", RP_BLUE},
    [RP_FORCE_FRICTION] = {"Friction", RP_ORANGE},
    [RP_FORCE_TENSION] = {"Tension", RP_VIOLET},
    [RP_FORCE_COMPRESSION] = {"Push", RP_VIOLET},
    [RP_FORCE_SPRING] = {"Spring", RP_TEAL},
    [RP_FORCE_JOINT] = {"Joint", RP_PINK},
    [RP_FORCE_HAND] = {"Hand", RP_SAND},
    [RP_FORCE_ELECTRIC] = {"Electric", RP_YELLOW},
    [RP_FORCE_GRAVITATION] = {"Gravity", RP_RED},
    [RP_FORCE_JOINTS] = {"Joints", RP_PINK},
    [RP_FORCE_NORMALS] = {"All normals", RP_BLUE},
    [RP_FORCE_FRICTIONS] = {"All friction", RP_ORANGE},
};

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

static RpVec center_on_screen(const RpView *view, const RpBody *body) {
    return rp_camera_to_screen(view->camera, rp_to_world(rp_body_pose_between(body, view->blend), body->local_center));
}

static void draw_edged_arrow(RpDrawList *list, RpVec from, RpVec by, float width, RpColor color) {
    RpVec to = rp_add(from, by), drop = {0, 1.5f};
    rp_draw_arrow(list, rp_add(from, drop), rp_add(to, drop), width + 0.5f, rp_fade(RP_INK, 0.55f));
    rp_draw_arrow(list, from, to, width, color);
}

/* Just beyond an arrow's tip. */
static RpRect label_past(RpDrawList *list, RpVec from, RpVec by, const char *text) {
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
    RpVec at = center_on_screen(view, body);
    rp_draw_circle(list, at, 7.5f, RP_INK);
    for (int half = 0; half < 2; half++)
        rp_draw_arc(list, at, 3.25f, (float)(RP_PI * half), (float)(RP_PI * (half + 0.5)), 5.5f, RP_YELLOW);
}

void rp_mark_velocities(const RpView *view, const RpPhysics *physics, RpBodyId subject) {
    RpDrawList *list = view->list;
    for (int i = 0, drawn = 0; i < rp_body_slots(physics); i++) {
        RpBodyId id = rp_body_at(physics, i);
        const RpBody *body = rp_body(physics, id);
        bool chosen = rp_same_body(id, subject);
        if (!body || (drawn >= MOST_VELOCITIES && !chosen)) continue;
        RpVec at = center_on_screen(view, body),
              by = rp_camera_offset(view->camera, rp_scale(body->velocity, VELOCITY_SECONDS));
        if (rp_length(by) < SHORTEST_ARROW || !rp_draw_sees(list, at, 0)) continue;
        drawn++;
        draw_edged_arrow(list, at, by, chosen ? 4 : 2.5f, RP_GREEN);
        if (!chosen) continue;
        char text[64];
        snprintf(text, sizeof text, "%s m/s", rp_reading_text(rp_length(body->velocity)).text);
        rp_mark_label(list, rp_rect_center(label_past(list, at, by, text)), RP_GREEN, "%s", text);
    }
}

/* Units to a newton: one scale for all, so that the arrows add up. */
static float force_scale(const RpForces *forces) {
    float largest = 1e-30f, weight = 0;
    for (int i = 0; i < forces->count; i++) {
        largest = rp_max(largest, rp_length(forces->items[i].newtons));
        if (forces->items[i].kind == RP_FORCE_WEIGHT) weight = rp_length(forces->items[i].newtons);
    }
    return rp_min(WEIGHT_LENGTH / (weight > 0 ? weight : largest), LONGEST_FORCE / largest);
}

static RpVec arrow_of(const RpForce *force, float scale) {
    return (RpVec){force->newtons.x * scale, -force->newtons.y * scale};
}

/* Moves it up or down until it covers none of the others. */
static RpRect clear_of(RpRect rect, const RpRect *others, int count, float way) {
    for (int i = 0; i < count; i++) {
        RpRect shared = rp_rect_overlap(rect, others[i]);
        if (shared.width <= 0 || shared.height <= 0) continue;
        rect.y = others[i].y + way * (LABEL_HEIGHT + 2);
        i = -1;
    }
    return rect;
}

void rp_mark_forces(const RpView *view, const RpPhysics *physics, RpBodyId subject) {
    const RpBody *body = rp_body(physics, subject);
    if (!body || !rp_draw_sees(view->list, center_on_screen(view, body), LONGEST_FORCE)) return;
    RpForces forces = {0};
    rp_forces_on(physics, subject, &forces);
    RpRect labels[MOST_LABELS];
    RpVec at = center_on_screen(view, body);
    float scale = force_scale(&forces);
    for (int i = 0; i < forces.count; i++) {
        RpVec by = arrow_of(&forces.items[i], scale);
        if (rp_length(by) >= SHORTEST_ARROW)
            draw_edged_arrow(view->list, at, by, 4, force_looks[forces.items[i].kind].color);
    }
    for (int i = 0, labelled = 0; i < forces.count && labelled < MOST_LABELS; i++) {
        const RpForce *force = &forces.items[i];
        RpVec by = arrow_of(force, scale);
        if (rp_length(by) < SHORTEST_ARROW) continue;
        char text[64];
        snprintf(text, sizeof text, "%s %s N", force_looks[force->kind].name,
                 rp_reading_text(rp_length(force->newtons)).text);
        labels[labelled] = clear_of(label_past(view->list, at, by, text), labels, labelled, by.y > 0 ? 1 : -1);
        rp_mark_label(view->list, rp_rect_center(labels[labelled++]), force_looks[force->kind].color, "%s", text);
    }
    rp_array_free(&forces);
}

/* It stops a step short, since the body is drawn somewhere within that step. */
static void draw_tracer(const RpView *view, const RpSeries *series, RpSpan span, int which, RpColor color) {
    RpVec points[TRACER_PIECE];
    int count = 0;
    for (int32_t step = span.from; step <= span.to; step++) {
        const RpSample *sample = step < span.to ? rp_series_at(series, step) : NULL;
        bool known = sample && !isnan(sample->traced[which].x);
        RpVec at = known ? rp_camera_to_screen(view->camera, sample->traced[which]) : (RpVec){0, 0};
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

void rp_mark_tracers(const RpView *view, const RpSeries *series, RpSpan span) {
    static const RpColor colors[RP_MAX_TRACERS] = {RP_PINK, RP_TEAL, RP_ORANGE, RP_VIOLET, RP_BLUE};
    for (int i = 0; i < RP_MAX_TRACERS; i++)
        if (series->subject.traced[i].serial) draw_tracer(view, series, span, i, colors[i]);
}
