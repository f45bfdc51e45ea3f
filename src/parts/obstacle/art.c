#include "parts/craft/art.h"
#include "parts/obstacle/obstacle.h"

#define BRICK_COLOR RP_RGB(0xe0a878)
#define MIRROR_COLOR RP_RGB(0xc8f6ff)

/* In a frame that is one unit across. More cracks spread from its middle as it wears. */
static void draw_wall(const RpBrush *brush, RpFrame frame, float line, float wear, uint64_t seed) {
    enum { COURSES = 3, CRACKS = 6 };
    RpColor color = rp_color_mix(BRICK_COLOR, RP_NEON_DARK, 0.35f * wear);
    rp_fill_block(brush->list, frame, (RpVec){-0.5f, -0.5f}, (RpVec){0.5f, 0.5f}, 0,
                  rp_color_mix(RP_NEON_DARK, color, 0.75f));
    for (int course = 0; course < COURSES; course++) {
        float bottom = -0.47f + 0.94f * (float)course / COURSES, joint = course % 2 ? 0.16f : -0.16f;
        for (int side = 0; side < 2; side++)
            rp_fill_block(brush->list, frame, (RpVec){side ? joint + 0.02f : -0.45f, bottom + 0.02f},
                          (RpVec){side ? 0.45f : joint - 0.02f, bottom + 0.94f / COURSES - 0.02f}, 0.02f,
                          rp_color_mix(RP_NEON_DARK, color, 0.2f + 0.15f * rp_speckle(seed, 2 * course + side)));
    }
    for (int i = 0; (float)i < wear * CRACKS; i++) {
        RpFrame crack = {frame.origin, rp_rotate(rp_rot(2.4 * i + 6 * rp_speckle(seed, 9)), frame.axis)};
        RpVec points[] = {crack.origin, rp_frame_at(crack, 0.08f, 0.17f), rp_frame_at(crack, -0.05f, 0.3f),
                          rp_frame_at(crack, 0.03f, 0.47f)};
        rp_draw_polyline(brush->list, points, RP_COUNT(points), 0.8f * line, rp_lighten(BRICK_COLOR, 0.6f));
    }
}

/* A glint runs along it, and more chips are missing as it wears. */
static void draw_mirror(const RpBrush *brush, RpFrame frame, float line, float wear, uint64_t seed) {
    enum { CHIPS = 7 };
    float half = RP_MIRROR_THICKNESS / 2, unit = rp_frame_unit(frame);
    RpVec ends[] = {rp_frame_at(frame, -0.5f, 0), rp_frame_at(frame, 0.5f, 0)};
    rp_draw_shadow(brush->list, ends, 2, half * unit, 0.3f * unit, rp_fade(MIRROR_COLOR, 0.45f));
    rp_draw_line(brush->list, ends[0], ends[1], 2 * half * unit + 2, RP_NEON_DARK);
    rp_draw_trail(brush->list, ends, 2, 2 * half * unit, RP_WHITE, RP_RGB(0x6fd0f0));
    float glint = 3 * fmodf(0.3f * brush->time + rp_speckle(seed, 0), 1) - 0.45f;
    if (glint < 0.45f) rp_draw_glow(brush->list, rp_frame_at(frame, glint, 0), 0.22f * unit, rp_fade(RP_WHITE, 0.7f));
    for (int i = 0; (float)(i + 1) <= wear * (CHIPS + 1); i++) {
        float x = 0.8f * ((float)(3 * i % CHIPS) + rp_speckle(seed, i + 1)) / CHIPS - 0.4f;
        rp_draw_line(brush->list, rp_frame_at(frame, x - 0.02f, -half), rp_frame_at(frame, x + 0.02f, half), line,
                     RP_NEON_DARK);
    }
}

static void draw_obstacle(const RpBrush *brush, const void *part) {
    const RpObstacle *obstacle = part;
    const RpBody *body = rp_body(brush->world->physics, obstacle->body);
    if (!body) return;
    RpFrame frame = rp_frame_scaled(rp_body_frame(brush, body), obstacle->size);
    if (!rp_draw_sees(brush->list, frame.origin, rp_frame_unit(frame))) return;
    float wear = rp_min((float)obstacle->damage / (float)rp_max_int(obstacle->strength, 1), 1);
    (obstacle->kind == RP_OBSTACLE_MIRROR ? draw_mirror : draw_wall)(
        brush, frame, rp_max(0.04f * rp_frame_unit(frame), 1), wear, obstacle->body.serial);
}

const RpPartArt rp_obstacle_art = {.middle = draw_obstacle};
