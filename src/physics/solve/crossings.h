/* Contacts are made for the paths that were expected, so a body that was knocked off its own, or pressed deep into a
 * wall, could pass through unseen. */
#pragma once

#include "physics/engine.h"

/* After all have moved: puts such a body back on its own side of whatever it has crossed, of any type. The contact that
 * it has in the next step does the rest. */
void rp_undo_crossings(RpPhysics *physics, int body);
