/* The menu that Start opens, with what a keyboard has keys for. The clock stands while it is open. */
#pragma once

#include "app/stage.h"

/* Returns the shortcut that was chosen. */
RpShortcutId rp_pause_menu_draw(RpStage *stage, RpDrawList *list, RpUi *ui);
