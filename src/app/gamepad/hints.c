#include "app/gamepad/hints.h"

#include "app/gamepad/pads.h"
#include "ui/ui.h"

#include <string.h>

typedef struct HintList {
    RpHint *items;
    int count;
} HintList;

static void add_cap(HintList *list, const char *cap, const char *text) {
    if (cap && list->count < RP_MAX_PAD_HINTS) list->items[list->count++] = (RpHint){.keys = cap, .text = text};
}

static void add(HintList *list, RpPadControl control, const char *text) { add_cap(list, rp_pad_cap(control), text); }

/* The button that stands for what a hint names, while the pad is a mouse. */
static RpPadControl button_for_hint(RpHint hint) {
    static const struct {
        const char *keys;
        RpPadControl control;
    } buttons[] = {{"Click", RP_PAD_A},      {"Drag", RP_PAD_A},         {"Right-click", RP_PAD_X},
                   {"Right-drag", RP_PAD_X}, {"Wheel", RP_PAD_TRIGGERS}, {"Esc", RP_PAD_B}};
    for (int i = 0; hint.keys && i < RP_COUNT(buttons); i++)
        if (strcmp(hint.keys, buttons[i].keys) == 0) return buttons[i].control;
    if (hint.keys) return RP_PAD_NOTHING;
    if (hint.action == RP_ACTION_PRIMARY) return RP_PAD_A;
    return hint.action == RP_ACTION_SECONDARY ? RP_PAD_X : rp_pad_button_for(&(RpPadLayout){0}, hint.action);
}

static void add_pointing(HintList *list, const RpStage *stage) {
    const RpView *view = &stage->session->view;
    add(list, RP_PAD_LEFT_STICK, "Point");
    if (stage->pad_points) {
        add(list, RP_PAD_A, "Click");
        add(list, RP_PAD_B, "Put the pointer away");
        return;
    }
    for (int i = 0; i < view->hint_count; i++) add(list, button_for_hint(view->hints[i]), view->hints[i].text);
}

static void add_playing(HintList *list, RpSession *session, const RpPadLayout *layout) {
    RpView *view = &session->view;
    view->hint_count = 0;
    layout->hint(view, &session->play);
    for (int i = 0; i < view->hint_count; i++) {
        RpHint hint = view->hints[i];
        add_cap(list, hint.keys ? hint.keys : rp_pad_cap(rp_pad_button_for(layout, hint.action)), hint.text);
    }
}

int rp_pad_hints(const RpStage *stage, const RpUi *ui, RpHint *hints) {
    HintList list = {hints, 0};
    const RpPadLayout *layout = rp_pad_layout(stage);
    if (rp_ui_has_menu(ui)) {
        add(&list, RP_PAD_DPAD, "Move");
        add(&list, RP_PAD_A, "Choose");
        add(&list, RP_PAD_B, "Back");
        return list.count;
    }
    if (stage->paused) add(&list, layout ? RP_PAD_START : RP_PAD_Y, "Play on");
    if (layout)
        add_playing(&list, stage->session, layout);
    else
        add_pointing(&list, stage);
    if (stage->session->framing.by_player) add(&list, RP_PAD_RIGHT_CLICK, "Reset camera");
    if (!stage->paused || !layout) add(&list, RP_PAD_START, "Menu");
    add(&list, RP_PAD_LB, "Rewind");
    add(&list, RP_PAD_BACK, "Help");
    return list.count;
}

int rp_pad_help_here(const RpScene *scene, RpHint *rows) {
    HintList list = {rows, 0};
    const RpPadLayout *layout = scene->pad_layout;
    const char *right_stick = layout ? layout->sticks[RP_RIGHT_STICK] : NULL;
    add(&list, RP_PAD_LEFT_STICK, layout ? layout->sticks[RP_LEFT_STICK] : "Move the pointer");
    add(&list, RP_PAD_RIGHT_STICK, right_stick ? right_stick : "Pan");
    if (scene->common[RP_ACTION_LEFT]) add(&list, RP_PAD_DPAD, layout ? layout->dpad : "The arrow keys");
    for (int i = 0; layout && i < layout->binding_count; i++)
        add(&list, layout->bindings[i].button, rp_action(scene, layout->bindings[i].action).about);
    if (!layout) {
        add(&list, RP_PAD_A, scene->common[RP_ACTION_PRIMARY]);
        if (scene->common[RP_ACTION_SECONDARY]) add(&list, RP_PAD_X, scene->common[RP_ACTION_SECONDARY]);
        add(&list, RP_PAD_B, "Cancel");
        add(&list, RP_PAD_Y, "Pause");
    }
    if (!layout || layout->zooms) add(&list, RP_PAD_TRIGGERS, "Zoom");
    return list.count;
}

int rp_pad_help_everywhere(RpHint *rows) {
    HintList list = {rows, 0};
    add(&list, RP_PAD_START, "Pause, and the menu");
    add(&list, RP_PAD_BACK, "Help");
    add(&list, RP_PAD_LB, "Hold to rewind");
    add(&list, RP_PAD_RIGHT_CLICK, "Reset the camera");
    add(&list, RP_PAD_DPAD, "In a menu: move");
    add(&list, RP_PAD_A, "In a menu: choose");
    add(&list, RP_PAD_B, "In a menu: go back");
    return list.count;
}
