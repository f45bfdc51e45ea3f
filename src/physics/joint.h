/* Joints between two bodies, or a body and the fixed world. Angles, travel and speeds are a's against b's. */
#pragma once

#include "physics/types.h"

typedef enum {
    RP_HINGE,  /* the anchors stay together */
    RP_WELD,   /* and the angle stays */
    RP_SLIDER, /* the angle stays, and a's anchor stays on the line through b's */
    RP_SPRING, /* F = -stiffness * stretch - damping * speed */
    RP_ROD,    /* the anchors stay `length` apart */
    RP_ROPE,   /* at most that */
    RP_GEAR,   /* a's angle + ratio * b's stays `reference_angle`: meshed wheels; a negative ratio is a belt */
    RP_PULLEY, /* a's cord + ratio * b's is at most `length` */
    RP_GRAB,   /* draws a's anchor smoothly to b's with at most `motor_force`, and steadies a's spin */
} RpJointType;

RP_STATE_BEGIN
typedef struct RpJointDef {
    RpJointType type;
    bool collide; /* whether the two bodies still collide */
    bool limited, motorised;
    uint8_t unused;
    RpBodyId a, b;
    RpPoint anchor_a, anchor_b; /* each in its body's frame; the fixed world's frame is the world */
    RpPoint pulley_a, pulley_b; /* where each cord runs to, in the world */
    double reference_angle;     /* a's angle less b's, where the joint's own angle is 0 */
    RpVec axis;                 /* slider: in b's frame */
    float length;
    float ratio;
    float stiffness, damping; /* spring; a hinge with a stiffness has such a spring between its anchors */
    float low, high;          /* hinge (angle) and slider (travel), if `limited` */
    float motor_speed;        /* hinge and slider, if `motorised` */
    float motor_force;        /* the most that it gives; a torque on a hinge */
    float muscle_stiffness;   /* hinge: a muscle, in N m/rad, that turns it toward `muscle_angle` */
    float muscle_damping;
    float muscle_angle;
    float break_force; /* 0: never */
    float key_speed;   /* kept for the layers above, which set the motor from it while its keys are held */
    uint32_t keys;     /* likewise */
} RpJointDef;
RP_STATE_END

/* A joint between two bodies as they stand now, from anchors in the world: it takes its length and reference angle
 * from them, has ratio 1, and collides as is usual for its type. Give a hinge, weld or slider one point twice. */
RpJointDef rp_joint_def(const RpPhysics *physics, RpJointType type, RpBodyId a, RpBodyId b, RpPoint anchor_a,
                        RpPoint anchor_b);
/* Sets the length and reference angle to those of the bodies as they stand, after a change of ratio or pulleys. */
void rp_joint_fit(const RpPhysics *physics, RpJointDef *def);

/* Nothing, if `a` does not exist or is `b`. */
RpJointId rp_joint_add(RpPhysics *physics, const RpJointDef *def);
void rp_joint_remove(RpPhysics *physics, RpJointId id);
/* Changes all but its type and bodies. Cheap enough for every step. */
void rp_joint_set(RpPhysics *physics, RpJointId id, const RpJointDef *def);

/* NULL if it no longer exists. Good until the next joint is added. */
const RpJointDef *rp_joint(const RpPhysics *physics, RpJointId id);
/* To visit every joint, as with bodies. */
int rp_joint_slots(const RpPhysics *physics);
RpJointId rp_joint_at(const RpPhysics *physics, int index);

typedef struct RpJointReading {
    RpPoint anchor_a, anchor_b; /* in the world */
    float angle;                /* from the reference */
    RpVec force;                /* on a, at the end of the last step */
    float torque;               /* on a, about its anchor */
} RpJointReading;

RpJointReading rp_joint_read(const RpPhysics *physics, RpJointId id);
