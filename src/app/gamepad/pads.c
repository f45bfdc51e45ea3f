/* Which role a pad has at the moment, the buttons that are the same in every scene, and plugging in and out. */
#include "app/gamepad/roles.h"

#include "ui/ui.h"

#include <string.h>

static bool is_browsing(const RpStage *stage, const RpUi *ui) {
    return !stage->session || stage->help || stage->popup || rp_ui_has_menu(ui);
}

static void let_go(RpPads *pads, RpStage *stage, RpPadHold *hold) {
    if (hold->type == RP_HOLD_ACTION && stage->session) rp_pad_act(stage, hold->player, hold->what, false);
    if (hold->type == RP_HOLD_MOUSE) rp_pad_click(pads, (RpMouseButton)hold->what, false);
    if (hold->type == RP_HOLD_ARROW && pads->arrow == hold->what) pads->arrow = RP_KEY_NONE;
    if (hold->type == RP_HOLD_REWIND) stage->shuttle.key_held = false;
    *hold = (RpPadHold){0};
}

static void empty_hands(RpPads *pads, RpStage *stage, RpPadSeat *seat) {
    for (int button = 0; button < RP_PAD_BUTTONS; button++) let_go(pads, stage, &seat->holds[button]);
    *seat = (RpPadSeat){.plugged = seat->plugged, .family = seat->family};
    pads->arrow = RP_KEY_NONE;
}

static void plug(RpPads *pads, const RpStage *stage, RpUi *ui, int seat, RpPadFamily family) {
    pads->seats[seat] = (RpPadSeat){.plugged = true, .family = family};
    pads->family = family;
    if (stage->session && rp_is_for_two(&stage->session->play))
        rp_ui_toast(ui, RP_TOAST_NOTE, "Gamepad %d is connected, for player %d.", seat + 1,
                    rp_pad_player(stage, seat) + 1);
    else
        rp_ui_toast(ui, RP_TOAST_NOTE, "Gamepad %d is connected.", seat + 1);
}

/* The play is told first that all hands have left, so that a drag ends without effect. */
static void unplug(RpPads *pads, RpStage *stage, RpUi *ui, int seat) {
    bool pauses = !is_browsing(stage, ui);
    if (pauses) {
        rp_stage_let_go(stage);
        stage->paused = true;
    }
    pads->seats[seat].plugged = pads->in_use = false;
    empty_hands(pads, stage, &pads->seats[seat]);
    rp_ui_toast(ui, RP_TOAST_NOTE, "Gamepad %d is disconnected%s.", seat + 1, pauses ? ", so the game is paused" : "");
}

/* A sandbox is often worked in while it is paused, so there Start always gives the menu. */
static void press_start(RpStage *stage) {
    bool resumes = stage->paused && rp_pad_layout(stage);
    stage->paused &= !resumes;
    if (resumes) return;
    rp_stage_let_go(stage);
    stage->popup = RP_POPUP_PAUSE;
}

static RpShortcutId press_in_scene(RpPads *pads, RpStage *stage, int seat, RpPadControl button) {
    RpPadHold *hold = &pads->seats[seat].holds[button];
    const RpPadLayout *layout = rp_pad_layout(stage);
    if (button == RP_PAD_START) {
        press_start(stage);
    } else if (button == RP_PAD_BACK) {
        return RP_SHORTCUT_HELP;
    } else if (button == RP_PAD_LB) {
        hold->type = RP_HOLD_REWIND;
        return RP_SHORTCUT_REWIND;
    } else if (button == RP_PAD_RIGHT_CLICK) {
        return RP_SHORTCUT_FRAME;
    } else if ((button == RP_PAD_LT || button == RP_PAD_RT) && (!layout || layout->zooms)) {
        *hold = (RpPadHold){RP_HOLD_ZOOM, .what = button == RP_PAD_RT ? 1 : -1};
    } else if (layout || (button >= RP_PAD_LEFT && button <= RP_PAD_DOWN)) {
        *hold = rp_pad_play(stage, seat, button);
    } else if (button == RP_PAD_Y) {
        return RP_SHORTCUT_PAUSE;
    } else {
        *hold = rp_pad_point(pads, stage, button);
    }
    return RP_NO_SHORTCUT;
}

/* Start works over a scene's own menus too, and the game's own close with the button that opened them. */
static RpShortcutId press(RpPads *pads, RpStage *stage, RpUi *ui, int seat, RpPadControl button, bool covered) {
    bool over_scene = stage->session && !covered && !stage->help && !stage->popup;
    bool common = button == RP_PAD_START || button == RP_PAD_BACK || button == RP_PAD_LB;
    if (over_scene && (common || !rp_ui_has_menu(ui))) return press_in_scene(pads, stage, seat, button);
    bool on_picker = !stage->session && !covered;
    if (on_picker && button == RP_PAD_Y) return RP_SHORTCUT_SETTINGS;
    if (on_picker && button == RP_PAD_START) button = RP_PAD_A;
    pads->seats[seat].holds[button] = rp_pad_browse(pads, stage, ui, button);
    return RP_NO_SHORTCUT;
}

