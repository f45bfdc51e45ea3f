#include "parts/coin/coin.h"
#include "render/icons.h"
#include "render/world/brush.h"

/* It turns about its upright, and is never quite edge on. */
static void draw_coin(const RpBrush *brush, const void *part) {
    const RpCoin *coin = part;
    if (coin->taken) return;
    RpVec at = rp_camera_to_screen(brush->camera, coin->position);
    float radius = rp_camera_length(brush->camera, RP_COIN_RADIUS), line = brush->line;
    float width = radius * (0.78f + 0.22f * cosf(3 * brush->time + 0.5f * (float)fmod(coin->position.x, 1000)));
    rp_draw_soft_ellipse(brush->list, at, (RpVec){2 * radius, 2 * radius}, rp_fade(RP_PAPER, 0.5f));
    rp_draw_ellipse(brush->list, at, (RpVec){width + line, radius + line}, 0, rp_edge_color(RP_ORANGE));
    rp_draw_ellipse(brush->list, at, (RpVec){width, radius}, 0, RP_YELLOW);
    rp_draw_ellipse(brush->list, at, (RpVec){0.74f * width, 0.74f * radius}, 0,
                    rp_color_mix(RP_YELLOW, RP_ORANGE, 0.6f));
    rp_draw_icon(brush->list, RP_ICON_STAR, at, 1.35f * width, rp_lighten(RP_YELLOW, 0.6f));
}

const RpPartArt rp_coin_art = {.front = draw_coin};
