#include "parts/fire/fire.h"
#include "parts/spaceman/spaceman.h"
#include "render/icons.h"
#include "render/world/brush.h"

#define SUIT RP_RGB(0xf1eee9)
#define GEAR RP_RGB(0x7c84a3)
#define SKIN RP_RGB(0xffcfa3)
#define THROAT RP_RGB(0x6e1f2e)
#define GLASS RP_RGB(0x9fe3ff)
#define FIRELIGHT RP_RGB(0xffb468)
#define TURNS_IN 0.22f /* seconds */

/* The line across which a limb swings out of the picture and back as he turns round. */
typedef struct Fold {
    RpVec pivot, across;
} Fold;

typedef struct Model {
    const RpBrush *brush;
    const RpSpaceman *man;
    RpFrame frames[RP_LIMBS];
    Fold folds[RP_LIMBS];
    float side, metre;
    float turned; /* from -1, still facing the old way, through 0, facing us, to 1 */
    RpColor suit, trim, gear;
} Model;

/* In a limb's frame, with x the way that he faces. */
static RpVec on(const Model *model, RpLimb limb, float x, float y) {
    RpVec at = rp_frame_at(model->frames[limb], x * model->side, y);
    Fold fold = model->folds[limb];
    return rp_add_scaled(at, fold.across, (model->turned - 1) * rp_dot(rp_sub(at, fold.pivot), fold.across));
}

/* His joints flip in one step, and the picture follows. A new spaceman's joints settle too, but he has not turned. */
static float turned_of(const RpBrush *brush, const RpSpaceman *man) {
    float since = RP_TURN_SETTLES_IN - man->turning;
    if (man->turning == 0 || man->since < since + RP_STEP / 2) return 1;
    return -cosf((float)RP_PI * rp_clamp((since + (brush->blend - 1) * RP_STEP) / TURNS_IN, 0, 1));
}

static RpVec top_of(const Model *model, RpLimb limb) {
    const RpJointDef *joint = rp_joint(model->brush->world->physics, model->man->doll.joints[limb]);
    return rp_frame_at(model->frames[limb], 0, joint ? (float)joint->anchor_a.y : 0);
}

static void fold_limbs(Model *model) {
    for (RpLimb upper = RP_LEFT_UPPER_ARM; upper < RP_LIMBS; upper += 3) {
        RpVec root = top_of(model, upper), end = top_of(model, upper + 2);
        Fold fold = {root, rp_left(rp_direction(rp_sub(end, root), (RpVec){0, 1}))};
        model->folds[upper] = model->folds[upper + 1] = fold;
        model->folds[upper + 2] = upper < RP_LEFT_THIGH ? fold : (Fold){end, {1, 0}};
    }
}

static void block(const Model *model, RpLimb limb, RpVec low, RpVec high, float rounding, RpColor color) {
    float slide = (model->turned - 1) * (low.x + high.x) / 2;
    float a = (low.x + slide) * model->side, b = (high.x + slide) * model->side;
    rp_ink_block(model->brush, model->frames[limb], (RpVec){rp_min(a, b), low.y}, (RpVec){rp_max(a, b), high.y},
                 rounding, color);
}

static void draw_muscle(const Model *model, RpLimb upper, float grown, RpColor color) {
    RpVec a = model->frames[upper].axis, b = model->frames[upper + 1].axis;
    float angle = fabsf(atan2f(rp_cross(a, b), rp_dot(a, b))), bend = angle / 2.4f;
    float girth = rp_spaceman_girth(model->man, upper, angle);
    RpVec size = rp_limb_size(&model->man->doll, upper), along = rp_sub(on(model, upper, 0, 1), on(model, upper, 0, 0));
    RpVec radii = {girth * model->metre + grown, size.y * (0.36f - 0.06f * bend) * model->metre + grown};
    rp_draw_ellipse(model->brush->list, on(model, upper, 0.35f * girth * bend, 0), radii, atan2f(along.x, along.y),
                    color);
}

