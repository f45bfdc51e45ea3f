#include "parts/firework/firework.h"
#include "render/world/brush.h"

static void draw_firework(const RpBrush *brush, const void *part) {
    const RpFirework *firework = part;
    const RpBody *body = rp_body(brush->world->physics, firework->body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    float half = RP_MORTAR_WIDTH / 2, top = RP_MORTAR_HEIGHT / 2, unit = rp_frame_unit(frame);
    RpVec fuse[] = {rp_frame_at(frame, half, -0.22f), rp_frame_at(frame, half + 0.12f, -0.2f),
                    rp_frame_at(frame, half + 0.18f, -0.06f)};
    rp_draw_polyline(brush->list, fuse, RP_COUNT(fuse), brush->line, RP_BROWN);
    if (firework->lit)
        rp_draw_circle(brush->list, fuse[2],
                       (0.04f + 0.03f * rp_flicker(brush->list, rp_speckle(body->serial, brush->world->steps / 3))) *
                           unit,
                       RP_YELLOW);
    rp_ink_block(brush, frame, (RpVec){-half, -top}, (RpVec){half, top}, 0.04f, RP_RED);
    for (int band = -1; band <= 0; band++) {
        float y = 0.24f * (float)band + 0.04f;
        rp_fill_block(brush->list, frame, (RpVec){-half, y}, (RpVec){half, y + 0.1f}, 0, RP_PAPER);
    }
    rp_ink_block(brush, frame, (RpVec){-1.2f * half, top - 0.09f}, (RpVec){1.2f * half, top}, 0.03f, RP_YELLOW);
    if (!firework->flight) return;
    RpPoint shell = rp_firework_shell(firework, (float)firework->flight - 1 + brush->blend);
    rp_draw_circle(brush->list, rp_camera_to_screen(brush->camera, shell), 0.07f * unit, RP_YELLOW);
}

const RpPartArt rp_firework_art = {.front = draw_firework};
