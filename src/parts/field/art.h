#pragma once

#include "parts/field/field.h"
#include "render/list.h"

/* `axis` leads from its middle to its right-hand rim. */
void rp_draw_field_badge(RpDrawList *list, RpVec center, RpVec axis, RpFieldEffect effect);
