/* Barrels, spring pads and rope bridges. */
#include "parts/barrel/barrel.h"
#include "parts/bridge/bridge.h"
#include "parts/pad/pad.h"
#include "render/world/parts/painters.h"

#define RAIL_HEIGHT 0.9f

void rp_draw_barrel(const RpBrush *brush, const void *part) {
    const RpBarrel *barrel = part;
    const RpBody *body = rp_body(brush->world->physics, barrel->body);
    if (!body) return;
    bool lit = barrel->fuse > 0;
    RpFrame frame = rp_frame_scaled(rp_body_frame(brush, body), barrel->size * (lit ? 0.55f : 0.5f));
    RpColor paint = lit && rp_flicker(brush->list, sinf(45 * brush->time)) >= 0 ? RP_YELLOW : rp_darken(RP_RED, 0.08f);
    rp_ink_block(brush, frame, (RpVec){-0.73f, -1}, (RpVec){0.73f, 1}, 0.2f, paint);
    /* Its marks are a warning and no mere trimming, so they outlast the grain of the blocks round it. */
    if (!rp_draw_is_large(brush->list, 5 * rp_frame_unit(frame) * brush->trimming)) return;
    rp_fill_block(brush->list, frame, (RpVec){-0.56f, -0.9f}, (RpVec){-0.38f, 0.9f}, 0.08f, rp_lighten(paint, 0.3f));
    for (int side = -1; side <= 1; side += 2) {
        float y = 0.7f * (float)side;
        rp_ink_block(brush, frame, (RpVec){-0.77f, y - 0.08f}, (RpVec){0.77f, y + 0.08f}, 0.06f, RP_INK_SOFT);
    }
    float unit = rp_frame_unit(frame);
    rp_fill_star(brush->list, frame, 8, 0.32f, 0.56f, RP_YELLOW);
    rp_draw_capsule(brush->list, rp_frame_at(frame, 0, 0.22f), rp_frame_at(frame, 0, 0), 0.07f * unit, RP_INK);
    rp_draw_circle(brush->list, rp_frame_at(frame, 0, -0.21f), 0.075f * unit, RP_INK);
}

void rp_draw_pad(const RpBrush *brush, const void *part) {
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

/* Posts, and a hand rope over each plank that still hangs beside its neighbour. The planks draw themselves. */
void rp_draw_bridge(const RpBrush *brush, const void *part) {
    const RpBridge *bridge = part;
    float unit = (float)brush->camera->zoom;
    int count;
    const RpBodyId *planks = rp_bridge_planks(brush->world, bridge, &count);
    float longest = 1.5f * unit * rp_distance(bridge->from, bridge->to) / (float)rp_max_int(count, 1);
    RpVec ends[] = {rp_camera_to_screen(brush->camera, bridge->from), rp_camera_to_screen(brush->camera, bridge->to)};
    RpVec up = {0, -RAIL_HEIGHT * unit}, last = ends[0];
    bool hangs = true;
    for (int i = 0; i <= count; i++) {
        const RpBody *plank = i < count ? rp_body(brush->world->physics, planks[i]) : NULL;
        if (!plank && i < count) {
            hangs = false;
            continue;
        }
        RpVec next = plank ? rp_body_frame(brush, plank).origin : ends[1], step = rp_sub(next, last);
        hangs = hangs && rp_length(step) < longest && fabsf(step.y) < 1.5f * fabsf(step.x);
        if (hangs) {
            if (plank) rp_draw_line(brush->list, next, rp_add(next, up), brush->line, rp_darken(RP_SAND, 0.35f));
            rp_ink_rope(brush, rp_add(last, up), rp_add(next, up), 0, 0);
        }
        last = next;
        hangs = true;
    }
    for (int i = 0; i < 2; i++)
        rp_ink_capsule(brush, ends[i], rp_add_scaled(ends[i], up, 1.15f), 0.12f * unit, RP_BROWN);
}
