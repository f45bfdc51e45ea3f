/* One bounce in the lanes. A body that is jointed or supported takes an impact together with what holds it, so the
 * impact is solved through its neighbours. Other points that hit in the same instant join in. */
#pragma once

#include "physics/solve/batch.h"

enum { RP_MAX_IMPACT_CONSTRAINTS = 64, RP_MAX_IMPACT_ROWS = RP_MAX_JOINT_ROWS * RP_MAX_IMPACT_CONSTRAINTS };

typedef struct RpImpactRow {
    RpQuad a, b, response_a, response_b;
    int32_t slot_a, slot_b;
    float mass, speed, impulse;
    float low, high; /* of the impulse; for friction, per unit of the `pressing` rows before it */
    float before;    /* its speed before the impact */
    int32_t pressing;
} RpImpactRow;

/* A contact that bounces. */
typedef struct RpImpactHit {
    int32_t constraint, first_row, row_count;
    float closing, impulse;
    RpImpactRow friction;
} RpImpactHit;

typedef struct RpImpactSolver {
    const RpBatch *batch;
    const int32_t *first_contact, *contacts; /* of each slot */
    RpQuad *changes;                         /* of each slot's velocity */
    int32_t *contact_marks, *slot_marks, mark;
    int32_t slots[RP_MAX_IMPACT_CONSTRAINTS + 2]; /* that it reached */
    RpImpactRow rows[RP_MAX_IMPACT_ROWS];
    RpImpactHit hits[RP_MAX_IMPACT_CONSTRAINTS];
    int slot_count, row_count, hit_count, constraint_count;
    float time; /* within the substep */
} RpImpactSolver;

/* One lane of a bundle of contacts. */
typedef struct RpLane {
    RpContactBundle *bundle;
    int lane;
    int a, b; /* slots */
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

/* The kick over the substep, unless it is the echo of an impact, which the constraints will take back. */
static inline RpQuad rp_steady_acceleration(const RpBatch *batch, int slot) {
    RpQuad kick = batch->masses[slot].kick / batch->h, free = batch->inputs[slot].acceleration;
    bool steady = kick[0] * kick[0] + kick[1] * kick[1] <= 1.1f * (free[0] * free[0] + free[1] * free[1]);
    return steady ? (RpQuad){kick[0], kick[1], 0, 0} : (RpQuad){0};
}

/* Leaves in `changes`, for the slots reached, what a contact's hit at that time does. It goes beyond the pair only
 * while `work` lasts. */
void rp_solve_impact(RpImpactSolver *impact, int constraint, float time, int32_t *work);
