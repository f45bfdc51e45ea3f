/* Joints between the state and a batch. Hinges and welds go to the lanes; the others are solved row by row. */
#pragma once

#include "physics/joints/frame.h"
#include "physics/solve/batch.h"

void rp_solve_row_joint(const RpBatch *batch, RpPass pass, RpRowJoint *joint);

/* A force on a long arm makes a small body ring at sqrt(force * arm / inertia), and explode if that is faster than the
 * substeps. This gives it just enough inertia to stay slower, after Andrews, Teichmann and Kry's geometric stiffness.
 */
float rp_steady_inv_inertia(const RpPhysics *physics, int body, const RpIsland *island);
