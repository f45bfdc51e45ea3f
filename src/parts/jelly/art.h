/* The glossy look that jelly and balloons share. */
#pragma once

#include "render/world/brush.h"
#include "systems/soft/soft_body.h"

/* Returns false if it is out of sight, or too small for details. */
bool rp_draw_soft_body(const RpBrush *brush, const RpSoftBody *soft, RpColor color);
