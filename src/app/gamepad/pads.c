#include "app/gamepad/pads.h"

#include "render/shapes.h"
#include "render/theme.h"
#include "ui/ui.h"

#include <string.h>

/* A pad in a menu works the widgets' keyboard focus, so no panel needs to know of it. */

#define FIRST_REPEAT 0.4f /* seconds */
#define NEXT_REPEAT 0.11f
/* A stick starts to stand for an arrow at one tilt, and stops at the other. */
#define STICK_DOWN 0.55f
#define STICK_UP 0.3f

/* For the widgets alone: a key that none of them takes must not reach the scene. */
static void send_menu_key(RpStage *stage, RpUi *ui, RpKey key, bool repeat) {
    bool taken = rp_ui_input(ui, &(RpInput){RP_INPUT_KEY_DOWN, rp_ui_pointer(ui), key, .repeat = repeat});
    if (stage->session) stage->session->hands_on |= taken;
}

static void start_arrow(RpPads *pads, RpStage *stage, RpUi *ui, RpKey arrow) {
    pads->arrow = arrow;
    pads->until_repeat = FIRST_REPEAT;
    send_menu_key(stage, ui, arrow, false);
}

static void escape(RpPads *pads) {
    RpInput input = {RP_INPUT_KEY_DOWN, pads->pointer, .key = RP_KEY_ESCAPE};
    rp_array_push(&pads->sent, input);
    input.type = RP_INPUT_KEY_UP;
    rp_array_push(&pads->sent, input);
}

static RpPadHold press_in_menu(RpPads *pads, RpStage *stage, RpUi *ui, RpPadControl button) {
    if (button == RP_PAD_A) send_menu_key(stage, ui, RP_KEY_ENTER, false);
    if (button == RP_PAD_RB) send_menu_key(stage, ui, RP_KEY_TAB, false);
    if (button == RP_PAD_B || button == RP_PAD_START || button == RP_PAD_BACK) escape(pads);
    if (button < RP_PAD_LEFT || button > RP_PAD_DOWN) return (RpPadHold){0};
    start_arrow(pads, stage, ui, RP_KEY_LEFT + (int)(button - RP_PAD_LEFT));
    return (RpPadHold){RP_HOLD_ARROW, .what = pads->arrow};
}

static RpKey arrow_toward(RpVec tilt) {
    if (fabsf(tilt.x) > fabsf(tilt.y)) return tilt.x < 0 ? RP_KEY_LEFT : RP_KEY_RIGHT;
    return tilt.y < 0 ? RP_KEY_DOWN : RP_KEY_UP;
}

/* `ui` is NULL outside a menu. The stick is followed during play too, so that a stick which is still held when a result
 * comes up chooses nothing. */
static void follow_stick_in_menu(RpPads *pads, RpStage *stage, RpUi *ui, RpPadState *slot) {
    RpVec tilt = slot->sticks[RP_LEFT_STICK];
    if (slot->stick_arrow && rp_length(tilt) < STICK_UP) {
        if (pads->arrow == slot->stick_arrow) pads->arrow = RP_KEY_NONE;
        slot->stick_arrow = RP_KEY_NONE;
    } else if (!slot->stick_arrow && rp_length(tilt) > STICK_DOWN) {
        slot->stick_arrow = arrow_toward(tilt);
        if (ui) start_arrow(pads, stage, ui, slot->stick_arrow);
    }
}

static void repeat_arrow(RpPads *pads, RpStage *stage, RpUi *ui, float seconds) {
    pads->until_repeat -= pads->arrow ? seconds : 0;
    if (!pads->arrow || pads->until_repeat > 0) return;
    pads->until_repeat = NEXT_REPEAT;
    send_menu_key(stage, ui, pads->arrow, true);
}

/* A pad in a scene: its buttons and sticks become commands, or move the camera. */

#define TILT_STEPS 200.0 /* steps to a full tilt: more would only swell a replay */
#define PAN_SPEED 900.0f /* units a second */
#define ZOOM_RATE 3.0    /* times a second */

