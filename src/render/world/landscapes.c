/* The backdrops other than the hillside: a canyon, a coast, a volcano and the Moon. */
#include "render/world/scenery.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares a name */
#define EACH_IN_SIGHT(i, layer, spacing)                                                                               \
    for (int64_t i = (int64_t)floor((layer)->left / (spacing)) - 2; (double)(i - 2) * (spacing) < (layer)->right; i++)
/* NOLINTEND(bugprone-macro-parentheses) */

static RpFrame frame_on(const RpSceneryLayer *layer, double x, float y, float size) {
    return (RpFrame){rp_scenery_place(layer, x, y), {size * layer->scale, 0}};
}

static void fill(RpDrawList *list, RpFrame frame, const RpVec *outline, int count, RpColor color) {
    RpVec points[8];
    for (int i = 0; i < count; i++) points[i] = rp_frame_point(frame, outline[i]);
    rp_draw_polygon(list, points, count, color);
}
#define FILL(list, frame, color, ...)                                                                                  \
    fill(list, frame, (const RpVec[]){__VA_ARGS__}, RP_COUNT(((const RpVec[]){__VA_ARGS__})), color)

static void stroke(RpDrawList *list, RpFrame frame, RpVec from, RpVec to, float radius, RpColor color) {
    rp_draw_capsule(list, rp_frame_point(frame, from), rp_frame_point(frame, to), radius * rp_frame_unit(frame), color);
}

typedef void Ornament(RpDrawList *list, RpFrame frame, RpColor color, float chance, float time);

/* A ridge with something standing on it here and there. */
static void draw_ridge_with(RpDrawList *list, const RpCamera *camera, RpRidge ridge, RpColor color, Ornament *draw,
                            double time) {
    RpSceneryLayer layer = rp_scenery_layer(list, camera, ridge.nearness);
    double spacing = 3.2 * ridge.tree_size;
    EACH_IN_SIGHT(i, &layer, spacing) {
        float chance = rp_speckle((uint64_t)ridge.height, i), size = ridge.tree_size * (0.7f + chance);
        double x = ((double)i + chance) * spacing;
        if (chance < 0.6f)
            draw(list, frame_on(&layer, x, rp_ridge_height(&ridge, x), size), color, chance / 0.6f,
                 (float)fmod(time, 3600));
    }
    rp_fill_ridge(&layer, &ridge, color);
}

/* The canyon. */

static void draw_mesas(const RpSceneryLayer *layer, RpColor rock, float tallest, uint64_t seed) {
    RpColor band = rp_lighten(rock, 0.16f), shade = rp_darken(rock, 0.07f);
    EACH_IN_SIGHT(i, layer, 330.0) {
        RpFrame frame = frame_on(layer, ((double)i + 0.5 * rp_speckle(seed, 3 * i)) * 330, 0,
                                 tallest * (0.65f + 0.35f * rp_speckle(seed, 3 * i + 1)));
        float half = 0.08f + 0.34f * rp_speckle(seed, 3 * i + 2), foot = half + 0.06f;
        FILL(layer->list, frame, rock, {-foot - 0.55f, 0}, {-foot, 0.56f}, {foot, 0.56f}, {foot + 0.55f, 0});
        FILL(layer->list, frame, rock, {-foot, 0.55f}, {-half, 0.97f}, {0.03f - half, 1}, {half - 0.03f, 1},
             {half, 0.97f}, {foot, 0.55f});
        FILL(layer->list, frame, shade, {half * 0.45f, 1}, {half - 0.03f, 1}, {half, 0.97f}, {foot, 0.55f},
             {half * 0.6f, 0.55f});
        FILL(layer->list, frame, shade, {half * 0.6f, 0.555f}, {foot, 0.555f}, {foot + 0.55f, 0}, {foot, 0});
        for (int row = 0; row < 2; row++) {
            float y = 0.66f + 0.18f * (float)row;
            stroke(layer->list, frame, (RpVec){-half, y}, (RpVec){half * (0.3f - 0.4f * (float)row), y}, 0.012f, band);
        }
    }
}

