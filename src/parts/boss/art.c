#include "parts/craft/art.h"
#include "parts/boss/boss.h"

#define RAGE_COLOR RP_RGB(0xff3030)

static const RpCraftShape boss_shapes[RP_BOSS_KINDS] = {
    [RP_BOSS_SENTINEL] = {8,
                          {{0.35f, 0.84f},
                           {-0.35f, 0.84f},
                           {-0.84f, 0.35f},
                           {-0.84f, -0.35f},
                           {-0.35f, -0.84f},
                           {0.35f, -0.84f},
                           {0.84f, -0.35f},
                           {0.84f, 0.35f}}},
    [RP_BOSS_BULL] = {7,
                      {{0.32f, 0.85f},
                       {-0.32f, 0.85f},
                       {-0.82f, 0.15f},
                       {-0.62f, -0.62f},
                       {0, -0.86f},
                       {0.62f, -0.62f},
                       {0.82f, 0.15f}}},
    [RP_BOSS_QUEEN] = {12,
                       {{0, 0.85f},
                        {-0.27f, 0.47f},
                        {-0.74f, 0.43f},
                        {-0.54f, 0},
                        {-0.74f, -0.43f},
                        {-0.27f, -0.47f},
                        {0, -0.85f},
                        {0.27f, -0.47f},
                        {0.74f, -0.43f},
                        {0.54f, 0},
                        {0.74f, 0.43f},
                        {0.27f, 0.47f}}},
};

/* In metres. It smashes the obstacles on its way, and a ship would do well to have moved. */
static float distance_to_wall(const RpWorld *world, const RpCraft *craft) {
    RpBodyId passed[8];
    RpQueryFilter filter = {.others = passed, .walls = true};
    for (;;) {
        RpHit hit = rp_query_ray(world->physics, rp_craft_place(world, craft),
                                 rp_scale(rp_heading(craft->angle), RP_AIM_RANGE), 0.95f * RP_BOSS_RADIUS, filter);
        if (!rp_part_of(world, RP_PART_OBSTACLE, hit.body) || filter.other_count == RP_COUNT(passed))
            return hit.distance;
        passed[filter.other_count++] = hit.body;
    }
}

/* A lane as wide as the bull. */
static void draw_lane(const RpBrush *brush, const RpBoss *boss, const RpCraftLook *look, float done) {
    enum { CHEVRONS = 18 };
    float length = distance_to_wall(brush->world, &boss->craft) / RP_BOSS_RADIUS;
    rp_draw_capsule(brush->list, look->frame.origin, rp_frame_at(look->frame, 0, length), look->radius,
                    rp_fade(look->color, 0.08f + 0.17f * done));
    for (int i = 0; i < CHEVRONS; i++) {
        float y = 1.5f * ((float)i + 1 + fmodf(3 * done, 1));
        RpVec points[] = {rp_frame_at(look->frame, -0.6f, y - 0.4f), rp_frame_at(look->frame, 0, y),
                          rp_frame_at(look->frame, 0.6f, y - 0.4f)};
        if (y < length + 0.8f)
            rp_draw_polyline(brush->list, points, RP_COUNT(points), look->line,
                             rp_fade(look->color, 0.3f + 0.6f * done));
    }
}

static void draw_windup(const RpBrush *brush, const RpBoss *boss, const RpCraftLook *look) {
    float done = rp_clamp(1 - boss->windup / RP_BOSS_WINDUP, 0, 1);
    if (boss->kind == RP_BOSS_BULL) {
        draw_lane(brush, boss, look, done);
    } else if (boss->kind == RP_BOSS_QUEEN || rp_boss_fires_ring(boss)) {
        rp_draw_craft_arc(brush->list, look->frame.origin, look->radius * (3 - 1.8f * done), 0, 2 * (float)RP_PI,
                          look->line, rp_fade(look->color, done));
    } else {
        for (int side = -RP_SALVO_SIDES; side <= RP_SALVO_SIDES; side++) {
            RpShot shot = rp_shot_trace(brush->world, boss->craft.body,
                                        rp_heading(boss->craft.angle + RP_SALVO_SPREAD * side), 0, 6);
            rp_draw_craft_shot(brush, &shot, look->frame.origin, rp_fade(look->color, done));
        }
    }
}

