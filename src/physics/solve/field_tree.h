/* The forces among thousands of bodies in n log n, by the tree code of Barnes and Hut (1986). A distant group stands in
 * as three particles with its monopole, dipole and quadrupole moments (Kawai and Makino, 2001), so that the one kernel
 * sums near and far alike. What is remote is summed once for some hundreds of bodies and interpolated, which all but
 * removes the logarithm. */
#pragma once

#include "physics/solve/batch.h"

/* Below this the direct sum is as quick. */
static inline bool rp_field_needs_tree(const RpField *field) { return field->count > 1200; }

/* Fills `push_x` and `push_y`. */
void rp_sum_field_by_tree(RpBatch *batch);
