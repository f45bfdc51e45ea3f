/* Flat fills and upright gradients only, which cost next to nothing even with no GPU. */
#include "render/world/scenery.h"

#define USUAL_ZOOM 36.0 /* on a viewport 720 units high */
#define RIDGE_STEP 16.0
#define RIDGE_CHUNK 64

typedef struct Light {
    RpColor zenith, horizon, sun, cloud, rock, meadow;
    RpVec sun_place; /* in parts of the viewport */
} Light;

static const Light lights[RP_DAYLIGHTS] = {
    [RP_NOON] = {RP_RGB(0x5db4ee),
                 RP_RGB(0xe2f4f4),
                 RP_RGB(0xfff3b8),
                 RP_RGB(0xffffff),
                 RP_RGB(0x7d9fd6),
                 RP_RGB(0x69b868),
                 {0.36f, 0.19f}},
    [RP_MORNING] = {RP_RGB(0x8aa9ee),
                    RP_RGB(0xffe9dc),
                    RP_RGB(0xfffbe6),
                    RP_RGB(0xfff5f4),
                    RP_RGB(0x9590d6),
                    RP_RGB(0x58b394),
                    {0.15f, 0.38f}},
    [RP_EVENING] = {RP_RGB(0x8683dc),
                    RP_RGB(0xffdcab),
                    RP_RGB(0xfff0b0),
                    RP_RGB(0xffd9c8),
                    RP_RGB(0xa66fa8),
                    RP_RGB(0x6fae6e),
                    {0.3f, 0.5f}},
};

RpSceneryLayer rp_scenery_layer(RpDrawList *list, const RpCamera *camera, float nearness) {
    RpRect view = camera->viewport;
    float size = rp_max(view.height / 720, view.width / 2560);
    float closeness = rp_clamp((float)(camera->zoom / (USUAL_ZOOM * size)), 0.5f, 2.5f);
    float ground = rp_clamp((rp_camera_to_screen(camera, (RpPoint){0, 0}).y - view.y) / view.height, 0.3f, 1.6f);
    RpSceneryLayer layer = {.list = list,
                            .view = view,
                            .middle = camera->center.x * USUAL_ZOOM * nearness,
                            .foot = view.y + view.height * rp_mix(0.85f, ground, rp_min(0.3f + nearness, 1)),
                            .scale = size * rp_mix(1, closeness, nearness)};
    layer.left = layer.middle - view.width / 2 / layer.scale;
    layer.right = layer.middle + view.width / 2 / layer.scale;
    return layer;
}

RpVec rp_scenery_place(const RpSceneryLayer *layer, double x, float y) {
    return (RpVec){rp_rect_center(layer->view).x + (float)(x - layer->middle) * layer->scale,
                   layer->foot - y * layer->scale};
}

void rp_draw_clouds(const RpSceneryLayer *layer, double drift, float height, RpColor color, uint64_t seed) {
    static const struct { float x, radius; } puffs[] = {{-48, 17}, {-20, 28}, {14, 36}, {48, 21}};
    const double spacing = 430;
    for (int64_t i = (int64_t)floor((layer->left - drift) / spacing) - 1;
         (double)i * spacing + drift < layer->right + 120; i++) {
        float size = layer->scale * (0.6f + 0.6f * rp_speckle(seed, 3 * i)), flip = i % 2 ? size : -size;
        RpVec base = rp_scenery_place(layer, ((double)i + 0.7 * rp_speckle(seed, 3 * i + 1)) * spacing + drift,
                                      height + 130 * rp_speckle(seed, 3 * i + 2));
        rp_draw_capsule(layer->list, (RpVec){base.x - 66 * size, base.y - 11 * size},
                        (RpVec){base.x + 66 * size, base.y - 11 * size}, 11 * size, color);
        for (int p = 0; p < RP_COUNT(puffs); p++)
            rp_draw_circle(layer->list, (RpVec){base.x + puffs[p].x * flip, base.y - puffs[p].radius * size},
                           puffs[p].radius * size, color);
    }
}

