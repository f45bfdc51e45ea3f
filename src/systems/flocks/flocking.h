/* Craig Reynolds' three rules, separation, alignment and cohesion, in two dimensions or three.
 *
 * Boids are counting-sorted into uniform bins, and each senses those in its own bin and the ones round it. A bin
 * samples at most `cap` of its boids, others each step, and those stand for all. So a crowd costs no more than a flock,
 * yet pushes as hard as its true numbers would and cannot collapse. */
#pragma once

#include "base/arena.h"
#include "base/workers.h"
#include "world/boid.h"

/* The outermost bins reach to infinity. */
typedef struct RpBinGrid {
    float low[3], size[3]; /* the first bin's corner, and one bin's size */
    int count[3];
} RpBinGrid;

typedef struct RpFlocking {
    RpBinGrid grid;
    int cap;
    float sight;      /* no more than a bin's size; or infinite, to sense all in the bins round about */
    float spacing;    /* within which boids push apart */
    float separation; /* m/s^2 from one at about 0.6 of that spacing; a crowd pushes up to RP_MAX_PUSH times as hard */
    float alignment;  /* 1/s, toward the neighbours' mean velocity */
    float cohesion;   /* 1/s^2, toward their middle */
    /* Neighbours past this many drive a boid from their middle. A few samples tell that far more surely than
     * they tell who is nearest. */
    float comfort;
} RpFlocking;

#define RP_MAX_PUSH 5.0f
#define RP_MAX_EXCESS 12.0f /* times the comfort, past which a crowd drives no harder */

/* What a boid makes of its neighbours. All zero if it has none. */
typedef struct RpSense {
    float ax, ay, az; /* the acceleration that the three rules ask for */
    float alarm;      /* the share of them that are alarmed */
    float agreement;  /* the cosine between its heading and theirs */
    float crowd;      /* how many they are */
} RpSense;

static inline int rp_bin_total(const RpBinGrid *grid) { return grid->count[0] * grid->count[1] * grid->count[2]; }

static inline int rp_bin_along(const RpBinGrid *grid, int axis, float place) {
    float bins = (place - grid->low[axis]) / grid->size[axis], last = (float)(grid->count[axis] - 1);
    bins = bins > 0 ? bins : 0;
    return (int)(bins < last ? bins : last);
}

/* Bins are numbered along x, then y, then z. */
static inline int rp_bin_of(const RpBinGrid *grid, const RpBoid *boid) {
    return rp_bin_along(grid, 0, boid->x) +
           grid->count[0] * (rp_bin_along(grid, 1, boid->y) + grid->count[1] * rp_bin_along(grid, 2, boid->z));
}

/* Gives a sense for each boid, taken from `arena`. `turn` picks the boids that a full bin samples: pass the step. */
RpSense *rp_flocking_sense(const RpFlocking *rules, const RpBoid *boids, int count, uint64_t turn, RpArena *arena,
                           RpWorkers *workers);
