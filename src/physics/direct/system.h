/* The problem that the direct solver solves: find the velocities v at which
 *
 *     mass * (v - free) = sum of J' * (impulse - prior),   impulse = clamp(base - weight * (J v - target), low, high).
 *
 * A rigid row simply has a large weight, so redundant rows need no special case. Without the bounds this is one sparse
 * system in M + J' W J. */
#pragma once

#include "base/wide.h"
#include "physics/direct/pattern.h"

/* x, y and angle, and a 0. */
typedef double RpTriple __attribute__((vector_size(32), aligned(32)));

typedef struct RpMatrixBlock {
    RpTriple columns[3];
} RpMatrixBlock;

typedef enum {
    RP_AT_LOW = -1,
    RP_WITHIN_BOUNDS,
    RP_AT_HIGH,
    RP_LEFT_OUT,
    RP_UNLOADED, /* friction that is left out until its contact has a load */
} RpRowState;

typedef struct RpSystemRow {
    RpTriple a, b;
    double weight, target, base, prior, low, high;
    double mass;         /* of its two bodies alone, along it, roughly */
    double impulse;      /* the result */
    double last_impulse; /* before the step that is being tried */
    double error;        /* J v - target */
    double first_error;  /* that, at the free velocities */
    double change;       /* of that, in the step that is being tried */
    int32_t body_a, body_b, edge;
    float friction;                 /* above 0, the bounds are this times the impulses of some rows before it: */
    uint8_t first_load, load_count; /* from so many back, and so many */
    int8_t state;                   /* a guess on the way in */
    bool factored;                  /* whether the factor holds it */
} RpSystemRow;

typedef struct RpWideTerm {
    RpTriple jacobian;
    int32_t body, edge;
} RpWideTerm;

/* An unbounded row on many bodies, which would fill the matrix in. So it has a node of the pattern to itself instead,
 * as a Lagrange multiplier: that node's "spin" is minus its impulse, and its "inertia" minus one over its weight. */
typedef struct RpWideRow {
    RpWideTerm *terms;
    int32_t count, node;
    double weight, target;
} RpWideRow;

/* The pattern's nodes come first: the dynamic bodies, and then the wide rows. The other bodies keep their `free`
 * velocities. */
typedef struct RpSystem {
    RpPattern pattern;
    RpTriple *masses, *free, *velocities, *steps;
    float *reaches; /* of the dynamic bodies */
    RpMatrixBlock *diagonal, *edges;
    RpSystemRow *rows;
    RpSystemRow **bounded; /* the rows that the active set is chosen from */
    int bounded_count;
    RpTriple *steady_impulses;    /* what the others give at the free velocities */
    RpMatrixBlock *steady_blocks; /* and their part of the matrix: the diagonal, and then the edges */
    RpWideRow *wide_rows;
    int body_count, row_count, wide_count;
    int most_rounds;
    int friction_passes; /* the most times that friction's bounds are set anew */

} RpSystem;

/* Speeds, in m/s or rad/s, that are as good as 0. */
#define RP_SPEED_TOLERANCE 2e-4

RP_INLINE RpTriple rp_triple(RpQuad quad) { return (RpTriple){quad[0], quad[1], quad[2], 0}; }
RP_INLINE RpQuad rp_triple_quad(RpTriple triple) { return __builtin_convertvector(triple, RpQuad); }
RP_INLINE double rp_triple_sum(RpTriple t) { return (t[0] + t[2]) + (t[1] + t[3]); }

RP_INLINE double rp_row_speed(const RpSystemRow *row, const RpTriple *velocities) {
    return rp_triple_sum(row->a * velocities[row->body_a] + row->b * velocities[row->body_b]);
}

RP_INLINE double rp_wide_row_speed(const RpWideRow *row, const RpTriple *velocities) {
    RpTriple sum = {0};
    for (int i = 0; i < row->count; i++) sum += row->terms[i].jacobian * velocities[row->terms[i].body];
    return rp_triple_sum(sum);
}