int rp_pad_player(const RpStage *stage, int slot) {
    return rp_is_for_two(&stage->session->play) ? (slot + stage->pads_swapped) % RP_MAX_PLAYERS : 0;
}

/* A mouse that lies still is carried through the world by the camera, and would take the aim back from the pad. */
static void enter(RpStage *stage, RpCommand command) {
    if (command.player == 0 && rp_pad_layout(stage)) stage->bindings.has_pointer = false;
    rp_session_enter(stage->session, command);
}

void rp_pad_act(RpStage *stage, int player, int action, bool down) {
    if (action >= rp_action_count(stage->session->play.scene)) return; /* it was pressed in another scene */
    enter(stage, (RpCommand){down ? RP_COMMAND_PRESS : RP_COMMAND_RELEASE, action, .player = player});
}

static int action_of(const RpStage *stage, RpPadControl button) {
    if (button >= RP_PAD_LEFT && button <= RP_PAD_DOWN) {
        int action = RP_ACTION_LEFT + (int)(button - RP_PAD_LEFT);
        return stage->session->play.scene->common[action] ? action : RP_NONE;
    }
    const RpPadLayout *layout = rp_pad_layout(stage);
    for (int i = 0; i < layout->binding_count; i++)
        if (layout->bindings[i].button == button) return layout->bindings[i].action;
    return RP_NONE;
}

static RpPadHold press_action(RpStage *stage, int slot, RpPadControl button) {
    RpPadHold hold = {RP_HOLD_ACTION, action_of(stage, button), rp_pad_player(stage, slot)};
    if (hold.what == RP_NONE) return (RpPadHold){0};
    rp_pad_act(stage, hold.player, hold.what, true);
    return hold;
}

/* Where pads share a player, the stick that is pushed farthest counts. */
static RpVec tilt_of(const RpPads *pads, const RpStage *stage, int player, int stick) {
    RpVec most = {0, 0};
    for (int slot = 0; slot < RP_MAX_GAMEPADS; slot++) {
        RpVec tilt = pads->slots[slot].sticks[stick];
        if (rp_pad_player(stage, slot) == player && rp_length(tilt) > rp_length(most)) most = tilt;
    }
    return most;
}

static bool same(RpVec a, RpVec b) { return a.x == b.x && a.y == b.y; }

/* The play is compared with, rather than the last frame, so that it hears again after a restart or a pause. During
 * playback the sticks are the recorded ones, until the player moves their own. */
static void send_tilt(RpStage *stage, int player, int stick, RpVec tilt, RpVec *last) {
    RpPoint rounded = {round(tilt.x * TILT_STEPS) / TILT_STEPS, round(tilt.y * TILT_STEPS) / TILT_STEPS};
    RpVec now = {(float)rounded.x, (float)rounded.y}, known = rp_play_stick(&stage->session->play, player, stick);
    bool centred = rp_length(now) == 0, moved = !same(now, *last), fresh = rp_length(*last) == 0;
    *last = now;
    if (stage->paused || stage->shuttle.key_held || stage->shuttle.rewinding) return;
    if (rp_session_is_replaying(stage->session) ? moved && !centred : !same(now, known))
        enter(stage, (RpCommand){RP_COMMAND_TILT, stick, player, .point = rounded, .value = fresh && !centred});
}

/* Tells the play of the sticks, as centred unless they are `live`. */
static void send_tilts(RpPads *pads, RpStage *stage, bool live) {
    const RpPadLayout *layout = stage->session->play.scene->pad_layout;
    for (int player = 0; player < RP_MAX_PLAYERS; player++)
        for (int stick = 0; stick < RP_STICKS; stick++)
            if (layout->sticks[stick])
                send_tilt(stage, player, stick, live ? tilt_of(pads, stage, player, stick) : (RpVec){0, 0},
                          &pads->tilts[player][stick]);
}

