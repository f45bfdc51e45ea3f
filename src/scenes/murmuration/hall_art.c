/* A hall of tall glass arches, and the sun going down outside it over a lake and woods. */
#include "base/trig.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/view.h"

#define SKY_BANDS 24
#define RIDGE_POINTS 65
#define BELTS 4  /* of trees */
#define TREES 44 /* to a belt */
#define FOLIAGE RP_RGB(0x4a3a74)

#define BAYS 6 /* of a wall */
#define TILES 12
#define ARCH_PIECES 7 /* of a half */
#define FRAME RP_RGB(0x3f2c60)
#define STONE RP_RGB(0x5b4573)
#define FLOOR RP_RGB(0xb98493)

/* By the sine of the height above the horizon. */
static RpColor sky_color(float height) {
    static const struct {
        float height;
        RpColor color;
    } stops[] = {{-1, RP_RGB(0x66548e)},    {-0.2f, RP_RGB(0x856296)}, {-0.01f, RP_RGB(0xab7394)},
                 {0.01f, RP_RGB(0xffd591)}, {0.12f, RP_RGB(0xfdb98c)}, {0.27f, RP_RGB(0xeb9fa6)},
                 {0.48f, RP_RGB(0xab8cc4)}, {1, RP_RGB(0x555aa0)}};
    int i = 1;
    while (i < RP_COUNT(stops) - 1 && stops[i].height < height) i++;
    return rp_color_mix(stops[i - 1].color, stops[i].color,
                        (height - stops[i - 1].height) / (stops[i].height - stops[i - 1].height));
}

static RpVec3 way_through(const RpCamera3 *camera, RpVec at) {
    RpVec3 way = rp_vec3_between(camera->eye, rp_camera3_unproject(camera, at, 1));
    return rp_vec3_scale(way, 1 / rp_vec3_length(way));
}

/* Bands of the sky from `top` to `bottom`, which lie on one side of the horizon. */
static void draw_bands(const RpCamera3 *camera, float top, float bottom, float side) {
    float height = ceilf(camera->viewport.height / SKY_BANDS);
    for (int band = 0; top + height * (float)band < bottom; band++) {
        float from = top + height * (float)band, to = rp_min(from + height, bottom);
        float upper = side * way_through(camera, (RpVec){camera->center.x, from}).y,
              lower = side * way_through(camera, (RpVec){camera->center.x, to}).y;
        rp_draw_rect_gradient(camera->list, (RpRect){camera->viewport.x, from, camera->viewport.width, to - from},
                              sky_color(side * rp_max(upper, 0.01f)), sky_color(side * rp_max(lower, 0.01f)));
    }
}

static void draw_clouds(const RpCamera3 *camera) {
    RpRandom random = {11};
    for (int i = 0; camera->list->detail != RP_DETAIL_LOW && i < 26; i++) {
        float bearing = rp_random_between(&random, 0, 6.28f), height = rp_random_between(&random, 0.09f, 0.42f);
        float width = rp_random_between(&random, 0.09f, 0.22f) * camera->focal;
        RpVec3 seen = rp_camera3_rotate(camera, (RpVec3){cosf(bearing), height, sinf(bearing)});
        if (seen.z > 0.3f)
            rp_draw_soft_ellipse(camera->list, rp_camera3_project(camera, seen), (RpVec){width, 0.085f * width},
                                 i % 3 ? RP_RGBA(0xffe3c0, 150) : RP_RGBA(0xb9789f, 120));
    }
}

/* The land is laid out in units of `half`, from the middle of the hall. */
static RpVec lake_middle(void) { return rp_scale((RpVec){RP_SUN.x, RP_SUN.z}, 6.4f); }

static void draw_lake(const RpCamera3 *camera, float half) {
    static const RpColor waters[] = {RP_RGB(0xb98aa8), RP_RGB(0xd69ca6), RP_RGB(0xf0b39e)};
    for (int depth = 0; depth < RP_COUNT(waters); depth++) {
        RpVec middle = rp_scale(lake_middle(), 1 + 0.07f * (float)depth);
        RpVec3 shore[RP_MAX_CORNERS];
        for (int i = 0; i < RP_MAX_CORNERS; i++) {
            float angle = 2 * (float)RP_PI * (float)i / RP_MAX_CORNERS, radius = 3.7f - 0.85f * (float)depth;
            shore[i] =
                rp_vec3_scale((RpVec3){middle.x + radius * cosf(angle), 0, middle.y + radius * sinf(angle)}, half);
        }
        rp_camera3_draw_polygon(camera, shore, RP_MAX_CORNERS, waters[depth]);
    }
}

