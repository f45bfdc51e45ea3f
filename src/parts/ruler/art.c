#include "parts/ruler/ruler.h"
#include "render/world/brush.h"

#define BOXWOOD RP_RGB(0xe9bd6a)

static void draw_ruler(const RpBrush *brush, const void *part) {
    const RpRuler *ruler = part;
    const RpBody *body = rp_body(brush->world->physics, ruler->body);
    if (!body) return;
    RpDrawList *list = brush->list;
    RpFrame frame = rp_body_frame(brush, body);
    const float tick = 0.125f, unit = rp_length(frame.axis);
    RpVec high = {ruler->length / 2 + RP_RULER_RADIUS, 1.25f * RP_RULER_RADIUS}, low = rp_scale(high, -1);
    RpFrame shadow = {rp_add_scaled(frame.origin, (RpVec){0.06f, 0.1f}, unit), frame.axis};
    rp_fill_block(list, shadow, low, high, 0.08f, RP_SHADOW);
    rp_fill_block(list, frame, low, high, 0.08f, rp_darken(BOXWOOD, 0.35f));
    rp_fill_block(list, frame, (RpVec){low.x + 0.025f, low.y + 0.025f}, (RpVec){high.x - 0.025f, high.y - 0.025f},
                  0.06f, BOXWOOD);
    for (int i = 0; tick * (float)i <= ruler->length; i++) {
        float x = tick * (float)i - ruler->length / 2, depth = i % 10 == 0 ? 0.3f : i % 5 == 0 ? 0.22f : 0.13f;
        rp_draw_line(list, rp_frame_at(frame, x, high.y), rp_frame_at(frame, x, high.y - depth), 0.022f * unit,
                     rp_darken(BOXWOOD, 0.65f));
    }
    rp_draw_circle(list, frame.origin, 0.17f * unit, rp_darken(RP_SLATE, 0.3f));
    rp_draw_circle_gradient(list, frame.origin, 0.14f * unit, RP_PAPER, RP_SLATE);
}

const RpPartArt rp_ruler_art = {.front = draw_ruler};
