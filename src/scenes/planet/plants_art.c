#include "scenes/planet/scenery.h"

#define LEAST_ZOOM 14 /* below which plants are too small to show */
#define BLADES_A_METRE 9

enum { STALK = 40, STALK_PLACE, STALK_SIZE, BLADE, BLADE_LEAN, SPORE };

RpColor rp_scenery_lit(const RpScenery *scenery, RpColor color, RpPoint at) {
    float light = 0;
    for (int i = 0; i < scenery->lamp_count; i++) {
        float near = rp_max(1 - rp_distance(at, scenery->lamps[i].at) / scenery->lamps[i].reach, 0);
        light += near * near;
    }
    return rp_color_mix(color, RP_RGBA(0xffa850, rp_color_alpha(color)), rp_min(light, 0.85f));
}

static RpColor glow_color(int64_t number) {
    static const RpColor colors[] = {RP_RGB(0x5ff2d6), RP_RGB(0xff8ad8), RP_RGB(0x7fb8ff)};
    return colors[(int)(rp_speckle(STALK, number + 7) * 2.99f)];
}

static float breeze(const RpScenery *scenery, double x) {
    return (float)(sin(1.6 * scenery->time - 0.5 * x) + 0.4 * sin(2.9 * scenery->time + 1.3 * x));
}

/* A stem that curves from upright to lean by `lean` at its tip, which it returns. */
static RpVec draw_stem(RpDrawList *list, RpVec foot, float height, float lean, float width, RpColor low, RpColor high) {
    RpVec points[9];
    for (int i = 0; i < RP_COUNT(points); i++) {
        float t = (float)i / 8;
        points[i] = (RpVec){foot.x + lean * t * t, foot.y + width - (height + width) * t};
    }
    rp_draw_trail(list, points, RP_COUNT(points), width, low, high);
    return points[8];
}

/* A toadstool's cap, in whose frame the rim runs from -1 to 1 and y is up. */
typedef struct Cap {
    RpVec middle, across, up;
    RpColor dark, light;
    float glow;
} Cap;

static RpVec on_cap(const Cap *cap, float x, float y) {
    return rp_add_scaled(rp_add_scaled(cap->middle, cap->across, x), cap->up, y);
}

static void draw_tendrils(const RpScenery *scenery, const Cap *cap, int64_t number) {
    float size = rp_length(cap->across);
    for (int i = 0; i < 5; i++) {
        float length = size * (0.3f + 0.7f * rp_speckle(SPORE, 5 * number + i));
        RpVec root = on_cap(cap, 0.4f * (float)i - 0.8f, 0);
        RpVec ends[] = {root, {root.x + 0.06f * length * breeze(scenery, (double)(number + i)), root.y + length}};
        RpColor color = rp_fade(cap->light, cap->glow);
        rp_draw_trail(scenery->list, ends, 2, 0.016f * size, rp_fade(color, 0.2f), color);
        rp_draw_circle(scenery->list, ends[1], 0.035f * size, rp_lighten(color, 0.4f));
    }
}

static void draw_cap(RpDrawList *list, const Cap *cap, int64_t number) {
    enum { MOST_POINTS = 25 };
    float size = rp_length(cap->across);
    int count = size * list->scale > 40 ? MOST_POINTS : MOST_POINTS / 2;
    RpVec dome[MOST_POINTS];
    for (int i = 0; i < count; i++) {
        float turn = (float)RP_PI * (float)i / (float)(count - 1);
        dome[i] = on_cap(cap, cosf(turn), sinf(turn));
    }
    rp_draw_ellipse(list, cap->middle, (RpVec){0.98f * size, 0.16f * size}, atan2f(-cap->across.y, cap->across.x),
                    rp_color_mix(cap->dark, cap->light, 1.3f * cap->glow));
    rp_draw_polygon_gradient(list, dome, count, 0.03f * size,
                             (RpGradient){on_cap(cap, 0, -0.1f), on_cap(cap, 0, 1.1f), cap->dark,
                                          rp_color_mix(cap->dark, cap->light, 0.55f * cap->glow)});
    for (int i = 0; i < 6; i++) {
        float chance = rp_speckle(BLADE, 6 * number + i), x = 0.29f * (float)i - 0.72f;
        rp_draw_circle(list, on_cap(cap, x, (i % 2 ? 0.7f : 0.25f + 0.2f * chance) * sqrtf(1 - x * x)),
                       (0.03f + 0.05f * chance) * size, rp_color_mix(cap->dark, cap->light, 1.2f * cap->glow));
    }
}

