#include "parts/craft/art.h"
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
    int bounces = rp_min_int(rp_ship_bounces(ship), AIM_BOUNCES + (rp_ship_bounces(ship) > craft->bounces));
    RpShot shot = rp_shot_trace(brush->world, craft->body, rp_heading(craft->angle), bounces, RP_AIM_RANGE);
    const RpBody *victim = shot.hurts ? rp_body(brush->world->physics, shot.victim) : NULL;
    bool own = victim && rp_same_body(shot.victim, craft->body);
    RpColor color = own ? RP_RGB(0xff5a4d) : rp_world_color(craft->color | 255);
    rp_draw_craft_shot(brush, &shot, look.frame.origin, rp_fade(color, victim ? 1 : 0.7f));
    if (!victim) return;
    RpVec at = rp_body_frame(brush, victim).origin;
    float radius = rp_camera_length(brush->camera, victim->reach + 0.27f);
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

/* Afterimages during a dash, and then an arc that shrinks until the next is ready. */
static void draw_dash(const RpBrush *brush, const RpShip *ship, const RpCraftLook *look) {
    enum { IMAGES = 4 };
    for (int i = 1; ship->dashing > 0 && i <= IMAGES; i++) {
        RpVec back = rp_camera_offset(brush->camera, rp_scale(ship->dash_way, -0.28f * (float)i));
        RpVec points[RP_MAX_CRAFT_CORNERS];
        for (int n = 0; n < ship_shape.count; n++)
            points[n] = rp_add(rp_frame_point(look->frame, ship_shape.points[n]), back);
        rp_draw_outline(brush->list, points, ship_shape.count, look->line,
                        rp_fade(look->color, 0.7f - 0.15f * (float)i));
    }
    float half = 1.1f * ship->dash_cooling / RP_DASH_COOLDOWN, bottom = -(float)RP_PI / 2;
    if (half > 0)
        rp_draw_craft_arc(brush->list, look->frame.origin, 2.1f * look->radius, bottom - half, bottom + half,
                          0.8f * look->line, rp_fade(look->color, 0.7f));
}

static void draw_ship(const RpBrush *brush, const void *part) {
    const RpShip *ship = part;
    RpCraftLook look;
    if (!rp_craft_look(brush, &ship->craft, &look)) return;
    if (ship->craft.grace > 0 && rp_flicker(brush->list, sinf(40 * brush->time)) >= 0)
        look.color = rp_color_mix(look.color, RP_NEON_DARK, 0.55f);
    draw_dash(brush, ship, &look);
    if (ship->dashing > 0) look.color = rp_lighten(look.color, 0.7f);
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
