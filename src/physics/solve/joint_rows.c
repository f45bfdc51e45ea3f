/* What each kind of joint means, as rows. */
#include "base/trig.h"
#include "physics/solve/joints.h"

#define GRAB_RATE 18.0f        /* the share of the way that it closes in a second */
#define GRAB_SPIN_DAMPING 6.0f /* 1/s */

/* A joint's anchors as they are now. */
typedef struct Anchors {
    RpVec arm_a, arm_b;
    RpVec moved_a, moved_b;
    RpVec apart;
} Anchors;

static RpVec arm_of(const RpPhysics *physics, int index, RpPoint anchor, RpPoint *center) {
    *center = anchor;
    if (index == RP_NONE) return (RpVec){0, 0};
    const RpBody *body = &physics->bodies.items[index];
    *center = rp_body_center(body);
    return rp_rotate(body->rot, rp_sub((RpVec){(float)anchor.x, (float)anchor.y}, body->local_center));
}

static RpVec turned(RpVec v, float angle) {
    return (v.x == 0 && v.y == 0) || angle == 0 ? v : rp_rotate(rp_rot(angle), v);
}

/* A weld means the same wherever its anchor is, so it is solved where a pull turns neither body against the other. On
 * a long arm, a small body would be unstable. */
static RpJointFrame balanced(RpJointFrame frame, float inv_inertia_a, float inv_inertia_b) {
    if (inv_inertia_a + inv_inertia_b <= 0) return frame;
    RpVec shift_a =
        rp_neg(rp_lerp(frame.arm_a, turned(frame.arm_b, frame.angle), inv_inertia_b / (inv_inertia_a + inv_inertia_b)));
    RpVec shift_b = turned(shift_a, -frame.angle);
    return (RpJointFrame){rp_add(frame.arm_a, shift_a), rp_add(frame.arm_b, shift_b),
                          rp_add(frame.apart, rp_sub(shift_a, shift_b)), frame.angle};
}

RpJointFrame rp_joint_frame(const RpPhysics *physics, const RpJoint *joint) {
    const RpJointDef *def = &joint->def;
    int b = rp_joint_b(joint);
    RpPoint center_a, center_b;
    RpVec arm_a = arm_of(physics, def->a.index, def->anchor_a, &center_a),
          arm_b = arm_of(physics, b, def->anchor_b, &center_b);
    double angle_b = b == RP_NONE ? 0 : physics->bodies.items[b].angle * (def->type == RP_GEAR ? def->ratio : -1);
    RpJointFrame frame = {arm_a, arm_b, rp_between(rp_moved(center_b, arm_b), rp_moved(center_a, arm_a)),
                          (float)(physics->bodies.items[def->a.index].angle + angle_b - def->reference_angle)};
    if (def->type != RP_WELD) return frame;
    const RpMassData *masses = physics->masses.items;
    return balanced(frame, masses[def->a.index].inv_inertia, b == RP_NONE ? 0 : masses[b].inv_inertia);
}

static RpQuad push_at(RpVec arm, RpVec along) { return (RpQuad){along.x, along.y, rp_cross(arm, along), 0}; }

static RpJointRow along(RpVec arm_a, RpVec arm_b, RpVec direction) {
    return (RpJointRow){.a = push_at(arm_a, direction), .b = -push_at(arm_b, direction)};
}

static RpJointRow about(float ratio) { return (RpJointRow){.a = {0, 0, 1, 0}, .b = {0, 0, ratio, 0}}; }

static void add_row(const RpBatch *batch, RpRowJoint *joint, RpJointRow row, RpRowKind kind, float value, float low,
                    float high) {
    row.kind = kind, row.value = value, row.low = low, row.high = high;
    row.inv_mass = rp_quad_dot(row.a, rp_velocity_change(batch, joint->a, row.a)) +
                   rp_quad_dot(row.b, rp_velocity_change(batch, joint->b, row.b));
    joint->rows[joint->count++] = row;
}

/* The stiffest that a substep can follow, with each body's mass shared among its springs. */
static float most_stiffness(const RpBatch *batch, const RpRowJoint *joint) {
    const RpVec arms[2] = {joint->frame.arm_a, joint->frame.arm_b};
    const int bodies[2] = {joint->a, joint->b};
    float inv_mass = 0;
    for (int i = 0; i < 2; i++) {
        if (bodies[i] >= batch->body_count) continue;
        RpQuad inverses = batch->masses[bodies[i]].inverses;
        inv_mass += (float)batch->physics->extras.items[batch->body_indices[bodies[i]]].springs *
                    (inverses[0] + inverses[1] * rp_dot(arms[i], arms[i]));
    }
    return 1 / (inv_mass * batch->h * batch->h);
}

static void add_distance(const RpBatch *batch, RpRowJoint *joint, const Anchors *at) {
    const RpJointDef *def = &joint->joint->def;
    float length = rp_length(at->apart), stretch = length - def->length;
    RpJointRow row = along(at->arm_a, at->arm_b, rp_direction(at->apart, (RpVec){0, -1}));
    if (def->type == RP_SPRING)
        add_row(batch, joint, row, RP_ROW_SPRING, stretch, rp_min(def->stiffness, most_stiffness(batch, joint)),
                def->damping);
    else
        add_row(batch, joint, row, RP_ROW_HOLD, stretch, def->type == RP_ROD ? 0 : -INFINITY, 0);
}

