/* A batch: some islands, laid out for the lanes. Its constraints are coloured so that no two of one colour share a
 * body, and packed eight to a bundle, so lanes never meet. A bundle's spare lanes repeat its first. */
#pragma once

#include "physics/solve/plan.h"

/* Soft constraints, after Erin Catto: the radians of a constraint's own ringing in a substep, and its damping ratio.
 * Above about 1.4 a long chain of constraints is unstable. At four substeps contacts ring at 34 Hz and joints at 52. */
#define RP_CONTACT_STIFFNESS 0.89f
#define RP_CONTACT_DAMPING 10.0f
#define RP_JOINT_STIFFNESS 1.36f
#define RP_JOINT_DAMPING 3.0f
/* The fastest that an overlap is pushed apart, in m/s. */
#define RP_MAX_PUSH 3.0f
/* How many substeps ahead a bounce is looked for: over 1, so that rounding cannot leave it to the contact to absorb. */
#define RP_BOUNCE_LOOKAHEAD 1.1f

/* A solver body is three records with the same index, its slot. Quads hold x, y and turn. Static and kinematic bodies
 * are copied for each constraint, so that no two lanes write to the same one. */
typedef struct RpSolverBody {
    RpQuad velocity; /* the fourth number is half of the load that contacts put on it */
    RpQuad offset;   /* since the step's start */
} RpSolverBody;

enum { RP_STRAIN_FORCE, RP_STRAIN_WORK, RP_STRAIN_RINGING, RP_STRAIN_DEPTH };

typedef struct RpSolverMass {
    RpQuad inverses; /* inverse mass, inverse inertia, stiffness, and the least speed that bounces */
    union {
        RpQuad kick; /* the change of velocity expected in this substep */
        /* After the last: its constraints' forces, those times their errors, its ringing squared, and its deepest
         * overlap as a share of the thinner hull. */
        RpQuad strain;
    };
} RpSolverMass;

typedef struct RpSolverInput {
    RpQuad start;        /* the velocity with which this substep began */
    RpQuad acceleration; /* by all but the lanes' constraints */
} RpSolverInput;

/* The kernels name a record by its distance in floats. */
enum {
    RP_SOLVER_BODY_FLOATS = sizeof(RpSolverBody) / sizeof(float),
    RP_CONTACT_FLOATS = sizeof(RpContact) / sizeof(float),
    RP_START_FLOATS = sizeof(RpJointStart) / sizeof(float),
};

typedef struct RpWideVec {
    RpWide x, y;
} RpWideVec;

/* The two bodies of each lane. */
typedef struct RpLaneBodies {
    _Alignas(32) int32_t a[RP_LANES], b[RP_LANES];
    RpWide inv_mass_a, inv_mass_b, inv_inertia_a, inv_inertia_b;
} RpLaneBodies;

/* The push works out the impulse that would close `rate` times an error each second, and applies the share `keep`. */
typedef struct RpSoftness {
    RpWide rate, keep;
} RpSoftness;

typedef struct RpPointLanes {
    RpWide arm_a, arm_b, mass, gap, impulse, first_gap;
} RpPointLanes;

typedef struct RpContactBundle {
    int32_t count, point_count;
    unsigned elastic;         /* a bit for each lane */
    unsigned hits;            /* elastic lanes that will close in this substep */
    bool rolls, parts, turns; /* whether any lane resists rolling, is being eased apart, and turns with its bodies */
    bool runs, tracks;        /* whether any may have a running surface, and any is `tracked` */
    _Alignas(32) int32_t contact[RP_LANES]; /* in floats */
    RpLaneBodies ends;
    RpWideVec normal;
    RpSoftness soft;
    RpWide tangent_arm_a, tangent_arm_b, tangent_mass, friction, friction_impulse, total;
    RpWide closing, preload_gap; /* the second is what its preload has taken off its gaps */
    RpPointLanes points[2];
    RpWide restitution, least_bounce, rolling, rolling_impulse, easing, spin;
    RpWide surface_slip; /* only if it `runs` */
    RpMask tracked;      /* only if it `tracks`, as is the next */
    RpWideVec apart;     /* from centre to centre, at the step's start */
} RpContactBundle;

/* See RpJointRow. */
typedef struct RpRowLanes {
    RpWide a[4], b[4];
    RpWide value; /* if all are locked, less what it is locked at */
    RpWide mass, impulse;
    RpWide half; /* the impulse that each half of this substep starts from */
    RpMask locked;
    bool all_locked, all_held;
    RpWide couplings[RP_MAX_JOINT_ROWS - 1]; /* what its impulse does to the speed of each later row */
    RpWide low, high;
    RpMask motor, spring;
} RpRowLanes;

typedef struct RpBodyImpulses {
    RpWide a[3], b[3];
} RpBodyImpulses;

