/* Solves a joint's rows. They turn as the bodies move, while the kick repeats last substep's impulses as they were, so
 * each half begins by making up the difference. */
#include "base/trig.h"
#include "physics/solve/joints.h"

/* See rp_steady_inv_inertia. */
#define LONG_ARM 30.0f    /* mass times arm squared, over inertia */
#define LEAST_JOLT 100.0f /* m/s^2, of the island's heaviest body */
#define LOAD_GROWTH 10.0f /* from one step to the next */

/* A slider's arm grows as it slides. */
static float longest_arm(const RpPhysics *physics, int body) {
    float arm = physics->extras.items[body].arm;
    for (int i = physics->extras.items[body].first_joint; i != RP_NONE;
         i = rp_next_joint(&physics->joints.items[i], body)) {
        const RpJoint *joint = &physics->joints.items[i];
        if (rp_joint_kind(joint->def.type)->placement != RP_ALONG_AXIS || rp_joint_b(joint) != body) continue;
        RpJointFrame frame = rp_joint_start(physics, &joint->def).frame;
        arm = rp_max(arm, rp_length(rp_add(frame.arm_b, frame.apart)));
    }
    return arm;
}

float rp_steady_inv_inertia(const RpPhysics *physics, int body, const RpIsland *island) {
    const RpMassData *mass_data = &physics->masses.items[body];
    const RpBodyExtras *extras = &physics->extras.items[body];
    float arm = extras->slides ? longest_arm(physics, body) : extras->arm;
    if (arm * arm * mass_data->inv_inertia < LONG_ARM * mass_data->inv_mass) return mass_data->inv_inertia;
    float h = RP_STEP / (float)island->substeps, load = 0;
    for (int i = extras->first_joint; i != RP_NONE; i = rp_next_joint(&physics->joints.items[i], body))
        load += physics->joints.items[i].mean_force;
    load = rp_max(LOAD_GROWTH * load, LEAST_JOLT * island->heaviest);
    return rp_min(mass_data->inv_inertia, 1 / (load * arm * h * h));
}

/* The stiffest that a substep can follow, with each body's mass shared among its springs. */
static float most_stiffness(const RpBatch *batch, const RpRowJoint *joint) {
    const RpVec arms[2] = {joint->start.frame.arm_a, joint->start.frame.arm_b};
    const int slots[2] = {joint->a, joint->b};
    float inv_mass = 0;
    for (int i = 0; i < 2; i++) {
        if (slots[i] >= batch->body_count) continue;
        RpQuad inverses = batch->masses[slots[i]].inverses;
        inv_mass += (float)batch->physics->extras.items[batch->body_indices[slots[i]]].springs *
                    (inverses[0] + inverses[1] * rp_dot(arms[i], arms[i]));
    }
    return 1 / (inv_mass * batch->h * batch->h);
}

static void make_rows(const RpBatch *batch, RpRowJoint *joint, RpQuad offset_a, RpQuad offset_b) {
    RpJointFrame frame =
        rp_move_frame(&joint->start.frame, offset_a, rp_rot(offset_a[2]), offset_b, rp_rot(offset_b[2]));
    joint->arm = frame.arm_a;
    joint->count = rp_joint_kind(joint->start.def->type)->make_rows(&joint->start, &frame, joint->rows);
    for (int i = 0; i < joint->count; i++) {
        RpJointRow *row = &joint->rows[i];
        joint->inv_masses[i] = rp_quad_dot(row->a, rp_velocity_change(batch, joint->a, row->a)) +
                               rp_quad_dot(row->b, rp_velocity_change(batch, joint->b, row->b));
        if (row->law == RP_ROW_SPRING) row->stiffness = rp_min(row->stiffness, most_stiffness(batch, joint));
    }
}

static float speed_of(const RpBatch *batch, const RpRowJoint *joint, RpQuad a, RpQuad b) {
    return rp_quad_dot(a, batch->bodies[joint->a].velocity) + rp_quad_dot(b, batch->bodies[joint->b].velocity);
}

