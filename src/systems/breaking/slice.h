/* A knife. */
#pragma once

#include "world/world.h"

/* Cuts each body that the stroke passes right through into pieces, which share its mass, motion and joints. It also
 * cuts cords and takes off limbs. Other parts, chains and planes are proof against it. */
void rp_slice(RpWorld *world, RpPoint from, RpPoint to);
