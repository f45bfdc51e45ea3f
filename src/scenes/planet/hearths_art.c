/* What the planet's fires burn in: the campfire's logs, the beacons' stands and the vents' cones. */
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/planet/rules.h"
#include "scenes/planet/scenery.h"

#define IRON RP_RGB(0x4a4478)
#define ROCK RP_RGB(0x43386c)
#define VENT_HEIGHT 0.34f

/* Metres from a place in the world. */
typedef struct Site {
    const RpScenery *scenery;
    RpPoint origin;
} Site;

static RpVec at(Site site, float x, float y) {
    return rp_camera_to_screen(site.scenery->camera, rp_moved(site.origin, (RpVec){x, y}));
}
static float metres(Site site, float length) { return rp_camera_length(site.scenery->camera, length); }
static float ground(Site site, float x) {
    return rp_terrain_height(site.scenery->terrain, 0, site.origin.x + x) - (float)site.origin.y;
}
static RpColor lit(Site site, RpColor color, float x, float y) {
    return rp_color_mix(color, rp_scenery_lit(site.scenery, color, rp_moved(site.origin, (RpVec){x, y})), 0.5f);
}

static void draw_stand(Site site, bool burns) {
    RpDrawList *list = site.scenery->list;
    if (!burns)
        rp_draw_glow(list, at(site, 0, 0), metres(site, 1.3f + 0.15f * (float)sin(2.5 * site.scenery->time)),
                     RP_RGBA(0x58e6d8, 90));
    for (int leg = -1; leg <= 1; leg += 2) {
        RpVec points[9];
        for (int i = 0; i < RP_COUNT(points); i++) {
            float t = (float)i / 8, x = (float)leg * (0.1f + 0.85f * (t - 0.25f) * (t - 0.25f));
            points[i] = at(site, x, rp_mix(-0.25f, ground(site, 0.58f * (float)leg) - 0.1f, t));
        }
        rp_draw_trail(list, points, RP_COUNT(points), metres(site, 0.1f), lit(site, rp_lighten(IRON, 0.2f), 0, 0),
                      lit(site, IRON, 0, -2.5f));
    }
    for (int rung = 0; rung < 2; rung++) {
        float y = -0.85f - 0.75f * (float)rung, half = 0.13f + 0.06f * (float)rung;
        rp_draw_capsule(list, at(site, -half, y), at(site, half, y), metres(site, 0.06f), lit(site, IRON, 0, y));
        rp_draw_circle(list, at(site, 0, y), metres(site, 0.07f), burns ? RP_YELLOW : RP_RGB(0x58e6d8));
    }
}

static void draw_bowl(Site site, bool burns) {
    enum { POINTS = 11 };
    RpVec points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float turn = (float)RP_PI * (float)i / (POINTS - 1);
        points[i] = at(site, 0.52f * cosf(turn), 0.06f - 0.38f * sinf(turn));
    }
    rp_draw_polygon_gradient(site.scenery->list, points, POINTS, 0,
                             (RpGradient){at(site, 0, 0.06f), at(site, 0, -0.32f),
                                          lit(site, rp_lighten(IRON, 0.2f), 0, 0), rp_darken(IRON, 0.3f)});
    rp_draw_capsule(site.scenery->list, points[0], points[POINTS - 1], metres(site, 0.05f),
                    burns ? RP_RGB(0xffd080) : RP_RGB(0x7ff0e0));
}

