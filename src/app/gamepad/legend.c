#include "app/gamepad/legend.h"

#include "app/gamepad/roles.h"
#include "ui/ui.h"

#include <string.h>

typedef struct Legend {
    RpHint *items;
    int count;
} Legend;

static void add_cap(Legend *legend, const char *cap, const char *text) {
    if (cap && legend->count < RP_MAX_PAD_HINTS) legend->items[legend->count++] = (RpHint){.keys = cap, .text = text};
}

static void add(Legend *legend, RpPadControl control, const char *text) { add_cap(legend, rp_pad_cap(control), text); }

/* The button that stands for what a hint names, while the pad is a mouse. */
static RpPadControl stand_in(RpHint hint) {
    static const struct {
        const char *keys;
        RpPadControl control;
    } stand_ins[] = {{"Click", RP_PAD_A},      {"Drag", RP_PAD_A},         {"Right-click", RP_PAD_X},
                     {"Right-drag", RP_PAD_X}, {"Wheel", RP_PAD_TRIGGERS}, {"Esc", RP_PAD_B}};
    for (int i = 0; hint.keys && i < RP_COUNT(stand_ins); i++)
        if (strcmp(hint.keys, stand_ins[i].keys) == 0) return stand_ins[i].control;
    if (hint.keys) return RP_PAD_NOTHING;
    if (hint.action == RP_ACTION_PRIMARY) return RP_PAD_A;
    return hint.action == RP_ACTION_SECONDARY ? RP_PAD_X : rp_pad_button_for(&(RpPadLayout){0}, hint.action);
}

static void add_pointing(Legend *legend, const RpStage *stage) {
    const RpView *view = &stage->session->view;
    add(legend, RP_PAD_LEFT_STICK, "Point");
    if (stage->pad_points) {
        add(legend, RP_PAD_A, "Click");
        add(legend, RP_PAD_B, "Put the pointer away");
        return;
    }
    for (int i = 0; i < view->hint_count; i++) add(legend, stand_in(view->hints[i]), view->hints[i].text);
}

static void add_playing(Legend *legend, RpSession *session, const RpPadLayout *layout) {
    RpView *view = &session->view;
    view->hint_count = 0;
    layout->hint(view, &session->play);
    for (int i = 0; i < view->hint_count; i++) {
        RpHint hint = view->hints[i];
        add_cap(legend, hint.keys ? hint.keys : rp_pad_cap(rp_pad_button_for(layout, hint.action)), hint.text);
    }
}

int rp_pad_hints(const RpStage *stage, const RpUi *ui, RpHint *hints) {
    Legend legend = {hints, 0};
    const RpPadLayout *layout = rp_pad_layout(stage);
    if (rp_ui_has_menu(ui)) {
        add(&legend, RP_PAD_DPAD, "Move");
        add(&legend, RP_PAD_A, "Choose");
        add(&legend, RP_PAD_B, "Back");
        return legend.count;
    }
    if (stage->paused) add(&legend, layout ? RP_PAD_START : RP_PAD_Y, "Play on");
    if (layout)
        add_playing(&legend, stage->session, layout);
    else
        add_pointing(&legend, stage);
    if (stage->session->framing.by_player) add(&legend, RP_PAD_RIGHT_CLICK, "Reset camera");
    if (!stage->paused || !layout) add(&legend, RP_PAD_START, "Menu");
    add(&legend, RP_PAD_LB, "Rewind");
    add(&legend, RP_PAD_BACK, "Help");
    return legend.count;
}

int rp_pad_help_here(const RpScene *scene, RpHint *rows) {
    Legend legend = {rows, 0};
    const RpPadLayout *layout = scene->pad_layout;
    const char *right_stick = layout ? layout->sticks[RP_RIGHT_STICK] : NULL;
    add(&legend, RP_PAD_LEFT_STICK, layout ? layout->sticks[RP_LEFT_STICK] : "Move the pointer");
    add(&legend, RP_PAD_RIGHT_STICK, right_stick ? right_stick : "Pan");
    if (scene->common[RP_ACTION_LEFT]) add(&legend, RP_PAD_DPAD, layout ? layout->dpad : "The arrow keys");
    for (int i = 0; layout && i < layout->binding_count; i++)
        add(&legend, layout->bindings[i].button, rp_action(scene, layout->bindings[i].action).about);
    if (!layout) {
        add(&legend, RP_PAD_A, scene->common[RP_ACTION_PRIMARY]);
        if (scene->common[RP_ACTION_SECONDARY]) add(&legend, RP_PAD_X, scene->common[RP_ACTION_SECONDARY]);
        add(&legend, RP_PAD_B, "Cancel");
        add(&legend, RP_PAD_Y, "Pause");
    }
    if (!layout || layout->zooms) add(&legend, RP_PAD_TRIGGERS, "Zoom");
    return legend.count;
}

int rp_pad_help_everywhere(RpHint *rows) {
    Legend legend = {rows, 0};
    add(&legend, RP_PAD_START, "Pause, and the menu");
    add(&legend, RP_PAD_BACK, "Help");
    add(&legend, RP_PAD_LB, "Hold to rewind");
    add(&legend, RP_PAD_RIGHT_CLICK, "Reset the camera");
    add(&legend, RP_PAD_DPAD, "In a menu: move");
    add(&legend, RP_PAD_A, "In a menu: choose");
    add(&legend, RP_PAD_B, "In a menu: go back");
    return legend.count;
}
