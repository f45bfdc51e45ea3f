/* What a type of joint is written with. A row is one number that the joint acts on, such as the distance between its
 * anchors, with that number's Jacobian and a law. The solvers know a joint by its rows alone. */
#pragma once

#include "base/wide.h"
#include "physics/physics.h"

enum { RP_MAX_JOINT_ROWS = 5 };

typedef enum { RP_ROW_HOLD, RP_ROW_MOTOR, RP_ROW_SPRING } RpRowLaw;

/* The commonest rows, which the lanes can follow without making them again. The last is the angle plus any constant. */
typedef enum { RP_ROW_ANY, RP_ROW_PIN, RP_ROW_ANGLE } RpRowForm;

struct RpJointRow {
    /* The value's derivatives by each body's x, y and angle, and then its second derivative by that angle. */
    RpQuad a, b;
    float value;
    union {
        struct {
            float low, high; /* hold: the value stays between these */
        };
        struct {
            float speed, most_force; /* motor */
        };
        struct {
            float stiffness, damping; /* spring: draws the value to 0 */
        };
    };
    float curvature; /* the second derivative by a sideways move: 1 / length, for a distance */
    RpRowLaw law;
    RpRowForm form;
};

RP_INLINE bool rp_is_pin_row(const RpJointRow *row, int i) { return row->form == (i < 2 ? RP_ROW_PIN : RP_ROW_ANGLE); }

/* Where a joint's bodies are, in the world's axes. */
struct RpJointFrame {
    RpVec arm_a, arm_b; /* from each centre of mass to its anchor */
    RpVec apart;        /* from b's anchor to a's */
    float angle;        /* the joint's own, from its reference */
    float turned_b;     /* since the step's start */
    RpVec moved_a;      /* a's anchor, likewise */
    RpRot turn_b;       /* `turned_b` again */
};

/* A joint at the step's start. */
struct RpJointStart {
    const RpJointDef *def;
    RpJointFrame frame;
    RpPoint anchor_a; /* in the world */
    RpRot rot_b;
    float inv_mass_a, inv_inertia_a, inv_inertia_b;
};

#define RP_DECLARE_JOINT(TYPE, name) extern const RpJointKind rp_##name##_joint;
RP_JOINT_TABLE(RP_DECLARE_JOINT)
RP_DECLARE_JOINT(RP_GRAB, grab)

/* The Jacobian of how far a point of a body has moved along a direction. */
RP_INLINE RpQuad rp_point_jacobian(RpVec arm, RpVec along) {
    return (RpQuad){along.x, along.y, rp_cross(arm, along), -rp_dot(arm, along)};
}

/* These three give a row its value and Jacobian. */
RP_INLINE RpJointRow rp_row_along(const RpJointFrame *frame, RpVec along) {
    return (RpJointRow){rp_point_jacobian(frame->arm_a, along), -rp_point_jacobian(frame->arm_b, along),
                        .value = rp_dot(frame->apart, along)};
}

RP_INLINE RpJointRow rp_row_of_angle(const RpJointFrame *frame) {
    return (RpJointRow){{0, 0, 1, 0}, {0, 0, -1, 0}, .value = frame->angle, .form = RP_ROW_ANGLE};
}

/* How much farther apart the anchors are than `length`. */
RP_INLINE RpJointRow rp_row_of_stretch(const RpJointFrame *frame, float length) {
    RpJointRow row = rp_row_along(frame, rp_direction(frame->apart, (RpVec){0, -1}));
    row.curvature = 1 / rp_max(row.value, RP_MIN_SIZE);
    row.value -= length;
    return row;
}

/* These three give it its law. */
RP_INLINE RpJointRow rp_hold_row(RpJointRow row, float low, float high) {
    row.law = RP_ROW_HOLD, row.low = low, row.high = high;
    return row;
}

RP_INLINE RpJointRow rp_motor_row(RpJointRow row, float speed, float most_force) {
    row.law = RP_ROW_MOTOR, row.speed = speed, row.most_force = most_force;
    return row;
}

RP_INLINE RpJointRow rp_spring_row(RpJointRow row, float stiffness, float damping) {
    row.law = RP_ROW_SPRING, row.stiffness = stiffness, row.damping = damping;
    return row;
}

/* The two rows that hold the anchors together: rp_row_along each axis, written out since they are so common. */
RP_INLINE void rp_make_pin_rows(const RpJointFrame *frame, RpJointRow *rows) {
    const RpQuad axes = {1, 0, -1, 0}, arms = rp_quad_load(&frame->arm_a), zero = {0};
    const RpQuad x = arms * (RpQuad){-1, -1, 1, 1}, y = arms * (RpQuad){1, -1, -1, 1};
    rows[0].a = __builtin_shufflevector(axes, x, 0, 1, 5, 4), rows[0].b = __builtin_shufflevector(axes, x, 2, 1, 7, 6);
    rows[1].a = __builtin_shufflevector(axes, y, 1, 0, 4, 5), rows[1].b = __builtin_shufflevector(axes, y, 1, 2, 6, 7);
    for (int i = 0; i < 2; i++) {
        RpQuad law = zero;
        law[0] = i ? frame->apart.y : frame->apart.x;
        memcpy(&rows[i].value, &law, sizeof law);
        rows[i].law = RP_ROW_HOLD, rows[i].form = RP_ROW_PIN;
    }
}

/* Appends the joint's motor and limits, if it has them, on the value that it leaves free. Returns the new count. */
RP_INLINE int rp_add_motor_and_limits(const RpJointDef *def, RpJointRow free, RpJointRow *rows, int count) {
    if (def->motorised) rows[count++] = rp_motor_row(free, def->motor_speed, def->motor_force);
    if (def->limited) rows[count++] = rp_hold_row(free, def->low, def->high);
    return count;
}

RP_INLINE float rp_quad_dot(RpQuad a, RpQuad b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
