#include "parts/fan/fan.h"
#include "render/world/brush.h"

#define STREAKS 14

static void draw_fan_stream(const RpBrush *brush, const void *part) {
    const RpFan *fan = part;
    const RpBody *body = rp_body(brush->world->physics, fan->body);
    if (!body || !rp_is_triggered(brush->world, fan->key) || fan->speed == 0) return;
    RpFrame frame = rp_body_frame(brush, body);
    for (int i = 0; i < STREAKS; i++) {
        float rate = rp_min(0.3f * fan->speed / fan->reach, 4) * (0.8f + 0.4f * rp_speckle(2, i));
        float t = fmodf(rate * brush->time + rp_speckle(1, i), 1), lane = 2 * ((float)i + 0.5f) / STREAKS - 1;
        RpVec ends[2];
        for (int end = 0; end < 2; end++) {
            float y = fan->reach * (0.8f * t + 0.14f * (float)end);
            ends[end] = rp_frame_at(frame, lane * (0.42f * fan->width + 0.1f * y), y);
        }
        rp_draw_trail(brush->list, ends, 2, 1.3f * brush->line, rp_fade(RP_BLUE, 0), rp_fade(RP_BLUE, 0.55f * (1 - t)));
    }
}

static void draw_fan(const RpBrush *brush, const void *part) {
    const RpFan *fan = part;
    const RpBody *body = rp_body(brush->world->physics, fan->body);
    if (!body) return;
    RpFrame frame = rp_frame_scaled(rp_body_frame(brush, body), fan->width / 2);
    float unit = rp_frame_unit(frame), turn = rp_is_triggered(brush->world, fan->key) ? 26 * brush->time : 0;
    rp_ink_capsule(brush, frame.origin, rp_frame_at(frame, 0, 0.3f), 0.07f * unit, RP_SLATE);
    rp_ink_block(brush, frame, (RpVec){-1, -RP_FAN_DEPTH}, (RpVec){1, -0.02f}, 0.1f, RP_TEAL);
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.93f * (float)side, blade = 0.4f * (0.35f + 0.65f * fabsf(cosf(turn)));
        rp_ink_block(brush, frame, (RpVec){x - 0.07f, -0.2f}, (RpVec){x + 0.07f, 0.42f}, 0.06f, RP_TEAL);
        RpVec middle = rp_frame_at(frame, blade * (float)side, 0.25f);
        float slant = rp_frame_angle(frame) + 0.14f;
        rp_draw_ellipse(brush->list, middle, (RpVec){blade * unit + brush->line, 0.13f * unit + brush->line}, slant,
                        rp_edge_color(RP_YELLOW));
        rp_draw_ellipse(brush->list, middle, (RpVec){blade * unit, 0.13f * unit}, slant, RP_YELLOW);
    }
    rp_ink_circle(brush, rp_frame_at(frame, 0, 0.25f), 0.12f * unit, RP_RED);
}

const RpPartArt rp_fan_art = {.back = draw_fan_stream, .front = draw_fan};
