/* What is on screen in every scene: the back button, the hints, the timeline and the buttons of the clock. */
#pragma once

#include "app/stage.h"

/* Returns the shortcut whose button was pressed. */
RpShortcutId rp_chrome_draw(RpStage *stage, RpDrawList *list, RpUi *ui);