/* All of its outline comes first, so that no line crosses the elbow or knee. */
static void draw_limb(const Model *model, RpLimb upper, float shade) {
    RpDrawList *list = model->brush->list;
    RpColor suit = rp_darken(model->suit, shade), trim = rp_darken(model->trim, shade);
    for (int pass = 0; pass < 2; pass++) {
        float grown = model->brush->line * (pass ? -0.2f : 0.7f);
        draw_muscle(model, upper, grown, pass ? suit : RP_INK);
        for (RpLimb limb = upper; limb < upper + 3; limb++) {
            RpVec size = rp_limb_size(&model->man->doll, limb);
            float end = (size.y - size.x) / 2;
            rp_draw_capsule(list, on(model, limb, 0, end), on(model, limb, 0, -end), size.x / 2 * model->metre + grown,
                            !pass               ? RP_INK
                            : limb == upper + 2 ? trim
                                                : suit);
        }
    }
    RpVec size = rp_limb_size(&model->man->doll, upper + 1);
    float half = 0.46f * size.x, cuff = -0.2f * size.y;
    rp_draw_line(list, on(model, upper + 1, -half, cuff), on(model, upper + 1, half, cuff), 0.05f * model->metre,
                 rp_darken(model->gear, shade));
    rp_draw_circle(list, on(model, upper + 1, upper < RP_LEFT_THIGH ? -0.015f : 0.025f, 0.35f * size.y),
                   0.3f * size.x * model->metre, rp_darken(suit, 0.16f));
}

static void draw_trunk(const Model *model) {
    RpDrawList *list = model->brush->list;
    float blink = 0.5f + 0.5f * rp_flicker(list, sinf(4 * model->brush->time)), turned = model->turned;
    rp_draw_line(list, on(model, RP_TORSO, -0.34f * turned, 0.2f), on(model, RP_TORSO, -0.4f * turned, 0.62f),
                 0.022f * model->metre, model->gear);
    rp_draw_circle(list, on(model, RP_TORSO, -0.4f * turned, 0.62f), 0.035f * model->metre,
                   rp_lighten(model->trim, 0.7f * blink));
    block(model, RP_TORSO, (RpVec){-0.41f, -0.24f}, (RpVec){-0.12f, 0.27f}, 0.07f, model->gear);
    rp_draw_capsule(list, on(model, RP_TORSO, -0.32f * turned, -0.12f), on(model, RP_TORSO, -0.32f * turned, 0.15f),
                    0.035f * model->metre, model->trim);
    float chest = 0.19f + 0.02f * model->man->strength;
    block(model, RP_PELVIS, (RpVec){-0.18f, -0.14f}, (RpVec){0.18f, 0.13f}, 0.1f, model->suit);
    block(model, RP_TORSO, (RpVec){-0.2f, -0.25f}, (RpVec){chest, 0.27f}, 0.11f, model->suit);
    rp_draw_capsule(list, on(model, RP_TORSO, -0.16f, -0.22f), on(model, RP_TORSO, 0.16f, -0.22f), 0.04f * model->metre,
                    model->trim);
    block(model, RP_TORSO, (RpVec){chest - 0.1f, -0.09f}, (RpVec){chest + 0.03f, 0.12f}, 0.025f, model->gear);
    rp_draw_circle(list, on(model, RP_TORSO, (chest - 0.035f) * turned, 0.06f), 0.024f * model->metre,
                   rp_color_mix(RP_TEAL, RP_RGB(0xaaffdd), blink));
    rp_draw_circle(list, on(model, RP_TORSO, (chest - 0.035f) * turned, -0.025f), 0.024f * model->metre, RP_YELLOW);
}

