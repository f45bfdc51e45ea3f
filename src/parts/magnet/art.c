#include "parts/flock/art.h"
#include "parts/magnet/magnet.h"
#include "render/world/brush.h"

#define TURN (2 * (float)RP_PI)
#define STEEL RP_RGB(0xdde1ea)
#define RIPPLES 3

/* Rings that close in on it. */
static void draw_magnet_field(const RpBrush *brush, const void *part) {
    const RpMagnet *magnet = part;
    if (!magnet->on) return;
    RpVec at = rp_camera_to_screen(brush->camera, magnet->position);
    float reach = rp_camera_length(brush->camera, 0.7f * magnet->reach);
    RpColor color = rp_letter_color(magnet->letter);
    for (int i = 0; i < RIPPLES; i++) {
        float age = fmodf(0.8f * brush->time + (float)i / RIPPLES, 1);
        rp_draw_ring(brush->list, at, reach * (1 - 0.85f * age * age), 1.5f + 1.5f * age,
                     rp_fade(color, 1.4f * age * (1 - age)));
    }
}

static void draw_horseshoe(RpDrawList *list, RpVec at, float radius, float grow, RpColor color, RpColor tips) {
    float bend = 0.72f * radius, width = 0.5f * radius + 2 * grow;
    rp_draw_arc(list, at, bend, -0.03f, TURN / 2 + 0.03f, width, color);
    for (int side = -1; side <= 1; side += 2) {
        RpVec top = {at.x + (float)side * bend, at.y}, band = {top.x, at.y + 0.5f * radius};
        rp_draw_line(list, top, band, width, color);
        rp_draw_line(list, (RpVec){band.x, band.y - 0.5f}, (RpVec){top.x, at.y + 0.95f * radius + grow}, width, tips);
    }
}

static void draw_magnet(const RpBrush *brush, const void *part) {
    const RpMagnet *magnet = part;
    RpDrawList *list = brush->list;
    const RpBody *mount = rp_body(brush->world->physics, magnet->body);
    RpPoint place = mount ? rp_moved(magnet->position, rp_scale(mount->moved, brush->blend - 1)) : magnet->position;
    RpVec at = rp_camera_to_screen(brush->camera, place);
    float radius = rp_camera_length(brush->camera, RP_MAGNET_RADIUS) * (magnet->on ? 1.1f : 1);
    float lift = magnet->on ? 0.3f : 0.14f;
    RpColor color = rp_letter_color(magnet->letter);
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){0.6f, 1}, lift * radius),
                         (RpVec){1.5f * radius, 1.5f * radius}, RP_SHADOW);
    /* A white border parts it from an inkwell of its own colour. */
    draw_horseshoe(list, at, radius, brush->line + 0.1f * radius, RP_PAPER, RP_PAPER);
    draw_horseshoe(list, at, radius, brush->line, rp_edge_color(color), rp_edge_color(color));
    draw_horseshoe(list, at, radius, 0, color, STEEL);
    rp_draw_arc(list, at, 0.82f * radius, 0.27f * TURN, 0.43f * TURN, 0.09f * radius, rp_lighten(color, 0.55f));
    rp_draw_circle(list, at, 0.46f * radius, RP_PAPER);
    rp_draw_letter(list, (RpVec){at.x, at.y + (magnet->letter % 2 ? 0.07f : 0) * radius}, 0.85f * radius,
                   magnet->letter, color);
}

const RpPartArt rp_magnet_art = {draw_magnet_field, draw_magnet, .depth = 2};
