#include "parts/blot/blot.h"
#include "render/world/brush.h"

#define INK RP_RGB(0x252a5c)

static void draw_blot(const RpBrush *brush, const void *part) {
    const RpBlot *blot = part;
    const RpBody *body = rp_body(brush->world->physics, blot->body);
    if (!body) return;
    RpDrawList *list = brush->list;
    RpVec at = rp_body_frame(brush, body).origin;
    float radius = rp_camera_length(brush->camera, blot->radius);
    uint64_t seed = blot->body.serial;
    enum { POINTS = 72, SPLASHES = 9 };
    RpVec rim[POINTS];
    float phase = 6.3f * rp_speckle(seed, 0);
    for (int i = 0; i < POINTS; i++) {
        float angle = 2 * (float)RP_PI * (float)i / POINTS;
        float out =
            1.1f + 0.04f * sinf(3 * angle + phase) + 0.035f * sinf(7 * angle + 2 * phase) + 0.02f * sinf(11 * angle);
        rim[i] = rp_add_scaled(at, (RpVec){cosf(angle), sinf(angle)}, out * radius);
    }
    for (int i = 1; i <= SPLASHES; i++) {
        float angle = 0.7f * ((float)i + rp_speckle(seed, i)), far = rp_speckle(seed, 20 + i);
        RpVec drop = rp_add_scaled(at, (RpVec){cosf(angle), sinf(angle)}, radius * (1.17f + 0.4f * far));
        if (far < 0.45f) rp_draw_capsule(list, at, drop, radius * 0.055f, INK);
        rp_draw_circle(list, drop, radius * (0.125f - 0.085f * far), INK);
    }
    rp_draw_polygon(list, rim, POINTS, INK);
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){-0.25f, -0.3f}, radius),
                         (RpVec){0.65f * radius, 0.55f * radius}, rp_fade(RP_BLUE, 0.35f));
    rp_draw_arc(list, at, 0.78f * radius, 1.8f, 2.6f, 0.06f * radius, rp_fade(RP_SKY, 0.5f));
}

const RpPartArt rp_blot_art = {.front = draw_blot};