static void draw_mountains(const RpSceneryLayer *layer, const Light *light) {
    const double spacing = 210;
    for (int row = 0; row < 2; row++)
        for (int64_t i = (int64_t)floor(layer->left / spacing) - 2; (double)i * spacing < layer->right + 400; i++) {
            if ((i & 1) != row) continue;
            float height = (row ? 165.0f : 215.0f) + 80 * rp_speckle(5, i), unit = height * layer->scale;
            RpFrame peak = {rp_scenery_place(layer, ((double)i + 0.5 * rp_speckle(6, i)) * spacing, height), {unit, 0}};
            RpColor rock = rp_color_mix(light->rock, light->horizon, row ? 0.42f : 0.58f);
            RpColor snow = rp_color_mix(light->cloud, light->horizon, 0.3f);
            RpVec mountain[] = {peak.origin, rp_frame_at(peak, 1.25f, -1), rp_frame_at(peak, -1.25f, -1)};
            RpVec cap[] = {peak.origin,
                           rp_frame_at(peak, 0.27f, -0.216f),
                           rp_frame_at(peak, 0.12f, -0.18f),
                           rp_frame_at(peak, 0.02f, -0.26f),
                           rp_frame_at(peak, -0.09f, -0.18f),
                           rp_frame_at(peak, -0.27f, -0.216f)};
            RpVec shade[] = {peak.origin, mountain[1], rp_frame_at(peak, 0.3f, -1)};
            rp_draw_polygon(layer->list, mountain, 3, rock);
            rp_draw_polygon(layer->list, shade, 3, rp_color_mix(rock, light->rock, 0.22f));
            rp_draw_polygon(layer->list, cap, RP_COUNT(cap), snow);
        }
}

float rp_ridge_height(const RpRidge *ridge, double x) {
    double phase = ridge->height;
    return ridge->height + ridge->swell * (float)(0.65 * sin(x / 170 + phase) + 0.35 * sin(x / 83 + 2 * phase));
}

void rp_fill_ridge(const RpSceneryLayer *layer, const RpRidge *ridge, RpColor color) {
    float bottom = rp_max(layer->view.y + layer->view.height, layer->foot);
    int64_t first = (int64_t)floor(layer->left / RIDGE_STEP), last = (int64_t)ceil(layer->right / RIDGE_STEP);
    for (; first < last; first += RIDGE_CHUNK - 1) {
        RpVec points[RIDGE_CHUNK];
        int count = 0;
        for (; count < RIDGE_CHUNK && first + count <= last; count++) {
            double x = (double)(first + count) * RIDGE_STEP;
            points[count] = rp_scenery_place(layer, x, rp_ridge_height(ridge, x));
        }
        rp_draw_skyline(layer->list, points, count, bottom, color, color);
    }
}

static void draw_tree(RpDrawList *list, RpFrame tree, bool fir, RpColor leaves) {
    float size = rp_frame_unit(tree);
    rp_draw_line(list, rp_frame_at(tree, 0, -0.2f), rp_frame_at(tree, 0, 0.5f), 0.11f * size, rp_darken(leaves, 0.15f));
    for (int tier = 0; fir && tier < 3; tier++) {
        float y = 0.2f + 0.27f * (float)tier, half = 0.36f - 0.07f * (float)tier;
        RpVec boughs[] = {rp_frame_at(tree, -half, y), rp_frame_at(tree, half, y), rp_frame_at(tree, 0, y + 0.52f)};
        rp_draw_polygon(list, boughs, 3, rp_darken(leaves, 0.05f));
    }
    if (fir) return;
    rp_draw_capsule(list, rp_frame_at(tree, -0.14f, 0.52f), rp_frame_at(tree, 0.14f, 0.52f), 0.27f * size, leaves);
    rp_draw_circle(list, rp_frame_at(tree, 0, 0.76f), 0.29f * size, leaves);
    rp_draw_circle(list, rp_frame_at(tree, -0.08f, 0.8f), 0.15f * size, rp_lighten(leaves, 0.12f));
}

