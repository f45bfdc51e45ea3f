/* What lies over the hall: the sliders and their presets, the invitation, and the way to the hawk. */
#include "draw/ease.h"
#include "draw/labels.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/menus.h"
#include "scenes/murmuration/look.h"

#include <stdio.h>

#define PANEL_WIDTH 188.0f
#define PRESET_HEIGHT 32.0f
#define SPACE 6.0f

static const struct {
    const char *name;
    float settings[RP_BIRDS];
} presets[] = {
    {"Starlings", {1, 1, 1, 3}},
    {"Ring", {1.5f, 0, 1, 3}},
    {"Ball", {0.3f, 1, 3, 6}},
    {"Cloud", {3, 2, 0.2f, 6}},
};

static bool is_preset(const RpMurmuration *sky, int preset) {
    bool same = true;
    for (RpSliderId id = 0; id < RP_BIRDS; id++) same &= sky->settings[id] == presets[preset].settings[id];
    return same;
}

static void draw_invitation(RpView *view) {
    RpMurmurationLook *look = view->state;
    const char *words = "You are the hawk. Dive, and see how much of the flock you can panic at once.";
    RpDrawList *list = view->list;
    look->invited = rp_mix(look->invited, !look->hunt.has_begun && !view->paused, rp_ease_share(4, view->elapsed));
    if (look->invited < 0.01f) return;
    RpTextStyle style = rp_centered(RP_TEXT_BODY, RP_INK, RP_BOLD);
    RpVec middle = {list->screen.width / 2, list->screen.height - RP_HINT_BAR - 32};
    list->opacity = look->invited;
    rp_draw_label(list, middle, style, (RpPlate){RP_PAPER, 18, 38, RP_ROUNDING}, words);
    list->opacity = 1;
}

/* A tag that points down at it. While it is out of sight, the tag waits at the nearest edge and points off that. */
static void point_out_hawk(const RpView *view, const RpMurmuration *sky) {
    const RpMurmurationLook *look = view->state;
    if (look->ride == RP_RIDE_HAWK) return;
    RpSpot seen = rp_lens_see(&look->lens, rp_spot_between_steps(&sky->hawk.boid, view->blend));
    seen.z = rp_max(seen.z, RP_NEAREST);
    RpRect screen = view->list->screen;
    RpVec hawk = rp_lens_project(&look->lens, seen);
    RpVec at = {rp_clamp(hawk.x, look->hides_sliders ? 40 : PANEL_WIDTH + 46, screen.width - 40),
                rp_clamp(hawk.y - 24 - rp_min(1.2f * look->lens.focal / seen.z, 60), 30, screen.height - 120)};
    RpVec way = rp_direction(rp_sub(hawk, at), (RpVec){0, 1}), tip = rp_add(at, (RpVec){29 * way.x, 18 * way.y});
    RpColor color = rp_darken(RP_RED, 0.25f);
    RpVec nib[] = {tip, rp_add_scaled(at, rp_left(way), 9), rp_add_scaled(at, rp_right(way), 9)};
    rp_draw_polygon(view->list, nib, RP_COUNT(nib), color);
    rp_draw_round_rect(view->list, rp_rect_around(at, 42, 20), 10, color);
    rp_draw_text(view->list, at, rp_centered(13, RP_PAPER, RP_BOLD), "You");
}

static void offer_slider(RpView *view, const RpMurmuration *sky, RpRect rect, RpSliderId id) {
    const RpSlider *slider = &rp_murmuration_sliders[id];
    char shown[24];
    if (id == RP_BIRDS) {
        /* By the square root, to give small flocks room. */
        float root = sqrtf(rp_clamp((float)sky->birds.count, slider->low, slider->high));
        snprintf(shown, sizeof shown, "%d", sky->birds.count);
        if (rp_ui_slider(view->ui, rect, slider->label, shown, &root, sqrtf(slider->low), sqrtf(slider->high)))
            rp_view_send(view, rp_command_own(id, 100 * roundf(root * root / 100)));
        return;
    }
    float value = sky->settings[id];
    int tenths = (int)lroundf(10 * value);
    if (id == RP_SIGHT)
        snprintf(shown, sizeof shown, "%d.%d m", tenths / 10, tenths % 10);
    else
        snprintf(shown, sizeof shown, "%d%%", (int)lroundf(100 * value));
    if (rp_ui_slider(view->ui, rect, slider->label, shown, &value, slider->low, slider->high))
        rp_view_send(view, rp_command_own(id, roundf(20 * value) / 20));
}

static void offer_panel(RpView *view, const RpMurmuration *sky) {
    RpRect panel = {10, RP_CORNER_BAR, PANEL_WIDTH, 46 * RP_SLIDERS + 2 * (PRESET_HEIGHT + SPACE) + 24};
    RpRect inside = rp_rect_inset(panel, RP_GAP), row = {0};
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    for (int i = 0; i < RP_COUNT(presets); i++) {
        if (i % 2 == 0) row = rp_cut_top(&inside, PRESET_HEIGHT, SPACE);
        RpButton button = {presets[i].name, .look = RP_BUTTON_DARK, .selected = is_preset(sky, i)};
        if (!rp_ui_button(view->ui, rp_cut_left(&row, i % 2 ? row.width : 0.56f * row.width, SPACE), button)) continue;
        for (RpSliderId id = 0; id < RP_BIRDS; id++) rp_view_send(view, rp_command_own(id, presets[i].settings[id]));
    }
    for (RpSliderId id = 0; id < RP_SLIDERS; id++) offer_slider(view, sky, rp_cut_top(&inside, 44, 2), id);
}

const char *rp_next_ride_name(RpRide ride) {
    static const char *const names[RP_RIDES] = {"Ride a bird", "Ride the hawk", "Get off"};
    return names[ride];
}

void rp_murmuration_overlay(RpView *view, const RpPlay *play) {
    const RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    rp_murmuration_follow_hands(view, play);
    point_out_hawk(view, sky);
    rp_murmuration_draw_hunt(view, sky);
    draw_invitation(view);
    if (!look->hides_sliders) offer_panel(view, sky);
    RpWords tip = rp_view_tip(view, "Show or hide them", RP_MURMURATION_SLIDERS);
    RpButton sliders = {.label = "Sliders", .look = RP_BUTTON_DARK, .tip = tip.text};
    if (rp_ui_button(view->ui, (RpRect){RP_CORNER_BAR, RP_EDGE, 134, RP_BAR_HEIGHT}, sliders))
        rp_view_send(view, rp_command_press(RP_MURMURATION_SLIDERS));

    rp_view_hint(view, RP_MURMURATION_STOOP, "Dive");
    rp_view_hint_keys(view, "{move}", "Steer");
    rp_view_hint(view, RP_ACTION_SECONDARY, "Fly there");
    rp_view_hint(view, RP_MURMURATION_RIDE, rp_next_ride_name(look->ride));
    if (!look->ride) rp_view_hint_keys(view, "Drag", "Orbit");
}
