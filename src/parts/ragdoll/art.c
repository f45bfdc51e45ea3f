#include "parts/ragdoll/face_art.h"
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

static void draw_ragdoll(const RpBrush *brush, const void *part) {
    const RpRagdoll *ragdoll = part;
    const RpOutfit *outfit = rp_outfit(ragdoll->build);
    Doll doll = {brush, ragdoll, outfit};
    const RpColor leg[] = {outfit->trousers, outfit->trousers, outfit->shoes};
    const RpColor arm[] = {outfit->sleeves, outfit->skin, outfit->skin};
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
