/* A cluster: bodies whose joints and contacts are solved together and exactly, whatever their masses. It is a whole
 * island, or a part of one that the lanes solve the rest of. */
#pragma once

#include "physics/direct/system.h"
#include "physics/joints/frame.h"

/* The numbers of what a cluster holds. */
typedef struct RpClusterPlan {
    const int32_t *bodies, *joints;
    const int32_t *pairs; /* whether or not they touch */
    int body_count, joint_count, pair_count;
    const int32_t *place_of; /* of each body, in its cluster's list */
} RpClusterPlan;

/* Where a body has got to since the step's start. */
typedef struct RpClusterPose {
    RpQuad offset;
    RpRot turn;
} RpClusterPose;

typedef struct RpClusterBody {
    RpTriple mass;
    RpClusterPose now, next; /* at this substep's start, and at its end */
    RpQuad velocity;
    RpQuad mean;         /* the velocity from `now` to `next` */
    RpQuad trend;        /* its acceleration, if that was steady in the last substep */
    RpQuad inverses;     /* of its mass, twice, and its inertia */
    RpQuad outside;      /* the acceleration that the lanes give it */
    RpQuad acceleration; /* that, with gravity and the applied forces */
    RpQuad drag;         /* the share of its speed that it loses in half a substep */
    float geometric;     /* its geometric stiffness, as an inertia */
    int32_t index;       /* RP_NONE for all that stands still */
    float swing;         /* how much its turning matters to its joints: from 0 to 1 */
    float tumble;        /* and to its contacts: 1 if it has corners, and more for teeth */
    bool is_wall;        /* so it does even without any */
} RpClusterBody;

/* The rows of one joint or contact. After a joint's comes one more for each that has a curvature, across it. After a
 * contact's points comes its friction, and then any rolling resistance. */
typedef struct RpRowSpan {
    int32_t a, b; /* places */
    int32_t first, count;
} RpRowSpan;

typedef struct RpClusterJoint {
    RpJoint *joint;
    RpJointStart start;
    RpRowSpan rows;
    int extra_rows;
    RpVec impulse; /* on a, in this step */
} RpClusterJoint;

typedef struct RpClusterPair {
    RpPair pair; /* a copy */
    RpContact *contact;
    RpRowSpan rows;
    RpClusterPose made_a, made_b; /* when it was measured */
    RpVec cores_a[2], cores_b[2]; /* from each centre of mass to each point's place on that hull's core, then */
    RpVec made_normal;
    float gaps[2], radius_a, radius_b, extent_a, extent_b, tumble;
    float impulse, closing; /* in this step */
    float surface_slip;
    int32_t index;
    bool remeasured;
} RpClusterPair;

/* What a cluster remembers of each row. */
typedef struct RpRowMemory {
    double stiff_weight; /* that makes it as good as rigid */
    float force;         /* in the last substep, or the last try at this one */
    float expected;      /* its value at the substep's end, if its speed were 0 */
    float first_error;   /* of a locked row: how far off it was at the step's start, if it has never been closed */
    bool bounces;        /* it is closing fast enough to, so it is left out until it touches */
} RpRowMemory;

typedef struct RpCluster {
    RpPhysics *physics;
    RpArena *arena;
    RpClusterBody *bodies;       /* the dynamic ones, a still one for each skin, and then the others that they meet */
    struct RpClusterSkin *skins; /* one for each of the system's wide rows */
    RpClusterJoint *joints;
    RpClusterPair *pairs, **contacts; /* the second are those that have points */
    int body_count, joint_count, pair_count, contact_count;
    int joint_rows; /* these come first */
    RpJointRow *now, *next;
    RpRowMemory *memory;
    RpSystem system;
    float heaviest, span;
    float bulk; /* at least 1: its contacts are as stiff as if its heaviest body were so many times heavier */
    double inv_heaviest, inv_span_squared;
    float rate; /* the substeps a second that it has lately needed */
    float last_h;
    int bounces; /* rounds of them, in this step */
    int substeps;
    int64_t work, spare_work;
    bool has_moved; /* or otherwise has no use for what the narrow phase foresaw */
    bool any_broke;
    bool is_driven; /* by a kinematic body, or a running surface */
} RpCluster;

RpCluster *rp_cluster_begin(RpPhysics *physics, const RpClusterPlan *plan, RpArena *arena);
/* Makes the contacts and their rows for a substep of h at each body's `mean`. With `only_new`, it leaves those that it
 * has alone, and returns whether it found others. */
bool rp_cluster_find_contacts(RpCluster *cluster, float h, bool only_new);
/* The Jacobian: sets `next` to every row's value and derivatives with the bodies at their `next` poses. */
void rp_cluster_evaluate(RpCluster *cluster);
/* Keeps the contacts' forces for the next substep. */
void rp_cluster_keep_forces(const RpCluster *cluster);
/* Stores its joints and contacts. The caller moves the bodies. */
void rp_cluster_end(const RpCluster *cluster);

typedef struct RpDirectKernels {
    void (*advance)(RpCluster *cluster, float duration);
    /* After its velocities have been changed from outside: makes them obey its joints and contacts again. */
    void (*project)(RpCluster *cluster);
    /* At the step's end: moves its bodies to close what gaps the step has opened in its joints. */
    void (*close_gaps)(RpCluster *cluster);
} RpDirectKernels;

extern const RpDirectKernels RP_BASELINE_DIRECT_KERNELS, RP_AVX2_DIRECT_KERNELS;
