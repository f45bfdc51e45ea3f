/* Drops blurred onto a lattice, from which a smooth surface can be drawn. The lattice is fixed in the world, covers
 * only the liquid in sight, and is never much finer than the screen can show. */
#pragma once

#include "base/wide.h"
#include "render/world/brush.h"

/* The fill at the surface. It is under a half so that a stream one drop wide still has a body. */
#define RP_SURFACE_FILL 0.4f

/* Bits. The last two are of dynamic bodies. Liquid is drawn over a loose one, but not over a vessel's wall. */
typedef enum { RP_SITE_OPEN = 0, RP_SITE_FIXED = 1, RP_SITE_LOOSE = 2, RP_SITE_VESSEL = 4 } RpSiteCover;

typedef struct RpLiquidField {
    RpBox box;
    double spacing;
    int columns, rows;
    RpQuad *colors; /* the sum of weights, and of red, green and blue by them */
    RpQuad *traits; /* likewise of opacity, foam, whether it is grains, and pressure */
    float *fills;   /* about 1 in the liquid, and carried on through the shapes that are in it */
    uint8_t *covers;
} RpLiquidField;

/* False if no drop is in sight; and then there is nothing to free. */
bool rp_liquid_field_make(RpLiquidField *field, const RpBrush *brush);
void rp_liquid_field_free(RpLiquidField *field);

static inline RpPoint rp_drop_seen(const RpBrush *brush, const RpDrop *drop) {
    return rp_moved(drop->position, rp_scale(drop->velocity, (brush->blend - 1) * RP_STEP));
}
