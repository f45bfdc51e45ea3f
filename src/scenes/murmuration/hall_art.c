/* A hall of tall glass arches, with the sun going down outside. */
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/murmuration/look.h"

#define BAYS 6 /* of a wall */
#define TILES 12
#define ARCH_PIECES 7 /* of a half */
#define SKY_BANDS 24
#define RIDGE_POINTS 65
#define FRAME RP_RGB(0x3f2c60)
#define STONE RP_RGB(0x5b4573)
#define FLOOR RP_RGB(0xb98493)

static const RpSpot sun = {-0.42f, 0.085f, -0.9f};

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

static RpSpot way_through(const RpLens *lens, RpVec at) {
    RpSpot way = rp_spot_add(rp_lens_unproject(lens, at, 1), lens->eye, -1);
    return rp_spot_add((RpSpot){0}, way, 1 / rp_spot_length(way));
}

/* Bands of the sky from `top` to `bottom`, which lie on one side of the horizon. */
static void draw_bands(const RpLens *lens, float top, float bottom, float side) {
    float height = ceilf(lens->viewport.height / SKY_BANDS);
    for (int band = 0; top + height * (float)band < bottom; band++) {
        float from = top + height * (float)band, to = rp_min(from + height, bottom);
        float upper = side * way_through(lens, (RpVec){lens->center.x, from}).y,
              lower = side * way_through(lens, (RpVec){lens->center.x, to}).y;
        rp_draw_rect_gradient(lens->list, (RpRect){lens->viewport.x, from, lens->viewport.width, to - from},
                              sky_color(side * rp_max(upper, 0.01f)), sky_color(side * rp_max(lower, 0.01f)));
    }
}

static void draw_clouds(const RpLens *lens) {
    RpRandom random = {11};
    for (int i = 0; lens->list->detail != RP_DETAIL_LOW && i < 26; i++) {
        float bearing = rp_random_between(&random, 0, 6.28f), height = rp_random_between(&random, 0.09f, 0.42f);
        float width = rp_random_between(&random, 0.09f, 0.22f) * lens->focal;
        RpSpot seen = rp_lens_turn(lens, (RpSpot){cosf(bearing), height, sinf(bearing)});
        if (seen.z > 0.3f)
            rp_draw_soft_ellipse(lens->list, rp_lens_project(lens, seen), (RpVec){width, 0.085f * width},
                                 i % 3 ? RP_RGBA(0xffe3c0, 150) : RP_RGBA(0xb9789f, 120));
    }
}

static void draw_outdoors(const RpLens *lens) {
    RpRect area = lens->viewport;
    float horizon = lens->center.y + lens->focal * lens->forward.y / lens->up.y, bottom = area.y + area.height;
    float split = rp_clamp(horizon, area.y, bottom);
    draw_bands(lens, area.y, split, 1);
    RpSpot seen = rp_lens_turn(lens, sun);
    if (seen.z > 0.2f) {
        RpVec at = rp_lens_project(lens, seen);
        if (lens->list->detail != RP_DETAIL_LOW)
            rp_draw_soft_ellipse(lens->list, at, (RpVec){0.42f * lens->focal, 0.22f * lens->focal},
                                 RP_RGBA(0xfff0b8, 190));
        rp_draw_circle(lens->list, at, 0.042f * lens->focal, RP_RGB(0xfff8dc));
    }
    draw_clouds(lens);
    for (int ridge = 0; ridge < 2 && horizon > area.y; ridge++) {
        RpVec line[RIDGE_POINTS];
        for (int i = 0; i < RIDGE_POINTS; i++) {
            float x = area.x + area.width * (float)i / (RIDGE_POINTS - 1);
            RpSpot way = way_through(lens, (RpVec){x, horizon});
            float bearing = atan2f(way.z, way.x) + 2 * (float)ridge;
            float height =
                0.03f + 0.012f * sinf(5 * bearing) + 0.008f * sinf(11 * bearing + 1) + 0.003f * sinf(27 * bearing);
            line[i] = (RpVec){x, horizon - lens->focal * height * (ridge ? 0.6f : 1.3f)};
        }
        rp_draw_skyline(lens->list, line, RIDGE_POINTS, horizon + 1, ridge ? RP_RGB(0xb57b96) : RP_HAZE,
                        ridge ? sky_color(-0.01f) : RP_RGB(0xe8a795));
    }
    draw_bands(lens, split, bottom, -1);
}

