/* The inside of RpPhysics, for this layer alone. */
#pragma once

#include "base/arena.h"
#include "physics/collide/grid.h"
#include "physics/collide/manifold.h"
#include "physics/joints/rows.h"
#include "physics/playback.h"
#include "physics/skin.h"

RP_STATE_BEGIN
/* The part of a body that the narrow phase reads, in one cache line. */
typedef struct RpMotion {
    RpPoint center;
    RpVec travel; /* expected in the coming step */
    float turn;   /* likewise */
    float extent; /* the largest of its proxies' */
    RpRot rot;
    RpVec moved;  /* in the last step */
    float turned; /* likewise */
    int32_t first_proxy;
    bool dynamic;
    bool awake;
    bool precise;         /* jointed or kinematic: its contacts follow its slightest turn */
    bool outgrown;        /* some hull has left its box in the grid */
    bool refiled;         /* some hull has a new box, so a pair may have parted */
    bool direct;          /* the direct solver took it through the last step */
    bool strayed;         /* from its expected path, in this step; or it is deep in a wall */
    bool in_strong_field; /* which could bend its path by much of its size in this step */
} RpMotion;

/* The part that the solver reads. */
typedef struct RpMassData {
    float inv_mass, inv_inertia;
    float stiffness;   /* its island's in the lanes, counted in the substeps that this takes; 0 at birth */
    float wanted;      /* the stiffness that the last step's forces called for */
    float direct_rate; /* the substeps a second that its cluster has lately needed; 0 if it has had none */
    float still;       /* seconds for which it has been slow enough to sleep */
    float thickness;   /* of its thickest hull */
    float room;        /* its hulls are at least this far inside their boxes in the grid */
    bool pushed;       /* a force or torque has been applied */
    bool jointed;
    bool parted; /* a hinge of its has opened wide in this step */
    uint8_t unused;
} RpMassData;

/* The rest of a body. */
typedef struct RpBodyExtras {
    RpVec force, local_force; /* the second is in its own axes */
    float torque;
    float trend[3]; /* its steady acceleration in the direct solver, to guess the next from */
    float surplus;  /* its share of the energy that its cluster has gained by error; see direct/energy.h */
    int32_t first_joint;
    int32_t next_asleep; /* a ring through a sleeping island */
    float width;         /* its mean width, which the air acts on */
    int32_t skin;        /* one more than the index of the one that it lies under, or 0 */
} RpBodyExtras;

/* A hull as the broad and narrow phases see it. It has the hull's index, in `proxies` and in the grid. */
typedef struct RpProxy {
    RpBounds paired; /* it has a pair with each proxy whose `paired` meets this */
    int32_t body;    /* RP_NONE once removed */
    uint32_t layers;
    int32_t group; /* its body's */
    bool moved;    /* is in the list of that name */
    bool renewed;  /* its pairs are void */
    bool sensor;
    bool plane;
    RpVec origin; /* its body's, in the body's axes and from its centre of mass */
    float radius;
    float extent; /* from the centre of mass to the farthest point of the core */
    float thickness;
    uint32_t seams;     /* see seams.h */
    RpVec center, half; /* of a box round the core, measured as `origin` is */
    float grain;        /* the size that a moving body's hulls would have if all were alike: none is filed as smaller */
    int32_t next;       /* of the same body */
    /* Copies of its shape's, so that a new pair need not fetch that. The static friction is at least the other. */
    float friction, static_friction, restitution, rolling_resistance;
    int32_t shape_group;
    bool hidden; /* see hidden.h */
    uint8_t unused[3];
} RpProxy;

typedef enum { RP_PAIR_HULLS, RP_PAIR_DISCS, RP_PAIR_SENSOR } RpPairKind;

/* What the solver has to tell about a pair. */
enum { RP_PAIR_STRUCK = 1, RP_PAIR_SUNK = 2 };

