#include "parts/enemy/enemy.h"
#include "render/text.h"
#include "render/world/brush.h"
#include "render/world/neon.h"
#include "world/walls.h"

#define WISH_COLOR RP_RGB(0x7df58a)
#define VELOCITY_COLOR RP_YELLOW
#define FRICTION_COLOR RP_RGB(0xff6a55)
enum { CONE_SLICES = 32 };

static void draw_vector(RpDrawList *list, const RpCamera *camera, RpVec from, RpVec metres, RpColor color,
                        const char *label) {
    RpVec arrow = rp_camera_offset(camera, metres);
    if (rp_length(arrow) < 3) return;
    rp_draw_arrow(list, from, rp_add(from, arrow), 2, color);
    RpVec tip = rp_add(rp_add(from, arrow), (RpVec){0, color == WISH_COLOR ? -12 : 12});
    if (label) rp_draw_text(list, tip, (RpTextStyle){.size = 12, .color = color, .align = RP_ALIGN_CENTER}, label);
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

void rp_draw_combat_debug(RpDrawList *list, const RpCamera *camera, const RpWorld *world) {
    for (RpPartKindId kind = RP_PART_SHIP; kind <= RP_PART_ENEMY; kind++)
        for (int i = 0; i < rp_part_count(world, kind); i++) {
            const RpCraft *craft = rp_part(world, kind, i);
            const RpBody *body = rp_body(world->physics, craft->body);
            if (!body) continue;
            bool named = kind == RP_PART_SHIP;
            if (!named) draw_senses(list, camera, world, rp_part(world, kind, i), rp_body_center(body));
            RpVec at = rp_camera_to_screen(camera, rp_body_center(body));
            draw_vector(list, camera, at, rp_scale(craft->wish, 1.7f), WISH_COLOR, named ? "wish" : NULL);
            draw_vector(list, camera, at, rp_scale(body->velocity, 0.2f), VELOCITY_COLOR, named ? "velocity" : NULL);
            draw_vector(list, camera, at, rp_scale(rp_craft_friction(body->velocity), 0.06f), FRICTION_COLOR,
                        named ? "friction" : NULL);
        }
}
