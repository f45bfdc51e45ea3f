/* The sliders and their presets. */
#include "play/menus.h"
#include "render/theme.h"
#include "scenes/murmuration/look.h"
#include "ui/properties.h"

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

static void offer_panel(RpView *view, const RpPlay *play) {
    RpRect room = {RP_EDGE, RP_CORNER_BAR, RP_SLIDERS_WIDTH, view->list->screen.height - RP_CORNER_BAR - RP_HINT_BAR},
           row = {0};
    rp_ui_begin_panel(view->ui,
                      (RpPanelSpec){"flock", room, RP_PANEL_DARK, .padding = RP_GAP, .rows = RP_ROWS_STACKED});
    for (int i = 0; i < RP_COUNT(presets); i++) {
        if (i % 2 == 0) row = rp_ui_row(view->ui, PRESET_HEIGHT, SPACE);
        RpButton button = {presets[i].name, .look = RP_BUTTON_DARK, .selected = is_preset(play->state, i)};
        if (!rp_ui_button(view->ui, rp_cut_left(&row, i % 2 ? row.width : 0.56f * row.width, SPACE), button)) continue;
        for (RpSliderId id = 0; id < RP_BIRDS; id++) rp_view_send(view, rp_command_set(id, presets[i].settings[id]));
        ((RpMurmurationLook *)view->state)->wanted.y = presets[i].pitch;
    }
    RpSchema knobs = {.properties = play->scene->knobs};
    RpPropertyChange change = rp_ui_properties(view->ui, (RpPropertySheet){&knobs, .record = play->state});
    if (change.property)
        rp_view_send(view, rp_command_set((int)(change.property - knobs.properties.items), change.value));
    rp_ui_end_panel(view->ui);
}

void rp_murmuration_offer_sliders(RpView *view, const RpPlay *play) {
    const RpMurmurationLook *look = view->state;
    if (!look->hides_sliders) offer_panel(view, play);
    RpWords tip = rp_view_tip(view, "Show or hide them", RP_MURMURATION_SLIDERS);
    RpButton sliders = {.label = "Sliders", .look = RP_BUTTON_DARK, .tip = tip.text};
    if (rp_ui_button(view->ui, (RpRect){RP_CORNER_BAR, RP_EDGE, 134, RP_BAR_HEIGHT}, sliders))
        rp_view_send(view, rp_command_press(RP_MURMURATION_SLIDERS));
}
