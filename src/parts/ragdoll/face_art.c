#include "parts/ragdoll/face_art.h"

#define EYE_X 0.36f
#define EYE_Y 0.06f
#define THROAT RP_RGB(0x6e1f2e)

const RpOutfit *rp_outfit(RpBuild build) {
    static const RpOutfit outfits[RP_BUILDS] = {
        [RP_BUILD_REGULAR] = {RP_RGB(0xffcfa3), RP_RGB(0x8a4a26), RP_ORANGE, RP_PAPER, RP_ORANGE, RP_BLUE, RP_PAPER},
        [RP_BUILD_GIANT] = {RP_RGB(0xf0b088), RP_RGB(0x4a2f2a), RP_VIOLET, RP_YELLOW, RP_RGB(0xf0b088),
                            RP_RGB(0x5c449c), RP_RED},
        [RP_BUILD_BOUNCY] = {RP_RGB(0xc98d5e), RP_RGB(0x3a2630), RP_PINK, RP_PAPER, RP_PINK, RP_YELLOW, RP_RED},
        [RP_BUILD_LANKY] = {RP_RGB(0xffe0c2), RP_RGB(0xf2a51f), RP_TEAL, RP_PAPER, RP_TEAL, RP_RGB(0x4d4670),
                            RP_YELLOW},
        [RP_BUILD_FIERY] = {RP_RGB(0xffcfa3), RP_RGB(0xf0501e), RP_RED, RP_YELLOW, RP_RED, RP_RGB(0x3a2630), RP_YELLOW},
    };
    return &outfits[build];
}

static void line(RpDrawList *list, RpFrame head, RpVec from, RpVec to, float width, RpColor color) {
    rp_draw_capsule(list, rp_frame_point(head, from), rp_frame_point(head, to), width / 2 * rp_frame_unit(head), color);
}

static void spot(RpDrawList *list, RpFrame head, RpVec at, float radius, RpColor color) {
    rp_draw_circle(list, rp_frame_point(head, at), radius * rp_frame_unit(head), color);
}

/* Half an ellipse that hangs from `at`, or stands on it if its height is negative. */
static void bowl(RpDrawList *list, RpFrame head, RpVec at, RpVec radii, RpColor color) {
    enum { POINTS = 11 };
    RpVec points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float turn = (float)RP_PI * (float)i / (POINTS - 1);
        points[i] = rp_frame_at(head, at.x + radii.x * cosf(turn), at.y - radii.y * sinf(turn));
    }
    rp_draw_polygon(list, points, POINTS, color);
}

static void draw_eye(RpDrawList *list, RpFrame head, RpMood mood, RpVec gaze, float time, float side) {
    /* Radii, and how far the brow's inner end is raised. */
    static const struct {
        float white, pupil, brow;
    } eyes[RP_MOODS] = {
        [RP_MOOD_CALM] = {0.27f, 0.15f, 0},
        [RP_MOOD_NERVOUS] = {0.3f, 0.11f, 0.15f},
        [RP_MOOD_THRILLED] = {0.31f, 0.17f, 0},
        [RP_MOOD_SCARED] = {0.35f, 0.09f, 0.18f},
        [RP_MOOD_DETERMINED] = {0.25f, 0.14f, -0.22f},
        [RP_MOOD_DAZED] = {0.29f, 0.11f, 0},
    };
    RpVec at = {side * EYE_X, EYE_Y};
    float white = eyes[mood].white, pupil = eyes[mood].pupil;
    if (mood == RP_MOOD_HURT) {
        for (int lid = -1; lid <= 1; lid += 2)
            line(list, head, (RpVec){side * 0.18f, EYE_Y}, (RpVec){side * 0.56f, EYE_Y + 0.18f * (float)lid}, 0.13f,
                 RP_INK);
        return;
    }
    if (mood == RP_MOOD_CALM && fmodf(time, 3.7f) > 3.57f) {
        line(list, head, (RpVec){at.x - 0.18f, EYE_Y}, (RpVec){at.x + 0.18f, EYE_Y}, 0.11f, RP_INK);
        return;
    }
    if (mood == RP_MOOD_DAZED) gaze = (RpVec){cosf(9 * time * side), sinf(9 * time * side + side)};
    spot(list, head, at, white + 0.045f, RP_INK);
    spot(list, head, at, white, RP_WHITE);
    spot(list, head, rp_add_scaled(at, gaze, 0.85f * (white - pupil)), pupil, RP_INK);
    float brow = EYE_Y + white + 0.1f;
    if (eyes[mood].brow != 0)
        line(list, head, (RpVec){side * 0.12f, brow + eyes[mood].brow}, (RpVec){side * 0.6f, brow}, 0.13f, RP_INK);
}

void rp_draw_eyes(RpDrawList *list, RpFrame head, RpMood mood, RpVec gaze, float time) {
    draw_eye(list, head, mood, gaze, time, -1);
    draw_eye(list, head, mood, gaze, time, 1);
}

