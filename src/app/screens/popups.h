/* What opens above the buttons of the clock: the choice of speed and the menu; and a gamepad's pause menu. */
#pragma once

#include "app/stage.h"

/* "1/4×", for a speed of -2. */
const char *rp_speed_label(int speed);
/* The one that is open, which closes on any choice. Returns the shortcut that was chosen. */
RpShortcutId rp_popup_draw(RpStage *stage, RpDrawList *list, RpUi *ui);
