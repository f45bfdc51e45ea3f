#include "parts/ragdoll/face_art.h"
#include "parts/target/target.h"
#include "render/world/brush.h"

/* Targets look smug until they are hurt or moved. */
static RpMood mood_of(const RpTarget *target, const RpBody *body) {
    if (target->down) return RP_MOOD_HURT;
    if (rp_length(body->velocity) > 1.5f || fabsf(body->spin) > 0.6f) return RP_MOOD_SCARED;
    return target->damage > 0.2f ? RP_MOOD_NERVOUS : RP_MOOD_DETERMINED;
}

static void draw_face(const RpBrush *brush, RpFrame face, RpMood mood, uint32_t seed) {
    if (!rp_draw_is_large(brush->list, 4 * rp_frame_unit(face))) return;
    float time = brush->time + 9 * rp_speckle(seed, 0);
    rp_draw_mouth(brush->list, face, mood, time);
    rp_draw_eyes(brush->list, face, mood, (RpVec){rp_clamp(2.5f * sinf(0.8f * time) - 1.2f, -1, 1), 0}, time);
}

static void draw_bullseye(const RpBrush *brush, RpFrame frame, bool floating) {
    float radius = rp_frame_unit(frame);
    if (floating) {
        RpVec string[8], knot[] = {rp_frame_at(frame, 0, -0.9f), rp_frame_at(frame, 0.2f, -1.25f),
                                   rp_frame_at(frame, -0.2f, -1.25f)};
        for (int i = 0; i < RP_COUNT(string); i++) {
            float down = (float)i;
            string[i] =
                rp_frame_at(frame, 0.035f * down * sinf(0.9f * down - 2.5f * brush->time), -1.2f - 0.25f * down);
        }
        rp_draw_polyline(brush->list, string, RP_COUNT(string), brush->line, RP_INK_SOFT);
        rp_draw_polygon(brush->list, knot, RP_COUNT(knot), rp_darken(RP_RED, 0.2f));
    }
    rp_ink_circle(brush, frame.origin, radius, RP_RED);
    rp_draw_circle(brush->list, frame.origin, 0.76f * radius, RP_PAPER);
    rp_draw_circle(brush->list, frame.origin, 0.56f * radius, rp_lighten(RP_RED, 0.22f));
}

static void draw_helmet(const RpBrush *brush, RpFrame frame) {
    RpVec dome[8];
    for (int i = 0; i < RP_COUNT(dome); i++) {
        float angle = 0.45f + 0.32f * (float)i;
        dome[i] = rp_frame_at(frame, 1.08f * cosf(angle), 1.14f * sinf(angle));
    }
    rp_draw_round_polygon(brush->list, dome, RP_COUNT(dome), brush->line, rp_edge_color(RP_SLATE));
    rp_draw_polygon(brush->list, dome, RP_COUNT(dome), RP_SLATE);
    rp_fill_block(brush->list, frame, (RpVec){-0.5f, 0.75f}, (RpVec){-0.1f, 0.92f}, 0.08f, rp_lighten(RP_SLATE, 0.5f));
    rp_ink_block(brush, frame, (RpVec){-1.12f, 0.42f}, (RpVec){1.12f, 0.6f}, 0.08f, rp_lighten(RP_SLATE, 0.25f));
}

/* A skittle king, in a frame where he is 2 wide and 4 high. */
static void draw_king(const RpBrush *brush, RpFrame frame) {
    rp_ink_block(brush, frame, (RpVec){-1, -2}, (RpVec){1, 1.35f}, 0.25f, RP_PAPER);
    for (int i = 0; i < 2; i++)
        rp_fill_block(brush->list, frame, (RpVec){-0.94f, -1.75f + 0.65f * (float)i},
                      (RpVec){0.94f, -1.37f + 0.65f * (float)i}, 0, RP_RED);
    RpVec crown[] = {rp_frame_at(frame, -0.95f, 1.15f), rp_frame_at(frame, 0.95f, 1.15f),
                     rp_frame_at(frame, 1, 2),          rp_frame_at(frame, 0.45f, 1.68f),
                     rp_frame_at(frame, 0, 2.05f),      rp_frame_at(frame, -0.45f, 1.68f),
                     rp_frame_at(frame, -1, 2)};
    rp_draw_polygon(brush->list, crown, RP_COUNT(crown), RP_YELLOW);
    rp_draw_outline(brush->list, crown, RP_COUNT(crown), brush->line, rp_edge_color(RP_YELLOW));
}

static void draw_target(const RpBrush *brush, const void *part) {
    const RpTarget *target = part;
    const RpBody *body = rp_body(brush->world->physics, target->body);
    if (!body) return;
    RpFrame frame = rp_frame_scaled(rp_body_frame(brush, body), target->size / 2);
    if (!rp_draw_sees(brush->list, frame.origin, 3 * rp_frame_unit(frame))) return;
    /* It swells just before it pops. */
    if (target->down) frame = rp_frame_scaled(frame, 1 + rp_clamp(0.25f - target->linger, 0, 0.25f));
    RpFrame face = rp_frame_scaled(frame, 0.72f);
    if (target->goal == RP_TARGET_HIT) {
        draw_bullseye(brush, frame, body->spec.gravity_scale == 0);
    } else {
        draw_king(brush, rp_frame_scaled(frame, 0.5f));
        face = (RpFrame){rp_frame_at(frame, 0, 0.16f), rp_scale(frame.axis, 0.52f)};
    }
    draw_face(brush, face, mood_of(target, body), body->serial);
    if (target->goal == RP_TARGET_HIT && target->toughness >= RP_HELMET_TOUGHNESS) draw_helmet(brush, frame);
}

const RpPartArt rp_target_art = {.front = draw_target};