static void draw_cactus(RpDrawList *list, RpFrame frame, RpColor ground, float chance, float time) {
    (void)time;
    RpColor color = rp_color_mix(ground, RP_RGB(0x5f9468), 0.55f);
    stroke(list, frame, (RpVec){0, -0.2f}, (RpVec){0, 1}, 0.11f, color);
    for (int side = -1; side <= 1; side += 2) {
        RpVec elbow = {0.28f * (float)side, 0.45f + 0.2f * (chance - 0.5f) * (float)side};
        stroke(list, frame, (RpVec){0, elbow.y}, elbow, 0.075f, color);
        stroke(list, frame, elbow, (RpVec){elbow.x, elbow.y + 0.28f}, 0.075f, color);
    }
}

/* Wisps that cross the view with the wind, so that its way and strength can be seen. */
static void draw_gusts(RpDrawList *list, RpRect view, float wind, double time) {
    for (int i = 0; wind != 0 && i < 14; i++) {
        double along = rp_speckle(21, i) + time * wind * (0.016 + 0.012 * rp_speckle(22, i));
        float head = 1.4f * (float)(along - floor(along)) - 0.2f;
        RpVec points[10];
        for (int n = 0; n < RP_COUNT(points); n++) {
            float x = head - 0.0011f * rp_clamp(wind, -18, 18) * (float)n;
            float y = 0.08f + 0.66f * rp_speckle(23, i) + 0.012f * sinf(14 * x + (float)i);
            points[n] = (RpVec){view.x + x * view.width, view.y + y * view.height};
        }
        rp_draw_trail(list, points, RP_COUNT(points), view.height / 260, rp_fade(RP_WHITE, 0.7f), rp_fade(RP_WHITE, 0));
    }
}

static void draw_canyon(RpDrawList *list, const RpCamera *camera, float wind, double time) {
    const RpColor horizon = RP_RGB(0xffe9c2), rock = RP_RGB(0xd9805a);
    rp_draw_air(list, camera->viewport, RP_RGB(0x4fb6d6), horizon);
    rp_draw_sun(list, camera->viewport, (RpVec){0.42f, 0.26f}, RP_RGB(0xfffbe0));
    RpSceneryLayer far = rp_scenery_layer(list, camera, 0.05f), near = rp_scenery_layer(list, camera, 0.13f);
    rp_draw_clouds(&far, (2 + 3 * wind) * time, 370, RP_RGB(0xf4f6e8), 7);
    draw_mesas(&far, rp_color_mix(rock, horizon, 0.66f), 300, 11);
    draw_mesas(&near, rp_color_mix(rock, horizon, 0.45f), 235, 12);
    draw_ridge_with(list, camera, (RpRidge){0.26f, 62, 14, .tree_size = 26}, RP_RGB(0xf3cf9d), draw_cactus, time);
    draw_ridge_with(list, camera, (RpRidge){0.42f, 25, 12, .tree_size = 42}, RP_RGB(0xebb981), draw_cactus, time);
    draw_gusts(list, camera->viewport, wind, time);
}

/* The coast. */

static void draw_palm(RpDrawList *list, RpFrame frame, RpColor color, float time) {
    RpVec crown = {0.2f + 0.02f * sinf(time), 1};
    stroke(list, frame, (RpVec){0, -0.1f}, (RpVec){0.05f, 0.5f}, 0.045f, color);
    stroke(list, frame, (RpVec){0.05f, 0.5f}, crown, 0.035f, color);
    for (int i = 0; i < 5; i++) {
        float angle = -0.45f + 1.01f * (float)i;
        rp_draw_ellipse(list, rp_frame_at(frame, crown.x + 0.24f * cosf(angle), crown.y + 0.2f * sinf(angle)),
                        rp_scale((RpVec){0.27f, 0.07f}, rp_frame_unit(frame)), angle, color);
    }
}

