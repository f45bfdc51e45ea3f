/* Breaking a body into pieces that have its mass and its momentum. */
#pragma once

#include "world/world.h"

bool rp_shape_can_break(const RpShape *shape);

/* Shapes that cannot break stay, as the body; with none of those it goes. Its joints pass to the nearest pieces.
 * The pieces are smaller near `point`, and fly apart at about `scatter` m/s. */
void rp_shatter(RpWorld *world, RpBodyId body, RpPoint point, float scatter);
