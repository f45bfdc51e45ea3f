/* What ground is dressed with: turf on top, and strata and pebbles within. */
#pragma once

#include "render/world/brush.h"

#define RP_STEEPEST_TURF 0.55f /* the least upward part of a normal on which grass grows */

typedef struct RpSoil {
    const RpBrush *brush;
    RpColor color;
    bool grassy;
    float unit;  /* a metre in units, or an eighth of one and so on in a tiny world, where grass would be a forest */
    float depth; /* of the turf, in units */
} RpSoil;

/* All the roots of an outline go before any of its top, so that its edges join without a seam. */
typedef enum { RP_TURF_ROOTS, RP_TURF_TOP } RpTurfLayer;

/* From the middle of the viewport to a little past its corners, for grass that leans in. */
static inline float rp_sight_radius(const RpBrush *brush) {
    return rp_length((RpVec){brush->camera->viewport.width, brush->camera->viewport.height}) / 2 + 40;
}

RpSoil rp_soil_of(const RpBrush *brush, const RpShapeSpec *shape);
/* Under the stretch `whole` of a line that runs to the right from `from`. */
void rp_draw_turf(const RpSoil *soil, RpTurfLayer layer, RpVec from, RpVec along, RpInterval whole, uint64_t seed);
void rp_draw_strata(const RpSoil *soil, RpFrame frame, const RpHull *hull);
void rp_draw_pebbles(const RpSoil *soil, RpFrame frame, const RpHull *hull);