static void draw_ridge(const RpSceneryLayer *layer, const RpRidge *ridge, const Light *light) {
    RpColor color = rp_color_mix(light->meadow, light->horizon, ridge->haze);
    RpColor leaves = rp_color_mix(rp_darken(light->meadow, 0.12f), light->horizon, ridge->haze * 0.95f);
    double spacing = 1.1 * ridge->tree_size;
    bool wooded = layer->list->detail != RP_DETAIL_LOW || ridge->tree_size > 30;
    for (int64_t i = (int64_t)floor(layer->left / spacing) - 1; wooded && (double)(i - 1) * spacing < layer->right;
         i++) {
        uint64_t seed = (uint64_t)ridge->height;
        float chance = rp_speckle(seed, i);
        if (chance + rp_speckle(seed + 1, i >> 2) > 0.8f) continue;
        double x = ((double)i + chance) * spacing;
        RpFrame tree = {rp_scenery_place(layer, x, rp_ridge_height(ridge, x)),
                        {ridge->tree_size * layer->scale * (0.75f + chance), 0}};
        draw_tree(layer->list, tree, rp_speckle(seed + 2, i >> 1) < 0.45f, leaves);
    }
    rp_fill_ridge(layer, ridge, color);
}

void rp_draw_air(RpDrawList *list, RpRect view, RpColor zenith, RpColor horizon) {
    rp_draw_rect_gradient(list, rp_cut_top(&view, 0.72f * view.height, -1), zenith, horizon);
    rp_draw_rect(list, view, horizon);
}

void rp_draw_sun(RpDrawList *list, RpRect view, RpVec share, RpColor color) {
    RpVec sun = {view.x + view.width * share.x, view.y + view.height * share.y};
    for (int halo = 2; halo >= 0; halo--)
        rp_draw_circle(list, sun, view.height * (0.055f + 0.026f * (float)halo), rp_fade(color, halo ? 0.18f : 1));
}

void rp_draw_hillside(RpDrawList *list, const RpCamera *camera, RpDaylight daylight, double time) {
    static const RpRidge ridges[] = {
        {0.14f, 108, 26, 0.64f, 18}, {0.26f, 66, 24, 0.51f, 27}, {0.42f, 28, 15, 0.38f, 38}};
    const Light *light = &lights[daylight];
    RpRect view = camera->viewport;
    rp_draw_push_clip(list, view);
    rp_draw_air(list, view, light->zenith, light->horizon);
    rp_draw_sun(list, view, light->sun_place, light->sun);

    RpSceneryLayer far = rp_scenery_layer(list, camera, 0.05f), near = rp_scenery_layer(list, camera, 0.1f);
    rp_draw_clouds(&far, 3 * time + 200, 270,
                   rp_color_mix(light->cloud, rp_color_mix(light->zenith, light->horizon, 0.55f), 0.5f), 1);
    draw_mountains(&far, light);
    rp_draw_clouds(&near, 7 * time, 380, light->cloud, 2);
    for (int i = 0; i < RP_COUNT(ridges); i++) {
        RpSceneryLayer layer = rp_scenery_layer(list, camera, ridges[i].nearness);
        draw_ridge(&layer, &ridges[i], light);
    }
    rp_draw_pop_clip(list);
}

/* The sky of a world with no air. */

#define SKY_A_STAR 7000.0f /* square units */

void rp_draw_space(RpDrawList *list, RpRect sky) {
    rp_draw_rect_gradient(list, sky, RP_NIGHT, rp_color_mix(RP_NIGHT, RP_VIOLET, 0.3f));
    RpRandom random = {1};
    for (int i = 0; (float)i * SKY_A_STAR < sky.width * sky.height + 20 * SKY_A_STAR; i++) {
        RpVec at = {sky.x + rp_random_between(&random, 0, sky.width),
                    sky.y + rp_random_between(&random, 0, sky.height)};
        float brightness = rp_random_between(&random, 0.2f, 0.8f);
        rp_draw_circle(list, at, 0.6f + brightness, rp_fade(RP_PAPER, brightness));
    }
}
