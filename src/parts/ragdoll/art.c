#include "parts/ragdoll/face_art.h"
#include "parts/ragdoll/powers.h"
#include "render/icons.h"

typedef struct Doll {
    const RpBrush *brush;
    const RpRagdoll *ragdoll;
    const RpOutfit *outfit;
} Doll;

/* A limb's body and shape, and its frame. False if it is lost. */
static bool find_limb(const Doll *doll, RpLimb limb, const RpShapeSpec **shape, RpFrame *frame) {
    const RpPhysics *physics = doll->brush->world->physics;
    const RpBody *body = rp_body(physics, doll->ragdoll->limbs[limb]);
    if (!body || body->first_shape == RP_NONE) return false;
    *shape = &rp_shape(physics, body->first_shape)->spec;
    *frame = rp_body_frame(doll->brush, body);
    return true;
}

/* An arm or a leg. All of its outline comes first, so that no line crosses the elbow or knee. */
static void draw_limbs(const Doll *doll, RpLimb first, const RpColor colors[3]) {
    const RpBrush *brush = doll->brush;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 3; i++) {
            const RpShapeSpec *shape;
            RpFrame frame;
            if (!find_limb(doll, first + i, &shape, &frame)) continue;
            float radius = rp_camera_length(brush->camera, shape->radius) + brush->line * (pass ? -0.2f : 0.8f);
            rp_draw_capsule(brush->list, rp_frame_point(frame, shape->from), rp_frame_point(frame, shape->to), radius,
                            pass ? colors[i] : rp_darken(colors[i], 0.65f));
        }
}

static void draw_trunk(const Doll *doll, RpLimb limb) {
    const RpShapeSpec *shape;
    RpFrame frame;
    if (!find_limb(doll, limb, &shape, &frame)) return;
    RpDrawList *list = doll->brush->list;
    const RpOutfit *outfit = doll->outfit;
    RpVec half = rp_scale(shape->size, 0.54f);
    frame.origin = rp_frame_point(frame, shape->center);
    rp_ink_block(doll->brush, frame, rp_neg(half), half, 0.45f * half.x,
                 limb == RP_TORSO ? outfit->shirt : outfit->trousers);
    if (limb != RP_TORSO) return;
    float width = rp_camera_length(doll->brush->camera, half.x);
    if (doll->ragdoll->build == RP_BUILD_LANKY) {
        for (int i = -1; i <= 1; i++)
            rp_fill_block(list, frame, (RpVec){-0.82f * half.x, half.y * (0.5f * (float)i - 0.11f)},
                          (RpVec){0.82f * half.x, half.y * (0.5f * (float)i + 0.11f)}, 0, outfit->trim);
    } else if (doll->ragdoll->build == RP_BUILD_BOUNCY) {
        rp_draw_circle(list, frame.origin, 0.45f * width, outfit->trim);
    } else {
        rp_fill_star(list, frame, 5, 0.3f * half.x, 0.68f * half.x, outfit->trim);
    }
}

static void draw_head(const Doll *doll) {
    const RpShapeSpec *shape;
    RpFrame frame;
    if (!find_limb(doll, RP_HEAD, &shape, &frame)) return;
    const RpBrush *brush = doll->brush;
    const RpBody *body = rp_body(brush->world->physics, doll->ragdoll->limbs[RP_HEAD]);
    RpFrame head = {rp_frame_point(frame, shape->center), rp_scale(frame.axis, 1.12f * shape->radius)};
    RpVec gaze = rp_unrotate(body->rot, rp_direction(rp_add(body->velocity, (RpVec){2, 0}), (RpVec){1, 0}));
    rp_draw_head(brush, head, doll->ragdoll->build, doll->ragdoll->mood, gaze);

    float radius = rp_frame_unit(head);
    for (int i = 0; doll->ragdoll->mood == RP_MOOD_DAZED && i < 3; i++) {
        float turn = 5 * brush->time + 2.1f * (float)i;
        RpVec at = {head.origin.x + 1.3f * radius * cosf(turn), head.origin.y + radius * (0.35f * sinf(turn) - 1.6f)};
        rp_draw_icon(brush->list, RP_ICON_STAR, at, radius * (0.95f + 0.2f * sinf(turn)), RP_YELLOW);
    }
}

/* A knock leaves a bruise, and a few earn a plaster. A limb that has come off shows the peg that held it. */
static void draw_wear(const Doll *doll, RpLimb limb) {
    const RpShapeSpec *shape;
    RpFrame frame;
    float knocks = doll->ragdoll->knocks[limb];
    bool loose = doll->ragdoll->loose >> limb & 1;
    if ((knocks == 0 && !loose) || !find_limb(doll, limb, &shape, &frame)) return;
    RpVec size = rp_limb_size(doll->ragdoll, limb);
    float radius = rp_min(0.4f * size.x, 0.25f * size.y) * rp_frame_unit(frame);
    if (loose)
        rp_ink_circle(doll->brush, rp_frame_at(frame, 0, (limb == RP_HEAD ? -0.56f : 0.52f) * size.y), 0.6f * radius,
                      RP_SAND);
    RpVec at = limb <= RP_PELVIS ? rp_frame_at(frame, -0.26f * size.x, 0.26f * size.y) : frame.origin;
    if (knocks > 0)
        rp_draw_circle(doll->brush->list, at, radius, rp_fade(rp_darken(RP_VIOLET, 0.3f), 0.2f + knocks / 2));
    for (int side = -1; knocks > 0.5f && side <= 1; side += 2) {
        RpVec arm = rp_scale(rp_direction(rp_frame_offset(frame, (RpVec){1, (float)side}), (RpVec){1, 0}), radius);
        rp_draw_capsule(doll->brush->list, rp_sub(at, arm), rp_add(at, arm), 0.3f * radius, RP_PAPER);
    }
}

