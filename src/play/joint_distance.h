/* How near the pointer is to a joint, for the Workshop and the instruments. */
#pragma once

#include "physics/physics.h"

/* To the nearer of its two pins. */
float rp_distance_to_pins(const RpPhysics *physics, RpJointId id, RpPoint point);
/* To what runs between them: for a pulley, either cord up to its wheel. */
float rp_distance_to_span(const RpPhysics *physics, RpJointId id, RpPoint point);
