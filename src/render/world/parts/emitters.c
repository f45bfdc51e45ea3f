/* Emitters, fields and fireworks. */
#include "render/world/parts/painters.h"

void rp_draw_emitter(const RpBrush *brush, const void *part) {
    const RpEmitter *emitter = part;
    const RpBody *body = rp_body(brush->world->physics, emitter->body);
    if (!body) return;
    RpFrame frame = rp_frame_scaled(rp_body_frame(brush, body), RP_EMITTER_RADIUS);
    float unit = rp_frame_unit(frame);
    if (emitter->emission.spread <= 3)
        rp_ink_block(brush, frame, (RpVec){-0.45f, 0}, (RpVec){0.45f, 1.6f}, 0.15f, RP_SAND);
    rp_ink_circle(brush, frame.origin, unit, RP_SLATE);
    rp_draw_circle(brush->list, frame.origin, 0.6f * unit, rp_world_color(emitter->emission.middle_color | 0xff));
}

void rp_draw_firework(const RpBrush *brush, const void *part) {
    const RpFirework *firework = part;
    const RpBody *body = rp_body(brush->world->physics, firework->body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    float half = RP_MORTAR_WIDTH / 2, top = RP_MORTAR_HEIGHT / 2, unit = rp_frame_unit(frame);
    RpVec fuse[] = {rp_frame_at(frame, half, -0.22f), rp_frame_at(frame, half + 0.12f, -0.2f),
                    rp_frame_at(frame, half + 0.18f, -0.06f)};
    rp_draw_polyline(brush->list, fuse, RP_COUNT(fuse), brush->line, RP_BROWN);
    if (firework->lit)
        rp_draw_circle(brush->list, fuse[2],
                       (0.04f + 0.03f * rp_flicker(brush->list, rp_speckle(body->serial, brush->world->steps / 3))) *
                           unit,
                       RP_YELLOW);
    rp_ink_block(brush, frame, (RpVec){-half, -top}, (RpVec){half, top}, 0.04f, RP_RED);
    for (int band = -1; band <= 0; band++) {
        float y = 0.24f * (float)band + 0.04f;
        rp_fill_block(brush->list, frame, (RpVec){-half, y}, (RpVec){half, y + 0.1f}, 0, RP_PAPER);
    }
    rp_ink_block(brush, frame, (RpVec){-1.2f * half, top - 0.09f}, (RpVec){1.2f * half, top}, 0.03f, RP_YELLOW);
    if (!firework->flight) return;
    RpPoint shell = rp_firework_shell(firework, (float)firework->flight - 1 + brush->blend);
    rp_draw_circle(brush->list, rp_camera_to_screen(brush->camera, shell), 0.07f * unit, RP_YELLOW);
}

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

void rp_draw_field(const RpBrush *brush, const void *part) {
    const RpParticleField *field = part;
    const RpBody *body = rp_body(brush->world->physics, field->body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    rp_draw_ring(brush->list, frame.origin, field->reach * rp_frame_unit(frame), brush->line,
                 rp_fade(field_color(field->effect), 0.22f));
    rp_draw_field_badge(brush->list, frame.origin, rp_scale(frame.axis, RP_FIELD_HANDLE), field->effect);
}
