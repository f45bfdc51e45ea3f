/* What lies over the hall: the sliders and their presets, the gauge of panic, and the way to the hawk. */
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
#define PLATE rp_fade(RP_INK, 0.88f)
#define RECORD "murmuration.panic"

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

/* A small or a tight flock is easily put to flight, so only the usual one sets a record. */
static bool is_usual(const RpMurmuration *sky) {
    return is_preset(sky, 0) && (float)sky->birds.count >= rp_murmuration_sliders[RP_BIRDS].initial;
}

void rp_murmuration_note_panic(RpView *view, const RpPlay *play) {
    RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    bool hunting = sky->hawk.idle == 0 && play->step > 0;
    look->panic = (float)sky->alarmed / (float)rp_max_int(sky->birds.count, 1);
    look->has_hunted |= hunting;
    look->fresh_best = rp_max(look->fresh_best - RP_STEP, 0);
    if (hunting && is_usual(sky) && look->panic >= 0.01f &&
        rp_progress_raise(view->progress, RECORD, floorf(100 * look->panic)))
        look->fresh_best = 2;
}

static void draw_gauge(const RpView *view, const RpMurmuration *sky) {
    const RpMurmurationLook *look = view->state;
    RpDrawList *list = view->list;
    RpRect plate = {list->screen.width - 250, 10, 240, 56}, bar = {plate.x + 16, plate.y + 38, plate.width - 32, 7};
    float best = rp_clamp((float)rp_progress_get(view->progress, RECORD, 0), 0, 100);
    rp_draw_round_rect(list, plate, RP_ROUNDING, PLATE);
    rp_draw_textf(list, (RpVec){bar.x, plate.y + 20}, (RpTextStyle){RP_TEXT_BODY, RP_PAPER, .weight = RP_BOLD},
                  "Panic  %d%%", (int)(100 * look->panic));
    rp_draw_meter(list, bar, look->panic, RP_INK_SOFT, rp_color_mix(RP_YELLOW, RP_RED, 2 * look->panic));
    if (best == 0 || !is_usual(sky)) return;
    bool fresh = look->fresh_best > 0;
    RpTextStyle style = {RP_TEXT_SMALL, fresh ? RP_YELLOW : RP_PAPER_DIM, RP_BOLD, .align = RP_ALIGN_RIGHT};
    rp_draw_textf(list, (RpVec){bar.x + bar.width, plate.y + 20}, style, "%s %.0f%%", fresh ? "New best" : "Best",
                  best);
    rp_draw_rect(list, (RpRect){bar.x + bar.width * best / 100 - 1, bar.y - 3, 2, bar.height + 6}, style.color);
}

static void draw_invitation(RpView *view) {
    RpMurmurationLook *look = view->state;
    const char *words = "You are the hawk. Dive, and see how much of the flock you can panic at once.";
    RpDrawList *list = view->list;
    look->invited = rp_mix(look->invited, !look->has_hunted && !view->paused, rp_ease_share(4, view->elapsed));
    if (look->invited < 0.01f) return;
    RpTextStyle style = rp_centered(RP_TEXT_BODY, RP_INK, RP_BOLD);
    RpVec middle = {list->screen.width / 2, list->screen.height - RP_HINT_BAR - 32};
    list->opacity = look->invited;
    rp_draw_label(list, middle, style, (RpPlate){RP_PAPER, 18, 38, RP_ROUNDING}, words);
    list->opacity = 1;
}

/* A tag over it, or at the edge of the screen that is nearest to it. */
static void point_out_hawk(const RpView *view, const RpMurmuration *sky) {
    const RpMurmurationLook *look = view->state;
    RpSpot seen = rp_lens_see(&look->lens, rp_spot_between_steps(&sky->hawk.boid, view->blend));
    if (look->ride == RP_RIDE_HAWK || seen.z < 4) return;
    RpRect screen = view->list->screen;
    RpVec at = rp_lens_project(&look->lens, seen);
    at = (RpVec){rp_clamp(at.x, look->hides_sliders ? 40 : PANEL_WIDTH + 46, screen.width - 40),
                 rp_clamp(at.y - 14 - 1.2f * look->lens.focal / seen.z, 84, screen.height - 120)};
    rp_draw_round_rect(view->list, rp_rect_around(at, 42, 20), 10, rp_fade(rp_darken(RP_RED, 0.25f), 0.85f));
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
    draw_gauge(view, sky);
    draw_invitation(view);
    if (!look->hides_sliders) offer_panel(view, sky);
    RpWords tip = rp_view_tip(view, "Show or hide them", RP_MURMURATION_SLIDERS);
    RpButton sliders = {.label = "Sliders", .look = RP_BUTTON_DARK, .tip = tip.text};
    if (rp_ui_button(view->ui, (RpRect){RP_CORNER_BAR, 10, 134, 44}, sliders))
        rp_view_send(view, rp_command_press(RP_MURMURATION_SLIDERS));

    rp_view_hint(view, RP_MURMURATION_STOOP, "Dive");
    rp_view_hint_keys(view, "{move}", "Steer");
    rp_view_hint(view, RP_ACTION_SECONDARY, "Fly there");
    rp_view_hint(view, RP_MURMURATION_RIDE, rp_next_ride_name(look->ride));
    if (!look->ride) rp_view_hint_keys(view, "Drag", "Orbit");
}
