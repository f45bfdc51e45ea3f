#include "parts/craft/art.h"
#include "parts/enemy/enemy.h"
#include "parts/ship/ship.h"
#include "render/world/brush.h"

#define AIM_BOUNCES 2

static const RpCraftShape ship_shape = {4, {{0, 1.4f}, {-1.05f, -1}, {0, -0.5f}, {1.05f, -1}}};

/* Brackets close round what the shot would hurt, and a cross marks the shooter itself. */
static void draw_ship_aim(const RpBrush *brush, const void *part) {
    const RpShip *ship = part;
    const RpCraft *craft = &ship->craft;
    RpCraftLook look;
    if (!rp_craft_look(brush, craft, &look)) return;
    int bounces = rp_min_int(rp_ship_bounces(ship), AIM_BOUNCES + (ship->upgrades[RP_MORE_BOUNCES] > 0));
    RpShot shot = rp_shot_trace(brush->world, craft->body, rp_heading(craft->angle), bounces, RP_AIM_RANGE);
    bool stopped = rp_armour_stops(brush->world, shot.victim, shot.count - 2);
    const RpBody *victim = stopped ? NULL : rp_body(brush->world->physics, shot.victim);
    bool own = rp_same_body(shot.victim, craft->body);
    RpColor color = own ? RP_RGB(0xff5a4d) : rp_world_color(craft->color | 255);
    rp_draw_craft_shot(brush, &shot, look.frame.origin, rp_fade(color, victim ? 1 : 0.7f));
    if (!victim) return;
    RpVec at = rp_body_frame(brush, victim).origin;
    float radius = rp_camera_length(brush->camera, victim->reach) * 1.9f;
    for (int i = 0; i < 4; i++) {
        float turn = (float)RP_PI * ((float)i + 0.5f) / 2;
        RpVec out = {radius * cosf(turn), radius * sinf(turn)};
        if (own)
            rp_draw_craft_dash(brush->list, rp_add_scaled(at, out, 0.8f), rp_add_scaled(at, out, 1.15f), look.line,
                               color);
        else
            rp_draw_craft_arc(brush->list, at, radius, turn - 0.4f, turn + 0.4f, look.line, color);
    }
}

static void draw_ship(const RpBrush *brush, const void *part) {
    const RpShip *ship = part;
    RpCraftLook look;
    if (!rp_craft_look(brush, &ship->craft, &look)) return;
    if (ship->craft.grace > 0 && rp_flicker(brush->list, sinf(40 * brush->time)) >= 0)
        look.color = rp_color_mix(look.color, RP_NEON_DARK, 0.55f);
    rp_draw_craft(brush, &look, &ship_shape);
    /* A stripe for each of its team's number, so that colour alone does not tell two apart. */
    for (int i = 0, stripes = 1 + (ship->craft.team == 2); i < stripes; i++) {
        float x = stripes == 1 ? 0 : 0.44f * (float)i - 0.22f;
        rp_draw_line(brush->list, rp_frame_at(look.frame, x, -0.3f), rp_frame_at(look.frame, x, 0.4f), look.line,
                     RP_WHITE);
    }
    float shield = ship->upgrades[RP_SHIELD];
    if (shield <= 0 || (shield < 3 && rp_flicker(brush->list, sinf(20 * brush->time)) > 0)) return;
    RpColor glass = rp_world_color(rp_upgrade_color(RP_SHIELD));
    if (brush->list->reduces_flashing) glass = rp_fade(glass, rp_min(shield / 3, 1)); /* it warns by fading instead */
    rp_draw_circle_gradient(brush->list, look.frame.origin, 1.75f * look.radius, rp_fade(glass, 0),
                            rp_fade(glass, 0.3f));
    rp_draw_craft_arc(brush->list, look.frame.origin, 1.75f * look.radius, 0, 2 * (float)RP_PI, 0.7f * look.line,
                      glass);
}

static void draw_debug(const RpBrush *brush, const void *part) { rp_draw_craft_vectors(brush, part, true); }

const RpPartArt rp_ship_art = {draw_ship_aim, draw_ship, draw_debug, .depth = 2};
