/* Joints between the state and a batch. Hinges and welds go to the lanes; the others are solved row by row. */
#pragma once

#include "physics/solve/batch.h"

RpJointFrame rp_joint_frame(const RpPhysics *physics, const RpJoint *joint);

/* Sets a joint's rows for its bodies at these offsets from the step's start. */
void rp_make_rows(const RpBatch *batch, RpRowJoint *joint, RpQuad offset_a, RpQuad offset_b);
void rp_solve_row_joint(const RpBatch *batch, RpPass pass, RpRowJoint *joint);

/* A force on a long arm makes a small body ring at sqrt(force * arm / inertia), and explode if that is faster than the
 * substeps. This gives it just enough inertia to stay slower, after Andrews, Teichmann and Kry's geometric stiffness.
 */
float rp_steady_inv_inertia(const RpPhysics *physics, int body, const RpIsland *island);
