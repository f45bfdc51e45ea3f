#include "parts/gun/gun.h"
#include "render/world/brush.h"

static void draw_gun(const RpBrush *brush, const void *part) {
    const RpGun *gun = part;
    const RpBody *body = rp_body(brush->world->physics, gun->body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    float mouth = rp_max(gun->width / 2, 0.15f), half = mouth + RP_GUN_RIM, unit = rp_frame_unit(frame);
    rp_ink_block(brush, frame, (RpVec){-half, -RP_GUN_DEPTH}, (RpVec){half, 0.2f}, 0.3f, RP_SLATE);
    rp_fill_block(brush->list, frame, (RpVec){0.2f - half, 0.2f - RP_GUN_DEPTH}, (RpVec){half - 0.2f, -0.55f}, 0.12f,
                  rp_lighten(RP_SLATE, 0.25f));
    RpVec from = rp_frame_at(frame, -mouth, 0.15f), to = rp_frame_at(frame, mouth, 0.15f);
    rp_draw_capsule(brush->list, from, to, 0.17f * unit, RP_INK);
    rp_draw_capsule(brush->list, from, to, 0.08f * unit, rp_charge_light(gun->charge));
}

const RpPartArt rp_gun_art = {.front = draw_gun};