/* A poplar, or a round one with a smaller beside it. */
static void draw_tree(const RpCamera3 *camera, RpVec3 foot, float height, bool is_poplar, RpColor color) {
    RpVec3 low = rp_camera3_to_view(camera, foot), high = rp_camera3_to_view(camera, (RpVec3){foot.x, height, foot.z});
    if (rp_min(low.z, high.z) < 4 * height) return;
    RpVec root = rp_camera3_project(camera, low), top = rp_camera3_project(camera, high);
    float size = height * camera->focal / low.z;
    if (!rp_draw_sees(camera->list, root, 1.5f * size)) return;
    rp_draw_line(camera->list, root, rp_lerp(root, top, 0.4f), 0.05f * size, color);
    if (is_poplar) {
        RpVec side = {0.05f * size, 0}, waist = rp_lerp(root, top, 0.3f);
        rp_draw_round_polygon(camera->list,
                              (RpVec[]){rp_lerp(root, top, 1.2f), rp_add(waist, side), rp_sub(waist, side)}, 3,
                              0.09f * size, color);
        return;
    }
    rp_draw_circle(camera->list, rp_lerp(root, top, 0.58f), 0.3f * size, color);
    rp_draw_capsule(camera->list, rp_add(rp_lerp(root, top, 0.36f), (RpVec){-0.2f * size, 0}),
                    rp_add(rp_lerp(root, top, 0.38f), (RpVec){0.22f * size, 0}), 0.19f * size, color);
}

static void draw_woods(const RpCamera3 *camera, float half) {
    RpRandom random = {5};
    for (int belt = BELTS - 1; belt >= 0; belt--) {
        RpColor color = rp_color_mix(FOLIAGE, sky_color(-0.01f), 0.3f + 0.13f * (float)belt);
        for (int i = 0; i < TREES; i++) {
            float bearing = rp_random_between(&random, 0, 6.28f), height = rp_random_between(&random, 0.2f, 0.34f);
            float out = (1.9f + 0.55f * (float)(belt * (belt + 1))) * rp_random_between(&random, 1, 1.25f);
            RpVec at = {out * cosf(bearing), out * sinf(bearing)};
            if (rp_length(rp_sub(at, lake_middle())) > 3.8f)
                draw_tree(camera, (RpVec3){half * at.x, 0, half * at.y}, half * height, i % 3 == 0, color);
        }
    }
}

static void draw_outdoors(const RpCamera3 *camera, const RpHall *hall) {
    RpRect area = camera->viewport;
    float horizon = camera->center.y + camera->focal * camera->forward.y / camera->up.y, bottom = area.y + area.height;
    float split = rp_clamp(horizon, area.y, bottom);
    draw_bands(camera, area.y, split, 1);
    RpVec3 seen = rp_camera3_rotate(camera, RP_SUN);
    if (seen.z > 0.2f) {
        RpVec at = rp_camera3_project(camera, seen);
        if (camera->list->detail != RP_DETAIL_LOW)
            rp_draw_soft_ellipse(camera->list, at, (RpVec){0.42f * camera->focal, 0.22f * camera->focal},
                                 RP_RGBA(0xfff0b8, 190));
        rp_draw_circle(camera->list, at, 0.042f * camera->focal, RP_RGB(0xfff8dc));
    }
    draw_clouds(camera);
    for (int ridge = 0; ridge < 2 && horizon > area.y; ridge++) {
        RpVec line[RIDGE_POINTS];
        for (int i = 0; i < RIDGE_POINTS; i++) {
            float x = area.x + area.width * (float)i / (RIDGE_POINTS - 1);
            RpVec3 way = way_through(camera, (RpVec){x, horizon});
            float bearing = atan2f(way.z, way.x) + 2 * (float)ridge;
            float height =
                0.03f + 0.012f * sinf(5 * bearing) + 0.008f * sinf(11 * bearing + 1) + 0.003f * sinf(27 * bearing);
            line[i] = (RpVec){x, horizon - camera->focal * height * (ridge ? 0.6f : 1.3f)};
        }
        rp_draw_skyline(camera->list, line, RIDGE_POINTS, horizon + 1, ridge ? RP_RGB(0xb57b96) : RP_HAZE,
                        ridge ? sky_color(-0.01f) : RP_RGB(0xe8a795));
    }
    draw_bands(camera, split, bottom, -1);
    draw_lake(camera, hall->half);
    draw_woods(camera, hall->half);
}