static void move_camera(const RpPads *pads, RpStage *stage, float seconds) {
    const RpPadLayout *layout = rp_pad_layout(stage);
    RpFraming *framing = &stage->session->framing;
    RpVec tilt = tilt_of(pads, stage, 0, RP_RIGHT_STICK);
    if (rp_length(tilt) > 0 && !(layout && layout->sticks[RP_RIGHT_STICK]))
        rp_framing_pan(framing, rp_scale((RpVec){-tilt.x, tilt.y}, PAN_SPEED * seconds));
    int zoom = 0;
    for (const RpPadState *slot = pads->slots; slot < pads->slots + RP_MAX_GAMEPADS; slot++)
        for (int button = RP_PAD_LT; button <= RP_PAD_RT; button++)
            zoom += slot->holds[button].type == RP_HOLD_ZOOM ? slot->holds[button].what : 0;
    if (zoom)
        rp_framing_zoom(framing, layout ? rp_rect_center(framing->camera.viewport) : pads->pointer,
                        pow(ZOOM_RATE, (double)seconds * zoom));
}

/* A pad as a mouse, which reaches whatever a mouse does. */

/* Units a second. A full tilt crosses the window in a second or so. */
#define SLOWEST_POINTER 120.0f
#define FASTEST_POINTER 850.0f

static void send_click(RpPads *pads, RpMouseButton button, bool down) {
    RpInput input = {down ? RP_INPUT_BUTTON_DOWN : RP_INPUT_BUTTON_UP, pads->pointer, .button = button};
    rp_array_push(&pads->sent, input);
}

/* B cancels what the scene is doing, but never leaves it: that is too much for one slip of a thumb. */
static RpPadHold press_as_mouse(RpPads *pads, RpStage *stage, RpPadControl button) {
    if (button == RP_PAD_B && !rp_session_back(stage->session)) stage->pad_points = false;
    if (!pads->has_pointer || (button != RP_PAD_A && button != RP_PAD_X)) return (RpPadHold){0};
    RpMouseButton mouse = button == RP_PAD_A ? RP_MOUSE_LEFT : RP_MOUSE_RIGHT;
    send_click(pads, mouse, true);
    return (RpPadHold){RP_HOLD_MOUSE, .what = (int)mouse};
}

static void move_pointer(RpPads *pads, RpRect screen, float seconds) {
    RpVec to = pads->has_pointer ? pads->pointer : rp_rect_center(screen);
    for (int slot = 0; slot < RP_MAX_GAMEPADS; slot++) {
        RpVec tilt = pads->slots[slot].sticks[RP_LEFT_STICK];
        to = rp_add_scaled(to, (RpVec){tilt.x, -tilt.y},
                           rp_mix(SLOWEST_POINTER, FASTEST_POINTER, rp_dot(tilt, tilt)) * seconds);
    }
    to = (RpVec){rp_clamp(to.x, 0, screen.width - 1), rp_clamp(to.y, 0, screen.height - 1)};
    if (pads->has_pointer && to.x == pads->pointer.x && to.y == pads->pointer.y) return;
    pads->pointer = to;
    pads->has_pointer = true;
    rp_array_push(&pads->sent, (RpInput){RP_INPUT_POINTER, .pointer = to});
}

static void draw_pointer(RpDrawList *list, RpVec at) {
    RpVec arrow[] = {at, {at.x + 15, at.y + 14}, {at.x, at.y + 20.5f}};
    rp_draw_shadow(list, arrow, RP_COUNT(arrow), 4, 8, RP_SHADOW);
    rp_draw_round_polygon(list, arrow, RP_COUNT(arrow), 3, RP_INK);
    rp_draw_round_polygon(list, arrow, RP_COUNT(arrow), 0.5f, RP_YELLOW);
}

/* Which role a pad has at the moment, the buttons that are the same in every scene, and plugging in and out. */

static bool is_in_menu(const RpStage *stage, const RpUi *ui) {
    return !stage->session || stage->help || stage->popup || rp_ui_has_menu(ui);
}

