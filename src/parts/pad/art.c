#include "parts/pad/pad.h"
#include "render/world/brush.h"

static void draw_pad(const RpBrush *brush, const void *part) {
    const RpPad *pad = part;
    const RpBody *body = rp_body(brush->world->physics, pad->body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    float half = pad->width / 2, bottom = -RP_PAD_THICKNESS / 2, unit = rp_frame_unit(frame);
    float top = RP_PAD_THICKNESS / 2 + 0.08f + 0.6f * pad->recoil * fabsf(cosf(9 * (1 - pad->recoil)));
    int springs = (int)rp_clamp(pad->width / 0.8f, 2, 12);
    for (int i = 0; i < springs; i++) {
        float x = half * (2 * ((float)i + 0.5f) / (float)springs - 1);
        rp_ink_coil(brush, rp_frame_at(frame, x, bottom), rp_frame_at(frame, x, top - 0.1f), 3, 0.34f * unit);
    }
    rp_ink_block(brush, frame, (RpVec){-half, bottom - 0.04f}, (RpVec){half, bottom + 0.07f}, 0.04f, RP_INK_SOFT);
    rp_ink_block(brush, frame, (RpVec){-half, top - 0.17f}, (RpVec){half, top}, 0.08f, RP_YELLOW);
    /* Chevrons drift the way that it throws. */
    for (int i = 0; i < 2; i++) {
        float t = fmodf(0.7f * brush->time + 0.5f * (float)i, 1), y = top + 0.25f + 0.8f * t;
        RpVec chevron[] = {rp_frame_at(frame, -0.3f, y), rp_frame_at(frame, 0, y + 0.22f), rp_frame_at(frame, 0.3f, y)};
        rp_draw_polyline(brush->list, chevron, 3, 0.11f * unit, rp_fade(RP_YELLOW, 4 * t * (1 - t)));
    }
}

const RpPartArt rp_pad_art = {.front = draw_pad};
