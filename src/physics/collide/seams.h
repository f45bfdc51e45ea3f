/* Where one hull's surface carries on in another's: floor tiles, the links of a chain, the pieces of an outline. The
 * corner there is no real corner, and nothing may catch on it. */
#pragma once

#include "physics/engine.h"

typedef enum {
    RP_SEAM_FLAT = 1,   /* the surface goes straight on, or rises */
    RP_SEAM_GENTLE = 2, /* it falls away, by less than RP_GENTLE_SLOPE */
} RpSeam;

#define RP_GENTLE_SLOPE 0.5f /* a sine */

/* A proxy's `seams` has two bits for each end of each edge; end 0 is the edge's start. */
static inline unsigned rp_seam_at(uint32_t seams, int edge, int end) { return seams >> (4 * edge + 2 * end) & 3; }

/* Before a body's hulls leave their place: has the neighbours that they had looked at again. */
void rp_seams_disturb(RpPhysics *physics, int body);
/* Partners the seams of renewed proxies and their neighbours. */
void rp_seams_update(RpPhysics *physics);
