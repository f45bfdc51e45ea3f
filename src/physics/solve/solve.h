/* The phases of a step that follow the narrow phase, and the plan that they hand on. */
#pragma once

#include "physics/engine.h"

enum {
    RP_BASE_SUBSTEPS = 4,
    RP_MAX_SUBSTEPS = 256,
    RP_ZONE_CONSTRAINTS = 1500, /* so many fit in a core's own cache */
    RP_MAX_FINE_FIELD = 300,    /* the forces among more charges or masses than this are summed once a step */
};

typedef enum {
    RP_CONSTRAINT_ONE_POINT,
    RP_CONSTRAINT_TWO_POINTS,
    RP_CONSTRAINT_HINGE,
    RP_CONSTRAINT_ROWS,
    RP_CONSTRAINT_KINDS
} RpConstraintKind;

/* A contact or a joint. */
typedef struct RpConstraint {
    int32_t a, b;  /* dynamic bodies, or RP_NONE; within a batch, bodies */
    int32_t index; /* of the active pair, or the joint */
    int32_t kind;
} RpConstraint;

/* Awake bodies that can act on each other in this step. */
typedef struct RpIsland {
    int32_t first_body, body_count;
    int32_t first_constraint, constraint_count;
    int32_t substeps; /* 0 for a body in free flight */
    float stiffness;
    float wanted, strained; /* the stiffness that its springs and spins call for, and that its forces do */
    int32_t jointed_count;
    float lightest, heaviest, mass;
    bool in_field; /* of charges, or of each other's gravity */
    bool restless; /* something keeps it from sleeping */
    bool unloaded; /* all its bodies have been in free flight */
} RpIsland;

typedef struct RpRange {
    int32_t first, end;
} RpRange;

typedef struct RpPlan {
    RpIsland *islands;
    int32_t *bodies; /* in the end, these and the constraints lie island by island */
    RpConstraint *constraints;
    int32_t *kinematic; /* the kinematic bodies that move */
    int32_t *island_of; /* by body */
    RpRange *batches;   /* of islands that take as many substeps as each other, and so can share lanes */
    int island_count, body_count, constraint_count, kinematic_count, batch_count;
    int flying_count; /* the first islands */
} RpPlan;

/* Gives islands of new bodies the forces that they would have had all along. */
void rp_estimate_forces(RpPhysics *physics);
RpPlan rp_find_islands(RpPhysics *physics);
/* Gives each island its substeps and stiffness. */
void rp_choose_substeps(RpPhysics *physics, RpPlan *plan);
void rp_form_batches(RpPhysics *physics, RpPlan *plan);
/* Moves every awake body through the step. */
void rp_solve(RpPhysics *physics, RpPlan *plan, RpWorkers *workers);
/* Reports impacts, refits the grid, puts islands to sleep, breaks joints and removes what has left the bounds. */
void rp_finish_step(RpPhysics *physics, const RpPlan *plan);

/* Below this speed an island counts as still. A heap never stops trembling, but a lone cart may really be slow. */
static inline float rp_calm_speed(const RpIsland *island) {
    return rp_min(0.001f * (float)(island->body_count + 1), 0.05f);
}