static void draw_lighthouse(RpDrawList *list, RpFrame frame) {
    FILL(list, frame, RP_RGB(0xf3f7f2), {-0.17f, -0.1f}, {-0.1f, 1}, {0.1f, 1}, {0.17f, -0.1f});
    FILL(list, frame, RP_RGB(0xe79a94), {-0.145f, 0.3f}, {-0.13f, 0.55f}, {0.13f, 0.55f}, {0.145f, 0.3f});
    FILL(list, frame, RP_RGB(0xffeeb0), {-0.08f, 1}, {-0.08f, 1.14f}, {0.08f, 1.14f}, {0.08f, 1});
    FILL(list, frame, RP_RGB(0xe79a94), {-0.14f, 1.14f}, {0, 1.3f}, {0.14f, 1.14f});
}

static void draw_coast(RpDrawList *list, const RpCamera *camera, double time) {
    const RpColor horizon = RP_RGB(0xe4fbf3), isle = RP_RGB(0x86c9ac), sea = RP_RGB(0x9fe0dc);
    const float sea_level = 135;
    float clock = (float)fmod(time, 3600);
    rp_draw_air(list, camera->viewport, RP_RGB(0x3fa5ec), horizon);
    rp_draw_sun(list, camera->viewport, (RpVec){0.3f, 0.22f}, RP_RGB(0xfffbd0));
    RpSceneryLayer far = rp_scenery_layer(list, camera, 0.06f);
    rp_draw_clouds(&far, 2 * time, 120, RP_RGB(0xf6fffb), 8);
    rp_draw_clouds(&far, 5 * time + 150, 390, RP_WHITE, 9);
    EACH_IN_SIGHT(i, &far, 420.0) {
        RpFrame frame = frame_on(&far, ((double)i + 0.5 * rp_speckle(31, i)) * 420, sea_level, 46);
        float unit = rp_frame_unit(frame);
        if (i % 3 == 0) draw_lighthouse(list, (RpFrame){rp_frame_at(frame, 0.2f, 0.6f), rp_scale(frame.axis, 1.3f)});
        for (int n = 0; i % 3 && n < 2; n++)
            draw_palm(list, (RpFrame){rp_frame_at(frame, (float)n - 0.7f, 0.55f), frame.axis}, rp_darken(isle, 0.05f),
                      clock + (float)n);
        rp_draw_ellipse(list, rp_frame_at(frame, 1.1f, 0), (RpVec){1.6f * unit, 0.4f * unit}, 0,
                        rp_lighten(isle, 0.3f));
        rp_draw_ellipse(list, frame.origin, (RpVec){1.7f * unit, 0.7f * unit}, 0, isle);
    }
    rp_fill_ridge(&far, &(RpRidge){.height = sea_level}, sea);
    for (int row = 0; row < 4; row++) {
        RpSceneryLayer layer = rp_scenery_layer(list, camera, 0.1f + 0.08f * (float)row);
        float y = sea_level - 22 - 29 * (float)row, sway = sinf(0.9f * clock + 2 * (float)row);
        RpRidge swell = {.height = y + 1.5f * sway, .swell = 1.5f + (float)row};
        rp_fill_ridge(&layer, &swell, rp_color_mix(sea, RP_RGB(0x7fd2d8), 0.25f * (float)(row + 1)));
        EACH_IN_SIGHT(i, &layer, 150.0) {
            RpFrame crest = frame_on(&layer, ((double)i + rp_speckle(32 + (uint64_t)row, i)) * 150 + 8 * sway, y - 12,
                                     9 + 4 * (float)row);
            stroke(list, crest, (RpVec){-1, 0}, (RpVec){1, 0}, 0.09f, rp_fade(RP_WHITE, 0.55f));
        }
    }
}

/* The volcano. */

