/* A batch: some islands, laid out for the solver. Its constraints are coloured so that no two of one colour share a
 * body, and packed eight to a bundle, so lanes never meet. A bundle's spare lanes repeat its first. */
#pragma once

#include "base/wide.h"
#include "physics/solve/solve.h"

/* Soft constraints, after Erin Catto: the radians of a constraint's own ringing in a substep, and its damping ratio.
 * Above about 1.4 a long chain of constraints is unstable. At four substeps contacts ring at 34 Hz and joints at 52. */
#define RP_CONTACT_STIFFNESS 0.89f
#define RP_CONTACT_DAMPING 10.0f
#define RP_JOINT_STIFFNESS 1.36f
#define RP_JOINT_DAMPING 3.0f
/* The fastest that an overlap is pushed apart, in m/s. */
#define RP_MAX_PUSH 3.0f
/* A joint pulled far apart closes no faster than this, in m/s or rad/s. */
#define RP_MAX_CLOSING 10.0f
/* How many substeps ahead a bounce is looked for: over 1, so that rounding cannot leave it to the contact to absorb. */
#define RP_BOUNCE_LOOKAHEAD 1.1f

/* A body's place in a batch. Quads hold x, y and turn. A body that is not dynamic has a slot for each of its
 * constraints. */
typedef struct RpSolverBody {
    RpQuad velocity; /* the fourth number is half of the load that contacts put on it */
    RpQuad offset;   /* since the step's start; the fourth number is negative if it was eased out of an overlap */
} RpSolverBody;

typedef struct RpSolverMass {
    RpQuad inverses; /* inverse mass, inverse inertia, stiffness, and the least speed that bounces */
    RpQuad kick;     /* the change of velocity expected in this substep */
} RpSolverMass;

typedef struct RpSolverInput {
    RpQuad start;        /* the velocity with which this substep began */
    RpQuad acceleration; /* by all but its constraints */
} RpSolverInput;

/* Bundles name a slot by its distance in floats, which is the same in all three arrays. */
enum {
    RP_SOLVER_BODY_FLOATS = sizeof(RpSolverBody) / sizeof(float),
    RP_CONTACT_FLOATS = sizeof(RpContact) / sizeof(float)
};

typedef struct RpWideVec {
    RpWide x, y;
} RpWideVec;

/* The two bodies of each lane. The masses are inverse, as are the inertias, called spin. */
typedef struct RpLaneBodies {
    _Alignas(32) int32_t a[RP_LANES], b[RP_LANES];
    RpWide inv_mass_a, inv_mass_b, inv_inertia_a, inv_inertia_b;
} RpLaneBodies;

/* The push works out the impulse that would close `rate` times an error each second, and applies the share `keep`. */
typedef struct RpSoftness {
    RpWide rate, keep;
} RpSoftness;

/* For a ringing of x radians in a substep of h; for floats or lanes. */
#define RP_SOFT_RATE(x, damping, h) ((x) / ((h) * (2 * (damping) + (x))))
#define RP_SOFT_KEEP(x, damping) (1.0f - 2.0f / (2.0f + (x) * (2 * (damping) + (x))))

typedef struct RpPointLanes {
    RpWide arm_a, arm_b, mass, gap, impulse, first_gap;
} RpPointLanes;

typedef struct RpContactBundle {
    int32_t count, point_count;
    unsigned elastic;  /* a bit for each lane */
    unsigned hits;     /* elastic lanes that will close in this substep */
    bool rolls, parts; /* whether any lane resists rolling, and is being eased apart */
    RpLaneBodies ends;
    RpWideVec normal;
    RpSoftness soft;
    RpWide tangent_arm_a, tangent_arm_b, tangent_mass, friction, friction_impulse, total;
    RpPointLanes points[2];
    RpWide closing, restitution, least_bounce, rolling, rolling_impulse, easing;
    int32_t contact[RP_LANES]; /* in floats */
} RpContactBundle;

/* Hinges and welds. Impulses act on a. */
typedef struct RpHingeBundle {
    int32_t count;
    bool limited, driven; /* whether any lane has a limit, and a motor or tone */
    RpLaneBodies ends;
    RpWideVec arm_a, arm_b, impulse, bias;
    RpWide mass_xx, mass_xy, mass_yy;
    RpSoftness soft;
    RpWide compliance;                       /* of anchors that are real springs; else 0 */
    RpWideVec half;                          /* the impulse that each half of this substep starts from */
    RpWide repeat_a, repeat_b, sum_a, sum_b; /* turning impulses: what the kick holds, and what has really acted */
    RpWideVec anchor_b;                      /* where b's anchor is; its arm reaches on to a's */
    RpWideVec apart, total;
    RpWide turn_a, turn_b; /* by which the arms have been turned */

    RpSoftness limit_soft;
    RpWideVec coupling; /* the anchors' impulse that goes with a turning impulse of -1 */
    RpWide angle, first_angle, angle_mass, low, high, limit;
    RpWide motor_speed, most_motor, motor, muscle_angle, tone_spring, muscle_damping, tone;
    int32_t joint[RP_LANES];
} RpHingeBundle;

