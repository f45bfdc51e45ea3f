/* One bounce. A body that is jointed or supported takes an impact together with what holds it, so the impact is solved
 * through its neighbours. */
#pragma once

#include "physics/solve/batch.h"

enum { RP_MAX_IMPACT_CONSTRAINTS = 64, RP_MAX_IMPACT_ROWS = 4 * RP_MAX_IMPACT_CONSTRAINTS };

typedef struct RpImpactRow {
    RpQuad a, b, response_a, response_b;
    int32_t slot_a, slot_b;
    float mass, speed, impulse;
    float low, high; /* of the impulse; for friction, per unit of the `pressing` rows before it */
    int32_t pressing;
} RpImpactRow;

typedef struct RpImpactSolver {
    const RpBatch *batch;
    const int32_t *first_constraint, *constraints; /* the constraints of each dynamic slot */
    RpQuad *changes;                               /* of each slot's velocity */
    int32_t *constraint_marks, *slot_marks, mark;
    int32_t bodies[RP_MAX_IMPACT_CONSTRAINTS + 2]; /* that it reached */
    RpImpactRow rows[RP_MAX_IMPACT_ROWS];
    int slot_count, row_count, constraint_count;
} RpImpactSolver;

/* One lane of a bundle of contacts. */
typedef struct RpLane {
    RpContactBundle *bundle;
    int lane;
    int a, b; /* bodies */
} RpLane;

static inline RpLane rp_lane_of(const RpBatch *batch, int constraint) {
    unsigned place = (unsigned)batch->places[constraint];
    return (RpLane){&batch->contacts[place / RP_LANES], (int)(place % RP_LANES), batch->constraints[constraint].a,
                    batch->constraints[constraint].b};
}

/* How fast a point opens if its bodies move so. */
static inline float rp_opening(RpLane at, int point, RpQuad a, RpQuad b) {
    const RpPointLanes *lanes = &at.bundle->points[point];
    return at.bundle->normal.x[at.lane] * (b[0] - a[0]) + at.bundle->normal.y[at.lane] * (b[1] - a[1]) +
           lanes->arm_b[at.lane] * b[2] - lanes->arm_a[at.lane] * a[2];
}

/* Leaves in `changes`, for the bodies reached, what a hit does. `speeds` has each point's opening speed, or INFINITY if
 * it does not touch, and `slip` is the speed along the tangent. It goes beyond the pair only while `work` lasts. */
void rp_solve_impact(RpImpactSolver *impact, int constraint, const float speeds[2], float slip, int32_t *work);
