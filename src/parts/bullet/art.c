#include "parts/craft/art.h"
#include "parts/bullet/bullet.h"
#include "render/world/brush.h"

#define TAIL_SECONDS 0.06f
#define CROWD 400 /* bullets, past which they lose their halos and edges */

static void draw_bullet(const RpBrush *brush, const void *part) {
    const RpBullet *bullet = part;
    float speed = rp_length(bullet->velocity), radius = rp_max(rp_camera_length(brush->camera, 0.06f), 1.5f);
    /* Neither its head nor its tail goes back past its last bounce. */
    float lag = rp_min((1 - brush->blend) * RP_STEP * speed, bullet->straight);
    float tail = rp_min(lag + TAIL_SECONDS * speed, bullet->straight);
    RpVec now = rp_camera_to_screen(brush->camera, bullet->position);
    RpVec way = rp_camera_offset(brush->camera, rp_direction(bullet->velocity, (RpVec){0, 0}));
    RpVec line[] = {rp_add_scaled(now, way, -tail), rp_add_scaled(now, way, -lag)};
    if (!rp_draw_sees(brush->list, line[1], rp_camera_length(brush->camera, tail) + 6 * radius)) return;
    RpColor color = rp_world_color(bullet->color | 255);
    if (bullet->shard) radius *= 0.6f;
    /* What can hurt a ship is larger, so that it stands out from the ship's own fire. */
    float head = (bullet->team == RP_ENEMY_TEAM ? 2.1f : bullet->banks ? 1.7f : 1.4f) * radius;
    if (rp_part_count(brush->world, RP_PART_BULLET) < CROWD) {
        RpColor edge = rp_color_mix(RP_NEON_DARK, color, 0.25f);
        rp_draw_soft_ellipse(brush->list, line[1], (RpVec){6 * radius, 6 * radius}, rp_fade(color, 0.5f));
        if (tail > lag) rp_draw_trail(brush->list, line, 2, 2 * radius + 2.5f, rp_fade(edge, 0), edge);
        rp_draw_circle(brush->list, line[1], head + 1.25f, edge);
    }
    if (tail > lag) rp_draw_trail(brush->list, line, 2, 2 * radius, rp_fade(color, 0), color);
    rp_draw_circle(brush->list, line[1], head, color);
    rp_draw_circle(brush->list, line[1], (bullet->banks ? 1.1f : 0.8f) * radius, RP_WHITE);
}

const RpPartArt rp_bullet_art = {.front = draw_bullet, .depth = 1};