/* Two hulls whose boxes meet. Unless one is a sensor, b's body is dynamic. */
typedef struct RpPair {
    int32_t body_a, body_b;
    union {
        struct {
            float a, b;
        } radii;    /* of discs */
        RpVec away; /* of hulls that do not touch: the direction of their clearance */
    };
    int32_t a, b;
    float clearance; /* they are at least this much farther apart than a contact needs */
    uint8_t kind;
    uint8_t points;    /* of its contact: 0, 1 or 2; for a sensor, 1 while they overlap */
    bool both_dynamic; /* a's body is dynamic too */
    uint8_t outcome;
} RpPair;

/* Where a pair touches, in rows of four floats for the kernels to gather. An arm is a lever arm's cross product with
 * the normal, or with the tangent. Two points lie along the tangent, so they share one row of friction. */
typedef struct RpContact {
    RpVec normal; /* from a to b */
    float tangent_arm_a, tangent_arm_b;
    struct RpContactPoint {
        float arm_a, arm_b, gap, force;
    } points[2];
    float friction_force, slid, turned_a, turned_b; /* the last three since it was made */
    float rolling_torque;
    float size;      /* of the thinner hull */
    float preload;   /* the force that it gives with no overlap */
    uint8_t feature; /* an RpContactFeature */
    bool direct;     /* its forces are the direct solver's */
    uint8_t unused[2];
    float friction, static_friction, restitution, rolling;
    float impulse, closing;    /* of its last impact */
    float least_overlap, lead; /* how far the direct solver has eased them apart, and how much more it next tries for */
} RpContact;

typedef struct RpJoint {
    RpJointDef def;
    uint32_t serial;
    int32_t next_of_a, next_of_b;
    float forces[RP_MAX_JOINT_ROWS]; /* the last along each row */
    bool broken;                     /* in this step */
    bool is_axle;                    /* as its kind is */
    bool was_closed;                 /* so any gap in it is the solver's doing, and can be closed again */
    uint8_t unused[5];
} RpJoint;
RP_STATE_END

typedef enum {
    RP_EASY_MECHANISM, /* a few like bodies on plain hinges, such as a ragdoll: either solver will do */
    RP_HARD_MECHANISM, /* only the direct solver holds it */
    RP_MESH,           /* a net, which would cost the direct solver far too much */
} RpMechanismClass;

typedef struct RpMechanismData {
    RpMechanismClass class;
    bool is_small_tree; /* of hinges, that nothing fixed holds */
    float
        split; /* in the lanes each of its joints counts on this share of its mass, inverted (after Tonge and others) */
} RpMechanismData;

/* What stays the same of a joint whose rows are a pin's and then only its angle's, so that the lanes need not make
 * them. */
typedef struct RpPin {
    RpVec arm_a, arm_b; /* from each centre of mass, in its own axes */
    float split_a, split_b, break_force;
    int32_t row_count; /* 0 if it is no such joint */
    int32_t a, b;
    double reference_angle;
    struct RpPinLaw {
        float value, low, high; /* the first at an angle of 0 */
        RpRowLaw law;
    } laws[RP_MAX_JOINT_ROWS - 2];
} RpPin;

typedef struct RpPairSet {
    RP_ARRAY(RpPair) pairs;
    RP_ARRAY(RpContact) contacts; /* one for each pair */
} RpPairSet;

/* The pairs of each body, which are listed once a step has asked for those of several. */
typedef struct RpPairIndex {
    int queries;   /* since the pairs changed */
    RpInts starts; /* by body, and one more */
    RpInts ends;   /* twice a pair's number, or one more; the resting ones are numbered after the active */
} RpPairIndex;

/* What one worker keeps to itself during a step. */
typedef struct RpScratch {
    RpArena arena;
    RpInts found, near;
    char apart[64];
} RpScratch;

