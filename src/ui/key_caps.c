/* Keys and buttons, as the hints and the help show them. */
#include "base/array.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/pad_caps.h"
#include "ui/ui.h"

#include <string.h>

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
    if (rp_pad_control_of(key)) width = rp_pad_cap_width(list, rp_pad_control_of(key));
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
        rp_draw_pad_cap(list, rp_rect_center(rect), rp_pad_control_of(key));
    else
        draw_cap(list, rect, cap_of(key));
    if (text) rp_draw_text(list, (RpVec){rect.x + rect.width + TEXT_GAP, at.y}, hint_style, text);
    return rp_key_hint_width(list, key, text);
}
