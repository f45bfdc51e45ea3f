/* What moves in the sky. */
#include "render/picture.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/planet/scenery.h"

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
    rp_draw_picture(scenery->list, area, SKY_KEY, rp_paint_heavens, NULL);
    draw_stars(scenery, area);
    draw_meteor(scenery, area);
    draw_moon(scenery, area);
    draw_clouds(scenery, area);
}
