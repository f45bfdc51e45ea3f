#include "parts/gun/gun.h"
#include "render/world/brush.h"

static void draw_gun(const RpBrush *brush, const void *part) {
    const RpGun *gun = part;
    const RpBody *body = rp_body(brush->world->physics, gun->body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    float mouth = rp_max(gun->width / 2, 0.15f), half = mouth + RP_GUN_RIM, unit = rp_frame_unit(frame);
    rp_ink_block(brush, frame, (RpVec){-half, -RP_GUN_DEPTH}, (RpVec){half, 0.2f}, 0.3f, RP_SLATE);
    RpVec sign = rp_frame_at(frame, 0, -0.55f), arm = {0.17f * unit, 0};
    rp_ink_circle(brush, sign, 0.32f * unit, gun->charge > 0 ? RP_RED : RP_BLUE);
    for (int i = 0; i <= (gun->charge > 0); i++, arm = rp_left(arm))
        rp_draw_line(brush->list, rp_sub(sign, arm), rp_add(sign, arm), 0.1f * unit, RP_WHITE);
    RpVec from = rp_frame_at(frame, -mouth, 0.15f), to = rp_frame_at(frame, mouth, 0.15f);
    rp_draw_capsule(brush->list, from, to, 0.17f * unit, RP_INK);
    rp_draw_capsule(brush->list, from, to, 0.08f * unit, rp_charge_light(gun->charge));
}

const RpPartArt rp_gun_art = {.front = draw_gun};