/* It streams from the shoulders, over the back. */
static void draw_cape(const Doll *doll) {
    const RpShapeSpec *shape;
    RpFrame frame;
    if (!find_limb(doll, RP_TORSO, &shape, &frame)) return;
    const RpBrush *brush = doll->brush;
    float open = rp_min(8 * doll->ragdoll->power_time, 1);
    RpVec cape[9] = {rp_frame_at(frame, 0.2f, 0.3f), rp_frame_at(frame, -0.2f, 0.3f)};
    frame = rp_frame_scaled(frame, doll->ragdoll->size * open);
    for (int i = 2; i < RP_COUNT(cape); i++) {
        float across = (float)(i - 5) / 3, ripple = rp_jitter(brush->list, sinf(24 * brush->time + 2.2f * (float)i));
        cape[i] = rp_frame_at(frame, 0.8f * across, -1.45f + 0.3f * across * across + 0.09f * ripple);
    }
    rp_draw_polygon(brush->list, cape, RP_COUNT(cape), RP_RED);
    rp_draw_outline(brush->list, cape, RP_COUNT(cape), brush->line, rp_edge_color(RP_RED));
}

/* Both arms stretch on to what it swings from. */
static void draw_hold(const Doll *doll) {
    const RpBrush *brush = doll->brush;
    const RpBody *held = rp_body(brush->world->physics, doll->ragdoll->hold);
    if (!held) return;
    RpVec fist = rp_frame_point(rp_body_frame(brush, held), doll->ragdoll->hold_point);
    const RpShapeSpec *shape;
    RpFrame frame;
    for (RpLimb hand = RP_LEFT_HAND; hand <= RP_RIGHT_HAND; hand += RP_RIGHT_HAND - RP_LEFT_HAND)
        if (find_limb(doll, hand, &shape, &frame))
            rp_ink_capsule(brush, frame.origin, fist, 0.07f * rp_frame_unit(frame), doll->outfit->skin);
    rp_ink_circle(brush, fist, rp_camera_length(brush->camera, 0.2f), doll->outfit->skin);
}

/* Speed lines while a power is in use. */
static void draw_rush(const Doll *doll) {
    const RpBrush *brush = doll->brush;
    const RpBody *torso = rp_body(brush->world->physics, doll->ragdoll->limbs[RP_TORSO]);
    if (!torso) return;
    RpVec at = rp_body_frame(brush, torso).origin;
    RpVec back = rp_camera_offset(brush->camera, rp_scale(torso->velocity, -rp_min(doll->ragdoll->power_time, 0.16f)));
    RpVec side = rp_scale(rp_left(rp_direction(back, (RpVec){0, 0})), rp_camera_length(brush->camera, 0.4f));
    for (int i = -1; i <= 1; i++) {
        RpVec from = rp_add_scaled(at, side, (float)i), line[] = {from, rp_add_scaled(from, back, i ? 0.7f : 1)};
        rp_draw_trail(brush->list, line, 2, rp_camera_length(brush->camera, i ? 0.12f : 0.4f), rp_fade(RP_WHITE, 0.9f),
                      rp_fade(RP_WHITE, 0));
    }
}

static void draw_ragdoll(const RpBrush *brush, const void *part) {
    const RpRagdoll *ragdoll = part;
    const RpOutfit *outfit = rp_outfit(ragdoll->build);
    Doll doll = {brush, ragdoll, outfit};
    const RpColor leg[] = {outfit->trousers, outfit->trousers, outfit->shoes};
    const RpColor arm[] = {outfit->sleeves, outfit->skin, outfit->skin};
    if (ragdoll->power == RP_POWER_ACTIVE || ragdoll->power == RP_POWER_DARTING) draw_rush(&doll);
    if (rp_ragdoll_is_using(ragdoll, RP_POWER_GLIDE)) draw_cape(&doll);
    draw_hold(&doll);
    draw_limbs(&doll, RP_LEFT_THIGH, leg);
    draw_limbs(&doll, RP_RIGHT_THIGH, leg);
    draw_trunk(&doll, RP_PELVIS);
    draw_trunk(&doll, RP_TORSO);
    draw_limbs(&doll, RP_LEFT_UPPER_ARM, arm);
    draw_limbs(&doll, RP_RIGHT_UPPER_ARM, arm);
    draw_head(&doll);
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) draw_wear(&doll, limb);
}

const RpPartArt rp_ragdoll_art = {.front = draw_ragdoll, .depth = 1};
