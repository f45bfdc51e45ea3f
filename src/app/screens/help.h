/* The help screen: every control of a scene, and those that all scenes share. */
#pragma once

#include "app/stage.h"

/* True if the player closed it. */
bool rp_help_draw(const RpStage *stage, RpDrawList *list, RpUi *ui);
