/* Ships, enemies and turrets. */
#include "parts/bullet/bullet.h"
#include "parts/enemy/enemy.h"
#include "render/text.h"
#include "render/world/neon.h"
#include "render/world/parts/painters.h"
#include "world/walls.h"

#define AIM_RANGE 22.0f
#define GAZE 7.0f /* in radii */
#define STEEL RP_RGB(0xdfe6ff)
enum { AIM_BOUNCES = 2, MOST_CORNERS = 8, MOST_DASHES = 200 };

/* Nose up, in parts of the body's radius. */
typedef struct Figure {
    int count;
    RpVec points[MOST_CORNERS];
} Figure;

static const Figure ship_figure = {4, {{0, 1.4f}, {-1.05f, -1}, {0, -0.5f}, {1.05f, -1}}};
static const Figure enemy_figures[RP_ENEMY_KINDS] = {
    [RP_ENEMY_DART] = {6, {{0, 1.4f}, {-0.45f, 0.1f}, {-1.05f, -0.25f}, {0, -1.05f}, {1.05f, -0.25f}, {0.45f, 0.1f}}},
    [RP_ENEMY_GUNNER] = {6, {{0.45f, 0.9f}, {-0.45f, 0.9f}, {-1, 0.1f}, {-0.8f, -0.9f}, {0.8f, -0.9f}, {1, 0.1f}}},
    [RP_ENEMY_BANKER] = {4, {{0, 1.25f}, {-1.25f, 0}, {0, -1.25f}, {1.25f, 0}}},
};
static const Figure turret_figure = {8,
                                     {{0.45f, 1.1f},
                                      {-0.45f, 1.1f},
                                      {-1.1f, 0.45f},
                                      {-1.1f, -0.45f},
                                      {-0.45f, -1.1f},
                                      {0.45f, -1.1f},
                                      {1.1f, -0.45f},
                                      {1.1f, 0.45f}}};

typedef struct Look {
    RpFrame frame; /* in which 1 is the body's radius, and y is ahead */
    float radius, line;
    RpColor color;
} Look;

void rp_draw_neon(RpDrawList *list, const RpVec *points, int count, float width, RpColor color) {
    rp_draw_outline(list, points, count, 2.2f * width, rp_color_mix(RP_NEON_DARK, color, 0.15f));
    rp_draw_polygon(list, points, count, rp_color_mix(RP_NEON_DARK, color, 0.2f));
    rp_draw_outline(list, points, count, width, color);
}

/* False if there is nothing to see. */
static bool look_at(const RpBrush *brush, const RpCraft *craft, Look *look) {
    const RpBody *body = rp_body(brush->world->physics, craft->body);
    if (!body) return false;
    RpVec ahead = rp_scale(rp_heading(craft->angle), body->reach);
    look->frame = (RpFrame){rp_body_frame(brush, body).origin, rp_camera_offset(brush->camera, rp_right(ahead))};
    look->radius = rp_frame_unit(look->frame);
    look->line = rp_max(0.19f * look->radius, 1);
    float whiteness = craft->flash > 0 ? 0.25f + rp_flicker(brush->list, 0.75f) : 0;
    look->color = rp_color_mix(rp_world_color(craft->color | 255), RP_WHITE, whiteness);
    return rp_draw_sees(brush->list, look->frame.origin, 5 * look->radius);
}

static void draw_figure(const RpBrush *brush, const Look *look, const Figure *figure) {
    RpVec points[MOST_CORNERS];
    for (int i = 0; i < figure->count; i++) points[i] = rp_frame_point(look->frame, figure->points[i]);
    rp_draw_soft_ellipse(brush->list, look->frame.origin, (RpVec){3 * look->radius, 3 * look->radius},
                         rp_fade(look->color, 0.35f));
    rp_draw_neon(brush->list, points, figure->count, look->line, look->color);
}

static void draw_muzzle(const RpBrush *brush, const Look *look) {
    RpVec tip = rp_frame_at(look->frame, 0, 1.4f);
    rp_draw_capsule(brush->list, look->frame.origin, tip, 0.2f * look->radius + 0.6f * look->line, RP_NEON_DARK);
    rp_draw_capsule(brush->list, look->frame.origin, tip, 0.2f * look->radius, look->color);
}

static RpColor edge_of(RpColor color) { return rp_fade(RP_NEON_DARK, 0.8f * (float)rp_color_alpha(color) / 255); }

