#include "draw/picture.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/planet/scenery.h"

#define STARS 1500
#define SKY_TURNS_IN 900.0 /* seconds, like the next two */
#define MOON_ORBIT 17.0
#define METEOR_EVERY 6.3
#define CLOUDS 7
#define SKY_KEY 0x706c616e65740000u

enum { STAR_ANGLE = 1, STAR_DISTANCE, STAR_SIZE, NEBULA, DUST, CLOUD, METEOR };

static RpVec within(RpRect area, float x, float y) {
    return (RpVec){area.x + x * area.width, area.y + y * area.height};
}
static RpVec giant_center(RpRect area) { return within(area, 0.77f, 0.255f); }
static float giant_radius(RpRect area) { return 0.15f * area.height; }

static void paint_rings(RpDrawList *list, RpVec center, float radius, bool near) {
    enum { POINTS = 48 };
    RpRot tilt = {cosf(-0.3f), sinf(-0.3f)};
    for (int ring = 0; ring < 16; ring++) {
        if (ring == 9) continue;
        float out = radius * (1.35f + 0.045f * (float)ring);
        RpVec points[POINTS];
        for (int i = 0; i < POINTS; i++) {
            float turn = (float)RP_PI * ((float)i / (POINTS - 1) + !near);
            points[i] = rp_add(center, rp_rotate(tilt, (RpVec){out * cosf(turn), 0.2f * out * sinf(turn)}));
        }
        RpColor color = rp_color_mix(RP_RGB(0xffd9b8), RP_RGB(0xc08be0), rp_scatter(NEBULA, ring));
        rp_draw_polyline(list, points, POINTS, 0.022f * radius, rp_fade(color, 0.5f - 0.018f * (float)ring));
    }
}

/* A ball of banded cloud, shaded a small quad at a time. */
static void paint_giant(RpDrawList *list, RpVec center, float radius) {
    enum { ROWS = 56, COLUMNS = 20 };
    RpRot tilt = {cosf(-0.3f), sinf(-0.3f)};
    RpColor night = RP_RGB(0x2a1c5c);
    rp_draw_glow(list, center, 2 * radius, RP_RGBA(0xd070c0, 70));
    paint_rings(list, center, radius, false);
    rp_draw_circle(list, center, radius + 0.7f, RP_RGB(0x4a2c74));
    for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
        RpVec points[5];
        RpColor colors[5];
        for (int corner = 0; corner < 5; corner++) {
            int row = cell / COLUMNS + corner % 4 / 2, column = cell % COLUMNS + (corner + 1) % 4 / 2;
            float latitude = (float)RP_PI * (float)row / ROWS, longitude = (float)RP_PI * (float)column / COLUMNS;
            RpVec at = rp_rotate(tilt, (RpVec){sinf(latitude) * cosf(longitude), cosf(latitude)});
            float depth = sinf(latitude) * sinf(longitude), band = latitude + 0.16f * depth;
            RpColor day = rp_color_mix(RP_RGB(0xffc79a), RP_RGB(0xe8709c),
                                       0.5f + 0.3f * sinf(11 * band) + 0.22f * sinf(27 * band + 1));
            points[corner] = rp_add_scaled(center, at, radius);
            colors[corner] = rp_color_mix(night, day, 0.22f - 0.8f * at.x + 0.2f * at.y + 0.45f * depth);
        }
        rp_draw_triangle(list, points, colors);
        rp_draw_triangle(list, points + 2, colors + 2);
    }
    paint_rings(list, center, radius, true);
}

static void paint_backdrop(RpDrawList *list, RpRect area, const void *context) {
    (void)context;
    static const RpColor bands[] = {RP_RGB(0x090826), RP_RGB(0x130f3c), RP_RGB(0x2a1a5e), RP_RGB(0x5b2a7c),
                                    RP_RGB(0xb04a8a), RP_RGB(0xf08a7c), RP_RGB(0xf08a7c)};
    static const float stops[] = {0, 0.13f, 0.27f, 0.4f, 0.52f, 0.64f, 1};
    for (int i = 0; i + 1 < RP_COUNT(bands); i++)
        rp_draw_rect_gradient(
            list,
            (RpRect){area.x, area.y + stops[i] * area.height, area.width, (stops[i + 1] - stops[i]) * area.height + 1},
            bands[i], bands[i + 1]);
    for (int i = 0; i < 26; i++) {
        float along = (float)i / 25, off = rp_scatter(NEBULA, i) - 0.5f;
        RpColor color = rp_color_mix(RP_RGBA(0x1fb6c9, 30), RP_RGBA(0xc04ad9, 26), rp_scatter(NEBULA, i + 50));
        rp_draw_glow(list, within(area, 0.62f * along - 0.03f, 0.46f - 0.5f * along + 0.12f * off),
                     area.height * (0.1f + 0.16f * rp_scatter(NEBULA, i + 99)), color);
    }
    paint_giant(list, giant_center(area), giant_radius(area));
}