static void draw_patch(const RpLens *lens, RpVec a, RpVec b, RpVec along, RpColor color) {
    RpVec c = rp_add(b, along), d = rp_add(a, along);
    rp_lens_draw_polygon(lens, (RpSpot[]){{a.x, 0, a.y}, {b.x, 0, b.y}, {c.x, 0, c.y}, {d.x, 0, d.y}}, 4, color);
}

static void draw_floor(const RpLens *lens, const RpHall *hall) {
    float half = hall->half, tile = 2 * half / TILES;
    draw_patch(lens, (RpVec){-half, -half}, (RpVec){half, -half}, (RpVec){0, 2 * half}, FLOOR);
    for (int i = 0; i < TILES * TILES; i++) {
        int column = i % TILES, row = i / TILES;
        if ((column + row) % 2) continue;
        RpVec corner = {tile * (float)column - half, tile * (float)row - half};
        float sunward = 0.5f + 0.4f * (corner.x * sun.x + corner.y * sun.z) / half;
        draw_patch(lens, corner, (RpVec){corner.x + tile, corner.y}, (RpVec){0, tile},
                   rp_color_mix(RP_RGB(0xa87890), RP_RGB(0xe2a898), sunward));
    }
    RpVec shade = rp_direction((RpVec){-sun.x, -sun.z}, (RpVec){1, 0}),
          across = rp_scale(rp_left(shade), hall->pillar_radius);
    for (int i = 0; i < RP_PILLARS; i++) {
        RpVec foot = hall->pillars[i];
        float length = rp_min((half - foot.x) / shade.x, (half - foot.y) / shade.y) - hall->pillar_radius;
        draw_patch(lens, rp_sub(foot, across), rp_add(foot, across), rp_scale(shade, length), rp_fade(STONE, 0.3f));
    }
}

/* `along` runs from -1 to 1, and `up` from 0 to 1. */
static RpSpot on_wall(const RpHall *hall, RpVec out, float along, float up) {
    RpVec at = rp_scale(rp_add_scaled(out, rp_left(out), along), hall->half);
    return (RpSpot){at.x, up * hall->height, at.y};
}

static void draw_wall(const RpLens *lens, const RpHall *hall, RpVec out) {
    const float bay = 2.0f / BAYS, pier = 0.011f, spring = 0.76f, rise = (bay / 2) * hall->half / hall->height,
                bar = 0.0022f * hall->half;
    RpColor color = rp_color_mix(FRAME, RP_HAZE, 0.42f), thin = rp_fade(color, 0.55f);
    for (int i = 0; i < BAYS; i++) {
        float middle = bay * ((float)i + 0.5f) - 1;
        for (int side = -1; side <= 1; side += 2) {
            for (int piece = 0; piece < ARCH_PIECES; piece++) {
                float from = (float)RP_PI / 2 * (float)piece / ARCH_PIECES,
                      to = from + (float)RP_PI / 2 / ARCH_PIECES + 0.02f;
                float x0 = middle + (float)side * (bay / 2) * cosf(from),
                      x1 = middle + (float)side * (bay / 2) * cosf(to);
                rp_lens_draw_line(lens, on_wall(hall, out, x0, spring + rise * sinf(from)),
                                  on_wall(hall, out, x1, spring + rise * sinf(to)), 4 * bar, color);
            }
            float x = middle + (float)side * bay / 6;
            rp_lens_draw_line(lens, on_wall(hall, out, x, 0), on_wall(hall, out, x, spring + 0.94f * rise), bar, thin);
        }
    }
    for (int i = 1; i <= 3; i++)
        rp_lens_draw_line(lens, on_wall(hall, out, -1, spring * (float)i / 3),
                          on_wall(hall, out, 1, spring * (float)i / 3), bar, thin);
    for (int i = 0; i <= BAYS; i++) {
        float left = rp_max(bay * (float)i - 1 - pier, -1), right = rp_min(bay * (float)i - 1 + pier, 1);
        rp_lens_draw_polygon(lens,
                             (RpSpot[]){on_wall(hall, out, left, 0), on_wall(hall, out, right, 0),
                                        on_wall(hall, out, right, 1), on_wall(hall, out, left, 1)},
                             4, color);
    }
    const float beams[2][2] = {{0, 0.045f}, {spring + rise, 1}};
    for (int i = 0; i < 2; i++)
        rp_lens_draw_polygon(lens,
                             (RpSpot[]){on_wall(hall, out, -1, beams[i][0]), on_wall(hall, out, 1, beams[i][0]),
                                        on_wall(hall, out, 1, beams[i][1]), on_wall(hall, out, -1, beams[i][1])},
                             4, color);
}

