/* A hall of tall glass arches. */
#include "base/trig.h"
#include "render/theme.h"
#include "scenes/murmuration/look.h"

#define BAYS 6 /* of a wall */
#define TILES 12
#define ARCH_PIECES 7 /* of a half */
#define FRAME RP_RGB(0x3f2c60)
#define STONE RP_RGB(0x5b4573)
#define FLOOR RP_RGB(0xb98493)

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
        float sunward = 0.5f + 0.4f * (corner.x * RP_SUN.x + corner.y * RP_SUN.z) / half;
        draw_patch(lens, corner, (RpVec){corner.x + tile, corner.y}, (RpVec){0, tile},
                   rp_color_mix(RP_RGB(0xa87890), RP_RGB(0xe2a898), sunward));
    }
    RpVec shade = rp_direction((RpVec){-RP_SUN.x, -RP_SUN.z}, (RpVec){1, 0}),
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
                RpRot from = rp_rot(RP_PI / 2 * piece / ARCH_PIECES),
                      to = rp_rot(RP_PI / 2 * (piece + 1) / ARCH_PIECES + 0.02);
                float x0 = middle + (float)side * (bay / 2) * from.c, x1 = middle + (float)side * (bay / 2) * to.c;
                rp_lens_draw_line(lens, on_wall(hall, out, x0, spring + rise * from.s),
                                  on_wall(hall, out, x1, spring + rise * to.s), 4 * bar, color);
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
    /* It hides the seams, but would stripe a pillar that is seen through. */
    float overlap = lens->list->opacity < 1 ? 1 : 1.15f;
    for (int i = 0; i < FACES; i++) {
        RpRot angle = rp_rot(2 * RP_PI * i / FACES);
        cap[i] = (RpSpot){center.x + radius * angle.c, lens->eye.y > high ? high : low, center.y + radius * angle.s};
    }
    rp_lens_draw_polygon(lens, cap, FACES, rp_color_mix(rp_lighten(STONE, 0.15f), RP_HAZE, haze));
    for (int i = 0; i < FACES; i++) {
        RpSpot a = cap[i], b = rp_spot_mix(a, cap[(i + 1) % FACES], overlap);
        RpVec out = rp_direction((RpVec){b.z - a.z, a.x - b.x}, (RpVec){1, 0});
        if (rp_dot(out, (RpVec){lens->eye.x - a.x, lens->eye.z - a.z}) <= 0) continue;
        float light = 0.5f + 0.5f * (out.x * RP_SUN.x + out.y * RP_SUN.z);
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
