#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/planet/scenery.h"

#define LEAST_ZOOM 14 /* below which plants are too small to show */
#define BLADES_A_METRE 9

enum { STALK = 40, STALK_PLACE, STALK_SIZE, BLADE, BLADE_LEAN, SPORE };

static RpColor glow_color(int64_t number) {
    static const RpColor colors[] = {RP_RGB(0x5ff2d6), RP_RGB(0xff8ad8), RP_RGB(0x7fb8ff)};
    return colors[(int)(rp_scatter(STALK, number + 7) * 2.99f)];
}

static float breeze(const RpScenery *scenery, double x) {
    return (float)(sin(1.6 * scenery->time - 0.5 * x) + 0.4 * sin(2.9 * scenery->time + 1.3 * x));
}

/* A stem that curves from upright to lean by `lean` at its tip, which it returns. */
static RpVec draw_stem(RpDrawList *list, RpVec foot, float height, float lean, float width, RpColor low, RpColor high) {
    RpVec points[6];
    for (int i = 0; i < RP_COUNT(points); i++) {
        float t = (float)i / 5;
        points[i] = (RpVec){foot.x + lean * t * t, foot.y + width - (height + width) * t};
    }
    rp_draw_trail(list, points, RP_COUNT(points), width, low, high);
    return points[5];
}

void rp_draw_toadstool(const RpScenery *scenery, RpVec foot, float metre, int64_t number, RpColor stem, float glow) {
    enum { POINTS = 13 };
    RpDrawList *list = scenery->list;
    float size = metre * (0.55f + 0.75f * rp_scatter(STALK_SIZE, number));
    float lean = rp_scatter(STALK_PLACE, number) - 0.5f + 0.03f * breeze(scenery, (double)number);
    RpColor light = glow_color(number);
    RpVec top =
        draw_stem(list, foot, 2.1f * size, lean * size, 0.17f * size, stem, rp_color_mix(stem, light, 0.45f * glow));
    RpRot tilt = {cosf(0.6f * lean), sinf(0.6f * lean)};
    rp_draw_soft_ellipse(list, (RpVec){top.x, top.y + 0.25f * size}, (RpVec){1.5f * size, size},
                         rp_fade(light, 0.3f * glow));
    rp_draw_ellipse(list, top, (RpVec){0.8f * size, 0.13f * size}, -0.6f * lean,
                    rp_color_mix(stem, light, 1.3f * glow));
    RpVec cap[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float turn = (float)RP_PI * (float)i / (POINTS - 1);
        cap[i] = rp_add_scaled(top, rp_rotate(tilt, (RpVec){0.88f * cosf(turn), -0.55f * sinf(turn)}), size);
    }
    rp_draw_polygon(list, cap, POINTS, rp_color_mix(stem, light, 0.16f * glow));
    for (int i = 0; i < 4; i++)
        rp_draw_circle(
            list, rp_add_scaled(top, rp_rotate(tilt, (RpVec){0.34f * (float)i - 0.5f, i % 2 ? -0.34f : -0.16f}), size),
            0.055f * size, rp_color_mix(stem, light, glow));
}

static RpColor ground_color(const RpScenery *scenery, double x, float *grassiness) {
    RpPixel pixel = rp_terrain_color(scenery->terrain, 0, x);
    *grassiness = rp_clamp((float)(pixel.green - pixel.red + 30) / 90, 0, 1);
    return RP_RGB((uint32_t)(pixel.red << 16 | pixel.green << 8 | pixel.blue));
}

static void draw_spores(const RpScenery *scenery, RpBox sight) {
    for (int64_t i = (int64_t)floor(sight.low.x) - 2; (double)i < sight.high.x + 2; i++) {
        float life = (float)fmod(scenery->time / 9 + rp_scatter(SPORE, i), 1);
        RpPoint at = rp_terrain_point(scenery->terrain, (double)i);
        at =
            (RpPoint){at.x + sin(0.6 * scenery->time + 2.3 * (double)i), at.y + life * (1 + 4 * rp_scatter(SPORE, -i))};
        RpVec spot = rp_camera_to_screen(scenery->camera, at);
        float radius = rp_camera_length(scenery->camera, 0.022f), shine = sinf((float)RP_PI * life);
        rp_draw_soft_ellipse(scenery->list, spot, (RpVec){6 * radius, 6 * radius},
                             rp_fade(glow_color(i), 0.3f * shine));
        rp_draw_circle(scenery->list, spot, radius, rp_fade(rp_lighten(glow_color(i), 0.5f), shine));
    }
}

void rp_draw_plants(const RpScenery *scenery) {
    float metre = (float)scenery->camera->zoom;
    if (metre < LEAST_ZOOM) return;
    RpBox sight = rp_camera_sight(scenery->camera);
    for (int64_t i = (int64_t)floor(2 * sight.low.x) - 2; (double)i < 2 * sight.high.x + 2; i++) {
        RpPoint root = rp_terrain_point(scenery->terrain, ((double)i + rp_scatter(STALK_PLACE, i)) / 2);
        float grassiness, chance = rp_scatter(STALK, i), height = 0.45f + 0.8f * rp_scatter(STALK_SIZE, i);
        RpColor stem = rp_scenery_lit(scenery, rp_darken(ground_color(scenery, root.x, &grassiness), 0.55f), root);
        RpVec foot = rp_camera_to_screen(scenery->camera, root);
        if (chance > 0.93f) rp_draw_toadstool(scenery, foot, 0.25f * metre, i, RP_RGB(0x3a3070), 1);
        if (chance > 0.3f * grassiness) continue;
        float lean = height * (0.12f * breeze(scenery, root.x) + rp_scatter(BLADE_LEAN, i) - 0.5f);
        RpVec tip = draw_stem(scenery->list, foot, height * metre, 0.6f * lean * metre, 0.03f * metre, stem, stem);
        rp_draw_soft_ellipse(scenery->list, tip, (RpVec){0.34f * metre, 0.34f * metre}, rp_fade(glow_color(i), 0.4f));
        rp_draw_circle(scenery->list, tip, 0.05f * metre, rp_lighten(glow_color(i), 0.45f));
    }
    draw_spores(scenery, sight);
}

void rp_draw_grass(const RpScenery *scenery) {
    float metre = (float)scenery->camera->zoom;
    if (metre < LEAST_ZOOM) return;
    RpBox sight = rp_camera_sight(scenery->camera);
    for (int64_t i = (int64_t)floor(BLADES_A_METRE * sight.low.x) - 2; (double)i < BLADES_A_METRE * sight.high.x + 2;
         i++) {
        RpPoint root = rp_terrain_point(scenery->terrain, ((double)i + rp_scatter(BLADE_LEAN, -i)) / BLADES_A_METRE);
        float grassiness, tall = rp_scatter(BLADE, i);
        RpColor color = rp_darken(ground_color(scenery, root.x, &grassiness), 0.45f - 0.4f * tall);
        float height = metre * grassiness * (0.08f + 0.2f * tall * tall);
        if (height < 2) continue;
        RpVec foot = rp_camera_to_screen(scenery->camera, root);
        float lean = height * (0.2f * breeze(scenery, root.x) + rp_scatter(BLADE_LEAN, i) - 0.5f),
              sunk = foot.y + 0.05f * metre;
        RpVec blade[] = {
            {foot.x - 0.035f * metre, sunk}, {foot.x + lean, foot.y - height}, {foot.x + 0.035f * metre, sunk}};
        rp_draw_polygon(scenery->list, blade, 3, rp_scenery_lit(scenery, color, root));
    }
}
