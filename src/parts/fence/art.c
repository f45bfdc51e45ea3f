#include "parts/flock/art.h"
#include "parts/fence/fence.h"
#include "render/world/brush.h"

#define TAPE RP_RGB(0x8fb4c4)
#define BRASS RP_RGB(0xe0a52e)
#define STRIPE 0.42f /* m, from one to the next */
#define MOST_MARKS 200

/* From its first end along it, in metres. */
static RpFrame frame_of(const RpBrush *brush, RpPoint from, RpPoint to) {
    return (RpFrame){rp_camera_to_screen(brush->camera, from),
                     rp_camera_offset(brush->camera, rp_direction(rp_between(from, to), (RpVec){1, 0}))};
}

static void draw_tape(RpDrawList *list, RpFrame frame, float length, RpColor color) {
    const float half = 1.15f * RP_FENCE_RADIUS;
    rp_fill_block(list, frame, (RpVec){-half, -half}, (RpVec){length + half, half}, 0.02f, color);
    for (int i = 0; STRIPE * (float)i + 0.2f < length && i < MOST_MARKS; i++) {
        float x = STRIPE * (float)i + 0.05f;
        RpVec corners[] = {rp_frame_at(frame, x, -half), rp_frame_at(frame, x + 0.12f, -half),
                           rp_frame_at(frame, x + 0.26f, half), rp_frame_at(frame, x + 0.14f, half)};
        rp_draw_polygon(list, corners, RP_COUNT(corners), rp_lighten(color, 0.4f));
    }
}

static void draw_dots(const RpBrush *brush, RpVec from, RpVec to, float spacing, float radius, RpColor color) {
    int count = rp_clamp_int((int)(rp_length(rp_sub(to, from)) / spacing), 1, MOST_MARKS);
    for (int i = 0; i <= count; i++)
        rp_draw_circle(brush->list, rp_lerp(from, to, (float)i / (float)count), radius, color);
}

/* Beads of its letter's colour, with that letter on a badge. */
static void draw_sieve(const RpBrush *brush, const RpFence *fence, RpFrame frame, float length) {
    float unit = rp_frame_unit(frame);
    RpColor color = rp_letter_color(fence->passes);
    RpVec middle = rp_frame_at(frame, length / 2, 0);
    draw_dots(brush, frame.origin, rp_frame_at(frame, length, 0), 0.26f * unit, 0.085f * unit, color);
    rp_draw_circle(brush->list, middle, 0.34f * unit, color);
    rp_draw_circle(brush->list, middle, 0.28f * unit, RP_PAPER);
    rp_draw_letter(brush->list, (RpVec){middle.x, middle.y + (fence->passes % 2 ? 0.04f : 0) * unit}, 0.5f * unit,
                   fence->passes, color);
}

/* Two leaves that slide apart, and a lead from the nearer post to each dot. */
static void draw_gate(const RpBrush *brush, const RpFence *fence, RpFrame frame, float length) {
    RpDrawList *list = brush->list;
    float unit = rp_frame_unit(frame), leaf = length / 2 * (1 - 0.92f * fence->opening);
    RpColor lamp = fence->is_open ? RP_GREEN : BRASS;
    for (int i = 0; i < 2; i++) {
        RpPoint dot = fence->dots[i];
        RpPoint post = rp_distance(dot, fence->from) < rp_distance(dot, fence->to) ? fence->from : fence->to;
        RpVec at = rp_camera_to_screen(brush->camera, dot);
        draw_dots(brush, at, rp_camera_to_screen(brush->camera, post), 0.17f * unit, 0.028f * unit,
                  rp_fade(lamp, 0.6f));
        rp_draw_circle(list, at, RP_DOT_REACH * unit, rp_fade(lamp, 0.2f));
        rp_ink_circle(brush, at, 0.24f * unit, lamp);
        if (fence->is_open)
            rp_draw_circle(list, at, 0.12f * unit, RP_PAPER);
        else
            rp_draw_ring(list, at, 0.11f * unit, 0.04f * unit, rp_edge_color(lamp));
    }
    rp_ink_block(brush, frame, (RpVec){0, -RP_FENCE_RADIUS}, (RpVec){leaf, RP_FENCE_RADIUS}, 0.05f, BRASS);
    rp_ink_block(brush, frame, (RpVec){length - leaf, -RP_FENCE_RADIUS}, (RpVec){length, RP_FENCE_RADIUS}, 0.05f,
                 BRASS);
}

static void draw_opening(const RpBrush *brush, const void *part) {
    const RpFence *fence = part;
    RpFrame frame = frame_of(brush, fence->from, fence->to);
    if (fence->is_gate)
        draw_gate(brush, fence, frame, rp_distance(fence->from, fence->to));
    else if (fence->passes != RP_NO_LETTER)
        draw_sieve(brush, fence, frame, rp_distance(fence->from, fence->to));
}

static void draw_plain(const RpBrush *brush, const void *part) {
    const RpFence *fence = part;
    if (fence->is_gate || fence->passes != RP_NO_LETTER) return;
    draw_tape(brush->list, frame_of(brush, fence->from, fence->to), rp_distance(fence->from, fence->to), TAPE);
}

const RpPartArt rp_fence_art = {.back = draw_opening, .front = draw_plain};