void rp_draw_hall(const RpLens *lens, const RpHall *hall) {
    static const RpVec outs[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    draw_outdoors(lens);
    draw_floor(lens, hall);
    for (int i = 0; i < RP_COUNT(outs); i++)
        if (rp_dot(outs[i], (RpVec){lens->eye.x, lens->eye.z}) < hall->half) draw_wall(lens, hall, outs[i]);
    /* The roof's girders, a piece at a time so that each has the width that its distance gives it. */
    for (int i = 0; lens->eye.y < hall->height && i < RP_COUNT(outs) * TILES; i++) {
        RpVec out = outs[i / TILES], along = rp_scale(rp_left(out), 2 * hall->half / TILES);
        RpVec from = rp_add_scaled(rp_scale(out, fabsf(hall->pillars[0].x)), along, (float)(i % TILES) - TILES / 2.0f),
              to = rp_add_scaled(from, along, 1.02f);
        rp_lens_draw_line(lens, (RpSpot){from.x, hall->height, from.y}, (RpSpot){to.x, hall->height, to.y},
                          0.007f * hall->half, rp_color_mix(FRAME, RP_HAZE, 0.42f));
    }
}

/* The faces of a prism that are turned to the eye, each lit by the sun. */
static void draw_drum(const RpLens *lens, RpVec center, float radius, float low, float high, float haze) {
    enum { FACES = 16 };
    RpSpot cap[FACES];
    for (int i = 0; i < FACES; i++) {
        float angle = 2 * (float)RP_PI * (float)i / FACES;
        cap[i] =
            (RpSpot){center.x + radius * cosf(angle), lens->eye.y > high ? high : low, center.y + radius * sinf(angle)};
    }
    rp_lens_draw_polygon(lens, cap, FACES, rp_color_mix(rp_lighten(STONE, 0.15f), RP_HAZE, haze));
    for (int i = 0; i < FACES; i++) {
        RpSpot a = cap[i], b = rp_spot_add(a, rp_spot_add(cap[(i + 1) % FACES], a, -1), 1.15f);
        RpVec out = rp_direction((RpVec){b.z - a.z, a.x - b.x}, (RpVec){1, 0});
        if (rp_dot(out, (RpVec){lens->eye.x - a.x, lens->eye.z - a.z}) <= 0) continue;
        float light = 0.5f + 0.5f * (out.x * sun.x + out.y * sun.z);
        RpColor color = rp_color_mix(rp_color_mix(STONE, RP_RGB(0xffbf94), light * sqrtf(light)), RP_HAZE, haze);
        rp_lens_draw_polygon(lens, (RpSpot[]){{a.x, low, a.z}, {b.x, low, b.z}, {b.x, high, b.z}, {a.x, high, a.z}}, 4,
                             color);
    }
}

void rp_draw_pillar(const RpLens *lens, const RpHall *hall, int pillar) {
    RpVec at = hall->pillars[pillar];
    float radius = hall->pillar_radius, top = hall->height;
    float haze = rp_clamp(0.09f * rp_length(rp_sub(at, (RpVec){lens->eye.x, lens->eye.z})) / hall->half, 0, 0.4f);
    draw_drum(lens, at, 1.7f * radius, 0, 0.8f * radius, haze);
    draw_drum(lens, at, 1.3f * radius, 0.8f * radius, 1.5f * radius, haze);
    if (lens->eye.y > top) draw_drum(lens, at, radius, 1.5f * radius, top - radius, haze);
    draw_drum(lens, at, 1.6f * radius, top - radius, top, haze);
    if (lens->eye.y <= top) draw_drum(lens, at, radius, 1.5f * radius, top - radius, haze);
}