static void draw_patch(const RpCamera3 *camera, RpVec a, RpVec b, RpVec along, RpColor color) {
    RpVec c = rp_add(b, along), d = rp_add(a, along);
    rp_camera3_draw_polygon(camera, (RpVec3[]){{a.x, 0, a.y}, {b.x, 0, b.y}, {c.x, 0, c.y}, {d.x, 0, d.y}}, 4, color);
}

static void draw_floor(const RpCamera3 *camera, const RpHall *hall) {
    float half = hall->half, tile = 2 * half / TILES;
    draw_patch(camera, (RpVec){-half, -half}, (RpVec){half, -half}, (RpVec){0, 2 * half}, FLOOR);
    for (int i = 0; i < TILES * TILES; i++) {
        int column = i % TILES, row = i / TILES;
        if ((column + row) % 2) continue;
        RpVec corner = {tile * (float)column - half, tile * (float)row - half};
        float sunward = 0.5f + 0.4f * (corner.x * RP_SUN.x + corner.y * RP_SUN.z) / half;
        draw_patch(camera, corner, (RpVec){corner.x + tile, corner.y}, (RpVec){0, tile},
                   rp_color_mix(RP_RGB(0xa87890), RP_RGB(0xe2a898), sunward));
    }
    RpVec shade = rp_direction((RpVec){-RP_SUN.x, -RP_SUN.z}, (RpVec){1, 0}),
          across = rp_scale(rp_left(shade), hall->pillar_radius);
    for (int i = 0; i < RP_PILLARS; i++) {
        RpVec foot = hall->pillars[i];
        float length = rp_min((half - foot.x) / shade.x, (half - foot.y) / shade.y) - hall->pillar_radius;
        draw_patch(camera, rp_sub(foot, across), rp_add(foot, across), rp_scale(shade, length), rp_fade(STONE, 0.3f));
    }
}

/* `along` runs from -1 to 1, and `up` from 0 to 1. */
static RpVec3 on_wall(const RpHall *hall, RpVec out, float along, float up) {
    RpVec at = rp_scale(rp_add_scaled(out, rp_left(out), along), hall->half);
    return (RpVec3){at.x, up * hall->height, at.y};
}

static void draw_wall(const RpCamera3 *camera, const RpHall *hall, RpVec out) {
    const float bay = 2.0f / BAYS, pier = 0.011f, spring = 0.76f, rise = (bay / 2) * hall->half / hall->height,
                bar = 0.0022f * hall->half;
    RpColor color = rp_color_mix(FRAME, RP_HAZE, 0.42f), thin = rp_fade(color, 0.55f);
    for (int i = 0; i < BAYS; i++) {
        float middle = bay * ((float)i + 0.5f) - 1;
        for (int side = -1; side <= 1; side += 2) {
            for (int piece = 0; piece < ARCH_PIECES; piece++) {
                RpRot from = rp_rot(RP_PI / 2 * piece / ARCH_PIECES),
                      to = rp_rot(RP_PI / 2 * (piece + 1) / ARCH_PIECES + 0.02);
                float x0 = middle + (float)side * (bay / 2) * from.c, x1 = middle + (float)side * (bay / 2) * to.c;
                rp_camera3_draw_line(camera, on_wall(hall, out, x0, spring + rise * from.s),
                                     on_wall(hall, out, x1, spring + rise * to.s), 4 * bar, color);
            }
            float x = middle + (float)side * bay / 6;
            rp_camera3_draw_line(camera, on_wall(hall, out, x, 0), on_wall(hall, out, x, spring + 0.94f * rise), bar,
                                 thin);
        }
    }
    for (int i = 1; i <= 3; i++)
        rp_camera3_draw_line(camera, on_wall(hall, out, -1, spring * (float)i / 3),
                             on_wall(hall, out, 1, spring * (float)i / 3), bar, thin);
    for (int i = 0; i <= BAYS; i++) {
        float left = rp_max(bay * (float)i - 1 - pier, -1), right = rp_min(bay * (float)i - 1 + pier, 1);
        rp_camera3_draw_polygon(camera,
                                (RpVec3[]){on_wall(hall, out, left, 0), on_wall(hall, out, right, 0),
                                           on_wall(hall, out, right, 1), on_wall(hall, out, left, 1)},
                                4, color);
    }
    const float beams[2][2] = {{0, 0.045f}, {spring + rise, 1}};
    for (int i = 0; i < 2; i++)
        rp_camera3_draw_polygon(camera,
                                (RpVec3[]){on_wall(hall, out, -1, beams[i][0]), on_wall(hall, out, 1, beams[i][0]),
                                           on_wall(hall, out, 1, beams[i][1]), on_wall(hall, out, -1, beams[i][1])},
                                4, color);
}

