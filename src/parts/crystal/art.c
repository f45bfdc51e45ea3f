#include "parts/crystal/art.h"

#include "parts/crystal/crystal.h"
#include "render/world/brush.h"

#define GEM RP_RGB(0x6ff7c8)
#define SPARKS 8

void rp_draw_crystal(RpDrawList *list, RpVec center, float size, bool is_bright) {
    static const RpVec rim[] = {{0, 0.5f}, {0.3f, 0.2f}, {0.3f, -0.2f}, {0, -0.5f}, {-0.3f, -0.2f}, {-0.3f, 0.2f}};
    static const float shades[RP_COUNT(rim)] = {0.1f, 0.3f, 0.45f, 0.25f, 0.05f, 0};
    RpFrame frame = {center, {size, 0}};
    RpColor color = is_bright ? GEM : RP_INK_SOFT;
    RpVec points[RP_COUNT(rim)];
    for (int i = 0; i < RP_COUNT(rim); i++) points[i] = rp_frame_point(frame, rim[i]);
    rp_draw_round_polygon(list, points, RP_COUNT(rim), 0.04f * size, rp_lighten(color, is_bright ? 0.8f : 0.3f));
    for (int i = 0; i < RP_COUNT(rim); i++)
        rp_draw_polygon(list, (RpVec[]){rp_frame_at(frame, -0.06f, 0.1f), points[i], points[(i + 1) % RP_COUNT(rim)]},
                        3, rp_darken(color, shades[i]));
}

static void draw_crystal(const RpBrush *brush, const void *part) {
    const RpCrystal *crystal = part;
    float left = crystal->taken ? crystal->fading / RP_CRYSTAL_FADES_IN : 1;
    if (left == 0) return;
    float size = rp_camera_length(brush->camera, 2 * RP_CRYSTAL_RADIUS);
    RpVec at = rp_camera_to_screen(brush->camera, crystal->position);
    at.y -= size * (0.08f * sinf(2.2f * brush->time) + 1.5f * (1 - left * left));
    rp_draw_glow(brush->list, at, 1.5f * size, rp_fade(GEM, 0.5f * left));
    rp_draw_crystal(brush->list, at, size * left, true);
    for (int i = 0; crystal->taken && i < SPARKS; i++) {
        float turn = 2 * (float)RP_PI * (float)i / SPARKS;
        RpVec spark = rp_add_scaled(at, (RpVec){cosf(turn), sinf(turn)}, 2 * size * (1 - left * left));
        rp_fill_star(brush->list, (RpFrame){spark, {size * left, 0}}, 4, 0.07f, 0.25f, rp_lighten(GEM, 0.6f));
    }
}

const RpPartArt rp_crystal_art = {.front = draw_crystal, .depth = 2};
