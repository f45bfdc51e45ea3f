#include "ui/key_caps.h"

#include "base/array.h"
#include "render/icons.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/ui.h"

#include <string.h>

#define RADIUS 13.0f
#define SHOULDER_WIDTH 32.0f
#define PILL_PADDING 10.0f
#define LABEL_SIZE 12.0f
#define PLASTIC RP_RGB(0xf1e9da)

typedef enum { FACE, D_PAD, SHOULDER, TRIGGER, TRIGGERS, PILL, STICK, CLICK } CapShape;

/* A family with no label of its own has the first. */
static const struct {
    const char *name;
    CapShape shape;
    const char *labels[RP_PAD_FAMILIES];
} pad_caps[RP_PAD_CONTROLS] = {
    [RP_PAD_A] = {"Pad A", FACE, {"A", "Cross"}},
    [RP_PAD_B] = {"Pad B", FACE, {"B", "Circle"}},
    [RP_PAD_X] = {"Pad X", FACE, {"X", "Square"}},
    [RP_PAD_Y] = {"Pad Y", FACE, {"Y", "Triangle"}},
    [RP_PAD_LEFT] = {"Pad left", D_PAD, {"Left"}},
    [RP_PAD_RIGHT] = {"Pad right", D_PAD, {"Right"}},
    [RP_PAD_UP] = {"Pad up", D_PAD, {"Up"}},
    [RP_PAD_DOWN] = {"Pad down", D_PAD, {"Down"}},
    [RP_PAD_LB] = {"Pad LB", SHOULDER, {"LB", "L1", "L"}},
    [RP_PAD_RB] = {"Pad RB", SHOULDER, {"RB", "R1", "R"}},
    [RP_PAD_LT] = {"Pad LT", TRIGGER, {"LT", "L2", "ZL"}},
    [RP_PAD_RT] = {"Pad RT", TRIGGER, {"RT", "R2", "ZR"}},
    [RP_PAD_LEFT_CLICK] = {"Pad left click", CLICK, {"L"}},
    [RP_PAD_RIGHT_CLICK] = {"Pad right click", CLICK, {"R"}},
    [RP_PAD_BACK] = {"Pad Back", PILL, {"Back", "Share", "−"}},
    [RP_PAD_START] = {"Pad Start", PILL, {"Start", "Options", "+"}},
    [RP_PAD_LEFT_STICK] = {"Pad left stick", STICK, {"L"}},
    [RP_PAD_RIGHT_STICK] = {"Pad right stick", STICK, {"R"}},
    [RP_PAD_DPAD] = {"Pad d-pad", D_PAD, {"D-pad"}},
    [RP_PAD_TRIGGERS] = {"Pad triggers", TRIGGERS, {"Triggers"}},
};

const char *rp_pad_cap(RpPadControl control) { return pad_caps[control].name; }

RpPadControl rp_pad_control_of(const char *cap) {
    for (RpPadControl control = RP_PAD_A; control < RP_PAD_CONTROLS; control++)
        if (strcmp(cap, pad_caps[control].name) == 0) return control;
    return RP_PAD_NOTHING;
}

const char *rp_pad_label(RpPadFamily family, RpPadControl control) {
    const char *const *labels = pad_caps[control].labels;
    return labels[family] ? labels[family] : labels[RP_PAD_XBOX];
}

static RpTextStyle label_style(float size) { return (RpTextStyle){size, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER}; }

static float pad_cap_width(RpDrawList *list, RpPadControl control) {
    const char *label = rp_pad_label(list->pad_family, control);
    switch (pad_caps[control].shape) {
    case SHOULDER: return SHOULDER_WIDTH;
    case TRIGGERS: return 4 * RADIUS + 4;
    case PILL: return rp_text_width(list, label_style(LABEL_SIZE), label) + 2 * PILL_PADDING;
    case CLICK: return 2 * RADIUS + 38;
    default: return 2 * RADIUS;
    }
}

static void draw_label(RpDrawList *list, RpVec center, float size, RpPadControl control) {
    rp_draw_text(list, center, label_style(size), rp_pad_label(list->pad_family, control));
}

