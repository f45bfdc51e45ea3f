#include "parts/jelly/art.h"
#include "parts/balloon/balloon.h"

static void draw_knot(const RpBrush *brush, const RpBalloon *balloon, RpColor color) {
    RpVec at;
    const RpBody *cell = rp_body(brush->world->physics, rp_balloon_knot(brush->world, balloon, &at));
    if (!cell) return;
    RpFrame frame = rp_body_frame(brush, cell);
    frame = rp_frame_scaled((RpFrame){rp_frame_point(frame, at), frame.axis}, balloon->size);
    const RpVec lip[] = {rp_frame_at(frame, 0, 0.04f), rp_frame_at(frame, -0.1f, -0.16f),
                         rp_frame_at(frame, 0.1f, -0.16f)};
    float rounding = 0.025f * rp_frame_unit(frame);
    rp_draw_round_polygon(brush->list, lip, RP_COUNT(lip), rounding + brush->line, rp_darken(color, 0.45f));
    rp_draw_round_polygon(brush->list, lip, RP_COUNT(lip), rounding, rp_darken(color, 0.1f));
}

static void draw_balloon(const RpBrush *brush, const void *part) {
    const RpBalloon *balloon = part;
    RpColor color = balloon->color ? rp_world_color(balloon->color) : RP_RED;
    draw_knot(brush, balloon, color);
    rp_draw_soft_body(brush, &balloon->soft, color);
}

const RpPartArt rp_balloon_art = {.middle = draw_balloon};