static void follow_other_input(RpPads *pads, RpStage *stage, const RpInput *input) {
    bool points = input->type == RP_INPUT_POINTER || input->type == RP_INPUT_BUTTON_DOWN;
    if (points || input->type == RP_INPUT_KEY_DOWN || input->type == RP_INPUT_WHEEL) pads->in_use = false;
    if (points) pads->pointer = input->pointer, pads->has_pointer = true;
    if (input->type != RP_INPUT_FOCUS_LOST) return;
    if (stage->session && rp_pads_are_held(pads)) rp_bindings_cancel(&stage->bindings, stage->session);
    for (int seat = 0; seat < RP_MAX_GAMEPADS; seat++) empty_hands(pads, stage, &pads->seats[seat]);
}

RpShortcutId rp_pads_input(RpPads *pads, RpStage *stage, RpUi *ui, const RpInput *input, bool covered) {
    if (input->type != RP_INPUT_PAD) {
        follow_other_input(pads, stage, input);
        return RP_NO_SHORTCUT;
    }
    const RpPadEvent *event = &input->pad;
    RpPadSeat *seat = &pads->seats[event->seat];
    switch (event->type) {
    case RP_PAD_PLUGGED: plug(pads, stage, ui, event->seat, event->family); break;
    case RP_PAD_UNPLUGGED: unplug(pads, stage, ui, event->seat); break;
    case RP_PAD_RELEASED: let_go(pads, stage, &seat->holds[event->control]); break;
    case RP_PAD_PRESSED:
        pads->in_use = true;
        pads->family = seat->family;
        let_go(pads, stage, &seat->holds[event->control]);
        return press(pads, stage, ui, event->seat, event->control, covered);
    case RP_PAD_TILTED:
        if (!pads->in_use) pads->family = seat->family; /* or two players' sticks would make the hints flicker */
        pads->in_use |= rp_length(event->tilt) > 0;
        seat->sticks[event->control - RP_PAD_LEFT_STICK] = event->tilt;
        rp_pad_lean(pads, stage, is_browsing(stage, ui) ? ui : NULL, seat);
        break;
    }
    return RP_NO_SHORTCUT;
}

/* Of two players, one may be at the keyboard, and the hints must not flicker between them. */
static void tell_view(const RpPads *pads, RpStage *stage) {
    RpView *view = &stage->session->view;
    stage->session->keys.pad_family = pads->family;
    memset(view->has_pad, 0, sizeof view->has_pad);
    for (int seat = 0; seat < RP_MAX_GAMEPADS; seat++)
        view->has_pad[rp_pad_player(stage, seat)] |= pads->seats[seat].plugged;
    view->on_pad = pads->in_use || (rp_is_for_two(&stage->session->play) && (view->has_pad[0] || view->has_pad[1]));
}

void rp_pads_update(RpPads *pads, RpStage *stage, RpUi *ui, RpRect screen, float seconds) {
    bool browsing = is_browsing(stage, ui);
    if (!browsing) pads->arrow = RP_KEY_NONE;
    rp_pad_repeat(pads, stage, ui, seconds);
    if (!stage->session) return;
    tell_view(pads, stage);
    if (stage->session->play.scene->pad_layout && !stage->help && !stage->popup)
        rp_pad_send_tilts(pads, stage, !browsing && rp_pad_layout(stage));
    if (browsing) return;
    rp_pad_move_camera(pads, stage, seconds);
    if (pads->in_use && !rp_pad_layout(stage)) rp_pad_move_pointer(pads, screen, seconds);
}

void rp_pads_draw(const RpPads *pads, const RpStage *stage, const RpUi *ui, RpDrawList *list) {
    if (pads->in_use && !is_browsing(stage, ui) && !rp_pad_layout(stage)) rp_pad_draw_pointer(list, pads->pointer);
}

bool rp_pads_are_held(const RpPads *pads) {
    bool held = false;
    for (const RpPadSeat *seat = pads->seats; seat < pads->seats + RP_MAX_GAMEPADS; seat++) {
        for (int stick = 0; stick < RP_STICKS; stick++) held |= rp_length(seat->sticks[stick]) > 0;
        for (int button = 0; button < RP_PAD_BUTTONS; button++) held |= seat->holds[button].type != RP_HOLD_NOTHING;
    }
    return held;
}

bool rp_pads_have_all_hands(const RpPads *pads, const RpStage *stage) {
    const RpSession *session = stage->session;
    bool shared = session && rp_is_for_two(&session->play) && !(session->view.has_pad[0] && session->view.has_pad[1]);
    return pads->in_use && !shared;
}

void rp_pads_free(RpPads *pads) { rp_array_free(&pads->sent); }