static void draw_face(const Model *model) {
    RpDrawList *list = model->brush->list;
    RpExpression face = model->man->face;
    float metre = model->metre, angle = rp_frame_angle(model->frames[RP_HEAD]);
    bool blinks = fmodf(model->brush->time + (float)model->man->mind, 3.7f) > 3.58f;
    float open = blinks ? 0.12f : rp_max(1 + (face.stare < 0 ? 0.9f : 0.35f) * face.stare, 0.12f);
    for (int eye = -1; eye <= 1; eye += 2) {
        float x = 0.075f * model->turned + 0.066f * (float)eye, brow = 0.085f + 0.02f * open;
        RpVec at = on(model, RP_HEAD, x, 0.02f);
        rp_draw_ellipse(list, at, (RpVec){0.052f * metre, 0.056f * open * metre}, angle,
                        open > 0.3f ? RP_WHITE : RP_INK);
        float pupil = (0.03f - 0.012f * rp_max(face.stare, 0)) * metre;
        rp_draw_ellipse(list, on(model, RP_HEAD, x + 0.014f * model->turned, 0.02f),
                        (RpVec){pupil, pupil * rp_min(1.2f * open, 1.2f)}, angle, RP_INK);
        rp_draw_line(list, on(model, RP_HEAD, x - 0.04f * (float)eye, brow + 0.025f * face.worry),
                     on(model, RP_HEAD, x + 0.04f * (float)eye, brow - 0.01f * face.worry), 0.018f * metre, THROAT);
    }
    enum { POINTS = 7 };
    RpVec lips[2 * POINTS];
    for (int i = 0; i < POINTS; i++) {
        float t = 2 * (float)i / (POINTS - 1) - 1, bow = 1 - t * t, x = 0.075f * model->turned + 0.062f * t;
        float y = -0.085f + 0.028f * face.smile * (0.4f - bow * (1 - face.gape)),
              gap = 0.012f + 0.075f * face.gape * sqrtf(bow);
        lips[i] = on(model, RP_HEAD, x, y + 0.25f * gap);
        lips[2 * POINTS - 1 - i] = on(model, RP_HEAD, x, y - 0.75f * gap);
    }
    if (face.gape > 0.15f) rp_draw_polygon(list, lips, 2 * POINTS, THROAT);
    rp_draw_polyline(list, lips, POINTS, 0.022f * metre, THROAT);
}

static void draw_helmet(const Model *model) {
    RpDrawList *list = model->brush->list;
    RpVec middle = model->frames[RP_HEAD].origin;
    float metre = model->metre, radius = 0.53f * rp_limb_size(&model->man->doll, RP_HEAD).x * metre;
    RpColor skin = rp_darken(model->man->mind == RP_MIND_OWN ? RP_RGB(0xc98d5e) : SKIN, 0.35f * model->man->soot);
    rp_draw_circle_gradient(list, middle, radius, RP_RGBA(0x2b3a70, 150), rp_fade(GLASS, 0.55f));
    rp_draw_circle(list, on(model, RP_HEAD, -0.02f * model->turned, 0.025f), 0.21f * metre, RP_RGB(0x5a3020));
    rp_draw_circle(list, on(model, RP_HEAD, 0.03f * model->turned, -0.02f), 0.195f * metre, skin);
    if (radius * list->scale > 5) draw_face(model);
    rp_draw_ring(list, middle, radius, model->brush->line, rp_lighten(GLASS, 0.5f));
    rp_draw_arc(list, middle, 0.84f * radius, 1.85f, 2.75f, 0.1f * radius, rp_fade(RP_WHITE, 0.8f));
    rp_draw_arc(list, middle, 0.86f * radius, -0.9f, -0.45f, 0.06f * radius, rp_fade(RP_WHITE, 0.4f));
    rp_ink_capsule(model->brush, on(model, RP_HEAD, -0.15f, -0.27f), on(model, RP_HEAD, 0.15f, -0.27f), 0.05f * metre,
                   model->trim);
    for (int i = 0; model->man->doll.pain > 0.45f && model->man->posture == RP_FALLEN && i < 3; i++) {
        float turn = 5 * model->brush->time + 2.1f * (float)i;
        RpVec at = {middle.x + radius * cosf(turn), middle.y + radius * (0.3f * sinf(turn) - 1.5f)};
        rp_draw_icon(list, RP_ICON_STAR, at, 0.7f * radius, RP_YELLOW);
    }
}

/* They die down as it goes out. */
static void draw_flames(const Model *model, RpLimb limb, float size) {
    if (model->man->burning == 0) return;
    RpFire fire = rp_fire_def((RpPoint){0, -0.15}, size * rp_min(0.3f + model->man->burning / 2, 1));
    fire.body = model->man->doll.limbs[limb];
    rp_fire_art.front(model->brush, &fire);
}

