#include "parts/craft/art.h"

#include "render/text.h"

#define MOST_DASHES 200
#define WISH_COLOR RP_RGB(0x7df58a)
#define VELOCITY_COLOR RP_YELLOW
#define FRICTION_COLOR RP_RGB(0xff6a55)

void rp_draw_neon(RpDrawList *list, const RpVec *points, int count, float width, RpColor color) {
    rp_draw_outline(list, points, count, 2.2f * width, rp_color_mix(RP_NEON_DARK, color, 0.15f));
    rp_draw_polygon(list, points, count, rp_color_mix(RP_NEON_DARK, color, 0.2f));
    rp_draw_outline(list, points, count, width, color);
}

bool rp_craft_look(const RpBrush *brush, const RpCraft *craft, RpCraftLook *look) {
    const RpBody *body = rp_body(brush->world->physics, craft->body);
    if (!body) return false;
    RpVec ahead = rp_scale(rp_heading(craft->angle), body->reach);
    look->frame = (RpFrame){rp_body_frame(brush, body).origin, rp_camera_offset(brush->camera, rp_right(ahead))};
    look->radius = rp_frame_unit(look->frame);
    look->line = rp_max(0.19f * rp_min(look->radius, rp_camera_length(brush->camera, 0.42f)), 1);
    float whiteness = craft->flash > 0 ? 0.25f + rp_flicker(brush->list, 0.75f) : 0;
    look->color = rp_color_mix(rp_world_color(craft->color | 255), RP_WHITE, whiteness);
    return rp_draw_sees(brush->list, look->frame.origin, 5 * look->radius);
}

void rp_draw_craft(const RpBrush *brush, const RpCraftLook *look, const RpCraftShape *shape) {
    RpVec points[RP_MAX_CRAFT_CORNERS];
    for (int i = 0; i < shape->count; i++) points[i] = rp_frame_point(look->frame, shape->points[i]);
    rp_draw_soft_ellipse(brush->list, look->frame.origin, (RpVec){3 * look->radius, 3 * look->radius},
                         rp_fade(look->color, 0.35f));
    rp_draw_neon(brush->list, points, shape->count, look->line, look->color);
}

void rp_draw_craft_muzzle(const RpBrush *brush, const RpCraftLook *look) {
    RpVec tip = rp_frame_at(look->frame, 0, 1.4f);
    rp_draw_capsule(brush->list, look->frame.origin, tip, 0.2f * look->radius + 0.6f * look->line, RP_NEON_DARK);
    rp_draw_capsule(brush->list, look->frame.origin, tip, 0.2f * look->radius, look->color);
}

static RpColor edge_of(RpColor color) { return rp_fade(RP_NEON_DARK, 0.8f * (float)rp_color_alpha(color) / 255); }

void rp_draw_craft_dash(RpDrawList *list, RpVec from, RpVec to, float width, RpColor color) {
    rp_draw_capsule(list, from, to, width / 2 + 1, edge_of(color));
    rp_draw_line(list, from, to, width, color);
}

void rp_draw_craft_arc(RpDrawList *list, RpVec center, float radius, float from, float to, float width, RpColor color) {
    rp_draw_arc(list, center, radius, from, to, width + 2, edge_of(color));
    rp_draw_arc(list, center, radius, from, to, width, color);
}

void rp_draw_craft_shot(const RpBrush *brush, const RpShot *shot, RpVec start, RpColor color) {
    float metre = rp_max((float)brush->camera->zoom, 12), dash = 0.3f * metre,
          width = rp_clamp(0.045f * metre, 1, 2.5f);
    float offset = 0.45f * metre + fmodf(brush->time * metre, dash);
    for (int i = 1; i < shot->count; i++) {
        RpVec end = rp_camera_to_screen(brush->camera, shot->points[i]), leg = rp_sub(end, start);
        RpVec way = rp_direction(leg, (RpVec){0, 0});
        RpColor faded = rp_fade(color, 1 - 0.2f * (float)(i - 1));
        float length = rp_length(leg);
        for (int n = 0; n < MOST_DASHES && offset < length; n++, offset += dash)
            rp_draw_craft_dash(brush->list, rp_add_scaled(start, way, offset),
                               rp_add_scaled(start, way, rp_min(offset + dash / 2, length)), width, faded);
        if (i + 1 < shot->count) rp_draw_craft_arc(brush->list, end, 0.09f * metre, 0, 2 * (float)RP_PI, width, faded);
        offset = rp_max(offset - length, 0);
        start = end;
    }
}

void rp_draw_craft_health(const RpBrush *brush, const RpCraft *craft, const RpCraftLook *look) {
    int pips = rp_min_int(craft->health, 5);
    for (int i = 0; craft->health > 1 && i < pips; i++) {
        RpVec offset = {0.5f * look->radius * ((float)i - (float)(pips - 1) / 2), 1.75f * look->radius};
        RpVec at = rp_add(look->frame.origin, offset);
        rp_draw_circle(brush->list, at, 0.27f * look->radius, RP_NEON_DARK);
        rp_draw_circle(brush->list, at, 0.15f * look->radius, look->color);
    }
}

static void draw_vector(RpDrawList *list, const RpCamera *camera, RpVec from, RpVec metres, RpColor color,
                        const char *label) {
    RpVec arrow = rp_camera_offset(camera, metres);
    if (rp_length(arrow) < 3) return;
    rp_draw_arrow(list, from, rp_add(from, arrow), 2, color);
    RpVec tip = rp_add(rp_add(from, arrow), (RpVec){0, color == WISH_COLOR ? -12 : 12});
    if (label) rp_draw_text(list, tip, (RpTextStyle){.size = 12, .color = color, .align = RP_ALIGN_CENTER}, label);
}

void rp_draw_craft_vectors(const RpBrush *brush, const RpCraft *craft, bool labelled) {
    const RpBody *body = rp_body(brush->world->physics, craft->body);
    if (!body) return;
    RpVec at = rp_camera_to_screen(brush->camera, rp_body_center(body));
    draw_vector(brush->list, brush->camera, at, rp_scale(craft->wish, 1.7f), WISH_COLOR, labelled ? "wish" : NULL);
    draw_vector(brush->list, brush->camera, at, rp_scale(body->velocity, 0.2f), VELOCITY_COLOR,
                labelled ? "velocity" : NULL);
    draw_vector(brush->list, brush->camera, at, rp_scale(rp_craft_friction(body->velocity), 0.06f), FRICTION_COLOR,
                labelled ? "friction" : NULL);
}
