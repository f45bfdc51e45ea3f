#include "parts/enemy/art.h"

#include "render/text.h"
#include "render/world/brush.h"
#include "world/walls.h"

#define GAZE 7.0f /* in radii */
#define GOLD RP_RGB(0xffd257)
#define WARD_COLOR RP_RGB(0x46f0a0)
#define DANGER RP_RGB(0xff4040)
#define CONE_SLICES 32

static const RpCraftShape enemy_shapes[RP_ENEMY_KINDS] = {
    [RP_ENEMY_DART] = {6, {{0, 1.4f}, {-0.45f, 0.1f}, {-1.05f, -0.25f}, {0, -1.05f}, {1.05f, -0.25f}, {0.45f, 0.1f}}},
    [RP_ENEMY_GUNNER] = {6, {{0.45f, 0.9f}, {-0.45f, 0.9f}, {-1, 0.1f}, {-0.8f, -0.9f}, {0.8f, -0.9f}, {1, 0.1f}}},
    [RP_ENEMY_BANKER] = {4, {{0, 1.25f}, {-1.25f, 0}, {0, -1.25f}, {1.25f, 0}}},
    [RP_ENEMY_SPLITTER] = {6,
                           {{0.55f, 0.95f}, {-0.55f, 0.95f}, {-1.1f, 0}, {-0.55f, -0.95f}, {0.55f, -0.95f}, {1.1f, 0}}},
    [RP_ENEMY_BOMBER] = {12,
                         {{0, 1.45f},
                          {-0.4f, 0.69f},
                          {-1.26f, 0.72f},
                          {-0.8f, 0},
                          {-1.26f, -0.72f},
                          {-0.4f, -0.69f},
                          {0, -1.45f},
                          {0.4f, -0.69f},
                          {1.26f, -0.72f},
                          {0.8f, 0},
                          {1.26f, 0.72f},
                          {0.4f, 0.69f}}},
    [RP_ENEMY_BULWARK] = {4, {{0.95f, 0.6f}, {-0.95f, 0.6f}, {-0.6f, -0.95f}, {0.6f, -0.95f}}},
    [RP_ENEMY_SNIPER] = {6, {{0, 2.3f}, {-0.25f, 0.3f}, {-0.7f, -0.35f}, {0, -1.1f}, {0.7f, -0.35f}, {0.25f, 0.3f}}},
    [RP_ENEMY_KEEPER] = {12,
                         {{0.42f, 1.15f},
                          {-0.42f, 1.15f},
                          {-0.42f, 0.42f},
                          {-1.15f, 0.42f},
                          {-1.15f, -0.42f},
                          {-0.42f, -0.42f},
                          {-0.42f, -1.15f},
                          {0.42f, -1.15f},
                          {0.42f, -0.42f},
                          {1.15f, -0.42f},
                          {1.15f, 0.42f},
                          {0.42f, 0.42f}}},
};

