#include "render/world/brush.h"

#define ROPE_POINTS 17
#define MOST_TURNS 24
#define MOST_RAYS 8
#define HEMP RP_RGB(0xd9b277)
#define CHAR RP_RGB(0x2a2024)
#define EMBER RP_RGB(0xff7a28)

void rp_ink_circle(const RpBrush *brush, RpVec center, float radius, RpColor color) {
    rp_draw_circle(brush->list, center, radius + brush->line / 2, rp_edge_color(color));
    rp_draw_circle(brush->list, center, rp_max(radius - brush->line / 2, radius / 2), color);
}

void rp_ink_capsule(const RpBrush *brush, RpVec from, RpVec to, float radius, RpColor color) {
    rp_draw_capsule(brush->list, from, to, radius + brush->line / 2, rp_edge_color(color));
    rp_draw_capsule(brush->list, from, to, rp_max(radius - brush->line / 2, radius / 2), color);
}

static void grown_block(RpDrawList *list, RpFrame frame, RpVec low, RpVec high, float rounding, float growth,
                        RpColor color) {
    rounding = rp_min(rounding, 0.49f * rp_min(high.x - low.x, high.y - low.y));
    RpVec corners[] = {rp_frame_at(frame, low.x + rounding, low.y + rounding),
                       rp_frame_at(frame, high.x - rounding, low.y + rounding),
                       rp_frame_at(frame, high.x - rounding, high.y - rounding),
                       rp_frame_at(frame, low.x + rounding, high.y - rounding)};
    rp_draw_round_polygon(list, corners, 4, rounding * rp_frame_unit(frame) + growth, color);
}

void rp_fill_block(RpDrawList *list, RpFrame frame, RpVec low, RpVec high, float rounding, RpColor color) {
    grown_block(list, frame, low, high, rounding, 0, color);
}

void rp_ink_block(const RpBrush *brush, RpFrame frame, RpVec low, RpVec high, float rounding, RpColor color) {
    grown_block(brush->list, frame, low, high, rounding, brush->line / 2, rp_edge_color(color));
    grown_block(brush->list, frame, low, high, rounding, -brush->line / 2, color);
}

void rp_fill_star(RpDrawList *list, RpFrame frame, int rays, float inner, float outer, RpColor color) {
    RpVec points[2 * MOST_RAYS];
    for (int i = 0; i < 2 * rays; i++) {
        float turn = (float)RP_PI * (float)i / (float)rays, out = i % 2 ? inner : outer;
        points[i] = rp_frame_at(frame, out * sinf(turn), out * cosf(turn));
    }
    rp_draw_polygon(list, points, 2 * rays, color);
}

static void draw_embers(const RpBrush *brush, const RpVec *points, float burnt) {
    for (int i = 1; i < ROPE_POINTS; i++) {
        float chance = rp_speckle(1, i),
              glow = burnt * (0.7f + 0.3f * rp_flicker(brush->list, sinf(13 * brush->time + 40 * chance)));
        rp_draw_line(brush->list, rp_lerp(points[i - 1], points[i], 0.6f * chance),
                     rp_lerp(points[i - 1], points[i], 0.6f * chance + 0.4f * burnt), 1.3f * brush->line,
                     rp_fade(EMBER, rp_min(1.5f * glow, 1)));
    }
}

/* A parabola that is `slack` longer than its chord sags by the root of 3/8 of chord times slack. */
void rp_ink_rope(const RpBrush *brush, RpVec from, RpVec to, float length, float burnt) {
    float chord = rp_length(rp_sub(to, from)), slack = rp_max(length - chord, 0), width = brush->line * 1.5f;
    if (!rp_draw_sees(brush->list, from, chord + slack + width)) return;
    float sag = sqrtf(0.375f * chord * slack + 0.25f * slack * slack);
    int count = sag < 1 && burnt == 0 ? 2 : ROPE_POINTS;
    RpVec points[ROPE_POINTS];
    for (int i = 0; i < count; i++) {
        float t = (float)i / (float)(count - 1);
        points[i] = rp_add(rp_lerp(from, to, t), (RpVec){0, 4 * sag * t * (1 - t)});
    }
    RpColor color = rp_color_mix(HEMP, CHAR, rp_min(1.6f * burnt, 1));
    if (brush->crowd_scale > 0.5f)
        rp_draw_polyline(brush->list, points, count, width + brush->line, rp_edge_color(color));
    rp_draw_polyline(brush->list, points, count, width, color);
    if (burnt > 0) draw_embers(brush, points, burnt);
}

void rp_ink_coil(const RpBrush *brush, RpVec from, RpVec to, int turns, float width) {
    RpVec side = rp_scale(rp_left(rp_direction(rp_sub(to, from), (RpVec){1, 0})), width / 2);
    int bends = 2 * rp_min_int(turns, MOST_TURNS);
    RpVec points[2 * MOST_TURNS + 2] = {from};
    for (int i = 1; i <= bends; i++)
        points[i] = rp_add_scaled(rp_lerp(from, to, ((float)i - 0.5f) / (float)bends), side, i % 2 ? 1 : -1);
    points[bends + 1] = to;
    /* The far half of each turn is dark and the near half bright, which makes it round. */
    for (int i = 0; i <= bends; i += 2)
        rp_draw_capsule(brush->list, points[i], points[i + 1], brush->line * 0.9f, rp_darken(RP_SLATE, 0.45f));
    for (int i = 1; i <= bends; i += 2)
        rp_ink_capsule(brush, points[i], points[i + 1], brush->line * 0.9f, rp_lighten(RP_SLATE, 0.55f));
}
