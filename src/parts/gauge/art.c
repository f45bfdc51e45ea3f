#include "parts/gauge/gauge.h"
#include "render/text.h"
#include "render/world/brush.h"

#include <stdio.h>

#define RADIUS 0.28f        /* m */
#define HALF_SCALE 1200.0f  /* N/m, at which its needle is upright */
#define SWEEP 2.3f          /* radians to either side */
#define LEAST_READABLE 7.0f /* units of its radius */

static RpVec on_dial(RpVec center, float radius, float share) {
    float angle = SWEEP * (2 * share - 1);
    return (RpVec){center.x + radius * sinf(angle), center.y - radius * cosf(angle)};
}

static void draw_gauge(const RpBrush *brush, const void *part) {
    const RpPressureGauge *gauge = part;
    const RpBody *body = rp_body(brush->world->physics, gauge->body);
    RpVec center = body ? rp_frame_point(rp_body_frame(brush, body), rp_as_vec(gauge->position))
                        : rp_camera_to_screen(brush->camera, gauge->position);
    float radius = rp_camera_length(brush->camera, RADIUS), pressure = rp_max(gauge->pressure, 0);
    rp_ink_circle(brush, center, radius, RP_SLATE);
    rp_draw_circle(brush->list, center, 0.82f * radius, RP_PAPER);
    for (int i = 0; i <= 6; i++)
        rp_draw_line(brush->list, on_dial(center, 0.58f * radius, (float)i / 6),
                     on_dial(center, 0.76f * radius, (float)i / 6), 0.07f * radius, RP_INK_SOFT);
    rp_draw_capsule(brush->list, center, on_dial(center, 0.66f * radius, pressure / (pressure + HALF_SCALE)),
                    0.07f * radius, RP_RED);
    rp_draw_circle(brush->list, center, 0.14f * radius, RP_INK);
    if (radius < LEAST_READABLE || !brush->world->liquid->drops.count) return;

    char reading[32];
    snprintf(reading, sizeof reading, gauge->pressure < 1e5f ? "%.0f N/m" : "%.3g N/m", (double)gauge->pressure + 0.0);
    RpTextStyle style = {13, RP_PAPER, .weight = RP_BOLD};
    RpRect plate = {center.x + radius + 4, center.y - 10, rp_text_width(brush->list, style, reading) + 12, 20};
    rp_draw_round_rect(brush->list, plate, 7, rp_fade(RP_INK, 0.8f));
    rp_draw_text(brush->list, (RpVec){plate.x + 6, center.y}, style, reading);
}

const RpPartArt rp_gauge_art = {.front = draw_gauge, .depth = 2};
