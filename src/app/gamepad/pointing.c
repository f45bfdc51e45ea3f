/* A pad as a mouse, which reaches whatever a mouse does. */
#include "app/gamepad/roles.h"

#include "render/shapes.h"
#include "render/theme.h"

/* Units a second. A slight tilt creeps, and a full one crosses the window in a second or so. */
#define CREEP 120.0f
#define DASH 850.0f

void rp_pad_click(RpPads *pads, RpMouseButton button, bool down) {
    RpInput input = {down ? RP_INPUT_BUTTON_DOWN : RP_INPUT_BUTTON_UP, pads->pointer, .button = button};
    rp_array_push(&pads->sent, input);
}

/* B cancels what the scene is doing, but never leaves it: that is too much for one slip of a thumb. */
RpPadHold rp_pad_point(RpPads *pads, RpStage *stage, RpPadControl button) {
    if (button == RP_PAD_B && !rp_session_back(stage->session)) stage->pad_points = false;
    if (!pads->has_pointer || (button != RP_PAD_A && button != RP_PAD_X)) return (RpPadHold){0};
    RpMouseButton mouse = button == RP_PAD_A ? RP_MOUSE_LEFT : RP_MOUSE_RIGHT;
    rp_pad_click(pads, mouse, true);
    return (RpPadHold){RP_HOLD_MOUSE, .what = (int)mouse};
}

void rp_pad_move_pointer(RpPads *pads, RpRect screen, float seconds) {
    RpVec to = pads->has_pointer ? pads->pointer : rp_rect_center(screen);
    for (int seat = 0; seat < RP_MAX_GAMEPADS; seat++) {
        RpVec tilt = pads->seats[seat].sticks[RP_LEFT_STICK];
        to = rp_add_scaled(to, (RpVec){tilt.x, -tilt.y}, rp_mix(CREEP, DASH, rp_dot(tilt, tilt)) * seconds);
    }
    to = (RpVec){rp_clamp(to.x, 0, screen.width - 1), rp_clamp(to.y, 0, screen.height - 1)};
    if (pads->has_pointer && to.x == pads->pointer.x && to.y == pads->pointer.y) return;
    pads->pointer = to;
    pads->has_pointer = true;
    rp_array_push(&pads->sent, (RpInput){RP_INPUT_POINTER, .pointer = to});
}

void rp_pad_draw_pointer(RpDrawList *list, RpVec at) {
    RpVec arrow[] = {at, {at.x + 15, at.y + 14}, {at.x, at.y + 20.5f}};
    rp_draw_shadow(list, arrow, RP_COUNT(arrow), 4, 8, RP_SHADOW);
    rp_draw_round_polygon(list, arrow, RP_COUNT(arrow), 3, RP_INK);
    rp_draw_round_polygon(list, arrow, RP_COUNT(arrow), 0.5f, RP_YELLOW);
}