static void release(RpPads *pads, RpStage *stage, RpPadHold *hold) {
    if (hold->type == RP_HOLD_ACTION && stage->session) rp_pad_act(stage, hold->player, hold->what, false);
    if (hold->type == RP_HOLD_MOUSE) send_click(pads, (RpMouseButton)hold->what, false);
    if (hold->type == RP_HOLD_ARROW && pads->arrow == hold->what) pads->arrow = RP_KEY_NONE;
    if (hold->type == RP_HOLD_REWIND) stage->shuttle.key_held = false;
    *hold = (RpPadHold){0};
}

static void release_all(RpPads *pads, RpStage *stage, RpPadState *slot) {
    for (int button = 0; button < RP_PAD_BUTTONS; button++) release(pads, stage, &slot->holds[button]);
    *slot = (RpPadState){.plugged = slot->plugged, .family = slot->family};
    pads->arrow = RP_KEY_NONE;
}

static void plug(RpPads *pads, const RpStage *stage, RpUi *ui, int slot, RpPadFamily family) {
    pads->slots[slot] = (RpPadState){.plugged = true, .family = family};
    pads->family = family;
    if (stage->session && rp_is_for_two(&stage->session->play))
        rp_ui_toast(ui, RP_TOAST_NOTE, "Gamepad %d is connected, for player %d.", slot + 1,
                    rp_pad_player(stage, slot) + 1);
    else
        rp_ui_toast(ui, RP_TOAST_NOTE, "Gamepad %d is connected.", slot + 1);
}

/* The play is told first that all controls are released, so that a drag ends without effect. */
static void unplug(RpPads *pads, RpStage *stage, RpUi *ui, int slot) {
    bool pauses = !is_in_menu(stage, ui);
    if (pauses) {
        rp_stage_let_go(stage);
        stage->paused = true;
    }
    pads->slots[slot].plugged = pads->in_use = false;
    release_all(pads, stage, &pads->slots[slot]);
    rp_ui_toast(ui, RP_TOAST_NOTE, "Gamepad %d is disconnected%s.", slot + 1, pauses ? ", so the game is paused" : "");
}

/* A sandbox is often worked in while it is paused, so there Start always gives the menu. */
static void press_start(RpStage *stage) {
    bool resumes = stage->paused && rp_pad_layout(stage);
    stage->paused &= !resumes;
    if (resumes) return;
    rp_stage_let_go(stage);
    stage->popup = RP_POPUP_PAUSE;
}

static RpShortcutId press_in_scene(RpPads *pads, RpStage *stage, int slot, RpPadControl button) {
    RpPadHold *hold = &pads->slots[slot].holds[button];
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
        *hold = press_action(stage, slot, button);
    } else if (button == RP_PAD_Y) {
        return RP_SHORTCUT_PAUSE;
    } else {
        *hold = press_as_mouse(pads, stage, button);
    }
    return RP_NO_SHORTCUT;
}

/* Start works over a scene's own menus too, and the game's own close with the button that opened them. */
static RpShortcutId press(RpPads *pads, RpStage *stage, RpUi *ui, int slot, RpPadControl button, bool covered) {
    bool over_scene = stage->session && !covered && !stage->help && !stage->popup;
    bool common = button == RP_PAD_START || button == RP_PAD_BACK || button == RP_PAD_LB;
    if (over_scene && (common || !rp_ui_has_menu(ui))) return press_in_scene(pads, stage, slot, button);
    bool on_picker = !stage->session && !covered;
    if (on_picker && button == RP_PAD_Y) return RP_SHORTCUT_SETTINGS;
    if (on_picker && button == RP_PAD_START) button = RP_PAD_A;
    pads->slots[slot].holds[button] = press_in_menu(pads, stage, ui, button);
    return RP_NO_SHORTCUT;
}

static void follow_other_input(RpPads *pads, RpStage *stage, const RpInput *input) {
    bool points = input->type == RP_INPUT_POINTER || input->type == RP_INPUT_BUTTON_DOWN;
    if (points || input->type == RP_INPUT_KEY_DOWN || input->type == RP_INPUT_WHEEL) pads->in_use = false;
    if (points) pads->pointer = input->pointer, pads->has_pointer = true;
    if (input->type != RP_INPUT_FOCUS_LOST) return;
    if (stage->session && rp_pads_are_held(pads)) rp_bindings_cancel(&stage->bindings, stage->session);
    for (int slot = 0; slot < RP_MAX_GAMEPADS; slot++) release_all(pads, stage, &pads->slots[slot]);
}

