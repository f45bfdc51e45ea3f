#include "parts/tap/tap.h"
#include "render/world/brush.h"

#define BRASS RP_RGB(0xd9a441)

static void draw_tap(const RpBrush *brush, const void *part) {
    const RpTap *tap = part;
    const RpBody *body = rp_body(brush->world->physics, tap->body);
    if (!body) return;
    RpFrame frame = rp_frame_scaled(rp_body_frame(brush, body), RP_TAP_SIDE * tap->width / 2);
    float unit = rp_frame_unit(frame);
    RpColor color = rp_world_color(tap->liquid.color ? tap->liquid.color
                                                     : rp_liquid_type((RpLiquidTypeId)tap->liquid.type)->usual.color);
    rp_ink_capsule(brush, frame.origin, rp_frame_at(frame, 0, -1.5f), 0.16f * unit, RP_SLATE);
    rp_ink_capsule(brush, rp_frame_at(frame, -0.75f, -1.55f), rp_frame_at(frame, 0.75f, -1.55f), 0.2f * unit, RP_RED);
    rp_ink_block(brush, frame, (RpVec){-0.78f, 0}, (RpVec){0.78f, 1}, 0.05f, BRASS);
    rp_ink_block(brush, frame, (RpVec){-1, -1}, (RpVec){1, 0.45f}, 0.5f, BRASS);
    rp_ink_block(brush, frame, (RpVec){-0.95f, 0.78f}, (RpVec){0.95f, 1.1f}, 0.12f, rp_lighten(BRASS, 0.3f));
    rp_ink_circle(brush, rp_frame_at(frame, 0, -0.27f), 0.42f * unit, color);
    rp_draw_circle(brush->list, rp_add(rp_frame_at(frame, 0, -0.27f), (RpVec){-0.13f * unit, -0.13f * unit}),
                   0.11f * unit, rp_fade(RP_WHITE, 0.7f));
}

const RpPartArt rp_tap_art = {.front = draw_tap, .depth = 1};
