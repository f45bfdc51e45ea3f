/* The markings that tell one material from another. */
#pragma once

#include "render/world/brush.h"

/* A convex area of the screen to be marked. Its frame is at its middle, in units, with x along its grain. */
typedef struct RpFacet {
    RpVec points[RP_MAX_HULL_POINTS];
    int count;
    RpFrame frame;
    RpVec half; /* of its length and thickness */
    bool is_box;
    bool is_whole; /* and not one piece of a concave outline */
    RpColor color;
    uint32_t seed;
} RpFacet;

/* Fills in the frame and size from the points. */
void rp_facet_measure(RpFacet *facet);
void rp_mark_facet(const RpBrush *brush, const RpFacet *facet, RpMaterialId material);
/* In a frame where the disc has radius 1. Every material's marks show it turning. */
void rp_mark_disc(const RpBrush *brush, RpFrame disc, RpMaterialId material, RpColor color, uint32_t seed);
