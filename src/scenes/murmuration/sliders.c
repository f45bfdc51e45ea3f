/* The sliders and their presets. */
#include "play/menus.h"
#include "render/theme.h"
#include "scenes/murmuration/look.h"
#include "scenes/murmuration/murmuration.h"

#include <stdio.h>

#define PRESET_HEIGHT 32.0f
#define SPACE 6.0f

static const struct {
    const char *name;
    float settings[RP_BIRDS];
    float pitch; /* from which its shape is seen best */
} presets[] = {
    {"Starlings", {1, 1, 1, 3}, RP_USUAL_PITCH},
    {"Ring", {1.5f, 0, 1, 3}, 0.6f},
    {"Ball", {2, 1, 3, 8}, RP_USUAL_PITCH},
    {"Cloud", {3, 2, 0.2f, 6}, RP_USUAL_PITCH},
};

static bool is_preset(const RpMurmuration *sky, int preset) {
    bool same = true;
    for (RpSliderId id = 0; id < RP_BIRDS; id++) same &= sky->settings[id] == presets[preset].settings[id];
    return same;
}

static void offer_slider(RpView *view, const RpMurmuration *sky, RpRect rect, RpSliderId id) {
    const RpProperty *slider = &rp_murmuration_scene.knobs.items[id];
    char shown[24];
    if (id == RP_BIRDS) {
        /* By the square root, to give small flocks room. */
        float root = sqrtf(rp_clamp((float)sky->birds.count, (float)slider->low, (float)slider->high));
        snprintf(shown, sizeof shown, "%d", sky->birds.count);
        if (rp_ui_slider(view->ui, rect, slider->label, shown, &root, sqrtf((float)slider->low),
                         sqrtf((float)slider->high)))
            rp_view_send(view, rp_command_set(id, 100 * roundf(root * root / 100)));
        return;
    }
    float value = sky->settings[id];
    int tenths = (int)lroundf(10 * value);
    if (id == RP_SIGHT)
        snprintf(shown, sizeof shown, "%d.%d m", tenths / 10, tenths % 10);
    else
        snprintf(shown, sizeof shown, "%d%%", (int)lroundf(100 * value));
    if (rp_ui_slider(view->ui, rect, slider->label, shown, &value, (float)slider->low, (float)slider->high))
        rp_view_send(view, rp_command_set(id, roundf(20 * value) / 20));
}

static void offer_panel(RpView *view, const RpMurmuration *sky) {
    RpRect panel = {RP_EDGE, RP_CORNER_BAR, RP_SLIDERS_WIDTH, 46 * RP_SLIDERS + 2 * (PRESET_HEIGHT + SPACE) + 24};
    RpRect inside = rp_rect_inset(panel, RP_GAP), row = {0};
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    for (int i = 0; i < RP_COUNT(presets); i++) {
        if (i % 2 == 0) row = rp_cut_top(&inside, PRESET_HEIGHT, SPACE);
        RpButton button = {presets[i].name, .look = RP_BUTTON_DARK, .selected = is_preset(sky, i)};
        if (!rp_ui_button(view->ui, rp_cut_left(&row, i % 2 ? row.width : 0.56f * row.width, SPACE), button)) continue;
        for (RpSliderId id = 0; id < RP_BIRDS; id++) rp_view_send(view, rp_command_set(id, presets[i].settings[id]));
        ((RpMurmurationLook *)view->state)->wanted.y = presets[i].pitch;
    }
    for (RpSliderId id = 0; id < RP_SLIDERS; id++) offer_slider(view, sky, rp_cut_top(&inside, 44, 2), id);
}

void rp_murmuration_offer_sliders(RpView *view, const RpMurmuration *sky) {
    const RpMurmurationLook *look = view->state;
    if (!look->hides_sliders) offer_panel(view, sky);
    RpWords tip = rp_view_tip(view, "Show or hide them", RP_MURMURATION_SLIDERS);
    RpButton sliders = {.label = "Sliders", .look = RP_BUTTON_DARK, .tip = tip.text};
    if (rp_ui_button(view->ui, (RpRect){RP_CORNER_BAR, RP_EDGE, 134, RP_BAR_HEIGHT}, sliders))
        rp_view_send(view, rp_command_press(RP_MURMURATION_SLIDERS));
}
