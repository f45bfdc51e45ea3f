/* The dusk, the aurora and the ringed giant. They are painted once, so they can afford to be rich. */
#include "render/shapes.h"
#include "scenes/planet/scenery.h"

#define TILT ((RpRot){0.955f, -0.296f})
#define NIGHT_SIDE RP_RGB(0x2a1c5c)

enum { NEBULA = 60, NEBULA_HUE, NEBULA_SIZE, DUST_ALONG, DUST_ACROSS, DUST_SIZE };

/* Its corners go round. */
static void paint_quad(RpDrawList *list, const RpVec points[4], const RpColor colors[4]) {
    rp_draw_triangle(list, points, colors);
    rp_draw_triangle(list, (RpVec[]){points[2], points[3], points[0]}, (RpColor[]){colors[2], colors[3], colors[0]});
}

/* `out` runs from 0 at the inner edge to 1 at the outer. The giant's shadow lies across them, away from the light. */
static RpColor ring_color(float out, RpVec place) {
    float edges = rp_min(rp_min(out / 0.25f, (1 - out) / 0.04f), 1), gap = rp_min(fabsf(out - 0.64f) / 0.045f, 1);
    float grain = 0.75f + 0.15f * sinf(23 * out) + 0.1f * sinf(61 * out + 1);
    float shadow = place.x > 0 ? rp_clamp((1.05f - fabsf(place.y + 0.75f * place.x) / 1.25f) / 0.2f, 0, 1) : 0;
    RpColor lit = rp_color_mix(RP_RGB(0xffdcb8), RP_RGB(0xc890e0), out + 0.25f * sinf(9 * out));
    return rp_fade(rp_color_mix(lit, NIGHT_SIDE, 0.85f * shadow), 0.85f * edges * gap * gap * grain);
}

static void paint_rings(RpDrawList *list, RpVec center, float radius, bool near) {
    enum { BANDS = 48, SECTORS = 72 };
    for (int cell = 0; cell < BANDS * SECTORS; cell++) {
        RpVec points[4];
        RpColor colors[4];
        for (int corner = 0; corner < 4; corner++) {
            int band = cell / SECTORS + corner / 2, sector = cell % SECTORS + (corner + 1) % 4 / 2;
            float out = (float)band / BANDS, turn = (float)RP_PI * ((float)sector / SECTORS + !near);
            RpVec place = rp_scale((RpVec){cosf(turn), sinf(turn)}, 1.25f + 0.85f * out);
            points[corner] = rp_add_scaled(center, rp_rotate(TILT, (RpVec){place.x, 0.22f * place.y}), radius);
            colors[corner] = ring_color(out, place);
        }
        paint_quad(list, points, colors);
    }
}

/* A ball of banded cloud, shaded a small quad at a time. */
static void paint_giant(RpDrawList *list, RpVec center, float radius) {
    enum { ROWS = 110, COLUMNS = 48 };
    rp_draw_glow(list, rp_add_scaled(center, (RpVec){-0.3f, 0.1f}, radius), 1.9f * radius, RP_RGBA(0xe878c0, 90));
    paint_rings(list, center, radius, false);
    for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
        RpVec points[4];
        RpColor colors[4];
        for (int corner = 0; corner < 4; corner++) {
            int row = cell / COLUMNS + corner / 2, column = cell % COLUMNS + (corner + 1) % 4 / 2;
            float latitude = (float)RP_PI * (float)row / ROWS, longitude = (float)RP_PI * (float)column / COLUMNS;
            RpVec at = rp_rotate(TILT, (RpVec){sinf(latitude) * cosf(longitude), cosf(latitude)});
            float depth = sinf(latitude) * sinf(longitude);
            float band = latitude + 0.16f * depth + 0.016f * sinf(9 * longitude + 14 * latitude) * sinf(5 * latitude);
            RpColor day =
                rp_color_mix(RP_RGB(0xffd3a6), RP_RGB(0xe0629c),
                             0.5f + 0.3f * sinf(11 * band) + 0.18f * sinf(27 * band + 1) + 0.08f * sinf(59 * band));
            points[corner] = rp_add_scaled(center, at, radius);
            colors[corner] = rp_color_mix(NIGHT_SIDE, day, 0.22f - 0.8f * at.x + 0.2f * at.y + 0.45f * depth);
        }
        paint_quad(list, points, colors);
    }
    /* Its air, which also hides the steps of the quads' edge. */
    enum { RIM = 160 };
    for (int i = 0; i < RIM; i++) {
        float turn = 2 * (float)RP_PI * (float)i / RIM, day = 0.42f - 0.6f * cosf(turn) - 0.15f * sinf(turn);
        rp_draw_arc(list, center, radius, turn, turn + 4 * (float)RP_PI / RIM, rp_max(0.014f * radius, 2),
                    rp_color_mix(RP_RGB(0x33206a), RP_RGB(0xffcfc0), day));
    }
    paint_rings(list, center, radius, true);
}

