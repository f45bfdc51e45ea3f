/* The inner loops, in vectors. They are written once, in the headers of this folder, and built twice. */
#pragma once

#include "physics/collide/packed_grid.h"
#include "physics/solve/batch.h"

enum { RP_MOST_SIFTED = 256 };

typedef struct RpPairList {
    int32_t pairs[RP_MOST_SIFTED + RP_LANES];
    int count;
} RpPairList;

typedef struct RpSiftedPairs {
    RpPairList discs, stale; /* whose contacts are to be found */
    RpPairList changed;      /* that may have parted, or have a body that sleeps, or a sensor */
} RpSiftedPairs;

typedef struct RpKernels {
    /* Fills in so many of the packed grid's boxes, by its `indices`. */
    void (*pack_boxes)(const RpPhysics *physics, RpPackedGrid *packed, int count);
    /* Lists the hulls whose boxes a moved hull's meets, and did not. */
    void (*find_new_boxes)(const RpPhysics *physics, const RpPackedGrid *packed, int index, RpInts *found);
    /* Sorts some active pairs by what they need. */
    void (*sift_pairs)(RpPhysics *physics, int first, int end, RpSiftedPairs *sifted);
    /* rp_find_contact for eight active pairs of discs. Returns a bit for each that it must leave to that function. */
    unsigned (*collide_discs)(RpPhysics *physics, const int32_t pairs[RP_LANES], bool *crashes);
    /* Passes over some bundles. */
    void (*contacts)(const RpBatch *batch, unsigned passes, int first, int end);
    void (*joints)(const RpBatch *batch, unsigned passes, int first, int end);
    /* Sums the accelerations of some of a field's bodies. */
    void (*field)(const RpField *field, int first, int end);
    const RpDirectKernels *direct;
} RpKernels;

extern const RpKernels RP_BASELINE_KERNELS, RP_AVX2_KERNELS;
