/* The knife's geometry: one shape, convex or not, along one stroke. */
#pragma once

#include "world/shapes.h"

/* In the frame of the shape's body. */
typedef struct RpStroke {
    RpVec from, travel;
} RpStroke;

/* Positive on its left. */
static inline float rp_stroke_side(RpStroke stroke, RpVec point) {
    return rp_cross(stroke.travel, rp_sub(point, stroke.from));
}

/* Adds the shape's pieces, unlinked, if the stroke passes right through it. Else adds it whole, and returns false. */
bool rp_split_shape(const RpShapeDef *shape, RpStroke stroke, RpShapes *pieces);