enum { RP_MAX_ROWS = RP_MAX_JOINT_ROWS };

/* Any joint but a hinge or weld. */
typedef struct RpRowJoint {
    RpJointRow rows[RP_MAX_ROWS];
    RpQuad repeat_a, repeat_b, sum_a, sum_b, total; /* as a hinge's */
    float impulses[RP_MAX_ROWS], halves[RP_MAX_ROWS];
    RpJoint *joint;
    RpJointStart start;
    float inv_masses[RP_MAX_ROWS];
    float bends[RP_MAX_ROWS]; /* the speed that a straight drift must have to keep to each row's curve */
    RpVec arm;                /* a's, as it is now */
    int32_t a, b, count;
    float rate, keep, swing;
} RpRowJoint;

/* A part of a batch that fits in one core's cache and shares no body with another, so that a worker can take it through
 * several passes alone. A large island is cut into many by place, whatever the number of workers. The constraints that
 * cross between them make one more zone, the border, which has no bodies. */
typedef struct RpZone {
    RpRange bodies[2]; /* of dynamic bodies, and of the others */
    RpRange constraints, contacts, hinges, row_joints;
    int32_t *groups; /* for each colour and kind of constraint: how many, and later where the next goes */
    int group_count;
    bool elastic; /* whether any contact is */
} RpZone;

/* Charges and masses that act at a distance: the bodies that feel them, then the bodies that only act. */
typedef struct RpField {
    int count, source_count;
    int32_t *bodies, *slots;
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
    const int32_t *body_indices;
    RpConstraint *constraints;
    int32_t *places; /* of each constraint: bundle * RP_LANES + lane, or an index into row_joints */
    int32_t *island_of_slot;
    int island_count, body_count, constraint_count;
    int slot_count; /* the bodies of dynamic bodies come first */
    int substeps, substep;
    float h;
    float own_weight; /* a load up to this, as a change of speed in a substep, is no jam */
    RpSolverBody *bodies;
    RpSolverMass *masses;
    RpSolverInput *inputs;
    RpContactBundle *contacts;
    RpHingeBundle *hinges;
    RpRowJoint *row_joints;
    RpZone *zones; /* and after them the border */
    int zone_count;
    RpField field;
    struct RpBounceQueue *queue;
} RpBatch;

typedef enum {
    RP_PASS_PREPARE,
    RP_PASS_ESTIMATE, /* sets each impulse to that of a spring so far stretched */
    RP_PASS_WARM,     /* adds the constraints' last impulses to the kicks */
    RP_PASS_SCAN,     /* partners the contacts that are about to bounce */
    RP_PASS_PUSH,     /* before the drift: steers the bodies to where the constraints want them */
    RP_PASS_RELAX,    /* after it: takes out the speed that this left, and applies friction and motors */
    RP_PASS_STORE,
} RpPass;

/* One of the plan's batches, for a worker to lay out. */
RpBatch rp_batch_of(RpPhysics *physics, const RpPlan *plan, int index, int worker);
/* Numbers the solver bodies and colours the constraints, which each zone then packs into its bundles. */
void rp_lay_out(RpBatch *batch);
void rp_pack_zone(const RpBatch *batch, RpZone *zone);
void rp_run_pass(const RpBatch *batch, const RpZone *zone, RpPass pass);

static inline RpZone *rp_border(const RpBatch *batch) { return &batch->zones[batch->zone_count]; }

/* What an impulse does to a slot's velocity. */
static inline RpQuad rp_velocity_change(const RpBatch *batch, int slot, RpQuad impulse) {
    RpQuad inverses = batch->masses[slot].inverses;
    return impulse * (RpQuad){inverses[0], inverses[0], inverses[1], 0};
}

/* A force fit to keep: 0 in place of a NaN, an overflow, or a number so small that it would slow the processor. */
static inline float rp_sane(float force) { return fabsf(force) > 1e-25f && fabsf(force) < 1e30f ? force : 0; }
