/* Rigid bodies. Read them through rp_body; change them only through these functions, which wake what is affected and
 * do nothing for a body that no longer exists. */
#pragma once

#include "physics/shape.h"

typedef enum { RP_DYNAMIC, RP_STATIC, RP_KINEMATIC } RpBodyType;

RP_STATE_BEGIN
/* What a body is, apart from its shapes and motion. */
typedef struct RpBodySpec {
    RpBodyType type;
    int32_t group;          /* bodies that share a non-zero one pass through each other */
    float mass;             /* scales the shapes' densities to this total; 0 leaves them */
    float charge;           /* coulombs, at the centre of mass */
    float gravity_scale;    /* of the world's uniform gravity */
    float drag_coefficient; /* in the world's air: F = density * this * mean width * 1 m * v^2 / 2 */
    float damping;          /* 1/s: velocity against the wind dies as exp(-this * t) */
    float spin_damping;     /* 1/s */
    bool fixed_rotation;
    uint8_t unused[7];
} RpBodySpec;

typedef struct RpBody {
    RpPoint position; /* of its own origin */
    double angle;     /* never wrapped */
    RpRot rot;
    RpVec to_center; /* from the origin to the centre of mass, in the world's axes */
    RpVec velocity;  /* of the centre of mass */
    float spin;
    float turned; /* in the last step */
    RpVec moved;  /* by the centre of mass, in the last step */

    RpBodySpec spec;
    uint32_t serial; /* 0 in a free slot */
    int32_t first_shape;
    RpVec local_center;
    float mass, inertia; /* a dynamic body whose shapes weigh nothing gets 1 kg */
    float reach;         /* from the centre of mass to the farthest point; planes aside */
    uint32_t revision;   /* grows when its spec or its shapes change */
} RpBody;
RP_STATE_END

typedef struct RpBodyDef {
    RpBodySpec spec;
    RpPoint position;
    double angle;
    RpVec velocity;
    float spin;
    bool asleep;
    const RpShapeDef *shapes; /* copied; planes belong on static and kinematic bodies only */
    int shape_count;
} RpBodyDef;

/* A dynamic body at rest at the origin, with no shapes yet. */
RpBodyDef rp_body_def(void);

RpBodyId rp_body_add(RpPhysics *physics, const RpBodyDef *def);
/* Its joints go with it. */
void rp_body_remove(RpPhysics *physics, RpBodyId id);

/* NULL if it no longer exists. Good until the next body is added. */
const RpBody *rp_body(const RpPhysics *physics, RpBodyId id);
/* To visit every body: ask for each index below rp_body_slots, and skip those that rp_body does not know. */
int rp_body_slots(const RpPhysics *physics);
RpBodyId rp_body_at(const RpPhysics *physics, int index);
int rp_body_count(const RpPhysics *physics);
/* Static bodies never are. */
bool rp_body_is_awake(const RpPhysics *physics, RpBodyId id);

static inline RpPose rp_body_pose(const RpBody *body) { return (RpPose){body->position, body->rot}; }
static inline RpPoint rp_body_center(const RpBody *body) { return rp_moved(body->position, body->to_center); }
static inline RpVec rp_body_velocity_at(const RpBody *body, RpPoint point) {
    return rp_add_scaled(body->velocity, rp_left(rp_between(rp_body_center(body), point)), body->spin);
}
/* For drawing between steps: `blend` runs from 0, before the last step, to 1, now. */
RpPose rp_body_pose_between(const RpBody *body, float blend);
/* Round all its shapes, planes aside. */
RpBox rp_body_box(const RpPhysics *physics, RpBodyId id);

void rp_body_set_spec(RpPhysics *physics, RpBodyId id, const RpBodySpec *spec);
void rp_body_set_shapes(RpPhysics *physics, RpBodyId id, const RpShapeDef *shapes, int count);
/* Puts it there at once, through anything in the way. */
void rp_body_set_pose(RpPhysics *physics, RpBodyId id, RpPoint position, double angle);
void rp_body_set_velocity(RpPhysics *physics, RpBodyId id, RpVec velocity, float spin);
void rp_body_wake(RpPhysics *physics, RpBodyId id);

void rp_body_apply_impulse(RpPhysics *physics, RpBodyId id, RpVec impulse, RpPoint at);
/* These act throughout the next step. */
void rp_body_apply_force(RpPhysics *physics, RpBodyId id, RpVec force, RpPoint at);
/* A force and a point in the body's own frame, such as a rocket's thrust, which turn with it within the step. */
void rp_body_apply_local_force(RpPhysics *physics, RpBodyId id, RpVec force, RpVec at);
void rp_body_apply_torque(RpPhysics *physics, RpBodyId id, float torque);
