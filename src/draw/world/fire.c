/* The steady heart of a fire, round which its particles dance. */
#include "sim/parts/fire.h"
#include "draw/world/brush.h"

static void draw_tongue(RpDrawList *list, RpVec foot, RpVec size, float phase, float lean, RpColor color) {
    enum { SIDE = 9 };
    RpVec points[2 * SIDE];
    for (int i = 0; i < SIDE; i++) {
        float t = (float)i / (SIDE - 1), half = size.x * (0.35f + 2.4f * sqrtf(t)) * (1 - t) * (1 - 0.45f * t);
        float x = foot.x + size.y * t * (lean * t + 0.06f * sinf(5 * t - phase));
        points[i] = (RpVec){x - half, foot.y - size.y * t};
        points[2 * SIDE - 1 - i] = (RpVec){x + half, foot.y - size.y * t};
    }
    for (int i = 0; i + 1 < SIDE; i++) {
        RpColor low = rp_fade(color, 1 - 0.1f * (float)i), high = rp_fade(color, 0.9f - 0.1f * (float)i);
        rp_draw_triangle(list, (RpVec[]){points[i], points[2 * SIDE - 1 - i], points[i + 1]},
                         (RpColor[]){low, low, high});
        rp_draw_triangle(list, (RpVec[]){points[2 * SIDE - 1 - i], points[2 * SIDE - 2 - i], points[i + 1]},
                         (RpColor[]){low, high, high});
    }
}

void rp_draw_fire(const RpBrush *brush, const void *part) {
    const RpFire *fire = part;
    const RpBody *body = rp_body(brush->world->physics, fire->body);
    RpVec foot = rp_camera_to_screen(brush->camera, rp_fire_foot(brush->world, fire, brush->blend));
    float size = rp_camera_length(brush->camera, fire->size),
          lean = body ? rp_clamp(-0.15f * body->velocity.x, -0.8f, 0.8f) : 0;
    if (!fire->lit || !rp_draw_sees(brush->list, foot, 3 * size)) return;
    float time = brush->time + (float)fmod(fire->position.x, 7), flicker = sinf(11 * time) * sinf(6.3f * time);
    rp_draw_glow(brush->list, (RpVec){foot.x, foot.y - 0.35f * size}, size * (2 + 0.12f * flicker),
                 RP_RGBA(0xff6a20, 90));
    static const RpColor colors[] = {RP_RGB(0xf0501e), RP_RGB(0xffa028), RP_RGB(0xfff0a8)};
    for (int layer = 0; layer < 3; layer++)
        for (int tongue = -1; tongue <= 1; tongue++) {
            float scale = size * (1 - 0.27f * (float)layer), phase = 9 * time + 2.1f * (float)tongue;
            float height = (tongue ? 0.66f : 0.95f) + 0.12f * sinf(0.83f * phase + (float)layer);
            draw_tongue(brush->list, (RpVec){foot.x + 0.15f * scale * (float)tongue, foot.y},
                        (RpVec){0.17f * scale, height * scale}, phase, lean + 0.06f * (float)tongue, colors[layer]);
        }
}
