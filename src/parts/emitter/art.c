#include "parts/emitter/emitter.h"
#include "render/world/brush.h"

static void draw_emitter(const RpBrush *brush, const void *part) {
    const RpEmitter *emitter = part;
    const RpBody *body = rp_body(brush->world->physics, emitter->body);
    if (!body) return;
    RpFrame frame = rp_frame_scaled(rp_body_frame(brush, body), RP_EMITTER_RADIUS);
    float unit = rp_frame_unit(frame);
    if (emitter->emission.spread <= 3)
        rp_ink_block(brush, frame, (RpVec){-0.45f, 0}, (RpVec){0.45f, 1.6f}, 0.15f, RP_SAND);
    rp_ink_circle(brush, frame.origin, unit, RP_SLATE);
    rp_draw_circle(brush->list, frame.origin, 0.6f * unit, rp_world_color(emitter->emission.middle_color | 0xff));
}

const RpPartArt rp_emitter_art = {.front = draw_emitter, .depth = 1};
