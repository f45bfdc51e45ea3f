#include "app/measure/gauges.h"

#include "app/measure/marks.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/ui.h"

#define HANDLE 13.0f /* how far off a press may be */
#define SNAP 8.0f
#define RULER_WIDTH 22.0f
#define LEAST_TICK_GAP 6.0
#define MOST_TICKS 2000
#define DIAL 84.0f
#define DEGREE ((float)(RP_PI / 180))

static RpPoint near_middle(const RpCamera *camera, float x, float y) {
    return rp_camera_to_world(camera, rp_add(rp_rect_center(camera->viewport), (RpVec){x, y}));
}

void rp_ruler_toggle(RpGauge *ruler, const RpCamera *camera) {
    *ruler = (RpGauge){{near_middle(camera, -280, -150), near_middle(camera, -20, -150)}, .shown = !ruler->shown};
}

void rp_protractor_toggle(RpGauge *protractor, const RpCamera *camera) {
    *protractor =
        (RpGauge){{near_middle(camera, -240, 80), near_middle(camera, -80, 80), near_middle(camera, -125, -35)},
                  .shown = !protractor->shown};
}

double rp_round_step(double least) {
    double power = pow(10, floor(log10(least))), share = least / power;
    return power * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
}

static double bearing(RpPoint from, RpPoint to) { return atan2(to.y - from.y, to.x - from.x); }

double rp_protractor_angle(const RpGauge *protractor) {
    const RpPoint *points = protractor->points;
    return remainder(bearing(points[0], points[2]) - bearing(points[0], points[1]), 2 * RP_PI);
}

void rp_ruler_draw(const RpGauge *ruler, const RpView *view) {
    RpDrawList *list = view->list;
    RpVec from = rp_camera_to_screen(view->camera, ruler->points[0]),
          to = rp_camera_to_screen(view->camera, ruler->points[1]);
    RpVec along = rp_direction(rp_sub(to, from), (RpVec){1, 0}), across = rp_left(along);
    const RpVec blade[] = {from, to, rp_add_scaled(to, across, RULER_WIDTH), rp_add_scaled(from, across, RULER_WIDTH)};
    double dx = ruler->points[1].x - ruler->points[0].x, dy = ruler->points[1].y - ruler->points[0].y,
           length = hypot(dx, dy);
    if (rp_length(rp_sub(to, from)) > 1) rp_draw_polygon(list, blade, RP_COUNT(blade), rp_fade(RP_YELLOW, 0.8f));
    rp_draw_line(list, from, to, 1.5f, RP_INK);

    double tick = rp_round_step(LEAST_TICK_GAP / view->camera->zoom);
    for (int i = 0; i * tick <= length && i < MOST_TICKS; i++) {
        RpVec at = rp_add_scaled(from, along, (float)(i * tick * view->camera->zoom));
        rp_draw_line(list, at, rp_add_scaled(at, across, i % 10 == 0 ? 16 : i % 5 == 0 ? 11 : 6), 1, RP_INK);
    }
    RpVec label = rp_add_scaled(rp_lerp(from, to, 0.5f), across, -22 - 30 * fabsf(across.x));
    rp_mark_label(list, label, RP_YELLOW, "%s m", rp_reading_text(length).text);
}

static RpVec toward(RpVec from, float angle, float distance) {
    return rp_add_scaled(from, (RpVec){cosf(angle), -sinf(angle)}, distance);
}

void rp_protractor_draw(const RpGauge *protractor, const RpView *view) {
    RpDrawList *list = view->list;
    RpVec corner = rp_camera_to_screen(view->camera, protractor->points[0]);
    float start = (float)bearing(protractor->points[0], protractor->points[1]),
          angle = (float)rp_protractor_angle(protractor);
    float way = angle < 0 ? -1 : 1, end = start + way * (float)RP_PI;
    rp_draw_arc(list, corner, DIAL - 13, rp_min(start, end), rp_max(start, end), 26, rp_fade(RP_SKY, 0.75f));
    rp_draw_arc(list, corner, 22, rp_min(start, start + angle), rp_max(start, start + angle), 40,
                rp_fade(RP_YELLOW, 0.6f));
    for (int degrees = 0; degrees <= 180; degrees += 5) {
        float at = start + way * (float)degrees * DEGREE, length = degrees % 90 == 0 ? 20 : degrees % 10 == 0 ? 11 : 6;
        rp_draw_line(list, toward(corner, at, DIAL), toward(corner, at, DIAL - length), 1, RP_INK);
    }
    for (int arm = 1; arm <= 2; arm++) {
        RpVec tip = rp_camera_to_screen(view->camera, protractor->points[arm]);
        rp_draw_line(list, corner, tip, 4, rp_fade(RP_PAPER, 0.7f));
        rp_draw_line(list, corner, tip, 1.5f, RP_INK);
    }
    rp_mark_label(list, toward(corner, start + angle / 2, DIAL + 32), RP_SKY, "%.1f°", (double)(fabsf(angle) / DEGREE));
}

static void try_snap(RpPoint candidate, RpPoint pointer, float *reach, RpPoint *best) {
    if (rp_distance(candidate, pointer) >= *reach) return;
    *reach = rp_distance(candidate, pointer);
    *best = candidate;
}

static RpPoint snapped(const RpPhysics *physics, RpPoint pointer, float reach) {
    RpPoint best = pointer;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body) try_snap(rp_body_center(body), pointer, &reach, &best);
    }
    for (int i = 0; i < rp_joint_slots(physics); i++) {
        if (!rp_joint(physics, rp_joint_at(physics, i))) continue;
        RpJointReading reading = rp_joint_read(physics, rp_joint_at(physics, i));
        try_snap(reading.anchor_a, pointer, &reach, &best);
        try_snap(reading.anchor_b, pointer, &reach, &best);
    }
    return best;
}

void rp_gauge_handles(RpGauge *gauge, int count, const RpView *view, RpUi *ui, const RpPhysics *physics) {
    for (int i = 0; i < count; i++) {
        RpVec at = rp_camera_to_screen(view->camera, gauge->points[i]);
        RpRect rect = rp_rect_around(at, 2 * HANDLE, 2 * HANDLE);
        RpPress press = rp_ui_area(ui, rect, count == 2 ? "ruler" : "protractor");
        rp_ui_tip(ui, rect, press, "Drag me");
        if (press.held)
            gauge->points[i] =
                snapped(physics, rp_camera_to_world(view->camera, rp_ui_pointer(ui)), SNAP / (float)view->camera->zoom);
        rp_draw_ring(view->list, at, 8 + 2 * press.lit, 5, RP_INK);
        rp_draw_ring(view->list, at, 8 + 2 * press.lit, 2.5f, rp_color_mix(RP_PAPER, RP_YELLOW, press.lit));
    }
}
