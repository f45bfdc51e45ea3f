#pragma once

#include "render/list.h"

/* The stone alone, `size` units high. One that is not yet won is a hollow. */
void rp_draw_crystal(RpDrawList *list, RpVec center, float size, bool is_bright);