static RpVec on_milky_way(RpRect sky, float along, float across) {
    return rp_sky_at(sky, 0.62f * along - 0.03f, 0.46f - 0.5f * along + across);
}

static void paint_milky_way(RpDrawList *list, RpRect sky) {
    for (int i = 0; i < 26; i++) {
        RpColor color = rp_color_mix(RP_RGBA(0x1f86c9, 22), RP_RGBA(0xc04ad9, 20), rp_speckle(NEBULA_HUE, i));
        rp_draw_glow(list, on_milky_way(sky, (float)i / 25, 0.12f * (rp_speckle(NEBULA, i) - 0.5f)),
                     sky.height * (0.1f + 0.16f * rp_speckle(NEBULA_SIZE, i)), color);
    }
    for (int i = 0; i < 1600; i++) {
        float along = rp_speckle(DUST_ALONG, i), across = rp_speckle(DUST_ACROSS, i) - rp_speckle(DUST_ACROSS, -1 - i);
        rp_draw_circle(list, on_milky_way(sky, along, 0.15f * across * fabsf(across)), sky.height / 1200,
                       rp_fade(RP_RGB(0xe8e0ff), rp_min(2 * along, 0.6f) * rp_speckle(DUST_SIZE, i)));
    }
}

/* A curtain of rays, bright along its hem, which hangs between two places across the sky. */
static void paint_aurora(RpDrawList *list, RpRect sky, RpVec from, RpVec to, float phase) {
    enum { RAYS = 220, STOPS = 4 };
    static const float heights[STOPS] = {-0.07f, 0, 0.3f, 1};
    static const RpColor shades[STOPS] = {RP_RGBA(0x40ffc8, 0), RP_RGBA(0x30ff90, 150), RP_RGBA(0x10d8b0, 66),
                                          RP_RGBA(0x8050ff, 0)};
    RpBlend before = rp_draw_blend(list, RP_BLEND_ADD);
    for (int cell = 0; cell < RAYS * (STOPS - 1); cell++) {
        RpVec points[4];
        RpColor colors[4];
        for (int corner = 0; corner < 4; corner++) {
            int stop = cell / RAYS + corner / 2, ray = cell % RAYS + (corner + 1) % 4 / 2;
            float t = (float)ray / RAYS, rays = sinf(47 * t + phase) * sinf(113 * t) + 0.5f * sinf(211 * t + phase);
            float up = heights[stop] * (0.2f + 0.03f * rays);
            RpVec hem = rp_lerp(from, to, t);
            points[corner] = rp_sky_at(sky, hem.x + 0.022f * sinf(17 * t + phase) + 0.08f * up,
                                       hem.y + 0.03f * sinf(8 * t + phase) + 0.014f * cosf(17 * t + phase) - up);
            colors[corner] = rp_fade(shades[stop], sinf((float)RP_PI * t) * (0.68f + 0.2f * rays));
        }
        paint_quad(list, points, colors);
    }
    rp_draw_blend(list, before);
}

void rp_paint_heavens(RpDrawList *list, RpRect sky, const void *context) {
    (void)context;
    static const RpColor bands[] = {RP_RGB(0x090826), RP_RGB(0x130f3c), RP_RGB(0x2a1a5e), RP_RGB(0x5b2a7c),
                                    RP_RGB(0xb04a8a), RP_RGB(0xf08a7c), RP_RGB(0xf08a7c)};
    static const float stops[] = {0, 0.13f, 0.27f, 0.4f, 0.52f, 0.64f, 1};
    for (int i = 0; i + 1 < RP_COUNT(bands); i++)
        rp_draw_rect_gradient(
            list, (RpRect){sky.x, sky.y + stops[i] * sky.height, sky.width, (stops[i + 1] - stops[i]) * sky.height + 1},
            bands[i], bands[i + 1]);
    paint_milky_way(list, sky);
    paint_aurora(list, sky, (RpVec){-0.1f, 0.25f}, (RpVec){0.42f, 0.33f}, 0.6f);
    paint_aurora(list, sky, (RpVec){0.2f, 0.25f}, (RpVec){0.64f, 0.15f}, 3.4f);
    paint_giant(list, rp_giant_center(sky), rp_giant_radius(sky));
}