/* A headlamp, which walls cut off: so that a player can tell where it is looking, and creep up behind it. */
static void draw_gaze(const RpBrush *brush, const RpEnemy *enemy, const RpCraftLook *look) {
    enum { SLICES = 12 };
    const RpBody *body = rp_body(brush->world->physics, enemy->craft.body);
    float reach = GAZE * RP_CRAFT_RADIUS;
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

void rp_draw_trait(RpDrawList *list, const RpCraftLook *look, RpTrait trait, float time) {
    enum { PLATES = 6, MESH_POINTS = 24 };
    RpVec center = look->frame.origin, points[MESH_POINTS];
    for (int i = 0; trait == RP_TRAIT_ARMOURED && i < PLATES; i++) {
        float turn = time + 2 * (float)RP_PI * (float)i / PLATES;
        rp_draw_craft_arc(list, center, 1.5f * look->radius, turn, turn + 0.85f, 1.5f * look->line, RP_NEON_STEEL);
    }
    if (trait == RP_TRAIT_MESHED) {
        for (int i = 0; i < MESH_POINTS; i++) {
            float turn = 2 * (float)RP_PI * (float)i / MESH_POINTS - time;
            points[i] = rp_add_scaled(center, (RpVec){cosf(turn), sinf(turn)}, look->radius * (i % 2 ? 1.35f : 1.8f));
        }
        rp_draw_outline(list, points, MESH_POINTS, 0.7f * look->line + 2, RP_NEON_DARK);
        rp_draw_outline(list, points, MESH_POINTS, 0.7f * look->line, GOLD);
    }
    for (int side = -1; trait == RP_TRAIT_NIMBLE && side <= 1; side += 2)
        for (int feather = 0; feather < 2; feather++) {
            float x = (float)side, y = -0.6f * (float)feather, beat = 0.15f * sinf(12 * time);
            rp_draw_craft_dash(list, rp_frame_at(look->frame, x, y + 0.1f),
                               rp_frame_at(look->frame, x * (2.2f + 0.5f * y), y - 0.5f + beat), look->line,
                               rp_lighten(look->color, 0.5f));
        }
    for (int i = 0; trait == RP_TRAIT_TOUGH && i < 4; i++) {
        RpVec stud = rp_frame_at(look->frame, i % 2 ? 0.92f : -0.92f, i / 2 ? 0.92f : -0.92f);
        rp_draw_circle(list, stud, 0.27f * look->radius + 1, RP_NEON_DARK);
        rp_draw_circle(list, stud, 0.27f * look->radius, RP_NEON_STEEL);
    }
}

/* The line of a shot that is coming, or the reach of a blast. */
static void draw_windup(const RpBrush *brush, const RpEnemy *enemy, const RpCraftLook *look) {
    const RpCraft *craft = &enemy->craft;
    float done = rp_clamp(1 - enemy->windup / rp_max(rp_enemy_windup(enemy->kind), RP_STEP), 0, 1);
    if (enemy->kind == RP_ENEMY_BOMBER) {
        float reach = rp_camera_length(brush->camera, 0.85f * RP_BOMBER_REACH);
        rp_draw_circle(brush->list, look->frame.origin, reach * done, rp_fade(look->color, 0.16f));
        rp_draw_craft_arc(brush->list, look->frame.origin, reach, 0, 2 * (float)RP_PI, 0.7f * look->line, look->color);
        return;
    }
    RpShot shot = rp_shot_trace(brush->world, craft->body, rp_heading(craft->angle), craft->bounces, RP_AIM_RANGE);
    if (enemy->kind != RP_ENEMY_SNIPER) {
        rp_draw_craft_shot(brush, &shot, look->frame.origin, rp_fade(look->color, 0.2f + done));
        return;
    }
    bool is_locked = enemy->windup <= RP_SNIPER_LOCK;
    for (int i = 1; i < shot.count; i++)
        rp_draw_line(brush->list, rp_camera_to_screen(brush->camera, shot.points[i - 1]),
                     rp_camera_to_screen(brush->camera, shot.points[i]), (is_locked ? 1.5f : 0.6f) * look->line,
                     is_locked ? rp_lighten(DANGER, 0.5f) : rp_fade(DANGER, 0.4f + 0.6f * done));
}

/* Beads run from the keeper to its ward. */
static void draw_tether(const RpBrush *brush, const RpEnemy *keeper, const RpCraftLook *look) {
    enum { BEADS = 5 };
    const RpBody *ward = rp_body(brush->world->physics, keeper->ward);
    if (!ward) return;
    RpVec end = rp_body_frame(brush, ward).origin;
    rp_draw_line(brush->list, look->frame.origin, end, 0.8f * look->line, rp_fade(WARD_COLOR, 0.6f));
    for (int i = 0; i < BEADS; i++)
        rp_draw_circle(brush->list, rp_lerp(look->frame.origin, end, ((float)i + fmodf(3 * brush->time, 1)) / BEADS),
                       1.1f * look->line, WARD_COLOR);
}

/* Raised, it is one bright arc. Lowered, its halves are swung back. */
static void draw_shield(const RpBrush *brush, const RpEnemy *enemy, const RpCraftLook *look) {
    float ahead = rp_frame_angle(look->frame) + (float)RP_PI / 2, radius = 1.4f * look->radius;
    if (rp_enemy_has_shield_up(enemy)) {
        rp_draw_craft_arc(brush->list, look->frame.origin, radius, ahead - RP_SHIELD_SPAN, ahead + RP_SHIELD_SPAN,
                          2.6f * look->line, rp_lighten(look->color, 0.55f));
        return;
    }
    for (int side = -1; side <= 1; side += 2)
        rp_draw_craft_arc(brush->list, look->frame.origin, radius, ahead + 1.9f * (float)side - 0.3f,
                          ahead + 1.9f * (float)side + 0.3f, 1.4f * look->line, rp_fade(look->color, 0.6f));
    rp_draw_craft_muzzle(brush, look);
}

static void draw_markings(const RpBrush *brush, const RpEnemy *enemy, const RpCraftLook *look) {
    RpDrawList *list = brush->list;
    RpFrame frame = look->frame;
    switch (enemy->kind) {
    case RP_ENEMY_GUNNER: rp_draw_craft_muzzle(brush, look); break;
    case RP_ENEMY_BANKER:
        rp_draw_polyline(list,
                         (RpVec[]){rp_frame_at(frame, -0.45f, -0.2f), rp_frame_at(frame, 0, 0.45f),
                                   rp_frame_at(frame, 0.45f, -0.2f)},
                         3, look->line, RP_WHITE);
        break;
    case RP_ENEMY_SPLITTER:
        for (int i = 0; i < 3; i++) {
            RpFrame young = {frame.origin, rp_rotate(rp_rot(2 * RP_PI * i / 3), frame.axis)};
            rp_draw_polygon(list,
                            (RpVec[]){rp_frame_at(young, 0, 0.8f), rp_frame_at(young, -0.28f, 0.22f),
                                      rp_frame_at(young, 0.28f, 0.22f)},
                            3, RP_RGB(0xff4d6d));
        }
        break;
    case RP_ENEMY_BOMBER: {
        float beat = rp_flicker(list, sinf((enemy->windup > 0 ? 40 : 8) * brush->time));
        rp_draw_circle(list, frame.origin, (0.42f + 0.08f * beat) * look->radius, rp_lighten(DANGER, 0.3f * beat));
        break;
    }
    case RP_ENEMY_BULWARK: draw_shield(brush, enemy, look); break;
    case RP_ENEMY_SNIPER: rp_draw_circle(list, rp_frame_at(frame, 0, -0.3f), 0.28f * look->radius, DANGER); break;
    default: break;
    }
}

static void draw_defences(const RpBrush *brush, const RpEnemy *enemy, const RpCraftLook *look) {
    for (RpTrait trait = 0; trait < RP_TRAITS; trait++)
        if (rp_enemy_has_trait(enemy, trait)) rp_draw_trait(brush->list, look, trait, brush->time);
    if (enemy->warded == 0) return;
    rp_draw_circle_gradient(brush->list, look->frame.origin, 2 * look->radius, rp_fade(WARD_COLOR, 0),
                            rp_fade(WARD_COLOR, 0.4f));
    rp_draw_craft_arc(brush->list, look->frame.origin, 2 * look->radius, 0, 2 * (float)RP_PI, 0.7f * look->line,
                      WARD_COLOR);
}

static void draw_enemy(const RpBrush *brush, const void *part) {
    const RpEnemy *enemy = part;
    const RpCraft *craft = &enemy->craft;
    RpCraftLook look = {0};
    bool seen = rp_craft_look(brush, craft, &look);
    if (enemy->windup > 0 && look.radius > 0) draw_windup(brush, enemy, &look);
    if (enemy->ward.serial && look.radius > 0) draw_tether(brush, enemy, &look);
    if (!seen) return;
    if (enemy->waking > 0)
        rp_draw_ring(brush->list, look.frame.origin, look.radius * (1.6f + 1.6f * rp_min(enemy->waking, 1)),
                     0.6f * look.line, rp_fade(look.color, 0.5f));
    else if (brush->list->detail != RP_DETAIL_LOW && rp_draw_is_large(brush->list, 2.5f * look.radius))
        draw_gaze(brush, enemy, &look);
    rp_draw_craft(brush, &look, &enemy_shapes[enemy->kind]);
    draw_markings(brush, enemy, &look);
    draw_defences(brush, enemy, &look);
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
