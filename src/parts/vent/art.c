#include "parts/vent/vent.h"
#include "render/world/brush.h"
#include "world/walls.h"

#define ROCK RP_RGB(0x43386c)
#define VENT_HEIGHT 0.34f

/* Metres from a part's place. */
static RpVec at(const RpBrush *brush, const RpFire *fire, float x, float y) {
    return rp_camera_to_screen(brush->camera, rp_moved(fire->position, (RpVec){x, y}));
}

static float ground(const RpBrush *brush, const RpFire *fire, float x) {
    return rp_ground_height(brush->world->physics, rp_moved(fire->position, (RpVec){x, 0}), 1.5f);
}

/* A cone of rock with a molten throat, which runs down its cracks as the pressure grows. */
static void draw_vent(const RpBrush *brush, const void *part) {
    const RpFire *fire = part;
    float pressure = rp_vent_pressure(part);
    rp_fire_art.front(brush, fire);
    RpDrawList *list = brush->list;
    float shiver = 0.025f * pressure * rp_jitter(list, sinf(55 * brush->time));
    RpColor lava = rp_color_mix(RP_RGB(0xe0482c), RP_YELLOW, pressure);
    RpVec cone[] = {at(brush, fire, -0.95f, ground(brush, fire, -0.95f) - 0.12f),
                    at(brush, fire, shiver - 0.38f, VENT_HEIGHT), at(brush, fire, shiver + 0.38f, VENT_HEIGHT),
                    at(brush, fire, 0.95f, ground(brush, fire, 0.95f) - 0.12f)};
    rp_draw_polygon_gradient(
        list, cone, 4, rp_camera_length(brush->camera, 0.04f),
        (RpGradient){at(brush, fire, 0, VENT_HEIGHT), at(brush, fire, 0, -0.2f), RP_RGB(0xa8708e), ROCK});
    for (int crack = -2; crack <= 2; crack++) {
        float x = 0.15f * (float)crack, run = (0.5f + 0.5f * pressure) * (0.22f + 0.2f * rp_speckle(2, crack));
        RpVec points[] = {at(brush, fire, shiver + x, VENT_HEIGHT),
                          at(brush, fire, 1.5f * x + 0.03f, VENT_HEIGHT - run / 2),
                          at(brush, fire, 1.8f * x - 0.03f, VENT_HEIGHT - run)};
        rp_draw_trail(list, points, 3, rp_camera_length(brush->camera, 0.06f), lava, rp_fade(lava, 0.2f));
    }
    RpVec mouth = at(brush, fire, shiver, VENT_HEIGHT + 0.02f);
    rp_draw_ellipse(list, mouth, (RpVec){rp_camera_length(brush->camera, 0.43f), rp_camera_length(brush->camera, 0.1f)},
                    0, RP_RGB(0x3a2040));
    rp_draw_ellipse(list, mouth,
                    (RpVec){rp_camera_length(brush->camera, 0.34f), rp_camera_length(brush->camera, 0.06f)}, 0, lava);
    rp_draw_glow(list, mouth, rp_camera_length(brush->camera, 0.8f + 1.2f * pressure),
                 rp_fade(RP_RGB(0xff5a28), 0.25f + 0.45f * pressure));
    for (int wisp = 0; wisp < 4; wisp++) {
        float age = fmodf(0.35f * brush->time + 0.25f * (float)wisp, 1),
              size = rp_camera_length(brush->camera, 0.25f + 0.4f * age);
        rp_draw_soft_ellipse(list, at(brush, fire, 0.15f * sinf(5 * age + (float)wisp), VENT_HEIGHT + 1.5f * age),
                             (RpVec){size, size}, rp_fade(RP_RGB(0xe8b8d0), 1.3f * age * (1 - age) * (1 - age)));
    }
}

const RpPartArt rp_vent_art = {.front = draw_vent, .depth = 2};