struct RpPhysics {
    RpSettings settings;
    RpBox placed; /* round wherever a body has been added or put */
    uint32_t last_body_serial, last_joint_serial;
    RpChangeCounts changes;
    RP_ARRAY(RpBody) bodies;
    RP_ARRAY(RpMotion) motions;
    RP_ARRAY(RpMassData) masses;
    RP_ARRAY(RpBodyExtras) extras;
    RP_ARRAY(RpShape) shapes;
    RP_ARRAY(RpVec) points;
    int32_t wasted_points;
    int32_t running_surfaces; /* shapes that have a surface speed */
    RpHulls hulls;
    RP_ARRAY(RpProxy) proxies;
    RP_ARRAY(RpJoint) joints;
    RP_ARRAY(RpSkin) skins;
    RP_ARRAY(RpSkinPoint) skin_points;
    RpInts free_bodies, free_shapes, free_hulls, free_joints;
    RpInts field_bodies; /* those that have a charge, ascending */
    RpGrid grid;
    RpInts moved;      /* proxies whose pairs are out of date */
    RpInts unseamed;   /* hulls whose neighbours have changed */
    RpPairSet active;  /* pairs that have an awake body */
    RpPairSet resting; /* the others */
    int32_t unsorted_pairs;
    bool any_woke; /* so some resting pairs are not */
    bool any_born; /* since the last step */
    RP_ARRAY(RpPhysicsEvent) events;
    int32_t collision_steps; /* into which a strong field has the step cut; mostly 1 */
    float step;              /* the length of each, in seconds. Within this layer, that is what "the step" means */
    float field_strength;    /* see rp_choose_collision_steps; below 0 if it is not known */

    /* What follows is not state: it can be made again from the above. */
    int collision_step; /* which of them is being taken */
    bool any_crash;     /* some contact closes by more than RP_CRASH in this one */
    bool *tracked;      /* by active pair, or NULL: its contact is to follow two discs round each other */
    bool awake_lists_are_current;
    RpInts awake_bodies, awake_joints; /* ascending; the first has kinematic bodies too */
    bool mechanisms_are_current;
    RP_ARRAY(RpMechanismData) mechanisms; /* by body; only a jointed one is sure to have an item */
    RP_ARRAY(RpPin) pins;                 /* by joint; current when the mechanisms are */
    RpPairIndex pair_index;
    const struct RpKernels *kernels;
    RpArena arena;
    RpScratch scratch[RP_MAX_WORKERS];
    RpStepStats stats;
    RpPairFilter *filter;
    const void *filter_context;
};

/* A joint pulled far apart closes no faster than this, in m/s or rad/s. */
#define RP_MAX_CLOSING 10.0f
/* Speeds in m/s: above which static friction gives way to kinetic, and at which an impact is reported. */
#define RP_SLIPPING 0.002f
#define RP_LEAST_IMPACT 0.05f
#define RP_LEAST_IMPACT_UNDER_LOAD 0.5f
/* A contact supports its bodies if it would give them more than this, in m/s^2. Balls that merely touch do not. */
#define RP_LEAST_SUPPORT 0.5f
/* Of the thinner hull: an overlap from which a body might be pressed through. */
#define RP_SUNK 0.5f
/* Of the thinner hull: a contact that closes by more in a step may be the start of a crash. */
#define RP_CRASH 2.0f
/* As a contact's slide or turn, has it made anew. */
#define RP_STALE 1e30f

/* Below this speed an island counts as still. A heap never stops trembling, but a lone cart may really be slow. */
static inline float rp_calm_speed(int body_count) { return rp_min(0.001f * (float)(body_count + 1), 0.05f); }

/* A number fit to keep: 0 in place of a NaN, an overflow, or one so small that it would slow the processor. */
static inline float rp_sane(float x) { return fabsf(x) > 1e-25f && fabsf(x) < 1e30f ? x : 0; }

