#include "parts/field/art.h"
#include "render/world/brush.h"

static RpColor field_color(RpFieldEffect effect) {
    static const RpColor colors[RP_FIELD_EFFECTS] = {RP_YELLOW, RP_RED, RP_VIOLET, RP_SKY, RP_GREEN, RP_SAND, RP_PINK};
    return colors[effect];
}

static void draw_wiggle(RpDrawList *list, RpFrame frame, float x, float sway, float width, RpColor color) {
    RpVec points[9];
    for (int i = 0; i < RP_COUNT(points); i++)
        points[i] = rp_frame_at(frame, x + sway * sinf(0.9f * (float)i + 4 * x), 0.14f * (float)(i - 4));
    rp_draw_polyline(list, points, RP_COUNT(points), width, color);
}

void rp_draw_field_badge(RpDrawList *list, RpVec center, RpVec axis, RpFieldEffect effect) {
    RpFrame frame = {center, axis};
    float unit = rp_frame_unit(frame), width = 0.15f * unit;
    rp_draw_circle(list, center, unit, field_color(effect));
    switch (effect) {
    case RP_ATTRACTOR:
    case RP_REPELLER:
        for (int quarter = 0; quarter < 4; quarter++, frame.axis = rp_left(frame.axis)) {
            float tip = effect == RP_ATTRACTOR ? 0.14f : 0.82f, base = effect == RP_ATTRACTOR ? 0.7f : 0.36f;
            RpVec head[] = {rp_frame_at(frame, tip, 0), rp_frame_at(frame, base, 0.26f),
                            rp_frame_at(frame, base, -0.26f)};
            rp_draw_polygon(list, head, 3, RP_INK);
        }
        break;
    case RP_VORTEX: {
        RpVec spiral[20];
        for (int i = 0; i < RP_COUNT(spiral); i++) {
            float out = 0.06f + 0.034f * (float)i;
            spiral[i] = rp_frame_at(frame, out * cosf(0.55f * (float)i), -out * sinf(0.55f * (float)i));
        }
        rp_draw_polyline(list, spiral, RP_COUNT(spiral), width, RP_INK);
        break;
    }
    case RP_WIND:
        for (int side = -1; side <= 1; side += 2)
            rp_draw_line(list, rp_frame_at(frame, 0.5f * (float)side, -0.5f), rp_frame_at(frame, 0.5f * (float)side, 0),
                         width, RP_INK);
        __attribute__((fallthrough));
    case RP_GRAVITY:
        rp_draw_arrow(list, rp_frame_at(frame, 0, -0.65f), rp_frame_at(frame, 0, 0.75f), width, RP_INK);
        break;
    case RP_DRAG:
        for (int i = 0; i < 9; i++) {
            int row = i / 3 - 1, column = i % 3 - 1;
            rp_draw_circle(list, rp_frame_at(frame, 0.42f * (float)column, 0.42f * (float)row), 0.13f * unit, RP_INK);
        }
        break;
    default:
        for (int i = -1; i <= 1; i++) draw_wiggle(list, frame, 0.42f * (float)i, 0.12f, width, RP_INK);
    }
}

static void draw_field(const RpBrush *brush, const void *part) {
    const RpParticleField *field = part;
    const RpBody *body = rp_body(brush->world->physics, field->body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    rp_draw_ring(brush->list, frame.origin, field->reach * rp_frame_unit(frame), brush->line,
                 rp_fade(field_color(field->effect), 0.22f));
    rp_draw_field_badge(brush->list, frame.origin, rp_scale(frame.axis, RP_FIELD_HANDLE), field->effect);
}

const RpPartArt rp_field_art = {.front = draw_field, .depth = 2};
