/* What the game shows of any world's machines: their keys, a goal that has been reached, and a formula's mistake. */
#pragma once

#include "app/stage.h"

void rp_machine_hud_draw(const RpStage *stage, RpDrawList *list);