void rp_draw_toadstool(const RpScenery *scenery, RpVec foot, float metre, int64_t number, RpColor stem, float glow) {
    RpDrawList *list = scenery->list;
    float size = metre * (0.55f + 0.75f * rp_speckle(STALK_SIZE, number)), bell = rp_speckle(BLADE_LEAN, number);
    float lean = rp_speckle(STALK_PLACE, number) - 0.5f + 0.03f * breeze(scenery, (double)number);
    RpColor light = glow_color(number);
    RpVec top = draw_stem(list, foot, (1.8f + 0.9f * bell) * size, lean * size, 0.15f * size, stem,
                          rp_color_mix(stem, light, 0.6f * glow));
    RpVec across = {cosf(0.6f * lean), sinf(0.6f * lean)};
    Cap cap = {top,
               rp_scale(across, (1 - 0.4f * bell) * size),
               rp_scale(rp_right(across), (0.4f + 0.3f * bell) * size),
               stem,
               light,
               glow};
    if (glow > 0.5f)
        rp_draw_soft_ellipse(list, (RpVec){top.x, top.y + 0.3f * size}, (RpVec){1.3f * size, 0.8f * size},
                             rp_fade(light, 0.35f * glow));
    if (size > 14) draw_tendrils(scenery, &cap, number);
    draw_cap(list, &cap, number);
}

static RpColor ground_color(const RpScenery *scenery, double x, float *grassiness) {
    RpPixel pixel = rp_terrain_color(scenery->terrain, 0, x);
    *grassiness = rp_clamp((float)(pixel.green - pixel.red + 30) / 90, 0, 1);
    return rp_land_color(scenery, 0, x);
}

/* Of the ground that is being planted. Only its left and right mean anything. */
static RpBox stretch_in_sight(const RpScenery *scenery) {
    RpBox sight = rp_camera_sight(scenery->camera);
    if (!scenery->is_backdrop) return sight;
    return (RpBox){{fmax(sight.low.x, scenery->turf[0].x), 0}, {fmin(sight.high.x, scenery->turf[1].x), 0}};
}

static bool has_soil(const RpScenery *scenery, double x) {
    return !scenery->is_backdrop || (x > scenery->turf[0].x && x < scenery->turf[1].x);
}