/* What the running of its two surfaces adds to a pair's slip. */
static inline float rp_surface_slip(const RpPhysics *physics, const RpPair *pair) {
    if (!physics->running_surfaces) return 0;
    return physics->shapes.items[physics->hulls.items[pair->a].shape].spec.surface_speed +
           physics->shapes.items[physics->hulls.items[pair->b].shape].spec.surface_speed;
}

/* The thickness of the thinner hull, unless that has none. */
static inline float rp_pair_size(const RpProxy *a, const RpProxy *b) {
    float thinner = rp_min(a->thickness, b->thickness);
    return thinner > 0 ? thinner : rp_max(a->thickness, b->thickness);
}

/* A free index: one that was given back, or else `count`. */
static inline int rp_take_slot(RpInts *free_slots, int count) {
    return free_slots->count ? free_slots->items[--free_slots->count] : count;
}

static inline int rp_next_joint(const RpJoint *joint, int body) {
    return joint->def.a.index == body ? joint->next_of_a : joint->next_of_b;
}

/* The index of a joint's second body, or RP_NONE for the fixed world. */
static inline int rp_joint_b(const RpJoint *joint) { return joint->def.b.serial ? joint->def.b.index : RP_NONE; }

/* A free hinge, or one with limits or a muscle. */
static inline bool rp_joint_is_plain(const RpJointDef *def) {
    return rp_joint_kind(def->type)->is_axle && !def->motorised && def->break_force <= 0 &&
           !(def->limited && def->low == def->high);
}

/* Good from when the islands have been found. */
static inline bool rp_is_hard(const RpPhysics *physics, int body) {
    return physics->masses.items[body].jointed && physics->mechanisms.items[body].class == RP_HARD_MECHANISM;
}

/* Sets the travel and turn that are expected in the next step, from the velocity and an acceleration. */
static inline void rp_body_expect(RpPhysics *physics, int index, RpVec acceleration) {
    const RpBody *body = &physics->bodies.items[index];
    RpMotion *motion = &physics->motions.items[index];
    motion->travel = rp_scale(rp_add_scaled(body->velocity, acceleration, physics->step / 2), physics->step);
    motion->turn = body->spin * physics->step;
}

static inline void rp_body_record_move(RpPhysics *physics, int index, RpVec moved, float turned) {
    RpMotion *motion = &physics->motions.items[index];
    physics->bodies.items[index].moved = motion->moved = moved;
    physics->bodies.items[index].turned = motion->turned = turned;
}

/* After a body's joints, mass or type have changed. */
static inline void rp_note_joints(RpPhysics *physics, int index) {
    RpMotion *motion = &physics->motions.items[index];
    bool jointed = physics->masses.items[index].jointed = physics->extras.items[index].first_joint != RP_NONE;
    motion->precise = motion->dynamic ? jointed : physics->bodies.items[index].spec.type == RP_KINEMATIC;
    physics->mechanisms_are_current &= !jointed;
}

/* body.c */
/* Returns its index. It is empty, and not yet listed as free. */
int rp_add_body_slot(RpPhysics *physics);
void rp_place_body(RpPhysics *physics, int index, RpPoint position, double angle);

/* joint.c */
/* Whether a joint keeps two bodies from colliding. */
bool rp_joint_stops_collision(const RpPhysics *physics, int a, int b);

/* body_store.c */
void rp_attach_shapes(RpPhysics *physics, int body, const RpShapeDef *shapes, int count);
void rp_detach_shapes(RpPhysics *physics, int body);
/* Sets the mass, its centre and the inertia from the shapes and the spec, and fits the proxies to them. */
void rp_update_mass(RpPhysics *physics, int index);

/* sleep.c */
/* Wakes its island, and those that are jointed to it. */
void rp_wake(RpPhysics *physics, int index);
/* Wakes whatever its boxes meet, before it goes or changes. */
void rp_wake_around(RpPhysics *physics, int body);
void rp_fall_asleep(RpPhysics *physics, const int32_t *bodies, int count);
void rp_update_awake_lists(RpPhysics *physics);
