/* The inner loop of flocking. It is written once, in sense.h, and built twice. */
#pragma once

#include "systems/flocks/flocking.h"

/* A boid as its neighbours see it. All but its place is multiplied by the number that it stands for. */
typedef struct RpNeighbour {
    float x, y, z, weight;
    float vx, vy, vz, alarm;
} RpNeighbour;

typedef struct RpBinned {
    const RpFlocking *rules;
    const RpBoid *boids;
    int32_t *order;        /* of the boids, bin by bin */
    int32_t *first;        /* for each bin and one more: where it starts in `order` */
    RpNeighbour *samples;  /* bin by bin, so that three bins in a row are one run */
    int32_t *first_sample; /* likewise */
    int32_t *occupied;     /* the bins that hold any */
    int occupied_count;
    uint64_t turn;
    RpSense *senses;
} RpBinned;

/* Jobs over an RpBinned, whose turns are its occupied bins. */
void rp_sense_bins_baseline(void *binned, int first, int end, int worker);
void rp_sense_bins_avx2(void *binned, int first, int end, int worker);