static void draw_jet(const Model *model) {
    const RpSpaceman *man = model->man;
    float thrust = man->wish.vault && man->posture == RP_LEAPING ? 1 - man->since / 0.8f : 0;
    if (thrust <= 0) return;
    float x = -0.29f * model->turned,
          length = thrust * (1.1f + 0.15f * rp_flicker(model->brush->list, sinf(50 * model->brush->time)));
    RpVec plume[] = {on(model, RP_TORSO, x, -0.24f), on(model, RP_TORSO, x, -0.24f - length)};
    rp_draw_glow(model->brush->list, rp_lerp(plume[0], plume[1], 0.3f), length * model->metre, RP_RGBA(0x48c8ff, 150));
    rp_draw_trail(model->brush->list, plume, 2, 0.17f * model->metre, GLASS, rp_fade(GLASS, 0));
    rp_draw_trail(model->brush->list, plume, 2, 0.07f * model->metre, RP_WHITE, rp_fade(RP_WHITE, 0));
}

/* Rays burst from his arm as it grows. */
static void draw_gain(const Model *model) {
    float glow = rp_min(2 * model->man->straining, 1);
    if (glow == 0) return;
    RpVec arm = model->frames[RP_RIGHT_UPPER_ARM].origin;
    rp_draw_glow(model->brush->list, arm, 0.6f * model->metre, rp_fade(RP_YELLOW, 0.35f * glow));
    for (int ray = -1; ray <= 1; ray++) {
        float turn = 0.6f * (float)ray - 0.7f * model->side, out = 0.42f + 0.2f * (1 - glow);
        RpVec way = rp_scale((RpVec){sinf(turn), -cosf(turn)}, model->metre);
        rp_draw_capsule(model->brush->list, rp_add_scaled(arm, way, out), rp_add_scaled(arm, way, out + 0.16f),
                        0.025f * model->metre, rp_fade(RP_YELLOW, glow));
    }
}

/* From 0 to 1. */
static float firelight_on(const RpBrush *brush, const RpSpaceman *man) {
    const RpBody *torso = rp_body(brush->world->physics, man->doll.limbs[RP_TORSO]);
    float light = man->burning > 0;
    for (RpFlameWalk walk = {0}; torso && rp_next_flame(brush->world, &walk);)
        if (walk.flame.lit)
            light = rp_max(light, 1 - rp_distance(torso->position, walk.flame.foot) / (2 + 3 * walk.flame.size));
    return light * (0.88f + 0.12f * rp_flicker(brush->list, sinf(11 * brush->time) * sinf(6.3f * brush->time)));
}

static void draw_spaceman(const RpBrush *brush, const void *part) {
    const RpSpaceman *man = part;
    RpColor trim = man->color ? rp_world_color(man->color) : man->mind == RP_MIND_OWN ? RP_TEAL : RP_ORANGE;
    Model model = {.brush = brush,
                   .man = man,
                   .side = rp_spaceman_side(man),
                   .turned = turned_of(brush, man),
                   .metre = rp_camera_length(brush->camera, 1),
                   .suit = rp_darken(rp_color_mix(SUIT, FIRELIGHT, 0.7f * firelight_on(brush, man)), 0.6f * man->soot),
                   .trim = rp_darken(trim, 0.4f * man->soot),
                   .gear = GEAR};
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        const RpBody *body = rp_body(brush->world->physics, man->doll.limbs[limb]);
        if (!body) return;
        model.frames[limb] = rp_body_frame(brush, body);
    }
    if (!rp_draw_sees(brush->list, model.frames[RP_TORSO].origin, 2 * model.metre)) return;
    if (model.turned < 1) fold_limbs(&model);
    draw_jet(&model);
    draw_flames(&model, RP_PELVIS, 2.1f);
    draw_limb(&model, RP_LEFT_UPPER_ARM, 0.25f);
    draw_limb(&model, RP_LEFT_THIGH, 0.25f);
    draw_trunk(&model);
    draw_limb(&model, RP_RIGHT_THIGH, 0);
    draw_flames(&model, RP_PELVIS, 0.7f);
    draw_helmet(&model);
    draw_limb(&model, RP_RIGHT_UPPER_ARM, 0);
    draw_gain(&model);
}

const RpPartArt rp_spaceman_art = {.front = draw_spaceman, .depth = 1};