/* With the angle locked, a row may be moved to where it turns neither body against the other. Rows that do not
 * disturb each other are solved in one go. */
static RpJointRow without_turning(const RpBatch *batch, const RpRowJoint *joint, RpJointRow row, float *value) {
    const RpJointRow *lock = &joint->rows[0];
    if (lock->inv_mass <= 0) return row;
    float share = (row.a[2] * batch->masses[joint->a].inverses[1] - row.b[2] * batch->masses[joint->b].inverses[1]) /
                  lock->inv_mass;
    row.a -= lock->a * share;
    row.b -= lock->b * share;
    *value -= lock->value * share;
    return row;
}

static void add_slider(const RpBatch *batch, RpRowJoint *joint, const Anchors *at, float angle, RpVec axis) {
    const RpJointDef *def = &joint->joint->def;
    RpVec arm_b = rp_add(at->arm_b, at->apart);
    float across = rp_cross(axis, at->apart), travel = rp_dot(axis, at->apart);
    add_row(batch, joint, about(-1), RP_ROW_HOLD, angle, 0, 0);
    RpJointRow side = without_turning(batch, joint, along(at->arm_a, arm_b, rp_left(axis)), &across);
    RpJointRow rail = without_turning(batch, joint, along(at->arm_a, arm_b, axis), &travel);
    add_row(batch, joint, side, RP_ROW_HOLD, across, 0, 0);
    add_row(batch, joint, rail, RP_ROW_MOTOR, def->motor_speed, 0, def->motorised ? def->motor_force : 0);
    add_row(batch, joint, rail, RP_ROW_HOLD, travel, def->limited ? def->low : -INFINITY,
            def->limited ? def->high : INFINITY);
}

static void add_pulley(const RpBatch *batch, RpRowJoint *joint, const Anchors *at) {
    const RpJointDef *def = &joint->joint->def;
    RpVec cord_a = rp_add(joint->cord_a, at->moved_a), cord_b = rp_add(joint->cord_b, at->moved_b), down = {0, -1};
    RpJointRow row = {.a = push_at(at->arm_a, rp_direction(cord_a, down)),
                      .b = push_at(at->arm_b, rp_direction(cord_b, down)) * def->ratio};
    add_row(batch, joint, row, RP_ROW_HOLD, rp_length(cord_a) + def->ratio * rp_length(cord_b) - def->length, -INFINITY,
            0);
}

static void add_grab(const RpBatch *batch, RpRowJoint *joint, const Anchors *at) {
    RpQuad inverses = batch->masses[joint->a].inverses;
    float force = joint->joint->def.motor_force * 0.7071f, distance = rp_length(at->apart);
    /* No faster than it could stop from. */
    float speed = rp_min(GRAB_RATE * distance, sqrtf(force * inverses[0] * distance));
    RpVec velocity = rp_scale(rp_direction(at->apart, (RpVec){0, 0}), -speed);
    add_row(batch, joint, about(-1), RP_ROW_SPRING, 0, 0,
            inverses[1] > 0 ? GRAB_SPIN_DAMPING * (1 / inverses[1] + rp_dot(at->arm_a, at->arm_a) / inverses[0]) : 0);
    add_row(batch, joint, along(at->arm_a, at->arm_b, (RpVec){1, 0}), RP_ROW_MOTOR, velocity.x, 0, force);
    add_row(batch, joint, along(at->arm_a, at->arm_b, (RpVec){0, 1}), RP_ROW_MOTOR, velocity.y, 0, force);
}

void rp_make_rows(const RpBatch *batch, RpRowJoint *joint, RpQuad offset_a, RpQuad offset_b) {
    const RpJointFrame *frame = &joint->frame;
    const RpJointDef *def = &joint->joint->def;
    Anchors at = {.arm_a = turned(frame->arm_a, offset_a[2]), .arm_b = turned(frame->arm_b, offset_b[2])};
    at.moved_a = rp_add((RpVec){offset_a[0], offset_a[1]}, rp_sub(at.arm_a, frame->arm_a));
    at.moved_b = rp_add((RpVec){offset_b[0], offset_b[1]}, rp_sub(at.arm_b, frame->arm_b));
    at.apart = rp_add(frame->apart, rp_sub(at.moved_a, at.moved_b));
    joint->arm = at.arm_a;
    joint->count = 0;
    switch (def->type) {
    case RP_SLIDER:
        add_slider(batch, joint, &at, frame->angle + offset_a[2] - offset_b[2], turned(joint->axis, offset_b[2]));
        break;
    case RP_GEAR:
        add_row(batch, joint, about(def->ratio), RP_ROW_HOLD, frame->angle + offset_a[2] + def->ratio * offset_b[2], 0,
                0);
        break;
    case RP_PULLEY: add_pulley(batch, joint, &at); break;
    case RP_GRAB: add_grab(batch, joint, &at); break;
    default: add_distance(batch, joint, &at); break;
    }
}
