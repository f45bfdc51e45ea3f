/* A Poisson equation on nodes that have up to four neighbours, and a V-cycle that nearly solves it. Coarser levels join
 * the connected nodes of each 2 by 2 block (aggregation), and are smoothed by red-black Gauss-Seidel. */
#pragma once

#include "base/arena.h"
#include "base/wide.h"
#include "base/workers.h"

enum { RP_MAX_POISSON_LEVELS = 12 };

typedef struct RpPoissonRow {
    RpQuad weights; /* left, right, below and above; 0 where `next` is the row itself */
    int32_t next[4];
} RpPoissonRow;

typedef struct RpPoissonPlace {
    int32_t x, y;
} RpPoissonPlace;

/* (sink + sum of weights) * solution - sum of weight * neighbour's solution = source. */
typedef struct RpPoissonLevel {
    int count, red_count; /* those whose x + y is even come first */
    RpPoissonRow *rows;
    RpPoissonPlace *places;
    float *sinks;
    float *diagonals, *inverses;
    int32_t *parents;
    float *solution, *source;
} RpPoissonLevel;

typedef struct RpMultigrid {
    RpPoissonLevel levels[RP_MAX_POISSON_LEVELS];
    int count;
    RpWorkers *workers;
} RpMultigrid;

/* Makes room for the finest level, whose rows, places and sinks the caller then fills. */
void rp_multigrid_begin(RpMultigrid *multigrid, RpArena *arena, RpWorkers *workers, int count, int red_count);
void rp_multigrid_coarsen(RpMultigrid *multigrid, RpArena *arena);
/* The cycle is symmetric, and so can precondition conjugate gradients. */
void rp_multigrid_cycle(RpMultigrid *multigrid, float *source, float *solution);
/* The source that a solution would need. */
void rp_multigrid_multiply(RpMultigrid *multigrid, float *solution, float *source);