static void draw_cone(RpDrawList *list, RpFrame frame, RpColor rock, bool erupts, float time) {
    const RpColor lava = RP_RGB(0xff9a45);
    for (int i = 0; erupts && i < 7; i++) {
        float age = fmodf(0.03f * time + (float)i / 7, 1);
        rp_draw_circle(list, rp_frame_at(frame, 0.7f * age * age + 0.04f * sinf(9 * age), 0.98f + 0.8f * age),
                       rp_frame_unit(frame) * (0.1f + 0.2f * age), rp_fade(RP_RGB(0x6a4468), 0.55f * (1 - age)));
    }
    if (erupts) rp_draw_glow(list, rp_frame_at(frame, 0, 1), 0.5f * rp_frame_unit(frame), rp_fade(lava, 0.45f));
    FILL(list, frame, rock, {-1.35f, 0}, {-0.5f, 0.56f}, {0.5f, 0.56f}, {1.35f, 0});
    FILL(list, frame, rock, {-0.51f, 0.55f}, {-0.16f, 1}, {0.16f, 1}, {0.51f, 0.55f});
    FILL(list, frame, rp_darken(rock, 0.1f), {0.06f, 1}, {0.16f, 1}, {0.51f, 0.55f}, {0.19f, 0.55f});
    FILL(list, frame, rp_darken(rock, 0.1f), {0.19f, 0.555f}, {0.51f, 0.555f}, {1.35f, 0}, {0.45f, 0});
    if (!erupts) return;
    static const RpVec flows[][2] = {{{-0.14f, 0.995f}, {0.14f, 0.995f}},
                                     {{-0.05f, 0.99f}, {-0.11f, 0.82f}},
                                     {{-0.11f, 0.82f}, {-0.06f, 0.68f}},
                                     {{-0.06f, 0.68f}, {-0.2f, 0.45f}},
                                     {{0.07f, 0.99f}, {0.15f, 0.8f}}};
    for (int i = 0; i < RP_COUNT(flows); i++)
        stroke(list, frame, flows[i][0], flows[i][1], 0.012f, rp_color_mix(lava, rock, 0.25f));
}

static void draw_works(RpDrawList *list, RpFrame frame, RpColor color, float chance, float time) {
    rp_fill_block(list, frame, (RpVec){-0.7f, -0.4f}, (RpVec){0.6f, 0.4f}, 0, color);
    FILL(list, frame, color, {-0.7f, 0.39f}, {-0.25f, 0.65f}, {-0.25f, 0.39f});
    FILL(list, frame, color, {-0.25f, 0.39f}, {0.2f, 0.65f}, {0.2f, 0.39f});
    FILL(list, frame, color, {0.3f, 0.39f}, {0.35f, 1.1f + chance / 2}, {0.5f, 1.1f + chance / 2}, {0.55f, 0.39f});
    for (int i = 0; i < 3; i++) {
        float x = 0.32f * (float)i - 0.52f, glow = 0.5f + 0.12f * sinf(time + 5 * chance + (float)i);
        rp_fill_block(list, frame, (RpVec){x, 0.15f}, (RpVec){x + 0.14f, 0.3f}, 0, rp_fade(RP_ORANGE, glow));
    }
}

static void draw_volcano(RpDrawList *list, const RpCamera *camera, double time) {
    RpRect view = camera->viewport;
    rp_draw_air(list, view, RP_RGB(0x35265c), RP_RGB(0xf08a5d));
    RpSceneryLayer far = rp_scenery_layer(list, camera, 0.05f);
    rp_draw_clouds(&far, 3 * time, 400, RP_RGB(0x5c3a6a), 4);
    EACH_IN_SIGHT(i, &far, 470.0) {
        bool erupts = i % 2 == 0;
        draw_cone(list, frame_on(&far, (double)i * 470 - 190, 0, erupts ? 340 : 230),
                  erupts ? RP_RGB(0x8a4a68) : RP_RGB(0xa85a68), erupts, (float)fmod(time, 1000));
    }
    draw_ridge_with(list, camera, (RpRidge){0.2f, 84, 20, .tree_size = 44}, RP_RGB(0x7c4266), draw_works, time);
    draw_ridge_with(list, camera, (RpRidge){0.4f, 30, 14, .tree_size = 62}, RP_RGB(0x683a60), draw_works, time);
    for (int i = 0; i < 26; i++) {
        float age = (float)fmod(rp_speckle(41, i) + time * (0.04 + 0.05 * rp_speckle(42, i)), 1);
        RpVec at = {view.x + view.width * (rp_speckle(43, i) + 0.02f * sinf(9 * age + (float)i)),
                    view.y + view.height * (0.9f - 0.8f * age)};
        rp_draw_circle(list, at, view.height / 400, rp_fade(RP_YELLOW, 0.8f * (1 - age)));
    }
}

/* The Moon. */

