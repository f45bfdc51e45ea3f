#include "parts/barrel/barrel.h"
#include "render/world/brush.h"

static void draw_barrel(const RpBrush *brush, const void *part) {
    const RpBarrel *barrel = part;
    const RpBody *body = rp_body(brush->world->physics, barrel->body);
    if (!body) return;
    bool lit = barrel->fuse > 0;
    RpFrame frame = rp_frame_scaled(rp_body_frame(brush, body), barrel->size * (lit ? 0.55f : 0.5f));
    RpColor paint = lit && rp_flicker(brush->list, sinf(45 * brush->time)) >= 0 ? RP_YELLOW : rp_darken(RP_RED, 0.08f);
    rp_ink_block(brush, frame, (RpVec){-0.73f, -1}, (RpVec){0.73f, 1}, 0.2f, paint);
    /* Its marks are a warning and no mere decoration, so they outlast the grain of the blocks round it. */
    if (!rp_draw_is_large(brush->list, 5 * rp_frame_unit(frame) * brush->crowd_scale)) return;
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

const RpPartArt rp_barrel_art = {.front = draw_barrel};
