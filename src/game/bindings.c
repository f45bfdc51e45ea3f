#include "game/bindings.h"

#define ZOOM_A_NOTCH 1.18   /* of the wheel */
#define POINTER_FINENESS 20 /* places to a unit, at least */
#define PAN_SPEED 700.0f    /* units a second */

static const struct {
    int action;
    RpKey arrow, position;
    RpVec pan;
} directions[] = {
    {RP_ACTION_LEFT, RP_KEY_LEFT, 'A', {1, 0}},
    {RP_ACTION_RIGHT, RP_KEY_RIGHT, 'D', {-1, 0}},
    {RP_ACTION_UP, RP_KEY_UP, 'W', {0, 1}},
    {RP_ACTION_DOWN, RP_KEY_DOWN, 'S', {0, -1}},
};

static unsigned with_bit(unsigned bits, int bit, bool on) { return on ? bits | 1u << bit : bits & ~(1u << bit); }

static void send_pointer(const RpBindings *bindings, RpSession *session) {
    if (!bindings->has_pointer) return;
    RpPoint now = rp_camera_to_world(&session->framing.camera, bindings->pointer);
    /* Digits far below a pixel would only swell a replay. */
    double grain = pow(10, ceil(log10(session->framing.camera.zoom * POINTER_FINENESS)));
    now = (RpPoint){round(now.x * grain) / grain, round(now.y * grain) / grain};
    RpPoint before = session->play.controls.pointer;
    if (now.x != before.x || now.y != before.y) rp_session_enter(session, rp_command_point(now));
}

static void send_action(const RpBindings *bindings, RpSession *session, int player, int action, bool down) {
    send_pointer(bindings, session);
    RpCommand command = down ? rp_command_press(action) : rp_command_release(action);
    command.player = player;
    command.value = rp_view_fingertip(&session->view);
    rp_session_enter(session, command);
}

static bool is_key(const RpInput *input, const char *name) { return name && input->key == rp_key_named(name); }

static int player_of_key(const RpPlay *play, const RpInput *input) {
    if (!play->scene->players || play->scene->players(play) < 2) return 0;
    return is_key(input, play->scene->second_key) || (input->key >= RP_KEY_LEFT && input->key <= RP_KEY_DOWN);
}

static int action_of_key(const RpScene *scene, const RpInput *input) {
    for (int i = 0; i < scene->action_count; i++)
        if (is_key(input, scene->actions[i].key) || (i == 0 && is_key(input, scene->second_key)))
            return RP_COMMON_ACTIONS + i;
    for (int i = 0; i < RP_COUNT(directions); i++)
        if (input->key == directions[i].arrow || input->position == directions[i].position) return directions[i].action;
    return RP_NONE;
}

static bool take_key(RpBindings *bindings, RpSession *session, const RpInput *input) {
    bool down = input->type == RP_INPUT_KEY_DOWN;
    int action = action_of_key(session->play.scene, input);
    if (action == RP_NONE || (down && input->modifiers & (RP_CONTROL | RP_ALT))) return false;
    if (input->repeat) return true;
    if (rp_action(session->play.scene, action).about)
        send_action(bindings, session, player_of_key(&session->play, input), action, down);
    else
        bindings->arrows = with_bit(bindings->arrows, action, down);
    return true;
}

static bool button_pans(const RpSession *session, RpMouseButton button) {
    return button == RP_MOUSE_MIDDLE || (button == RP_MOUSE_RIGHT && !session->play.scene->common[RP_ACTION_SECONDARY]);
}

static void take_button(RpBindings *bindings, RpSession *session, RpMouseButton button, bool down) {
    bindings->buttons = with_bit(bindings->buttons, button, down);
    if (button == RP_MOUSE_LEFT && down) {
        bindings->drag = (RpVec){0, 0};
        bindings->drag_is_new = true;
    }
    if (!button_pans(session, button))
        send_action(bindings, session, 0, button == RP_MOUSE_LEFT ? RP_ACTION_PRIMARY : RP_ACTION_SECONDARY, down);
}

static void move_pointer(RpBindings *bindings, RpSession *session, RpVec to) {
    RpVec by = rp_sub(to, bindings->pointer);
    bindings->pointer = to;
    bindings->has_pointer = true;
    if (bindings->buttons >> RP_MOUSE_LEFT & 1) bindings->drag = rp_add(bindings->drag, by);
    bool pans = false;
    for (RpMouseButton button = RP_MOUSE_LEFT; button <= RP_MOUSE_MIDDLE; button++)
        pans |= (bindings->buttons >> button & 1) && button_pans(session, button);
    if (pans) rp_framing_pan(&session->framing, by);
}

bool rp_bindings_input(RpBindings *bindings, RpSession *session, const RpInput *input) {
    switch (input->type) {
    case RP_INPUT_KEY_DOWN:
    case RP_INPUT_KEY_UP: return take_key(bindings, session, input);
    case RP_INPUT_POINTER: move_pointer(bindings, session, input->pointer); break;
    case RP_INPUT_BUTTON_DOWN:
    case RP_INPUT_BUTTON_UP:
        move_pointer(bindings, session, input->pointer);
        take_button(bindings, session, input->button, input->type == RP_INPUT_BUTTON_DOWN);
        break;
    case RP_INPUT_WHEEL: rp_framing_zoom(&session->framing, input->pointer, pow(ZOOM_A_NOTCH, input->wheel)); break;
    case RP_INPUT_FOCUS_LOST: rp_bindings_cancel(bindings, session); break;
    default: break;
    }
    return false;
}

void rp_bindings_update(RpBindings *bindings, RpSession *session, float seconds) {
    RpVec pan = {0, 0};
    for (int i = 0; i < RP_COUNT(directions); i++)
        if (bindings->arrows >> directions[i].action & 1)
            pan = rp_add_scaled(pan, directions[i].pan, PAN_SPEED * seconds);
    if (!bindings->drag_is_new) {
        if (session->view.drag_pans && bindings->buttons >> RP_MOUSE_LEFT & 1) pan = rp_add(pan, bindings->drag);
        bindings->drag = (RpVec){0, 0};
    }
    bindings->drag_is_new = false;
    if (pan.x != 0 || pan.y != 0) rp_framing_pan(&session->framing, pan);
    send_pointer(bindings, session);
}

void rp_bindings_cancel(RpBindings *bindings, RpSession *session) {
    bindings->buttons = bindings->arrows = 0;
    rp_session_enter(session, (RpCommand){.type = RP_COMMAND_CANCEL});
}