void rp_draw_hall(const RpCamera3 *camera, const RpHall *hall) {
    static const RpVec outs[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    draw_outdoors(camera, hall);
    draw_floor(camera, hall);
    for (int i = 0; i < RP_COUNT(outs); i++)
        if (rp_dot(outs[i], (RpVec){camera->eye.x, camera->eye.z}) < hall->half) draw_wall(camera, hall, outs[i]);
    /* The roof's girders, a piece at a time so that each has the width that its distance gives it. */
    for (int i = 0; camera->eye.y < hall->height && i < RP_COUNT(outs) * TILES; i++) {
        RpVec out = outs[i / TILES], along = rp_scale(rp_left(out), 2 * hall->half / TILES);
        RpVec from = rp_add_scaled(rp_scale(out, fabsf(hall->pillars[0].x)), along, (float)(i % TILES) - TILES / 2.0f),
              to = rp_add_scaled(from, along, 1.02f);
        rp_camera3_draw_line(camera, (RpVec3){from.x, hall->height, from.y}, (RpVec3){to.x, hall->height, to.y},
                             0.007f * hall->half, rp_color_mix(FRAME, RP_HAZE, 0.42f));
    }
}

/* The faces of a prism that are turned to the eye, each lit by the sun. */
static void draw_drum(const RpCamera3 *camera, RpVec center, float radius, float low, float high, float haze) {
    enum { FACES = 16 };
    RpVec3 cap[FACES];
    /* It hides the seams, but would stripe a pillar that is seen through. */
    float overlap = camera->list->opacity < 1 ? 1 : 1.15f;
    for (int i = 0; i < FACES; i++) {
        RpRot angle = rp_rot(2 * RP_PI * i / FACES);
        cap[i] = (RpVec3){center.x + radius * angle.c, camera->eye.y > high ? high : low, center.y + radius * angle.s};
    }
    rp_camera3_draw_polygon(camera, cap, FACES, rp_color_mix(rp_lighten(STONE, 0.15f), RP_HAZE, haze));
    for (int i = 0; i < FACES; i++) {
        RpVec3 a = cap[i], b = rp_vec3_lerp(a, cap[(i + 1) % FACES], overlap);
        RpVec out = rp_direction((RpVec){b.z - a.z, a.x - b.x}, (RpVec){1, 0});
        if (rp_dot(out, (RpVec){camera->eye.x - a.x, camera->eye.z - a.z}) <= 0) continue;
        float light = 0.5f + 0.5f * (out.x * RP_SUN.x + out.y * RP_SUN.z);
        RpColor color = rp_color_mix(rp_color_mix(STONE, RP_RGB(0xffbf94), light * sqrtf(light)), RP_HAZE, haze);
        rp_camera3_draw_polygon(
            camera, (RpVec3[]){{a.x, low, a.z}, {b.x, low, b.z}, {b.x, high, b.z}, {a.x, high, a.z}}, 4, color);
    }
}

void rp_draw_pillar(const RpCamera3 *camera, const RpHall *hall, int pillar) {
    RpVec at = hall->pillars[pillar];
    float radius = hall->pillar_radius, top = hall->height;
    float haze = rp_clamp(0.09f * rp_length(rp_sub(at, (RpVec){camera->eye.x, camera->eye.z})) / hall->half, 0, 0.4f);
    draw_drum(camera, at, 1.7f * radius, 0, 0.8f * radius, haze);
    draw_drum(camera, at, 1.3f * radius, 0.8f * radius, 1.5f * radius, haze);
    if (camera->eye.y > top) draw_drum(camera, at, radius, 1.5f * radius, top - radius, haze);
    draw_drum(camera, at, 1.6f * radius, top - radius, top, haze);
    if (camera->eye.y <= top) draw_drum(camera, at, radius, 1.5f * radius, top - radius, haze);
}
