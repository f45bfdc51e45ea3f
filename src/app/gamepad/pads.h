/* Gamepads in the game. In a menu a pad is the arrow keys, Enter and Escape. In a scene with a layout its buttons and
 * sticks are commands. In any other, or on request, it is a mouse. */
#pragma once

#include "app/stage.h"
#include "play/pad_layout.h"

/* What a button's press did, so that its release undoes just that, whatever is on the screen by then. */
typedef struct RpPadHold {
    enum { RP_HOLD_NOTHING, RP_HOLD_ACTION, RP_HOLD_MOUSE, RP_HOLD_ARROW, RP_HOLD_REWIND, RP_HOLD_ZOOM } type;
    int what; /* the action, the mouse button, the key, or the sign of the zoom */
    int player;
} RpPadHold;

typedef struct RpPadState {
    bool plugged;
    RpPadFamily family;
    RpVec sticks[RP_STICKS];
    RpPadHold holds[RP_PAD_BUTTONS];
    RpKey stick_arrow; /* the arrow that the left stick stands for in a menu */
} RpPadState;

/* All zero has no pads. */
typedef struct RpPads {
    RpPadState slots[RP_MAX_GAMEPADS];
    bool in_use;        /* more lately than the keyboard or the mouse */
    RpPadFamily family; /* of the one that was last used or plugged in */

    RpKey arrow; /* that repeats in a menu */
    float until_repeat;
    RpVec pointer; /* on the screen */
    bool has_pointer;
    RpVec tilts[RP_MAX_PLAYERS][RP_STICKS]; /* as of the last frame */

    RP_ARRAY(RpInput) sent; /* for the game to take as it would the keyboard's and the mouse's, and then to empty */
} RpPads;

/* Sees all input, and takes RP_INPUT_PAD. The stage has no session on the picker. It is `covered` while the game has a
 * screen of its own over it. */
RpShortcutId rp_pads_input(RpPads *pads, RpStage *stage, RpUi *ui, const RpInput *input, bool covered);
/* Before each frame: does what held sticks and buttons do. */
void rp_pads_update(RpPads *pads, RpStage *stage, RpUi *ui, RpRect screen, float seconds);
/* Over the frame: the pointer, if a pad is moving it. */
void rp_pads_draw(const RpPads *pads, const RpStage *stage, const RpUi *ui, RpDrawList *list);
/* Whether a stick or a button is being held, which moves things with no new input. */
bool rp_pads_are_held(const RpPads *pads);
/* Whether pads are in use, and no player is left to the keyboard. */
bool rp_pads_are_only_input(const RpPads *pads, const RpStage *stage);
void rp_pads_free(RpPads *pads);

/* NULL while the pad is a mouse. */
static inline const RpPadLayout *rp_pad_layout(const RpStage *stage) {
    return stage->pad_points ? NULL : stage->session->play.scene->pad_layout;
}
/* Whom the pad in this slot controls. */
int rp_pad_player(const RpStage *stage, int slot);
void rp_pad_act(RpStage *stage, int player, int action, bool down);
