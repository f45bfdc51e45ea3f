/* The phases of a step that follow the narrow phase, and the plan that they hand on. */
#pragma once

#include "physics/direct/cluster.h"

enum {
    RP_BASE_SUBSTEPS = 4,
    RP_MAX_SUBSTEPS = 256,
    RP_ZONE_CONSTRAINTS = 1500, /* so many fit in a core's own cache */
    RP_LARGE_ISLAND = 400,      /* constraints */
};

typedef enum {
    RP_CONSTRAINT_ONE_POINT,
    RP_CONSTRAINT_TWO_POINTS,
    RP_CONSTRAINT_JOINT,
    RP_CONSTRAINT_KINDS
} RpConstraintKind;

/* A contact or a joint. */
typedef struct RpConstraint {
    int32_t a, b;  /* dynamic bodies, or RP_NONE; within a batch, slots */
    int32_t index; /* of the active pair, or the joint */
    int32_t kind;
} RpConstraint;

/* Awake bodies that can act on each other in this step. */
typedef struct RpIsland {
    int32_t first_body, body_count;
    int32_t first_constraint, constraint_count; /* in the end, only those that are left to the lanes */
    int32_t first_cluster, cluster_count;
    int32_t jointed_count, hard_count; /* of its bodies; see RpMechanismClass */
    int32_t substeps;                  /* in the lanes; 0 for a body in free flight, or an island that is one cluster */
    float stiffness, wanted;           /* see RpMassData */
    float lightest, heaviest, mass, thickness; /* the last is the sum of its bodies' */
    bool has_mesh;
    bool in_field;  /* of charges, or of each other's gravity */
    bool restless;  /* something keeps it from sleeping */
    bool is_pushed; /* a force has been applied to some body */
    bool is_new;    /* none of its bodies has taken a step */
} RpIsland;

typedef struct RpRange {
    int32_t first, end;
} RpRange;

typedef struct RpPlan {
    RpIsland *islands;
    int32_t *bodies; /* in the end, these and the constraints lie island by island */
    RpConstraint *constraints;
    RpClusterPlan *clusters;
    int32_t *kinematic;  /* the kinematic bodies that move */
    int32_t *island_of;  /* by body */
    int32_t *cluster_of; /* by body, or RP_NONE; only if there are clusters */
    RpRange *batches;    /* of islands that take as many substeps as each other, and so can share lanes */
    int island_count, body_count, constraint_count, cluster_count, kinematic_count, batch_count;
    int contact_count;
    int flying_count, direct_end; /* the islands in free flight come first, and then those that are one cluster */
} RpPlan;

/* Gives islands of new bodies the forces that they would have had all along. */
void rp_estimate_forces(RpPhysics *physics);
RpPlan rp_find_islands(RpPhysics *physics);
/* Takes out of the lanes whatever they would not solve well. */
void rp_choose_clusters(RpPhysics *physics, RpPlan *plan);
/* Gives each island its substeps and stiffness in the lanes. */
void rp_choose_substeps(const RpPhysics *physics, RpPlan *plan);
void rp_form_batches(RpPhysics *physics, RpPlan *plan);
/* Moves every awake body through the step. */
void rp_solve(RpPhysics *physics, RpPlan *plan, RpWorkers *workers);
/* Reports impacts, refits the grid, puts islands to sleep, breaks joints and removes what has left the bounds. */
void rp_finish_step(RpPhysics *physics, const RpPlan *plan);

static inline int rp_island_of_constraint(const RpPlan *plan, const RpConstraint *constraint) {
    return plan->island_of[constraint->b != RP_NONE ? constraint->b : constraint->a];
}