static void draw_spores(const RpScenery *scenery, RpBox sight) {
    for (int64_t i = (int64_t)floor(sight.low.x) - 2; (double)i < sight.high.x + 2; i++) {
        if (!has_soil(scenery, (double)i)) continue;
        float life = (float)fmod(scenery->time / 9 + rp_speckle(SPORE, i), 1);
        RpPoint at = rp_scenery_ground(scenery, (double)i);
        at =
            (RpPoint){at.x + sin(0.6 * scenery->time + 2.3 * (double)i), at.y + life * (1 + 4 * rp_speckle(SPORE, -i))};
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
    RpBox sight = stretch_in_sight(scenery);
    for (int64_t i = (int64_t)floor(2 * sight.low.x) - 2; (double)i < 2 * sight.high.x + 2; i++) {
        RpPoint root = rp_scenery_ground(scenery, ((double)i + rp_speckle(STALK_PLACE, i)) / 2);
        if (!has_soil(scenery, root.x)) continue;
        float grassiness, chance = rp_speckle(STALK, i), height = 0.45f + 0.8f * rp_speckle(STALK_SIZE, i);
        RpColor stem = rp_scenery_lit(scenery, rp_darken(ground_color(scenery, root.x, &grassiness), 0.55f), root);
        RpVec foot = rp_camera_to_screen(scenery->camera, root);
        if (chance > 0.93f) rp_draw_toadstool(scenery, foot, 0.25f * metre, i, RP_RGB(0x3a3070), 1);
        if (chance > 0.3f * grassiness) continue;
        float lean = height * (0.12f * breeze(scenery, root.x) + rp_speckle(BLADE_LEAN, i) - 0.5f);
        RpVec tip = draw_stem(scenery->list, foot, height * metre, 0.6f * lean * metre, 0.03f * metre, stem, stem);
        rp_draw_soft_ellipse(scenery->list, tip, (RpVec){0.34f * metre, 0.34f * metre}, rp_fade(glow_color(i), 0.4f));
        rp_draw_circle(scenery->list, tip, 0.05f * metre, rp_lighten(glow_color(i), 0.45f));
    }
    draw_spores(scenery, sight);
}

void rp_draw_grass(const RpScenery *scenery) {
    float metre = (float)scenery->camera->zoom;
    if (metre < LEAST_ZOOM) return;
    RpBox sight = stretch_in_sight(scenery);
    for (int64_t i = (int64_t)floor(BLADES_A_METRE * sight.low.x) - 2; (double)i < BLADES_A_METRE * sight.high.x + 2;
         i++) {
        RpPoint root = rp_scenery_ground(scenery, ((double)i + rp_speckle(BLADE_LEAN, -i)) / BLADES_A_METRE);
        if (!has_soil(scenery, root.x)) continue;
        float grassiness, tall = rp_speckle(BLADE, i);
        RpColor color = rp_darken(ground_color(scenery, root.x, &grassiness), 0.45f - 0.4f * tall);
        float height = metre * grassiness * (0.08f + 0.2f * tall * tall);
        if (height < 2) continue;
        RpVec foot = rp_camera_to_screen(scenery->camera, root);
        float lean = height * (0.2f * breeze(scenery, root.x) + rp_speckle(BLADE_LEAN, i) - 0.5f),
              sunk = foot.y + 0.05f * metre;
        RpVec blade[] = {
            {foot.x - 0.035f * metre, sunk}, {foot.x + lean, foot.y - height}, {foot.x + 0.035f * metre, sunk}};
        rp_draw_polygon(scenery->list, blade, 3, rp_scenery_lit(scenery, color, root));
    }
}

static void draw_frond(const RpScenery *scenery, RpVec foot, float length, float angle, int64_t number) {
    enum { LEAVES = 15 };
    RpColor color = RP_RGB(0x140d2e);
    float curl = 0.19f * angle + 0.012f * breeze(scenery, (double)number);
    for (int i = 0; i < LEAVES; i++) {
        RpVec step = rp_scale((RpVec){sinf(angle), -cosf(angle)}, length / LEAVES), next = rp_add(foot, step);
        float spread = 2.4f * sinf(0.7f + 2.3f * (float)i / LEAVES);
        for (int side = -1; side <= 1; side += 2) {
            RpVec leaf[] = {rp_lerp(foot, next, -0.15f),
                            rp_add_scaled(rp_add(next, step), rp_left(step), (float)side * spread), next};
            rp_draw_polygon(scenery->list, leaf, 3, color);
        }
        foot = next;
        angle += curl;
    }
    rp_draw_circle(scenery->list, foot, 0.014f * length, glow_color(number));
}

/* Between us and the path, so they slide by faster than it does. */
void rp_draw_ferns(const RpScenery *scenery) {
    const double spacing = 0.85, parallax = 1.5; /* in heights of the screen */
    RpRect area = scenery->camera->viewport;
    double shift = parallax * scenery->camera->center.x * scenery->camera->zoom / area.height;
    double half = area.width / area.height / 2 + 0.3;
    for (int64_t i = (int64_t)floor((shift - half) / spacing); (double)i * spacing < shift + half; i++) {
        float along = (float)(((double)i + 0.6 * rp_speckle(STALK_PLACE, i)) * spacing - shift);
        RpVec foot = {rp_rect_center(area).x + along * area.height, area.y + 1.01f * area.height};
        /* They sink with the land, so as never to hide a vent. */
        RpPoint path = rp_terrain_point(scenery->terrain, rp_camera_to_world(scenery->camera, foot).x);
        foot.y = rp_max(foot.y, rp_camera_to_screen(scenery->camera, path).y + 0.25f * area.height);
        for (int frond = -2; frond <= 2; frond++)
            draw_frond(scenery, foot, area.height * (0.14f + 0.08f * rp_speckle(STALK_SIZE, 5 * i + frond)),
                       0.27f * (float)frond + 0.08f, 5 * i + frond);
    }
}
