#include "draw/pad_caps.h"

#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"

#include <string.h>

#define RADIUS 13.0f
#define SHOULDER_WIDTH 32.0f
#define PILL_WIDTH 50.0f
#define PLASTIC RP_RGB(0xf1e9da)

typedef enum { FACE, CROSS, SHOULDER, TRIGGER, TRIGGERS, PILL, STICK, CLICK } Form;

static const struct {
    const char *name;
    Form form;
    const char *label;
} caps[RP_PAD_CONTROLS] = {
    [RP_PAD_A] = {"Pad A", FACE, "A"},
    [RP_PAD_B] = {"Pad B", FACE, "B"},
    [RP_PAD_X] = {"Pad X", FACE, "X"},
    [RP_PAD_Y] = {"Pad Y", FACE, "Y"},
    [RP_PAD_LEFT] = {"Pad left", CROSS, NULL},
    [RP_PAD_RIGHT] = {"Pad right", CROSS, NULL},
    [RP_PAD_UP] = {"Pad up", CROSS, NULL},
    [RP_PAD_DOWN] = {"Pad down", CROSS, NULL},
    [RP_PAD_LB] = {"Pad LB", SHOULDER, "LB"},
    [RP_PAD_RB] = {"Pad RB", SHOULDER, "RB"},
    [RP_PAD_LT] = {"Pad LT", TRIGGER, "LT"},
    [RP_PAD_RT] = {"Pad RT", TRIGGER, "RT"},
    [RP_PAD_LEFT_CLICK] = {"Pad left click", CLICK, "L"},
    [RP_PAD_RIGHT_CLICK] = {"Pad right click", CLICK, "R"},
    [RP_PAD_BACK] = {"Pad Back", PILL, "Back"},
    [RP_PAD_START] = {"Pad Start", PILL, "Start"},
    [RP_PAD_LEFT_STICK] = {"Pad left stick", STICK, "L"},
    [RP_PAD_RIGHT_STICK] = {"Pad right stick", STICK, "R"},
    [RP_PAD_DPAD] = {"Pad d-pad", CROSS, NULL},
    [RP_PAD_TRIGGERS] = {"Pad triggers", TRIGGERS, NULL},
};

const char *rp_pad_cap(RpPadControl control) { return caps[control].name; }

RpPadControl rp_pad_control_of(const char *cap) {
    for (RpPadControl control = RP_PAD_A; control < RP_PAD_CONTROLS; control++)
        if (strcmp(cap, caps[control].name) == 0) return control;
    return RP_PAD_NOTHING;
}

float rp_pad_cap_width(RpPadControl control) {
    switch (caps[control].form) {
    case SHOULDER: return SHOULDER_WIDTH;
    case TRIGGERS: return 4 * RADIUS + 4;
    case PILL: return PILL_WIDTH;
    case CLICK: return 2 * RADIUS + 38;
    default: return 2 * RADIUS;
    }
}

static void draw_label(RpDrawList *list, RpVec center, float size, const char *label, RpColor color) {
    rp_draw_text(list, center, (RpTextStyle){size, color, RP_BOLD, .align = RP_ALIGN_CENTER}, label);
}

static void draw_face(RpDrawList *list, RpVec center, RpPadControl control) {
    static const RpColor colors[] = {RP_GREEN, RP_RED, RP_BLUE, RP_YELLOW};
    RpColor color = rp_lighten(colors[control - RP_PAD_A], 0.25f);
    rp_draw_circle(list, center, RADIUS, rp_darken(color, 0.35f));
    center.y -= 0.5f;
    rp_draw_circle(list, center, RADIUS - 1.2f, color);
    draw_label(list, center, 14, caps[control].label, RP_INK);
}

/* The arm that is meant stands out, or all of them. */
static void draw_cross(RpDrawList *list, RpVec center, RpPadControl control) {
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
    draw_label(list, (RpVec){center.x, center.y + 1}, 12, caps[control].label, RP_INK);
}

static void draw_stick(RpDrawList *list, RpVec center, RpPadControl control) {
    rp_draw_circle(list, center, RADIUS, RP_INK);
    rp_draw_ring(list, center, RADIUS - 1, 1.8f, PLASTIC);
    rp_draw_circle(list, center, RADIUS - 4, PLASTIC);
    draw_label(list, center, 12, caps[control].label, RP_INK);
}

void rp_draw_pad_cap(RpDrawList *list, RpVec center, RpPadControl control) {
    RpRect rect = rp_rect_around(center, rp_pad_cap_width(control), 21);
    RpVec left = {rect.x + RADIUS, center.y}, right = {rect.x + rect.width - RADIUS, center.y};
    RpDetail detail = list->detail;
    list->detail = RP_DETAIL_FULL; /* jagged, they cannot be read */
    switch (caps[control].form) {
    case FACE: draw_face(list, center, control); break;
    case CROSS: draw_cross(list, center, control); break;
    case TRIGGER: draw_trigger(list, center, control); break;
    case STICK: draw_stick(list, center, control); break;
    case TRIGGERS:
        draw_trigger(list, left, RP_PAD_LT);
        draw_trigger(list, right, RP_PAD_RT);
        break;
    case CLICK:
        rp_draw_round_rect(list, rect, rect.height / 2, PLASTIC);
        draw_stick(list, left, control);
        draw_label(list, (RpVec){center.x + RADIUS - 2, center.y}, 12, "click", RP_INK);
        break;
    case SHOULDER:
    case PILL:
        rp_draw_round_rect(list, rect, caps[control].form == PILL ? rect.height / 2 : 6, PLASTIC);
        draw_label(list, center, 12, caps[control].label, RP_INK);
        break;
    }
    list->detail = detail;
}
