#include "parts/flock/art.h"
#include "parts/corner/corner.h"
#include "render/world/brush.h"

#define TURN (2 * (float)RP_PI)

/* An inkwell from above, with a whirlpool in it. */
static void draw_corner(const RpBrush *brush, const void *part) {
    const RpCorner *corner = part;
    RpDrawList *list = brush->list;
    RpVec at = rp_camera_to_screen(brush->camera, corner->position);
    float reach = rp_camera_length(brush->camera, corner->reach), radius = reach * (0.74f + 0.1f * corner->gulp);
    RpColor color = rp_letter_color(corner->letter);
    rp_draw_circle(list, at, reach, rp_fade(color, 0.13f));
    for (int i = 0; i < 14; i++) {
        float from = 0.4f * brush->time + TURN * (float)i / 14;
        rp_draw_arc(list, at, reach, from, from + 0.26f, brush->line, rp_fade(color, 0.7f));
    }
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){0.1f, 0.16f}, radius), (RpVec){1.35f * radius, 1.35f * radius},
                         RP_SHADOW);
    rp_ink_circle(brush, at, radius, rp_lighten(color, 0.1f + 0.4f * corner->gulp));
    rp_draw_circle_gradient(list, at, 0.8f * radius, rp_darken(color, 0.75f), rp_darken(color, 0.3f));
    for (int i = 0; i < 6; i++) {
        float from = (2.6f - 0.5f * (float)(i % 2)) * brush->time + TURN * (float)i / 6;
        rp_draw_arc(list, at, radius * (i % 2 ? 0.7f : 0.56f), from, from + 1, 0.045f * radius,
                    rp_fade(rp_lighten(color, 0.4f), 0.6f));
    }
    rp_draw_letter(list, (RpVec){at.x, at.y + (corner->letter % 2 ? 0.08f : 0) * radius}, 0.95f * radius,
                   corner->letter, RP_PAPER);
}

const RpPartArt rp_corner_art = {.back = draw_corner};
