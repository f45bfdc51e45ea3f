#include "parts/beacon/beacon.h"
#include "render/world/brush.h"
#include "world/walls.h"

#define IRON RP_RGB(0x4a4478)

/* Metres from a part's place. */
static RpVec at(const RpBrush *brush, const RpFire *fire, float x, float y) {
    return rp_camera_to_screen(brush->camera, rp_moved(fire->position, (RpVec){x, y}));
}

/* In its own firelight, at a height above the bowl. */
static RpColor lit(const RpFire *fire, RpColor color, float y) {
    float near = fire->lit ? rp_max(1 - fabsf(y) / 6, 0) : 0;
    return rp_color_mix(color, RP_RGB(0xffa850), 0.42f * near * near);
}

static void draw_stand(const RpBrush *brush, const void *part) {
    const RpFire *fire = part;
    float height = ((const RpBeacon *)part)->height;
    RpDrawList *list = brush->list;
    if (!fire->lit)
        rp_draw_glow(list, at(brush, fire, 0, 0),
                     rp_camera_length(brush->camera, 1.3f + 0.15f * sinf(2.5f * brush->time)), RP_RGBA(0x58e6d8, 90));
    for (int leg = -1; leg <= 1; leg += 2) {
        RpVec points[9];
        float foot =
            rp_ground_height(brush->world->physics, rp_moved(fire->position, (RpVec){0.58f * (float)leg, -height}), 1) -
            height;
        for (int i = 0; i < RP_COUNT(points); i++) {
            float t = (float)i / 8, x = (float)leg * (0.1f + 0.85f * (t - 0.25f) * (t - 0.25f));
            points[i] = at(brush, fire, x, rp_mix(-0.25f, foot, t));
        }
        rp_draw_trail(list, points, RP_COUNT(points), rp_camera_length(brush->camera, 0.1f),
                      lit(fire, rp_lighten(IRON, 0.2f), 0), lit(fire, IRON, -2.5f));
    }
    for (int rung = 0; rung < 2; rung++) {
        float y = -height * (0.31f + 0.27f * (float)rung), half = 0.13f + 0.06f * (float)rung;
        rp_draw_capsule(list, at(brush, fire, -half, y), at(brush, fire, half, y),
                        rp_camera_length(brush->camera, 0.06f), lit(fire, IRON, y));
        rp_draw_circle(list, at(brush, fire, 0, y), rp_camera_length(brush->camera, 0.07f),
                       fire->lit ? RP_YELLOW : RP_RGB(0x58e6d8));
    }
}

static void draw_bowl(const RpBrush *brush, const void *part) {
    const RpFire *fire = part;
    rp_fire_art.front(brush, fire);
    enum { POINTS = 11 };
    RpVec points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float turn = (float)RP_PI * (float)i / (POINTS - 1);
        points[i] = at(brush, fire, 0.52f * cosf(turn), 0.06f - 0.38f * sinf(turn));
    }
    rp_draw_polygon_gradient(brush->list, points, POINTS, 0,
                             (RpGradient){at(brush, fire, 0, 0.06f), at(brush, fire, 0, -0.32f),
                                          lit(fire, rp_lighten(IRON, 0.2f), 0), rp_darken(IRON, 0.3f)});
    rp_draw_capsule(brush->list, points[0], points[POINTS - 1], rp_camera_length(brush->camera, 0.05f),
                    fire->lit ? RP_RGB(0xffd080) : RP_RGB(0x7ff0e0));
}

const RpPartArt rp_beacon_art = {draw_stand, draw_bowl, .depth = 2};
