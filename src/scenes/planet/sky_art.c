/* The night sky. */
#include "render/picture.h"
#include "scenes/planet/scenery.h"

/* The dusk, the aurora and the ringed giant. They are painted once, so they can afford to be rich. */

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

/* What stays still in the sky: an RpPicturePainter. */
static void paint_still_sky(RpDrawList *list, RpRect sky, const void *context) {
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

#define STARS 1500
#define SKY_TURNS_IN 900.0 /* seconds, like the next two */
#define MOON_ORBIT 17.0
#define METEOR_EVERY 6.3
#define CLOUDS 7
#define SKY_KEY 0x706c616e65740000u

enum { STAR_ANGLE = 1, STAR_DISTANCE, STAR_SIZE, CRATER, CLOUD, METEOR };

static void draw_stars(const RpScenery *scenery, RpRect area) {
    static const RpColor tints[] = {RP_WHITE, RP_RGB(0xbfe0ff), RP_RGB(0xffe2b8), RP_RGB(0xe6c8ff)};
    RpVec pole = rp_sky_at(area, 0.4f, 0.45f);
    float turn = (float)(2 * RP_PI * fmod(scenery->time / SKY_TURNS_IN, 1)), scale = area.height / RP_MIN_HEIGHT;
    for (int i = 0; i < STARS; i++) {
        float angle = turn + 2 * (float)RP_PI * rp_speckle(STAR_ANGLE, i);
        float out = 0.7f * rp_max(area.width, area.height) * sqrtf(rp_speckle(STAR_DISTANCE, i));
        RpVec at = {pole.x + out * cosf(angle), pole.y + out * sinf(angle)};
        float height = 1 - (at.y - area.y) / (0.58f * area.height), size = rp_speckle(STAR_SIZE, i);
        if (height < 0 || rp_length(rp_sub(at, rp_giant_center(area))) < rp_giant_radius(area) + 2) continue;
        float twinkle =
            0.68f + 0.32f * rp_flicker(scenery->list, (float)sin(scenery->time * (1.5 + 0.5 * (i % 9)) + i));
        RpColor color =
            rp_fade(tints[i % RP_COUNT(tints)], twinkle * rp_min(2.2f * height, 1) * (0.45f + 0.55f * size));
        rp_draw_circle(scenery->list, at, scale * (0.6f + 1.2f * size * size * size), color);
        if (size < 0.96f) continue;
        float ray = 9 * scale * twinkle;
        for (int arm = 0; arm < 2; arm++) {
            RpVec half = {arm ? ray : 0, arm ? 0 : ray};
            rp_draw_line(scenery->list, rp_sub(at, half), rp_add(at, half), 0.8f * scale, rp_fade(color, 0.6f));
        }
    }
}

static void draw_meteor(const RpScenery *scenery, RpRect area) {
    int64_t number = (int64_t)(scenery->time / METEOR_EVERY);
    float t = (float)(fmod(scenery->time, METEOR_EVERY) - 3) / 0.7f;
    if (t < 0 || t > 1) return;
    RpVec start = rp_sky_at(area, 0.15f + 0.5f * rp_speckle(METEOR, number), 0.03f);
    RpVec way = rp_scale((RpVec){rp_speckle(METEOR, -number) - 0.7f, 0.25f}, area.height);
    RpVec streak[] = {rp_add_scaled(start, way, t - 0.3f), rp_add_scaled(start, way, t)};
    rp_draw_trail(scenery->list, streak, 2, area.height / 400, RP_RGBA(0x9fe3ff, 0),
                  rp_fade(RP_WHITE, sinf((float)RP_PI * t)));
}

float rp_moon_place(double time) { return (float)(3 * fmod(time / MOON_ORBIT + 0.27, 1) - 1.5); }

static void draw_moon(const RpScenery *scenery, RpRect area) {
    RpDrawList *list = scenery->list;
    float place = rp_moon_place(scenery->time), radius = 0.052f * area.height;
    RpVec at = rp_sky_at(area, 0.5f + 0.5f * place, 0.13f + 0.33f * place * place);
    rp_draw_glow(list, at, 3.2f * radius, RP_RGBA(0x7fe8e0, 80));
    RpVec toward_light = {-0.8f * radius, 0.5f * radius};
    rp_draw_polygon_gradient(list, &at, 1, radius,
                             (RpGradient){rp_add_scaled(at, toward_light, 1.1f), rp_add_scaled(at, toward_light, -1.1f),
                                          RP_RGB(0xf2fff4), RP_RGB(0x6fb4c4)});
    for (int i = 0; i < 7; i++) {
        float turn = 2.4f * (float)i - 2 * place, out = radius * 0.27f * sqrtf((float)i + 0.6f);
        rp_draw_circle(list, (RpVec){at.x + out * cosf(turn), at.y + out * sinf(turn)},
                       radius * (0.08f + 0.12f * rp_speckle(CRATER, i)), RP_RGBA(0x3f7fa0, 70));
    }
}

/* The lower ones are farther off, and so smaller and slower. */
static void draw_clouds(const RpScenery *scenery, RpRect area) {
    for (int i = CLOUDS - 1; i >= 0; i--) {
        float nearness = 1 - (float)i / CLOUDS, size = area.height * (0.1f + 0.12f * nearness);
        double span = area.width + 5 * size,
               drift = (0.02 + 0.1 * nearness) * (scenery->camera->center.x - 1.5 * scenery->time);
        double x = span * 0.382 * i - drift * area.height / 13;
        RpVec at = {area.x - 2.5f * size + (float)(x - span * floor(x / span)),
                    area.y + area.height * (0.47f - 0.3f * nearness)};
        RpColor color = rp_color_mix(RP_RGBA(0xf79aa8, 84), RP_RGBA(0x9a78e0, 56), nearness);
        for (int wisp = 0; wisp < 3; wisp++) {
            RpVec middle = {at.x + size * (1.6f * rp_speckle(CLOUD, 3 * i + wisp) - 0.8f),
                            at.y + 0.075f * size * (float)wisp};
            rp_draw_soft_ellipse(scenery->list, middle, (RpVec){size * (wisp == 1 ? 1.7f : 1.1f), 0.13f * size}, color);
        }
    }
}

void rp_draw_night_sky(const RpScenery *scenery) {
    RpRect area = scenery->camera->viewport;
    rp_draw_picture(scenery->list, area, SKY_KEY, paint_still_sky, NULL);
    draw_stars(scenery, area);
    draw_meteor(scenery, area);
    draw_moon(scenery, area);
    draw_clouds(scenery, area);
}
