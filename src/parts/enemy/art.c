#include "parts/craft/art.h"
#include "parts/enemy/enemy.h"
#include "render/text.h"
#include "render/world/brush.h"
#include "world/walls.h"

#define GAZE 7.0f /* in radii */
#define STEEL RP_RGB(0xdfe6ff)
#define CONE_SLICES 32

static const RpCraftShape enemy_shapes[RP_ENEMY_KINDS] = {
    [RP_ENEMY_DART] = {6, {{0, 1.4f}, {-0.45f, 0.1f}, {-1.05f, -0.25f}, {0, -1.05f}, {1.05f, -0.25f}, {0.45f, 0.1f}}},
    [RP_ENEMY_GUNNER] = {6, {{0.45f, 0.9f}, {-0.45f, 0.9f}, {-1, 0.1f}, {-0.8f, -0.9f}, {0.8f, -0.9f}, {1, 0.1f}}},
    [RP_ENEMY_BANKER] = {4, {{0, 1.25f}, {-1.25f, 0}, {0, -1.25f}, {1.25f, 0}}},
};

/* A headlamp, which walls cut off: so that a player can tell where it is looking, and creep up behind it. */
static void draw_gaze(const RpBrush *brush, const RpEnemy *enemy, const RpCraftLook *look) {
    enum { SLICES = 12 };
    const RpBody *body = rp_body(brush->world->physics, enemy->craft.body);
    float reach = GAZE * body->reach;
    RpVec points[3] = {look->frame.origin};
    RpColor colors[3] = {0};
    for (int i = 0; i <= SLICES; i++) {
        float across = (float)i / SLICES - 0.5f;
        RpVec ray = rp_scale(rp_heading(enemy->craft.angle + enemy->sight_angle * across), reach);
        RpHit wall = rp_first_wall(brush->world->physics, rp_body_center(body), ray);
        float share = wall.body.serial ? wall.distance / reach : 1, light = 0.42f * cosf((float)RP_PI * across);
        points[1] = points[2], colors[1] = colors[2];
        points[2] = rp_add_scaled(points[0], rp_camera_offset(brush->camera, ray), share);
        colors[0] = rp_fade(look->color, light), colors[2] = rp_fade(look->color, light * (1 - share));
        if (i) rp_draw_triangle(brush->list, points, colors);
    }
}

static void draw_armour(const RpBrush *brush, const RpCraftLook *look) {
    enum { PLATES = 6 };
    for (int i = 0; i < PLATES; i++) {
        float turn = brush->time + 2 * (float)RP_PI * (float)i / PLATES;
        rp_draw_craft_arc(brush->list, look->frame.origin, 1.5f * look->radius, turn, turn + 0.85f, 1.5f * look->line,
                          STEEL);
    }
}

static void draw_enemy(const RpBrush *brush, const void *part) {
    const RpEnemy *enemy = part;
    const RpCraft *craft = &enemy->craft;
    RpCraftLook look = {0};
    bool seen = rp_craft_look(brush, craft, &look);
    if (enemy->windup > 0 && look.radius > 0) {
        RpShot shot = rp_shot_trace(brush->world, craft->body, rp_heading(craft->angle), craft->bounces, RP_AIM_RANGE);
        rp_draw_craft_shot(brush, &shot, look.frame.origin,
                           rp_fade(look.color, 1.2f - enemy->windup / RP_WINDUP_SECONDS));
    }
    if (!seen) return;
    if (enemy->waking > 0)
        rp_draw_ring(brush->list, look.frame.origin, look.radius * (1.6f + 1.6f * rp_min(enemy->waking, 1)),
                     0.6f * look.line, rp_fade(look.color, 0.5f));
    else if (brush->list->detail != RP_DETAIL_LOW && rp_draw_is_large(brush->list, 2.5f * look.radius))
        draw_gaze(brush, enemy, &look);
    rp_draw_craft(brush, &look, &enemy_shapes[enemy->kind]);
    if (enemy->armoured) draw_armour(brush, &look);
    if (enemy->kind == RP_ENEMY_GUNNER) rp_draw_craft_muzzle(brush, &look);
    if (enemy->kind == RP_ENEMY_BANKER) {
        RpVec tick[] = {rp_frame_at(look.frame, -0.45f, -0.2f), rp_frame_at(look.frame, 0, 0.45f),
                        rp_frame_at(look.frame, 0.45f, -0.2f)};
        rp_draw_polyline(brush->list, tick, RP_COUNT(tick), look.line, RP_WHITE);
    }
    if (!rp_draw_is_large(brush->list, 2.5f * look.radius)) return;
    rp_draw_craft_health(brush, craft, &look);
    RpTextStyle mark = {
        .size = 18, .color = look.color, .weight = RP_BOLD, .align = RP_ALIGN_CENTER, .shadow = RP_NEON_DARK};
    if (enemy->intent != RP_WANDERING)
        rp_draw_text(brush->list, rp_add(look.frame.origin, (RpVec){0, -1.5f * look.radius - 9}), mark,
                     enemy->intent == RP_SEEKING ? "!" : "?");
}

/* As far as the walls let it see. */
static void draw_senses(RpDrawList *list, const RpCamera *camera, const RpWorld *world, const RpEnemy *enemy,
                        RpPoint eye) {
    RpColor color = rp_world_color(enemy->craft.color), tint = rp_fade(color, 0.16f);
    RpVec rim[CONE_SLICES + 2] = {rp_camera_to_screen(camera, eye)};
    if (!rp_draw_sees(list, rim[0], rp_camera_length(camera, enemy->sight_distance))) return;
    for (int i = 0; i <= CONE_SLICES; i++) {
        RpVec way = rp_heading(enemy->craft.angle + enemy->sight_angle * ((double)i / CONE_SLICES - 0.5));
        RpVec reach = rp_scale(way, enemy->sight_distance);
        RpHit wall = rp_first_wall(world->physics, eye, reach);
        rim[i + 1] = rp_camera_to_screen(camera, wall.body.serial ? wall.point : rp_moved(eye, reach));
        if (i) rp_draw_triangle(list, (RpVec[]){rim[0], rim[i], rim[i + 1]}, (RpColor[]){tint, tint, tint});
    }
    for (int i = 0; i < RP_COUNT(rim); i++)
        rp_draw_line(list, rim[i], rim[(i + 1) % RP_COUNT(rim)], 1, rp_fade(color, 0.7f));
    if (enemy->intent != RP_WANDERING) {
        rp_draw_ring(list, rp_camera_to_screen(camera, enemy->last_seen), 5, 2, color);
        return;
    }
    RpVec facing = rp_heading(enemy->craft.angle);
    rp_draw_ring(list, rp_camera_to_screen(camera, rp_moved(eye, rp_scale(facing, enemy->wander.lead))),
                 rp_camera_length(camera, enemy->wander.radius), 1, RP_PAPER_DIM);
    rp_draw_circle(list, rp_camera_to_screen(camera, rp_moved(eye, rp_wander_offset(&enemy->wander, facing))), 3,
                   RP_PAPER);
}

static void draw_debug(const RpBrush *brush, const void *part) {
    const RpEnemy *enemy = part;
    const RpBody *body = rp_body(brush->world->physics, enemy->craft.body);
    if (body) draw_senses(brush->list, brush->camera, brush->world, enemy, rp_body_center(body));
    rp_draw_craft_vectors(brush, &enemy->craft, false);
}

const RpPartArt rp_enemy_art = {.front = draw_enemy, .debug = draw_debug, .depth = 1};