/* A PlayStation pad has shapes where the others have letters. */
static void draw_symbol(RpDrawList *list, RpVec center, RpPadControl control) {
    const float pen = 2;
    RpVec triangle[] = {{center.x, center.y - 6.5f}, {center.x + 6, center.y + 4}, {center.x - 6, center.y + 4}};
    switch (control) {
    case RP_PAD_A: rp_draw_icon(list, RP_ICON_CLOSE, center, 16, RP_INK); break;
    case RP_PAD_B: rp_draw_ring(list, center, 6, pen, RP_INK); break;
    case RP_PAD_X: rp_draw_round_rect_outline(list, rp_rect_around(center, 10.5f, 10.5f), 0, pen, RP_INK); break;
    default: rp_draw_outline(list, triangle, RP_COUNT(triangle), pen, RP_INK); break;
    }
}

static void draw_face(RpDrawList *list, RpVec center, RpPadControl control) {
    static const RpColor colors[RP_PAD_FAMILIES][4] = {[RP_PAD_XBOX] = {RP_GREEN, RP_RED, RP_BLUE, RP_YELLOW},
                                                       [RP_PAD_PLAYSTATION] = {RP_SKY, RP_RED, RP_PINK, RP_TEAL},
                                                       [RP_PAD_NINTENDO] = {PLASTIC, PLASTIC, PLASTIC, PLASTIC}};
    RpColor color = rp_lighten(colors[list->pad_family][control - RP_PAD_A], 0.25f);
    rp_draw_circle(list, center, RADIUS, rp_darken(color, 0.35f));
    center.y -= 0.5f;
    rp_draw_circle(list, center, RADIUS - 1.2f, color);
    if (list->pad_family == RP_PAD_PLAYSTATION)
        draw_symbol(list, center, control);
    else
        draw_label(list, center, LABEL_SIZE + 2, control);
}

/* The arm that is meant stands out, or all of them. */
static void draw_d_pad(RpDrawList *list, RpVec center, RpPadControl control) {
    static const RpVec ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    RpColor color = control == RP_PAD_DPAD ? PLASTIC : RP_INK_SOFT;
    rp_draw_round_rect(list, rp_rect_around(center, 2 * RADIUS, 10), 2.5f, color);
    rp_draw_round_rect(list, rp_rect_around(center, 10, 2 * RADIUS), 2.5f, color);
    if (control == RP_PAD_DPAD)
        rp_draw_circle(list, center, 2.5f, RP_INK_SOFT);
    else
        rp_draw_round_rect(list, rp_rect_around(rp_add_scaled(center, ways[control - RP_PAD_LEFT], RADIUS - 5), 10, 10),
                           2.5f, PLASTIC);
}

static void draw_trigger(RpDrawList *list, RpVec center, RpPadControl control) {
    RpRect rect = rp_rect_around(center, 2 * RADIUS, 2 * RADIUS);
    rp_draw_round_rect(list, rect, 11, PLASTIC);
    rp_draw_round_rect(list, rp_cut_bottom(&rect, RADIUS + 2, 0), 3, PLASTIC);
    draw_label(list, (RpVec){center.x, center.y + 1}, LABEL_SIZE, control);
}

static void draw_stick(RpDrawList *list, RpVec center, RpPadControl control) {
    rp_draw_circle(list, center, RADIUS, RP_INK);
    rp_draw_ring(list, center, RADIUS - 1, 1.8f, PLASTIC);
    rp_draw_circle(list, center, RADIUS - 4, PLASTIC);
    draw_label(list, center, LABEL_SIZE, control);
}

static void draw_pad_cap(RpDrawList *list, RpVec center, RpPadControl control) {
    RpRect rect = rp_rect_around(center, pad_cap_width(list, control), 21);
    RpVec left = {rect.x + RADIUS, center.y}, right = {rect.x + rect.width - RADIUS, center.y};
    RpDetail detail = list->detail;
    list->detail = RP_DETAIL_FULL; /* jagged, they cannot be read */
    switch (pad_caps[control].shape) {
    case FACE: draw_face(list, center, control); break;
    case D_PAD: draw_d_pad(list, center, control); break;
    case TRIGGER: draw_trigger(list, center, control); break;
    case STICK: draw_stick(list, center, control); break;
    case TRIGGERS:
        draw_trigger(list, left, RP_PAD_LT);
        draw_trigger(list, right, RP_PAD_RT);
        break;
    case CLICK:
        rp_draw_round_rect(list, rect, rect.height / 2, PLASTIC);
        draw_stick(list, left, control);
        rp_draw_text(list, (RpVec){center.x + RADIUS - 2, center.y}, label_style(LABEL_SIZE), "click");
        break;
    case SHOULDER:
    case PILL:
        rp_draw_round_rect(list, rect, pad_caps[control].shape == PILL ? rect.height / 2 : 6, PLASTIC);
        draw_label(list, center, LABEL_SIZE, control);
        break;
    }
    list->detail = detail;
}