static void draw_outpost(RpDrawList *list, RpFrame frame, RpColor ground, float chance, float time) {
    RpColor color = rp_lighten(ground, 0.1f);
    if (chance < 0.55f) {
        FILL(list, frame, ground, {-0.7f, -0.3f}, {-0.3f, 0.35f}, {0, 0.2f + chance}, {0.35f, 0.25f}, {0.8f, -0.3f});
        return;
    }
    stroke(list, frame, (RpVec){0.75f, -0.3f}, (RpVec){0.75f, 0.95f}, 0.025f, color);
    rp_draw_circle(list, rp_frame_at(frame, 0.75f, 1), 0.06f * rp_frame_unit(frame),
                   rp_fade(RP_PINK, 0.55f + 0.3f * sinf(1.5f * time + 40 * chance)));
    rp_draw_circle(list, rp_frame_at(frame, 0, -0.05f), 0.55f * rp_frame_unit(frame), color);
    stroke(list, frame, (RpVec){-0.22f, 0.24f}, (RpVec){0.22f, 0.24f}, 0.05f, rp_fade(RP_SKY, 0.6f));
}

static void draw_moon(RpDrawList *list, const RpCamera *camera, double time) {
    static const struct {
        RpVec at, radii;
    } lands[] = {{{-0.35f, 0.35f}, {0.36f, 0.26f}},
                 {{-0.15f, 0.02f}, {0.17f, 0.22f}},
                 {{0, -0.4f}, {0.22f, 0.33f}},
                 {{0.52f, 0.25f}, {0.24f, 0.36f}}};
    RpRect view = camera->viewport;
    rp_draw_space(list, view);
    float radius = 0.065f * view.height;
    RpFrame earth = {{view.x + 0.62f * view.width, view.y + 0.13f * view.height}, {radius, 0}};
    rp_draw_glow(list, earth.origin, 1.9f * radius, rp_fade(RP_BLUE, 0.4f));
    rp_draw_circle(list, earth.origin, radius, RP_RGB(0x4683d1));
    for (int i = 0; i < RP_COUNT(lands); i++)
        rp_draw_ellipse(list, rp_frame_point(earth, lands[i].at), rp_scale(lands[i].radii, radius), 0.4f,
                        RP_RGB(0x62ad78));
    stroke(list, earth, (RpVec){-0.25f, 0.72f}, (RpVec){0.3f, 0.72f}, 0.07f, rp_fade(RP_WHITE, 0.8f));
    stroke(list, earth, (RpVec){-0.72f, -0.25f}, (RpVec){-0.3f, -0.25f}, 0.07f, rp_fade(RP_WHITE, 0.8f));
    stroke(list, earth, (RpVec){0.2f, -0.2f}, (RpVec){0.7f, -0.2f}, 0.06f, rp_fade(RP_WHITE, 0.8f));
    draw_ridge_with(list, camera, (RpRidge){0.12f, 135, 40, .tree_size = 34}, RP_RGB(0x403764), draw_outpost, time);
    draw_ridge_with(list, camera, (RpRidge){0.26f, 77, 24, .tree_size = 44}, RP_RGB(0x4b4370), draw_outpost, time);
    draw_ridge_with(list, camera, (RpRidge){0.42f, 27, 14, .tree_size = 56}, RP_RGB(0x58507c), draw_outpost, time);
}

void rp_draw_landscape(RpDrawList *list, const RpCamera *camera, const RpWorld *world, RpDaylight daylight,
                       double time) {
    rp_draw_push_clip(list, camera->viewport);
    switch (world->level.sky) {
    case RP_SKY_DAY: rp_draw_hillside(list, camera, daylight, time); break;
    case RP_SKY_SPACE: rp_draw_space(list, camera->viewport); break;
    case RP_SKY_CANYON: draw_canyon(list, camera, rp_physics_settings(world->physics)->wind.x, time); break;
    case RP_SKY_COAST: draw_coast(list, camera, time); break;
    case RP_SKY_VOLCANO: draw_volcano(list, camera, time); break;
    case RP_SKY_MOON: draw_moon(list, camera, time); break;
    }
    rp_draw_pop_clip(list);
}
