/* A body's shapes, taken out to be changed and given back. */
#pragma once

#include "sim/world.h"

/* All zero is an empty one. The shapes' points are in `points`. */
typedef struct RpShapes {
    RP_ARRAY(RpShapeDef) defs;
    RP_ARRAY(RpVec) points;
} RpShapes;

/* Replaces what `shapes` held. */
void rp_shapes_of(const RpPhysics *physics, RpBodyId body, RpShapes *shapes);
void rp_shapes_free(RpShapes *shapes);

/* Both hold a change to the limits of a world file, so that whatever can be made can be saved and loaded. */
bool rp_shapes_check(const RpShapes *shapes, RpError *error);
bool rp_check_spec(const RpWorld *world, RpBodyId body, const RpBodySpec *spec, RpError *error);
