/* A pad in a menu works the widgets' keyboard focus, so no panel needs to know of it. */
#include "app/gamepad/roles.h"

#include "ui/ui.h"

#define FIRST_REPEAT 0.4f /* seconds */
#define NEXT_REPEAT 0.11f
/* A stick starts to stand for an arrow at one tilt, and stops at the other. */
#define LEAN 0.55f
#define UPRIGHT 0.3f

/* For the widgets alone: a key that none of them takes must not reach the scene. */
static void type(RpStage *stage, RpUi *ui, RpKey key, bool repeat) {
    bool taken = rp_ui_input(ui, &(RpInput){RP_INPUT_KEY_DOWN, rp_ui_pointer(ui), key, .repeat = repeat});
    if (stage->session) stage->session->hands_on |= taken;
}

static void start_arrow(RpPads *pads, RpStage *stage, RpUi *ui, RpKey arrow) {
    pads->arrow = arrow;
    pads->until_repeat = FIRST_REPEAT;
    type(stage, ui, arrow, false);
}

static void escape(RpPads *pads) {
    RpInput input = {RP_INPUT_KEY_DOWN, pads->pointer, .key = RP_KEY_ESCAPE};
    rp_array_push(&pads->sent, input);
    input.type = RP_INPUT_KEY_UP;
    rp_array_push(&pads->sent, input);
}

RpPadHold rp_pad_browse(RpPads *pads, RpStage *stage, RpUi *ui, RpPadControl button) {
    if (button == RP_PAD_A) type(stage, ui, RP_KEY_ENTER, false);
    if (button == RP_PAD_RB) type(stage, ui, RP_KEY_TAB, false);
    if (button == RP_PAD_B || button == RP_PAD_START || button == RP_PAD_BACK) escape(pads);
    if (button < RP_PAD_LEFT || button > RP_PAD_DOWN) return (RpPadHold){0};
    start_arrow(pads, stage, ui, RP_KEY_LEFT + (int)(button - RP_PAD_LEFT));
    return (RpPadHold){RP_HOLD_ARROW, .what = pads->arrow};
}

static RpKey arrow_toward(RpVec tilt) {
    if (fabsf(tilt.x) > fabsf(tilt.y)) return tilt.x < 0 ? RP_KEY_LEFT : RP_KEY_RIGHT;
    return tilt.y < 0 ? RP_KEY_DOWN : RP_KEY_UP;
}

/* It is followed during play too, so that a stick which is still held when a result comes up chooses nothing. */
void rp_pad_lean(RpPads *pads, RpStage *stage, RpUi *ui, RpPadSeat *seat) {
    RpVec tilt = seat->sticks[RP_LEFT_STICK];
    if (seat->leaning && rp_length(tilt) < UPRIGHT) {
        if (pads->arrow == seat->leaning) pads->arrow = RP_KEY_NONE;
        seat->leaning = RP_KEY_NONE;
    } else if (!seat->leaning && rp_length(tilt) > LEAN) {
        seat->leaning = arrow_toward(tilt);
        if (ui) start_arrow(pads, stage, ui, seat->leaning);
    }
}

void rp_pad_repeat(RpPads *pads, RpStage *stage, RpUi *ui, float seconds) {
    pads->until_repeat -= pads->arrow ? seconds : 0;
    if (!pads->arrow || pads->until_repeat > 0) return;
    pads->until_repeat = NEXT_REPEAT;
    type(stage, ui, pads->arrow, true);
}