static void draw_stars(const RpScenery *scenery, RpRect area) {
    static const RpColor tints[] = {RP_WHITE, RP_RGB(0xbfe0ff), RP_RGB(0xffe2b8), RP_RGB(0xe6c8ff)};
    RpVec pole = within(area, 0.4f, 0.45f);
    float turn = (float)(2 * RP_PI * fmod(scenery->time / SKY_TURNS_IN, 1)), scale = area.height / RP_LEAST_HEIGHT;
    for (int i = 0; i < STARS; i++) {
        float angle = turn + 2 * (float)RP_PI * rp_scatter(STAR_ANGLE, i);
        float out = 0.7f * rp_max(area.width, area.height) * sqrtf(rp_scatter(STAR_DISTANCE, i));
        RpVec at = {pole.x + out * cosf(angle), pole.y + out * sinf(angle)};
        float height = 1 - (at.y - area.y) / (0.58f * area.height), size = rp_scatter(STAR_SIZE, i);
        if (height < 0 || rp_length(rp_sub(at, giant_center(area))) < giant_radius(area) + 2) continue;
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
    RpVec start = within(area, 0.15f + 0.5f * rp_scatter(METEOR, number), 0.03f);
    RpVec way = rp_scale((RpVec){rp_scatter(METEOR, -number) - 0.7f, 0.25f}, area.height);
    RpVec streak[] = {rp_add_scaled(start, way, t - 0.3f), rp_add_scaled(start, way, t)};
    rp_draw_trail(scenery->list, streak, 2, area.height / 400, RP_RGBA(0x9fe3ff, 0),
                  rp_fade(RP_WHITE, sinf((float)RP_PI * t)));
}

float rp_moon_place(double time) { return (float)(3 * fmod(time / MOON_ORBIT + 0.27, 1) - 1.5); }

static void draw_moon(const RpScenery *scenery, RpRect area) {
    RpDrawList *list = scenery->list;
    float place = rp_moon_place(scenery->time), radius = 0.052f * area.height;
    RpVec at = within(area, 0.5f + 0.5f * place, 0.13f + 0.33f * place * place);
    rp_draw_glow(list, at, 3.2f * radius, RP_RGBA(0x7fe8e0, 80));
    RpVec toward_light = {-0.8f * radius, 0.5f * radius};
    rp_draw_polygon_gradient(list, &at, 1, radius,
                             (RpGradient){rp_add_scaled(at, toward_light, 1.1f), rp_add_scaled(at, toward_light, -1.1f),
                                          RP_RGB(0xf2fff4), RP_RGB(0x6fb4c4)});
    for (int i = 0; i < 7; i++) {
        float turn = 2.4f * (float)i - 2 * place, out = radius * 0.27f * sqrtf((float)i + 0.6f);
        rp_draw_circle(list, (RpVec){at.x + out * cosf(turn), at.y + out * sinf(turn)},
                       radius * (0.08f + 0.12f * rp_scatter(DUST, i)), RP_RGBA(0x3f7fa0, 70));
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
            RpVec middle = {at.x + size * (1.6f * rp_scatter(CLOUD, 3 * i + wisp) - 0.8f),
                            at.y + 0.075f * size * (float)wisp};
            rp_draw_soft_ellipse(scenery->list, middle, (RpVec){size * (wisp == 1 ? 1.7f : 1.1f), 0.13f * size}, color);
        }
    }
}

void rp_draw_night_sky(const RpScenery *scenery) {
    RpRect area = scenery->camera->viewport;
    rp_draw_picture(scenery->list, area, SKY_KEY, paint_backdrop, NULL);
    draw_stars(scenery, area);
    draw_meteor(scenery, area);
    draw_moon(scenery, area);
    draw_clouds(scenery, area);
}
