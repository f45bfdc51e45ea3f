/* Sorting bodies by where they are, so that neighbours in the world become neighbours in memory. */
#pragma once

#include "physics/engine.h"

enum { RP_SPREAD_BINS = 1024 };

/* Where most of some bodies lie: strays far off have little say. */
typedef struct RpSpread {
    RpPoint middle;
    RpVec half;
} RpSpread;

RpSpread rp_spread_of(const RpPhysics *physics, const int32_t *bodies, int count);
/* Gives each body a bin by its x, or by its y. `bins` may be `bodies`. */
void rp_spread_bins(const RpPhysics *physics, RpSpread spread, bool by_y, const int32_t *bodies, int count,
                    int32_t *bins);

/* Whether to sort by y. Heaps are mostly wide, and a choice that flickered would undo the sorting. */
static inline bool rp_is_tall(RpSpread spread) { return spread.half.y > 2 * spread.half.x; }