static void apply(const RpBatch *batch, RpRowJoint *joint, RpQuad on_a, RpQuad on_b) {
    batch->bodies[joint->a].velocity += rp_velocity_change(batch, joint->a, on_a);
    batch->bodies[joint->b].velocity += rp_velocity_change(batch, joint->b, on_b);
    joint->sum_a += on_a;
    joint->sum_b += on_b;
}

/* Remakes the rows, and partners from how they have turned how each one's path curves. */
static void turn_rows(const RpBatch *batch, RpRowJoint *joint, RpQuad *old_a, RpQuad *old_b) {
    for (int i = 0; i < joint->count; i++) old_a[i] = joint->rows[i].a, old_b[i] = joint->rows[i].b;
    make_rows(batch, joint, batch->bodies[joint->a].offset, batch->bodies[joint->b].offset);
    const RpJointRow *last = &joint->rows[joint->count - 1];
    if (last->law == RP_ROW_HOLD && last->value > last->high - 0.01f)
        joint->swing = fabsf(last->a[0] * old_a[joint->count - 1][1] - last->a[1] * old_a[joint->count - 1][0]);
}

static void find_bends(const RpBatch *batch, RpRowJoint *joint, const RpQuad *old_a, const RpQuad *old_b) {
    for (int i = 0; i < joint->count; i++) {
        RpJointRow *row = &joint->rows[i];
        RpQuad turn = row->a - old_a[i];
        /* A row that swings right round within a substep has no curve to follow. */
        bool smooth = turn[0] * turn[0] + turn[1] * turn[1] < 0.25f;
        joint->bends[row - joint->rows] = smooth ? speed_of(batch, joint, turn, row->b - old_b[i]) / 2 : 0;
    }
}

static float ringing_of(const RpBatch *batch, const RpRowJoint *joint) {
    float stiffness = rp_max(batch->masses[joint->a].inverses[2], batch->masses[joint->b].inverses[2]);
    return RP_JOINT_STIFFNESS * stiffness / (float)batch->substeps;
}

static void prepare(const RpBatch *batch, RpRowJoint *joint) {
    joint->start = rp_joint_start(batch->physics, &joint->joint->def);
    float x = ringing_of(batch, joint);
    joint->rate = RP_SOFT_RATE(x, RP_JOINT_DAMPING, batch->h);
    joint->keep = RP_SOFT_KEEP(x, RP_JOINT_DAMPING);

    RpQuad old_a[RP_MAX_ROWS], old_b[RP_MAX_ROWS];
    make_rows(batch, joint, batch->bodies[joint->a].velocity * -batch->h, batch->bodies[joint->b].velocity * -batch->h);
    turn_rows(batch, joint, old_a, old_b);
    find_bends(batch, joint, old_a, old_b);
    for (int i = 0; i < joint->count; i++) joint->impulses[i] = joint->joint->rows[i] * batch->h;
}

static void prime(const RpBatch *batch, RpRowJoint *joint) {
    float x = ringing_of(batch, joint);
    for (int i = 0; i < joint->count; i++) {
        const RpJointRow *row = &joint->rows[i];
        if (row->law == RP_ROW_SPRING) joint->impulses[i] = -row->low * row->value * batch->h;
        if (row->law == RP_ROW_HOLD && joint->inv_masses[row - joint->rows] > 0)
            joint->impulses[i] = (rp_clamp(row->value, row->low, row->high) - row->value) /
                                 joint->inv_masses[row - joint->rows] * x * x / batch->h;
    }
}

static void warm(const RpBatch *batch, RpRowJoint *joint) {
    joint->repeat_a = joint->repeat_b = (RpQuad){0};
    for (int i = 0; i < joint->count; i++) {
        joint->repeat_a += joint->rows[i].a * joint->impulses[i];
        joint->repeat_b += joint->rows[i].b * joint->impulses[i];
    }
    batch->masses[joint->a].kick += rp_velocity_change(batch, joint->a, joint->repeat_a);
    batch->masses[joint->b].kick += rp_velocity_change(batch, joint->b, joint->repeat_b);
}