typedef struct RpJointBundle {
    int32_t count, row_count;
    bool breaks; /* whether any lane can */
    bool pins;   /* every lane has the two rows of a pin, and then only rows of its angle */
    _Alignas(32) int32_t joint[RP_LANES];
    RpLaneBodies ends;
    RpWide split_a, split_b;
    RpSoftness soft;
    RpBodyImpulses repeat, first_half; /* what the kick holds, and what has acted before the drift */
    RpWideVec arm_a, arm_b, apart;     /* at the step's start */
    RpWide angle;
    RpWideVec turn_a, turn_b; /* since then: the cosine and sine of these */
    RpWide turned_a, turned_b;
    RpWide strength; /* the impulse in a substep */
    RpWideVec total;
    RpRowLanes rows[RP_MAX_JOINT_ROWS];
    RpJointStart starts[RP_LANES]; /* unless they are `pins`, as is the next */
    int (*make_rows[RP_LANES])(const RpJointStart *, const RpJointFrame *, RpJointRow *);
} RpJointBundle;

/* A part of a batch that fits in one core's cache and shares no body with another, so that a worker can take it through
 * several passes alone. A large island is cut into many by place, whatever the number of workers. The constraints that
 * cross between them make one more zone, the border, which has no bodies. */
typedef struct RpZone {
    RpRange bodies[2];        /* the slots of dynamic bodies, and of the others */
    RpRange contacts, joints; /* bundles */
    bool scans;               /* whether any contact is elastic, or turns */
} RpZone;

/* Charges and masses that act at a distance: the bodies that feel them, then the bodies that only act. */
typedef struct RpField {
    int count, source_count;
    int32_t *bodies;
    float *first_x, *first_y, *x, *y, *radius;
    float *charge, *pull, *response; /* response * charge - pull, over r squared, is the acceleration */
    float *push_x, *push_y, *gradient;
    RpVec *applied;
    float ringing;
    bool fine; /* whether it is summed in each substep, or once for the whole step */
} RpField;

typedef struct RpBatch {
    RpPhysics *physics;
    const RpPlan *plan;
    RpArena *arena;
    RpWorkers *workers;
    RpIsland *islands;
    const int32_t *body_indices; /* by slot */
    const int32_t *slot_of;      /* by body */
    RpConstraint *constraints;
    int32_t *places;        /* of each constraint: bundle * RP_LANES + lane, with the joints' bundles counted last */
    int32_t *constraint_at; /* by place; RP_NONE in a spare lane */
    int32_t *island_of_slot;
    int island_count, body_count, constraint_count;
    int slot_count; /* the dynamic bodies come first; after the last is one more, which stands still */
    int substeps, substep;
    float h;
    float own_weight; /* a load up to this, as a change of speed in a substep, is no jam */
    float preload_rate;
    RpSolverBody *bodies;
    RpSolverMass *masses;
    RpSolverInput *inputs;
    RpContactBundle *contacts;
    RpJointBundle *joints;
    RpZone *zones; /* and after them the border */
    int zone_count;
    RpField field;
    RpTriple *field_impulses; /* by slot, for each kilogram: linear, angular, and the time that is summed */
    struct RpBounceQueue *queue;
    struct RpCoupling *couplings;
    double most_energy; /* that any cluster can come by in this step */
} RpBatch;

/* Of several passes, each bundle takes all in this order while it is in the cache. */
typedef enum {
    RP_PASS_PREPARE = 1,
    RP_PASS_ESTIMATE = 2, /* sets each impulse to that of a spring so far stretched */
    RP_PASS_WARM = 4,     /* adds the constraints' last impulses to the kicks */
    RP_PASS_SCAN = 8,     /* turns the contacts that turn, and finds those that are about to bounce */
    RP_PASS_PUSH = 16,    /* before the drift: steers the bodies to where the constraints want them */
    RP_PASS_RELAX = 32,   /* after it: takes out the speed that this left, and applies friction */
    RP_PASS_STORE = 64,
} RpPass;

/* One of the plan's batches, for a worker to lay out. */
RpBatch rp_batch_of(RpPhysics *physics, const RpPlan *plan, int index, int worker);
/* Gives the bodies their slots, and the constraints their places. */
void rp_lay_out(RpBatch *batch);
void rp_run_passes(const RpBatch *batch, const RpZone *zone, unsigned passes);

static inline RpZone *rp_border(const RpBatch *batch) { return &batch->zones[batch->zone_count]; }

/* What an impulse does to a solver body's velocity. */
static inline RpQuad rp_velocity_change(const RpBatch *batch, int slot, RpQuad impulse) {
    RpQuad inverses = batch->masses[slot].inverses;
    return impulse * (RpQuad){inverses[0], inverses[0], inverses[1], 0};
}