/* A cone of rock with a molten throat, which runs down its cracks as the pressure grows. */
static void draw_vent(Site site, float pressure) {
    RpDrawList *list = site.scenery->list;
    float shiver = 0.025f * pressure * rp_shiver(list, (float)sin(55 * site.scenery->time));
    RpColor lava = rp_color_mix(RP_RGB(0xe0482c), RP_YELLOW, pressure);
    RpVec cone[] = {at(site, -0.95f, ground(site, -0.95f) - 0.12f), at(site, shiver - 0.38f, VENT_HEIGHT),
                    at(site, shiver + 0.38f, VENT_HEIGHT), at(site, 0.95f, ground(site, 0.95f) - 0.12f)};
    rp_draw_polygon_gradient(list, cone, 4, metres(site, 0.04f),
                             (RpGradient){at(site, 0, VENT_HEIGHT), at(site, 0, -0.2f), RP_RGB(0xa8708e), ROCK});
    for (int crack = -2; crack <= 2; crack++) {
        float x = 0.15f * (float)crack, run = (0.5f + 0.5f * pressure) * (0.22f + 0.2f * rp_speckle(2, crack));
        RpVec points[] = {at(site, shiver + x, VENT_HEIGHT), at(site, 1.5f * x + 0.03f, VENT_HEIGHT - run / 2),
                          at(site, 1.8f * x - 0.03f, VENT_HEIGHT - run)};
        rp_draw_trail(list, points, 3, metres(site, 0.06f), lava, rp_fade(lava, 0.2f));
    }
    RpVec mouth = at(site, shiver, VENT_HEIGHT + 0.02f);
    rp_draw_ellipse(list, mouth, (RpVec){metres(site, 0.43f), metres(site, 0.1f)}, 0, RP_RGB(0x3a2040));
    rp_draw_ellipse(list, mouth, (RpVec){metres(site, 0.34f), metres(site, 0.06f)}, 0, lava);
    rp_draw_glow(list, mouth, metres(site, 0.8f + 1.2f * pressure),
                 rp_fade(RP_RGB(0xff5a28), 0.25f + 0.45f * pressure));
    for (int wisp = 0; wisp < 4; wisp++) {
        float age = (float)fmod(0.35 * site.scenery->time + 0.25 * wisp, 1), size = metres(site, 0.25f + 0.4f * age);
        rp_draw_soft_ellipse(list, at(site, 0.15f * sinf(5 * age + (float)wisp), VENT_HEIGHT + 1.5f * age),
                             (RpVec){size, size}, rp_fade(RP_RGB(0xe8b8d0), 1.3f * age * (1 - age) * (1 - age)));
    }
}

static void draw_logs(Site site) {
    RpDrawList *list = site.scenery->list;
    for (int log = -1; log <= 1; log += 2) {
        RpVec low = at(site, 0.55f * (float)log, ground(site, 0.55f * (float)log) + 0.06f),
              high = at(site, -0.15f * (float)log, 0.26f);
        rp_draw_capsule(list, low, high, metres(site, 0.1f), RP_RGB(0xff8a30));
        low.y += metres(site, 0.025f), high.y += metres(site, 0.025f);
        rp_draw_capsule(list, low, high, metres(site, 0.09f), log < 0 ? RP_RGB(0x54261e) : RP_RGB(0x6e3522));
    }
    for (int stone = -3; stone <= 3; stone++) {
        float x = 0.27f * (float)stone, y = ground(site, x) + 0.02f, size = 0.8f + 0.4f * rp_speckle(1, stone);
        RpVec radii = {metres(site, 0.17f * size), metres(site, 0.11f * size)};
        rp_draw_ellipse(list, at(site, 0.97f * x, y + 0.025f), radii, 0, RP_RGB(0xf09a58));
        rp_draw_ellipse(list, at(site, x, y), radii, 0, lit(site, ROCK, x, -2));
    }
}

static Site site_of(const RpScenery *scenery, const RpPlay *play, int fire) {
    return (Site){scenery, rp_planet_fire(play, fire)->position};
}

void rp_draw_hearths(const RpScenery *scenery, const RpPlay *play) {
    for (int i = RP_FIRST_BEACON; i < RP_FIRST_VENT; i++)
        draw_stand(site_of(scenery, play, i), rp_planet_fire(play, i)->lit);
}

void rp_draw_hearth_fronts(const RpScenery *scenery, const RpPlay *play) {
    draw_logs(site_of(scenery, play, RP_CAMPFIRE));
    for (int i = RP_FIRST_BEACON; i < RP_FIRST_VENT; i++)
        draw_bowl(site_of(scenery, play, i), rp_planet_fire(play, i)->lit);
    for (int i = 0; i < RP_VENTS; i++) draw_vent(site_of(scenery, play, RP_FIRST_VENT + i), rp_vent_pressure(play, i));
}