static void draw_limbs(const RpBrush *brush, const RpBoss *boss, const RpCraftLook *look) {
    RpFrame frame = look->frame;
    for (int side = -RP_SALVO_SIDES; boss->kind == RP_BOSS_SENTINEL && side <= RP_SALVO_SIDES; side++) {
        RpFrame gun = {frame.origin, rp_rotate(rp_rot(1.4 * RP_SALVO_SPREAD * side), frame.axis)};
        rp_draw_craft_dash(brush->list, rp_frame_at(gun, 0, 0.6f), rp_frame_at(gun, 0, side ? 1.28f : 1.42f),
                           0.17f * look->radius, look->color);
    }
    for (int side = -1; boss->kind == RP_BOSS_BULL && side <= 1; side += 2) {
        float x = (float)side;
        RpVec horn[] = {rp_frame_at(frame, 0.45f * x, 0.55f), rp_frame_at(frame, 0.75f * x, 0.1f),
                        rp_frame_at(frame, 1.15f * x, 0.7f), rp_frame_at(frame, 0.8f * x, 1.55f),
                        rp_frame_at(frame, 0.8f * x, 0.8f)};
        rp_draw_neon(brush->list, horn, RP_COUNT(horn), look->line, rp_lighten(look->color, 0.6f));
    }
}

/* The white plates are those of an armoured enemy, and mean the same. The queen's thick ones stop everything. */
static void draw_armour(const RpBrush *brush, const RpBoss *boss, const RpCraftLook *look) {
    enum { PLATES = 10 };
    RpVec center = look->frame.origin;
    for (int i = 0; i < PLATES; i++) {
        float turn = 0.4f * brush->time + 2 * (float)RP_PI * (float)i / PLATES;
        rp_draw_craft_arc(brush->list, center, look->radius, turn, turn + 0.5f, look->line, RP_NEON_STEEL);
    }
    for (int i = 0; boss->kind == RP_BOSS_QUEEN && i < RP_QUEEN_PLATES; i++) {
        float turn = rp_frame_angle(look->frame) + (float)RP_PI * (0.5f + 2 * (float)i / RP_QUEEN_PLATES);
        rp_draw_craft_arc(brush->list, center, 1.08f * look->radius, turn - RP_QUEEN_PLATE, turn + RP_QUEEN_PLATE,
                          0.26f * look->radius, RP_RGB(0xb8c8ff));
    }
}

static void draw_eyes(const RpBrush *brush, const RpBoss *boss, const RpCraftLook *look) {
    RpColor color = rp_boss_is_enraged(boss) ? RAGE_COLOR : rp_lighten(look->color, 0.6f);
    for (int side = -1; boss->kind == RP_BOSS_BULL && side <= 1; side += 2) {
        rp_draw_line(brush->list, rp_frame_at(look->frame, 0.14f * (float)side, 0.25f),
                     rp_frame_at(look->frame, 0.46f * (float)side, 0), 1.6f * look->line, color);
        rp_draw_circle(brush->list, rp_frame_at(look->frame, 0.13f * (float)side, 0.62f), 0.06f * look->radius,
                       look->color);
    }
    if (boss->kind == RP_BOSS_BULL) return;
    float beat = 1 + 0.08f * sinf((rp_boss_is_enraged(boss) ? 9 : 4) * brush->time);
    rp_draw_ring(brush->list, look->frame.origin, (boss->kind == RP_BOSS_QUEEN ? 0.36f : 0.5f) * look->radius,
                 0.7f * look->line, look->color);
    rp_draw_circle(brush->list, rp_frame_at(look->frame, 0, boss->kind == RP_BOSS_QUEEN ? 0 : 0.16f),
                   0.23f * beat * look->radius, color);
}

static void draw_boss(const RpBrush *brush, const void *part) {
    const RpBoss *boss = part;
    RpCraftLook look = {0};
    bool seen = rp_craft_look(brush, &boss->craft, &look);
    /* It is hit so often that a full flash would hide its colour. */
    look.color = rp_color_mix(rp_world_color(boss->craft.color | 255), look.color, 0.45f);
    if (boss->windup > 0 && look.radius > 0) draw_windup(brush, boss, &look);
    if (!seen) return;
    if (boss->waking > 0)
        rp_draw_ring(brush->list, look.frame.origin, look.radius * (1.3f + rp_min(boss->waking, 1)), look.line,
                     rp_fade(look.color, 0.5f));
    rp_draw_craft(brush, &look, &boss_shapes[boss->kind]);
    draw_armour(brush, boss, &look);
    draw_limbs(brush, boss, &look);
    draw_eyes(brush, boss, &look);
}

static void draw_debug(const RpBrush *brush, const void *part) { rp_draw_craft_vectors(brush, part, false); }

const RpPartArt rp_boss_art = {.front = draw_boss, .debug = draw_debug, .depth = 1};
