/* One bounce. A body that is jointed or supported takes a blow together with what holds it, so the blow is solved
 * through its neighbours. */
#pragma once

#include "physics/solve/batch.h"

enum { RP_MAX_BLOW_LINKS = 64, RP_MAX_BLOW_ROWS = 4 * RP_MAX_BLOW_LINKS };

typedef struct RpBlowRow {
    RpQuad a, b, response_a, response_b;
    int32_t seat_a, seat_b;
    float mass, speed, impulse;
    float low, high; /* of the impulse; for friction, per unit of the `pressing` rows before it */
    int32_t pressing;
} RpBlowRow;

typedef struct RpBlow {
    const RpBatch *batch;
    const int32_t *first_link, *links; /* the links of each dynamic seat */
    RpQuad *changes;                   /* of each seat's velocity */
    int32_t *link_marks, *seat_marks, mark;
    int32_t seats[RP_MAX_BLOW_LINKS + 2]; /* that it reached */
    RpBlowRow rows[RP_MAX_BLOW_ROWS];
    int seat_count, row_count, link_count;
} RpBlow;

/* One lane of a bundle of contacts. */
typedef struct RpLane {
    RpContactBundle *bundle;
    int lane;
    int a, b; /* seats */
} RpLane;

static inline RpLane rp_lane_of(const RpBatch *batch, int link) {
    unsigned place = (unsigned)batch->places[link];
    return (RpLane){&batch->contacts[place / RP_LANES], (int)(place % RP_LANES), batch->links[link].a,
                    batch->links[link].b};
}

/* How fast a point opens if its bodies move so. */
static inline float rp_opening(RpLane at, int point, RpQuad a, RpQuad b) {
    const RpPointLanes *lanes = &at.bundle->points[point];
    return at.bundle->normal.x[at.lane] * (b[0] - a[0]) + at.bundle->normal.y[at.lane] * (b[1] - a[1]) +
           lanes->arm_b[at.lane] * b[2] - lanes->arm_a[at.lane] * a[2];
}

/* Leaves in `changes`, for the seats reached, what a hit does. `speeds` has each point's opening speed, or INFINITY if
 * it does not touch, and `slip` is the speed along the tangent. It goes beyond the pair only while `work` lasts. */
void rp_solve_blow(RpBlow *blow, int link, const float speeds[2], float slip, int32_t *work);
