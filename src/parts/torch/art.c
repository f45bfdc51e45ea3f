#include "parts/torch/torch.h"
#include "render/world/brush.h"

static void draw_stick(const RpBrush *brush, const void *part) {
    const RpTorch *torch = part;
    const RpBody *body = rp_body(brush->world->physics, torch->fire.body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    float metre = rp_frame_unit(frame);
    rp_ink_capsule(brush, rp_frame_at(frame, 0, -0.12f), rp_frame_at(frame, 0, RP_STICK_LENGTH), 0.045f * metre,
                   RP_RGB(0xc98f52));
    rp_ink_capsule(brush, rp_frame_at(frame, 0, RP_STICK_LENGTH - 0.16f), rp_frame_at(frame, 0, RP_STICK_LENGTH),
                   0.09f * metre, torch->fire.lit ? RP_YELLOW : RP_SAND);
    for (int band = 0; band < 2; band++) {
        float y = RP_STICK_LENGTH - 0.14f + 0.09f * (float)band;
        rp_draw_line(brush->list, rp_frame_at(frame, -0.08f, y), rp_frame_at(frame, 0.08f, y + 0.04f), 0.025f * metre,
                     RP_BROWN);
    }
}

static void draw_flame(const RpBrush *brush, const void *part) { rp_fire_art.front(brush, part); }

const RpPartArt rp_torch_art = {.front = draw_flame, .depth = 2, .middle = draw_stick};