static void draw_dash(RpDrawList *list, RpVec from, RpVec to, float width, RpColor color) {
    rp_draw_capsule(list, from, to, width / 2 + 1, edge_of(color));
    rp_draw_line(list, from, to, width, color);
}

static void draw_bow(RpDrawList *list, RpVec center, float radius, float from, float to, float width, RpColor color) {
    rp_draw_arc(list, center, radius, from, to, width + 2, edge_of(color));
    rp_draw_arc(list, center, radius, from, to, width, color);
}

/* Dashes that crawl along a shot's way, and a ring at each bounce. */
static void draw_shot(const RpBrush *brush, const RpShot *shot, RpVec start, RpColor color) {
    float metre = rp_max((float)brush->camera->zoom, 12), dash = 0.3f * metre,
          width = rp_clamp(0.045f * metre, 1, 2.5f);
    float offset = 0.45f * metre + fmodf(brush->time * metre, dash);
    for (int i = 1; i < shot->count; i++) {
        RpVec end = rp_camera_to_screen(brush->camera, shot->points[i]), leg = rp_sub(end, start);
        RpVec way = rp_direction(leg, (RpVec){0, 0});
        RpColor faded = rp_fade(color, 1 - 0.2f * (float)(i - 1));
        float length = rp_length(leg);
        for (int n = 0; n < MOST_DASHES && offset < length; n++, offset += dash)
            draw_dash(brush->list, rp_add_scaled(start, way, offset),
                      rp_add_scaled(start, way, rp_min(offset + dash / 2, length)), width, faded);
        if (i + 1 < shot->count) draw_bow(brush->list, end, 0.09f * metre, 0, 2 * (float)RP_PI, width, faded);
        offset = rp_max(offset - length, 0);
        start = end;
    }
}

/* Brackets close round what the shot would hurt, and a cross marks the shooter itself. */
void rp_draw_ship_aim(const RpBrush *brush, const void *part) {
    const RpShip *ship = part;
    const RpCraft *craft = &ship->craft;
    Look look;
    if (!look_at(brush, craft, &look)) return;
    int bounces = rp_min_int(rp_ship_bounces(ship), AIM_BOUNCES + (ship->upgrades[RP_MORE_BOUNCES] > 0));
    RpShot shot = rp_shot_trace(brush->world, craft->body, rp_heading(craft->angle), bounces, AIM_RANGE);
    bool stopped = rp_armour_stops(brush->world, shot.victim, shot.count - 2);
    const RpBody *victim = stopped ? NULL : rp_body(brush->world->physics, shot.victim);
    bool own = rp_same_body(shot.victim, craft->body);
    RpColor color = own ? RP_RGB(0xff5a4d) : rp_world_color(craft->color | 255);
    draw_shot(brush, &shot, look.frame.origin, rp_fade(color, victim ? 1 : 0.7f));
    if (!victim) return;
    RpVec at = rp_body_frame(brush, victim).origin;
    float radius = rp_camera_length(brush->camera, victim->reach) * 1.9f;
    for (int i = 0; i < 4; i++) {
        float turn = (float)RP_PI * ((float)i + 0.5f) / 2;
        RpVec out = {radius * cosf(turn), radius * sinf(turn)};
        if (own)
            draw_dash(brush->list, rp_add_scaled(at, out, 0.8f), rp_add_scaled(at, out, 1.15f), look.line, color);
        else
            draw_bow(brush->list, at, radius, turn - 0.4f, turn + 0.4f, look.line, color);
    }
}

void rp_draw_ship(const RpBrush *brush, const void *part) {
    const RpShip *ship = part;
    Look look;
    if (!look_at(brush, &ship->craft, &look)) return;
    if (ship->craft.grace > 0 && rp_flicker(brush->list, sinf(40 * brush->time)) >= 0)
        look.color = rp_color_mix(look.color, RP_NEON_DARK, 0.55f);
    draw_figure(brush, &look, &ship_figure);
    /* A stripe for each of its team's number, so that colour alone does not tell two apart. */
    for (int i = 0, stripes = 1 + (ship->craft.team == 2); i < stripes; i++) {
        float x = stripes == 1 ? 0 : 0.44f * (float)i - 0.22f;
        rp_draw_line(brush->list, rp_frame_at(look.frame, x, -0.3f), rp_frame_at(look.frame, x, 0.4f), look.line,
                     RP_WHITE);
    }
    float shield = ship->upgrades[RP_SHIELD];
    if (shield <= 0 || (shield < 3 && rp_flicker(brush->list, sinf(20 * brush->time)) > 0)) return;
    RpColor glass = rp_world_color(rp_upgrade_color(RP_SHIELD));
    if (brush->list->calm) glass = rp_fade(glass, rp_min(shield / 3, 1)); /* it warns by fading instead */
    rp_draw_circle_gradient(brush->list, look.frame.origin, 1.75f * look.radius, rp_fade(glass, 0),
                            rp_fade(glass, 0.3f));
    draw_bow(brush->list, look.frame.origin, 1.75f * look.radius, 0, 2 * (float)RP_PI, 0.7f * look.line, glass);
}

