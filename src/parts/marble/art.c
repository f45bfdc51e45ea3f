#include "parts/marble/marble.h"
#include "render/world/brush.h"

/* A cat's eye, whose vanes turn as it rolls. */
static void draw_marble(const RpBrush *brush, const void *part) {
    const RpMarble *marble = part;
    const RpBody *body = rp_body(brush->world->physics, marble->body);
    if (!body) return;
    RpDrawList *list = brush->list;
    RpVec at = rp_body_frame(brush, body).origin;
    float radius = rp_camera_length(brush->camera, marble->radius);
    float turn = (marble->travel.x + marble->travel.y) * sinf((float)marble->phase) / marble->radius;
    RpColor color = marble->color ? rp_world_color(marble->color) : RP_ORANGE;
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){0.12f, 0.17f}, radius), (RpVec){1.2f * radius, 1.2f * radius},
                         RP_RGBA(0x1c1228, 150));
    rp_draw_circle(list, at, radius, rp_darken(RP_TEAL, 0.35f));
    rp_draw_circle_gradient(list, at, 0.94f * radius, rp_lighten(RP_TEAL, 0.85f), rp_lighten(RP_TEAL, 0.15f));
    for (int vane = 0; vane < 3; vane++) {
        float width = 0.12f + 0.2f * fabsf(cosf(turn + (float)vane));
        rp_draw_ellipse(list, at, (RpVec){0.8f * radius, width * radius}, 0.5f * turn + 0.45f * (float)vane,
                        rp_fade(vane == 1 ? RP_PAPER : color, 0.85f));
    }
    rp_draw_ellipse(list, rp_add_scaled(at, (RpVec){-0.38f, -0.48f}, radius), (RpVec){0.24f * radius, 0.14f * radius},
                    0.65f, RP_PAPER);
}

const RpPartArt rp_marble_art = {.front = draw_marble};