void rp_draw_mouth(RpDrawList *list, RpFrame head, RpMood mood, float time) {
    float unit = rp_frame_unit(head), angle = rp_frame_angle(head);
    switch (mood) {
    case RP_MOOD_THRILLED:
        bowl(list, head, (RpVec){0, -0.34f}, (RpVec){0.46f, 0.5f}, THROAT);
        line(list, head, (RpVec){-0.32f, -0.39f}, (RpVec){0.32f, -0.39f}, 0.11f, RP_WHITE);
        line(list, head, (RpVec){-0.09f, -0.71f}, (RpVec){0.09f, -0.71f}, 0.2f, RP_PINK);
        break;
    case RP_MOOD_SCARED:
        rp_draw_ellipse(list, rp_frame_at(head, 0, -0.58f),
                        (RpVec){(0.22f + 0.03f * rp_jitter(list, sinf(40 * time))) * unit, 0.3f * unit}, angle, THROAT);
        break;
    case RP_MOOD_NERVOUS:
    case RP_MOOD_HURT: {
        float shiver = 0.03f * rp_jitter(list, sinf(50 * time));
        line(list, head, (RpVec){shiver - 0.27f, -0.53f}, (RpVec){shiver + 0.27f, -0.53f}, 0.36f, THROAT);
        line(list, head, (RpVec){shiver - 0.27f, -0.53f}, (RpVec){shiver + 0.27f, -0.53f}, 0.22f, RP_WHITE);
        break;
    }
    case RP_MOOD_DETERMINED: line(list, head, (RpVec){-0.22f, -0.54f}, (RpVec){0.28f, -0.46f}, 0.12f, THROAT); break;
    case RP_MOOD_DAZED:
        line(list, head, (RpVec){0.14f, -0.56f}, (RpVec){0.17f, -0.74f}, 0.28f, RP_PINK);
        line(list, head, (RpVec){-0.3f, -0.54f}, (RpVec){0.34f, -0.45f}, 0.12f, THROAT);
        break;
    default:
        rp_draw_arc(list, rp_frame_at(head, 0, -0.15f), 0.46f * unit, angle - 2.35f, angle - 0.79f, 0.12f * unit,
                    THROAT);
    }
}

/* What sticks out from behind the head. */
static void draw_back_hair(const RpBrush *brush, RpFrame head, RpBuild build) {
    RpColor hair = rp_outfit(build)->hair;
    float unit = rp_frame_unit(head);
    for (int side = -1; side <= 1; side++) {
        float x = (float)side;
        if (build == RP_BUILD_BOUNCY && side)
            rp_ink_circle(brush, rp_frame_at(head, 0.82f * x, 0.78f), 0.42f * unit, hair);
        if (build == RP_BUILD_LANKY || build == RP_BUILD_FIERY)
            rp_ink_capsule(brush, rp_frame_at(head, 0.35f * x, 0.7f),
                           rp_frame_at(head, 0.62f * x, 1.35f - 0.15f * x * x), 0.24f * unit, hair);
        if (build == RP_BUILD_GIANT && side)
            rp_ink_circle(brush, rp_frame_at(head, x, 0), 0.22f * unit, rp_outfit(build)->skin);
    }
}

static void draw_front_hair(RpDrawList *list, RpFrame head, RpBuild build) {
    RpColor hair = rp_outfit(build)->hair;
    if (build == RP_BUILD_GIANT) {
        for (int side = -1; side <= 1; side += 2)
            line(list, head, (RpVec){0.08f * (float)side, -0.3f}, (RpVec){0.56f * (float)side, -0.42f}, 0.22f, hair);
    } else if (build == RP_BUILD_REGULAR) {
        /* A stunt helmet. */
        bowl(list, head, (RpVec){0, 0.42f}, (RpVec){1.06f, -0.8f}, rp_edge_color(RP_RED));
        bowl(list, head, (RpVec){0, 0.5f}, (RpVec){0.95f, -0.63f}, RP_RED);
        rp_fill_block(list, head, (RpVec){-0.17f, 0.5f}, (RpVec){0.17f, 1.12f}, 0, RP_PAPER);
    } else {
        bowl(list, head, (RpVec){0, 0.56f}, (RpVec){0.84f, -0.46f}, hair);
    }
}

void rp_draw_head(const RpBrush *brush, RpFrame head, RpBuild build, RpMood mood, RpVec gaze) {
    float unit = rp_frame_unit(head);
    bool detailed = unit * brush->list->scale > 3.5f;
    if (detailed) draw_back_hair(brush, head, build);
    rp_ink_circle(brush, head.origin, unit, rp_outfit(build)->skin);
    if (!detailed) return;
    for (int side = -1; side <= 1; side += 2)
        spot(brush->list, head, (RpVec){0.63f * (float)side, -0.33f}, 0.17f, rp_fade(RP_RED, 0.3f));
    rp_draw_mouth(brush->list, head, mood, brush->time);
    draw_front_hair(brush->list, head, build);
    rp_draw_eyes(brush->list, head, mood, gaze, brush->time);
}

void rp_draw_portrait(RpDrawList *list, RpVec center, float radius, RpBuild build, RpMood mood, float time) {
    rp_draw_circle(list, (RpVec){center.x, center.y - 0.08f * radius}, 1.32f * radius, rp_lighten(RP_SKY, 0.3f));
    RpBrush brush = {.list = list, .time = time, .line = rp_max(0.09f * radius, 1.2f)};
    rp_draw_head(&brush, (RpFrame){center, {radius, 0}}, build, mood, (RpVec){0.4f, 0});
}
