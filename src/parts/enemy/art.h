#pragma once

#include "parts/craft/art.h"
#include "parts/enemy/enemy.h"

/* The mark that a trait leaves round a craft. `time` turns it. */
void rp_draw_trait(RpDrawList *list, const RpCraftLook *look, RpTrait trait, float time);