static void draw_health(const RpBrush *brush, const RpCraft *craft, const Look *look) {
    int pips = rp_min_int(craft->health, 5);
    for (int i = 0; craft->health > 1 && i < pips; i++) {
        RpVec offset = {0.5f * look->radius * ((float)i - (float)(pips - 1) / 2), 1.75f * look->radius};
        RpVec at = rp_add(look->frame.origin, offset);
        rp_draw_circle(brush->list, at, 0.27f * look->radius, RP_NEON_DARK);
        rp_draw_circle(brush->list, at, 0.15f * look->radius, look->color);
    }
}

/* A headlamp, which walls cut off: so that a player can tell where it is looking, and creep up behind it. */
static void draw_gaze(const RpBrush *brush, const RpEnemy *enemy, const Look *look) {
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

static void draw_armour(const RpBrush *brush, const Look *look) {
    enum { PLATES = 6 };
    for (int i = 0; i < PLATES; i++) {
        float turn = brush->time + 2 * (float)RP_PI * (float)i / PLATES;
        draw_bow(brush->list, look->frame.origin, 1.5f * look->radius, turn, turn + 0.85f, 1.5f * look->line, STEEL);
    }
}

void rp_draw_enemy(const RpBrush *brush, const void *part) {
    const RpEnemy *enemy = part;
    const RpCraft *craft = &enemy->craft;
    Look look = {0};
    bool seen = look_at(brush, craft, &look);
    if (enemy->windup > 0 && look.radius > 0) {
        RpShot shot = rp_shot_trace(brush->world, craft->body, rp_heading(craft->angle), craft->bounces, AIM_RANGE);
        draw_shot(brush, &shot, look.frame.origin, rp_fade(look.color, 1.2f - enemy->windup / RP_WINDUP_SECONDS));
    }
    if (!seen) return;
    if (enemy->waking > 0)
        rp_draw_ring(brush->list, look.frame.origin, look.radius * (1.6f + 1.6f * rp_min(enemy->waking, 1)),
                     0.6f * look.line, rp_fade(look.color, 0.5f));
    else if (brush->list->detail != RP_DETAIL_LOW && rp_draw_is_large(brush->list, 2.5f * look.radius))
        draw_gaze(brush, enemy, &look);
    draw_figure(brush, &look, &enemy_figures[enemy->kind]);
    if (enemy->armoured) draw_armour(brush, &look);
    if (enemy->kind == RP_ENEMY_GUNNER) draw_muzzle(brush, &look);
    if (enemy->kind == RP_ENEMY_BANKER) {
        RpVec tick[] = {rp_frame_at(look.frame, -0.45f, -0.2f), rp_frame_at(look.frame, 0, 0.45f),
                        rp_frame_at(look.frame, 0.45f, -0.2f)};
        rp_draw_polyline(brush->list, tick, RP_COUNT(tick), look.line, RP_WHITE);
    }
    if (!rp_draw_is_large(brush->list, 2.5f * look.radius)) return;
    draw_health(brush, craft, &look);
    RpTextStyle mark = {
        .size = 18, .color = look.color, .weight = RP_BOLD, .align = RP_ALIGN_CENTER, .shadow = RP_NEON_DARK};
    if (enemy->intent != RP_WANDERING)
        rp_draw_text(brush->list, rp_add(look.frame.origin, (RpVec){0, -1.5f * look.radius - 9}), mark,
                     enemy->intent == RP_SEEKING ? "!" : "?");
}

void rp_draw_turret(const RpBrush *brush, const void *part) {
    const RpTurret *turret = part;
    Look look;
    if (!look_at(brush, &turret->craft, &look)) return;
    draw_figure(brush, &look, &turret_figure);
    draw_muzzle(brush, &look);
    rp_draw_circle(brush->list, look.frame.origin, 0.42f * look.radius, turret->locked ? RP_RED : look.color);
    draw_health(brush, &turret->craft, &look);
}
