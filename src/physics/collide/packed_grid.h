/* A copy of the grid for one step, with the entries of each row of cells side by side, so that they can be tried eight
 * at a time. It pays when many hulls have moved. */
#pragma once

#include "physics/engine.h"

typedef struct RpPackedGrid {
    int32_t first_buckets[RP_GRID_LEVELS + 1]; /* each level has a power of two of its own */
    int32_t *starts;                           /* by bucket */
    /* The rest are by place, with room to read a whole vector from the last. */
    int32_t *indices, *rows;
    int32_t *ranks; /* of two hulls that have moved, the one of lower rank finds the other */
    float *bounds[4], *paired[4];
} RpPackedGrid;

/* In the step's arena. */
RpPackedGrid *rp_pack_grid(RpPhysics *physics);
