/* Draws a stage with what is on screen in every scene: the back button, the hints, the timeline and the clock's
 * buttons. */
#pragma once

#include "app/stage.h"

/* Returns the shortcut whose button was pressed. */
RpShortcutId rp_stage_draw(RpStage *stage, RpDrawList *list, RpUi *ui);

/* For a session with no window: its screen in units, and its frame. 0 by 0 pixels is the usual size. */
RpRect rp_stage_screen(int width, int height);
void rp_stage_draw_screenshot(RpSession *session, RpDrawList *list, int width, int height);
