/* A pad in a scene: its buttons and sticks become commands, or move the camera. */
#include "app/gamepad/roles.h"

#define FINENESS 200.0   /* steps to a full tilt: more would only swell a replay */
#define PAN_SPEED 900.0f /* units a second */
#define ZOOM_RATE 3.0    /* times a second */

int rp_pad_player(const RpStage *stage, int seat) {
    return rp_is_for_two(&stage->session->play) ? (seat + stage->pads_swapped) % RP_MAX_PLAYERS : 0;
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

RpPadHold rp_pad_play(RpStage *stage, int seat, RpPadControl button) {
    RpPadHold hold = {RP_HOLD_ACTION, action_of(stage, button), rp_pad_player(stage, seat)};
    if (hold.what == RP_NONE) return (RpPadHold){0};
    rp_pad_act(stage, hold.player, hold.what, true);
    return hold;
}

/* Where pads share a player, the stick that is pushed farthest counts. */
static RpVec tilt_of(const RpPads *pads, const RpStage *stage, int player, int stick) {
    RpVec most = {0, 0};
    for (int seat = 0; seat < RP_MAX_GAMEPADS; seat++) {
        RpVec tilt = pads->seats[seat].sticks[stick];
        if (rp_pad_player(stage, seat) == player && rp_length(tilt) > rp_length(most)) most = tilt;
    }
    return most;
}

static bool same(RpVec a, RpVec b) { return a.x == b.x && a.y == b.y; }

/* The play is compared with, rather than the last frame, so that it hears again after a restart or a pause. During
 * playback the sticks are the recorded ones, until the player moves their own. */
static void send_tilt(RpStage *stage, int player, int stick, RpVec tilt, RpVec *last) {
    RpPoint rounded = {round(tilt.x * FINENESS) / FINENESS, round(tilt.y * FINENESS) / FINENESS};
    RpVec now = {(float)rounded.x, (float)rounded.y}, known = rp_play_stick(&stage->session->play, player, stick);
    bool centred = rp_length(now) == 0, moved = !same(now, *last), fresh = rp_length(*last) == 0;
    *last = now;
    if (stage->paused || stage->shuttle.key_held || stage->shuttle.rewinding) return;
    if (rp_session_is_replaying(stage->session) ? moved && !centred : !same(now, known))
        enter(stage, (RpCommand){RP_COMMAND_TILT, stick, player, .point = rounded, .value = fresh && !centred});
}

void rp_pad_send_tilts(RpPads *pads, RpStage *stage, bool live) {
    const RpPadLayout *layout = stage->session->play.scene->pad_layout;
    for (int player = 0; player < RP_MAX_PLAYERS; player++)
        for (int stick = 0; stick < RP_STICKS; stick++)
            if (layout->sticks[stick])
                send_tilt(stage, player, stick, live ? tilt_of(pads, stage, player, stick) : (RpVec){0, 0},
                          &pads->tilts[player][stick]);
}

void rp_pad_move_camera(const RpPads *pads, RpStage *stage, float seconds) {
    const RpPadLayout *layout = rp_pad_layout(stage);
    RpFraming *framing = &stage->session->framing;
    RpVec tilt = tilt_of(pads, stage, 0, RP_RIGHT_STICK);
    if (rp_length(tilt) > 0 && !(layout && layout->sticks[RP_RIGHT_STICK]))
        rp_framing_pan(framing, rp_scale((RpVec){-tilt.x, tilt.y}, PAN_SPEED * seconds));
    int zoom = 0;
    for (const RpPadSeat *seat = pads->seats; seat < pads->seats + RP_MAX_GAMEPADS; seat++)
        for (int button = RP_PAD_LT; button <= RP_PAD_RT; button++)
            zoom += seat->holds[button].type == RP_HOLD_ZOOM ? seat->holds[button].what : 0;
    if (zoom)
        rp_framing_zoom(framing, layout ? rp_rect_center(framing->camera.viewport) : pads->pointer,
                        pow(ZOOM_RATE, (double)seconds * zoom));
}