#define CAP_HEIGHT 26.0f
#define CAP_ICON_SIZE 16.0f
#define TEXT_GAP 8.0f

/* What goes on a key's cap. */
static RpButton cap_of(const char *key) {
    static const struct {
        const char *key;
        RpButton cap;
    } caps[] = {
        {"Left", {.icon = RP_ICON_LEFT}},
        {"Right", {.icon = RP_ICON_RIGHT}},
        {"Up", {.icon = RP_ICON_UP}},
        {"Down", {.icon = RP_ICON_DOWN}},
        {"Click", {.label = "Click", .icon = RP_ICON_MOUSE_LEFT}},
        {"Drag", {.label = "Drag", .icon = RP_ICON_MOUSE_LEFT}},
        {"Right-click", {.label = "Right-click", .icon = RP_ICON_MOUSE_RIGHT}},
        {"Right-drag", {.label = "Right-drag", .icon = RP_ICON_MOUSE_RIGHT}},
        {"Wheel", {.label = "Wheel", .icon = RP_ICON_MOUSE_WHEEL}},
    };
    for (int i = 0; i < RP_COUNT(caps); i++)
        if (strcmp(key, caps[i].key) == 0) return caps[i].cap;
    return (RpButton){.label = key};
}

static const RpTextStyle cap_style = {.size = 13, .color = RP_INK, .weight = RP_BOLD};
static const RpTextStyle hint_style = {.size = 15, .color = RP_PAPER};

static float cap_content_width(RpDrawList *list, RpButton cap) {
    if (!cap.label) return CAP_ICON_SIZE;
    return rp_text_width(list, cap_style, cap.label) + (cap.icon ? CAP_ICON_SIZE + 2 : 0);
}

float rp_key_hint_width(RpDrawList *list, const char *key, const char *text) {
    RpButton cap = cap_of(key);
    float width = cap.label ? rp_max(cap_content_width(list, cap) + 14, CAP_HEIGHT) : CAP_HEIGHT;
    if (rp_pad_control_of(key)) width = pad_cap_width(list, rp_pad_control_of(key));
    return text ? width + TEXT_GAP + rp_text_width(list, hint_style, text) : width;
}

static void draw_cap(RpDrawList *list, RpRect rect, RpButton cap) {
    float middle = rp_rect_center(rect).y;
    rp_draw_round_rect(list, rect, 6, rp_darken(RP_PAPER_DIM, 0.25f));
    rect.height -= 2;
    rp_draw_round_rect(list, rect, 6, rp_color_mix(RP_PAPER, RP_PAPER_DIM, 0.3f));
    RpVec pen = {rect.x + (rect.width - cap_content_width(list, cap)) / 2, middle - 1};
    if (cap.icon) {
        rp_draw_icon(list, cap.icon, (RpVec){pen.x + CAP_ICON_SIZE / 2 - (cap.label ? 1.0f : 0), pen.y}, CAP_ICON_SIZE,
                     RP_INK);
        pen.x += CAP_ICON_SIZE + 2;
    }
    if (cap.label) rp_draw_text(list, pen, cap_style, cap.label);
}

float rp_draw_key_hint(RpDrawList *list, RpVec at, const char *key, const char *text) {
    RpRect rect = {at.x, at.y - CAP_HEIGHT / 2, rp_key_hint_width(list, key, NULL), CAP_HEIGHT};
    if (rp_pad_control_of(key))
        draw_pad_cap(list, rp_rect_center(rect), rp_pad_control_of(key));
    else
        draw_cap(list, rect, cap_of(key));
    if (text) rp_draw_text(list, (RpVec){rect.x + rect.width + TEXT_GAP, at.y}, hint_style, text);
    return rp_key_hint_width(list, key, text);
}
