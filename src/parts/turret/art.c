#include "parts/craft/art.h"
#include "parts/turret/turret.h"
#include "render/world/brush.h"

static const RpCraftShape turret_shape = {8,
                                          {{0.45f, 1.1f},
                                           {-0.45f, 1.1f},
                                           {-1.1f, 0.45f},
                                           {-1.1f, -0.45f},
                                           {-0.45f, -1.1f},
                                           {0.45f, -1.1f},
                                           {1.1f, -0.45f},
                                           {1.1f, 0.45f}}};

static void draw_turret(const RpBrush *brush, const void *part) {
    const RpTurret *turret = part;
    RpCraftLook look;
    if (!rp_craft_look(brush, &turret->craft, &look)) return;
    rp_draw_craft(brush, &look, &turret_shape);
    rp_draw_craft_muzzle(brush, &look);
    rp_draw_circle(brush->list, look.frame.origin, 0.42f * look.radius, turret->locked ? RP_RED : look.color);
    rp_draw_craft_health(brush, &turret->craft, &look);
}

const RpPartArt rp_turret_art = {.front = draw_turret, .depth = 1};
