/* What the files of the gamepads share: a pad's three roles. */
#pragma once

#include "app/gamepad/pads.h"
#include "play/pad_layout.h"

/* NULL while the pad is a mouse. */
static inline const RpPadLayout *rp_pad_layout(const RpStage *stage) {
    return stage->pad_points ? NULL : stage->session->play.scene->pad_layout;
}

/* browsing.c: in a menu. */
RpPadHold rp_pad_browse(RpPads *pads, RpStage *stage, RpUi *ui, RpPadControl button);
/* After a stick has moved. `ui` is NULL outside a menu. */
void rp_pad_lean(RpPads *pads, RpStage *stage, RpUi *ui, RpPadSeat *seat);
void rp_pad_repeat(RpPads *pads, RpStage *stage, RpUi *ui, float seconds);

/* playing.c: in a scene, by its layout. */
int rp_pad_player(const RpStage *stage, int seat);
RpPadHold rp_pad_play(RpStage *stage, int seat, RpPadControl button);
void rp_pad_act(RpStage *stage, int player, int action, bool down);
/* Tells the play of the sticks, as centred unless they are `live`. */
void rp_pad_send_tilts(RpPads *pads, RpStage *stage, bool live);
void rp_pad_move_camera(const RpPads *pads, RpStage *stage, float seconds);

/* pointing.c: as a mouse. */
RpPadHold rp_pad_point(RpPads *pads, RpStage *stage, RpPadControl button);
void rp_pad_click(RpPads *pads, RpMouseButton button, bool down);
void rp_pad_move_pointer(RpPads *pads, RpRect screen, float seconds);
void rp_pad_draw_pointer(RpDrawList *list, RpVec at);