RpShortcutId rp_pads_input(RpPads *pads, RpStage *stage, RpUi *ui, const RpInput *input, bool covered) {
    if (input->type != RP_INPUT_PAD) {
        follow_other_input(pads, stage, input);
        return RP_NO_SHORTCUT;
    }
    const RpPadEvent *event = &input->pad;
    RpPadState *slot = &pads->slots[event->slot];
    switch (event->type) {
    case RP_PAD_PLUGGED: plug(pads, stage, ui, event->slot, event->family); break;
    case RP_PAD_UNPLUGGED: unplug(pads, stage, ui, event->slot); break;
    case RP_PAD_RELEASED: release(pads, stage, &slot->holds[event->control]); break;
    case RP_PAD_PRESSED:
        pads->in_use = true;
        pads->family = slot->family;
        release(pads, stage, &slot->holds[event->control]);
        return press(pads, stage, ui, event->slot, event->control, covered);
    case RP_PAD_TILTED:
        if (!pads->in_use) pads->family = slot->family; /* or two players' sticks would make the hints flicker */
        pads->in_use |= rp_length(event->tilt) > 0;
        slot->sticks[event->control - RP_PAD_LEFT_STICK] = event->tilt;
        follow_stick_in_menu(pads, stage, is_in_menu(stage, ui) ? ui : NULL, slot);
        break;
    }
    return RP_NO_SHORTCUT;
}

/* Of two players, one may be at the keyboard, and the hints must not flicker between them. */
static void update_view(const RpPads *pads, RpStage *stage) {
    RpView *view = &stage->session->view;
    stage->session->keys.pad_family = pads->family;
    memset(view->has_pad, 0, sizeof view->has_pad);
    for (int slot = 0; slot < RP_MAX_GAMEPADS; slot++)
        view->has_pad[rp_pad_player(stage, slot)] |= pads->slots[slot].plugged;
    view->on_pad = pads->in_use || (rp_is_for_two(&stage->session->play) && (view->has_pad[0] || view->has_pad[1]));
}

void rp_pads_update(RpPads *pads, RpStage *stage, RpUi *ui, RpRect screen, float seconds) {
    bool in_menu = is_in_menu(stage, ui);
    if (!in_menu) pads->arrow = RP_KEY_NONE;
    repeat_arrow(pads, stage, ui, seconds);
    if (!stage->session) return;
    update_view(pads, stage);
    if (stage->session->play.scene->pad_layout && !stage->help && !stage->popup)
        send_tilts(pads, stage, !in_menu && rp_pad_layout(stage));
    if (in_menu) return;
    move_camera(pads, stage, seconds);
    if (pads->in_use && !rp_pad_layout(stage)) move_pointer(pads, screen, seconds);
}

void rp_pads_draw(const RpPads *pads, const RpStage *stage, const RpUi *ui, RpDrawList *list) {
    if (pads->in_use && !is_in_menu(stage, ui) && !rp_pad_layout(stage)) draw_pointer(list, pads->pointer);
}

bool rp_pads_are_held(const RpPads *pads) {
    bool held = false;
    for (const RpPadState *slot = pads->slots; slot < pads->slots + RP_MAX_GAMEPADS; slot++) {
        for (int stick = 0; stick < RP_STICKS; stick++) held |= rp_length(slot->sticks[stick]) > 0;
        for (int button = 0; button < RP_PAD_BUTTONS; button++) held |= slot->holds[button].type != RP_HOLD_NOTHING;
    }
    return held;
}

bool rp_pads_are_only_input(const RpPads *pads, const RpStage *stage) {
    const RpSession *session = stage->session;
    bool shared = session && rp_is_for_two(&session->play) && !(session->view.has_pad[0] && session->view.has_pad[1]);
    return pads->in_use && !shared;
}

void rp_pads_free(RpPads *pads) { rp_array_free(&pads->sent); }