/* The new value of the impulse `acting`, which has acted so far. */
static float hold(const RpBatch *batch, const RpRowJoint *joint, const RpJointRow *row, float speed, float acting,
                  bool push) {
    float under = row->low - row->value, over = row->value - row->high, rate = push ? joint->rate : 0;
    bool locked = row->low == row->high;
    float least = under >= 0 || locked ? rp_clamp(rate * under, -RP_MAX_CLOSING, RP_MAX_CLOSING) : under / batch->h;
    float most = over >= 0 || locked ? rp_clamp(-rate * over, -RP_MAX_CLOSING, RP_MAX_CLOSING) : -over / batch->h;
    float unheld = speed + (push ? joint->bends[row - joint->rows] : 0) - acting * joint->inv_masses[row - joint->rows];
    float rigid = (rp_clamp(unheld, least, most) - unheld) / joint->inv_masses[row - joint->rows];
    return push && (under >= 0 || over >= 0) ? rigid * joint->keep : rigid;
}

static float change_of(const RpBatch *batch, const RpRowJoint *joint, int i, bool push) {
    const RpJointRow *row = &joint->rows[i];
    float speed = speed_of(batch, joint, row->a, row->b), half = joint->halves[i], time = batch->h / 2;
    float acting = push ? half : joint->impulses[i], most = row->high * (push ? time : batch->h);
    if (joint->inv_masses[row - joint->rows] <= 0) return -acting;
    switch (row->law) {
    case RP_ROW_SPRING:
        return -(time * (row->low * row->value + row->high * speed) + half) /
               (1 + time * row->high * joint->inv_masses[row - joint->rows]);
    case RP_ROW_MOTOR:
        return rp_clamp(acting + (row->speed - speed) / joint->inv_masses[row - joint->rows], -most, most) - acting;
    default: return hold(batch, joint, row, speed, acting, push) - acting;
    }
}

static void solve_half(const RpBatch *batch, RpRowJoint *joint, bool push) {
    RpQuad on_a = joint->repeat_a * -0.5f, on_b = joint->repeat_b * -0.5f;
    for (int i = 0; i < joint->count; i++) {
        on_a += joint->rows[i].a * joint->halves[i];
        on_b += joint->rows[i].b * joint->halves[i];
    }
    apply(batch, joint, on_a, on_b);
    for (int i = 0; i < joint->count; i++) {
        float change = change_of(batch, joint, i, push);
        joint->impulses[i] += change;
        apply(batch, joint, joint->rows[i].a * change, joint->rows[i].b * change);
    }
}

static void push(const RpBatch *batch, RpRowJoint *joint) {
    for (int i = 0; i < joint->count; i++) joint->halves[i] = joint->impulses[i] / 2;
    joint->sum_a = joint->repeat_a;
    joint->sum_b = joint->repeat_b;
    solve_half(batch, joint, true);
}

static void relax(const RpBatch *batch, RpRowJoint *joint) {
    RpQuad old_a[RP_MAX_ROWS], old_b[RP_MAX_ROWS];
    turn_rows(batch, joint, old_a, old_b);
    solve_half(batch, joint, false);
    find_bends(batch, joint, old_a, old_b);
    joint->repeat_a = joint->sum_a;
    joint->repeat_b = joint->sum_b;
    joint->total += joint->sum_a;
}

static void store(const RpBatch *batch, const RpRowJoint *joint) {
    RpJoint *state = joint->joint;
    RpQuad force = {0};
    for (int i = 0; i < joint->count; i++) {
        state->rows[i] = rp_sane(joint->impulses[i] / batch->h);
        force += joint->rows[i].a * state->rows[i];
    }
    state->force = (RpVec){rp_sane(force[0]), rp_sane(force[1])};
    state->torque = rp_sane(force[2] - rp_cross(joint->arm, state->force));
    state->mean_force = rp_sane(rp_length((RpVec){joint->total[0], joint->total[1]}) / RP_STEP);
}

void rp_solve_row_joint(const RpBatch *batch, RpPass pass, RpRowJoint *joint) {
    switch (pass) {
    case RP_PASS_PREPARE: prepare(batch, joint); break;
    case RP_PASS_ESTIMATE: prime(batch, joint); break;
    case RP_PASS_WARM: warm(batch, joint); break;
    case RP_PASS_PUSH: push(batch, joint); break;
    case RP_PASS_RELAX: relax(batch, joint); break;
    case RP_PASS_STORE: store(batch, joint); break;
    case RP_PASS_SCAN: break;
    }
}
