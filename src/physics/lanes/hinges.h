/* The solver of hinges and welds. The anchors and the angle are solved as one block, exactly. The arms turn as the
 * bodies move, while the kick repeats last substep's turning impulses, so each half makes up the difference. */
#pragma once

#include "physics/lanes/bodies.h"
#include "physics/solve/joints.h"

#define NO_LIMIT 1e20f

/* Turns by the angle whose half has the tangent t, which keeps the length exactly whatever t is. */
RP_INLINE RpWideVec turn_arm(RpWideVec arm, RpWide angle) {
    RpWide square = angle * angle, t = angle * (0.5f + square * (1.0f / 24 + square * (1.0f / 240)));
    t = rp_wide_clamp(t, rp_wide(-1e3f), rp_wide(1e3f));
    RpWide sine = 2.0f * t / (1.0f + t * t), fall = sine * t;
    return (RpWideVec){arm.x - (fall * arm.x + sine * arm.y), arm.y + (sine * arm.x - fall * arm.y)};
}

RP_INLINE RpWideVec lever_of(const RpHingeBundle *j) {
    return (RpWideVec){-(j->ends.inv_inertia_a * j->arm_a.y + j->ends.inv_inertia_b * j->arm_b.y),
                       j->ends.inv_inertia_a * j->arm_a.x + j->ends.inv_inertia_b * j->arm_b.x};
}

RP_INLINE RpWideVec times_mass(const RpHingeBundle *j, RpWideVec v) {
    return (RpWideVec){j->mass_xx * v.x + j->mass_xy * v.y, j->mass_xy * v.x + j->mass_yy * v.y};
}

/* The determinants are multiplied out, so that nothing cancels when a small body hangs on a long arm. */
RP_INLINE void find_masses(RpHingeBundle *j) {
    RpWide inv_mass = j->ends.inv_mass_a + j->ends.inv_mass_b + j->compliance, mass = 1.0f / inv_mass;
    RpWide a = j->ends.inv_inertia_a * mass, b = j->ends.inv_inertia_b * mass, across = cross(j->arm_a, j->arm_b);
    RpWide xx = a * j->arm_a.x * j->arm_a.x + b * j->arm_b.x * j->arm_b.x,
           yy = a * j->arm_a.y * j->arm_a.y + b * j->arm_b.y * j->arm_b.y;
    RpWide determinant = 1.0f + xx + yy + a * across * b * across, scale = mass / determinant;
    j->mass_xx = (1.0f + xx) * scale;
    j->mass_yy = (1.0f + yy) * scale;
    j->mass_xy = (a * j->arm_a.x * j->arm_a.y + b * j->arm_b.x * j->arm_b.y) * scale;
    if (!j->limited && !j->driven) return;
    RpWideVec between = {j->arm_a.x - j->arm_b.x, j->arm_a.y - j->arm_b.y};
    j->angle_mass = determinant * mass * rp_wide_inverse(a + b + a * b * dot(between, between));
    j->coupling = times_mass(j, lever_of(j));
}

RP_INLINE RpWideVec gap_of(const RpHingeBundle *j, const Motions *offsets) {
    return (RpWideVec){j->apart.x + (offsets->a.x - offsets->b.x) + (j->arm_a.x - j->anchor_b.x),
                       j->apart.y + (offsets->a.y - offsets->b.y) + (j->arm_a.y - j->anchor_b.y)};
}

/* Anchors give, and an impulse across their gap would turn the pair. So it acts on both bodies at a's. */
RP_INLINE void reach_across(RpHingeBundle *j, RpWideVec gap) {
    j->arm_b = (RpWideVec){j->anchor_b.x + gap.x, j->anchor_b.y + gap.y};
}

RP_INLINE RpWideVec pull_of(const RpHingeBundle *j, RpWideVec gap) {
    RpWide most = rp_select(rp_positive(j->compliance), rp_wide(NO_LIMIT), rp_wide(RP_MAX_CLOSING));
    return (RpWideVec){rp_wide_clamp(gap.x * j->soft.rate, -most, most),
                       rp_wide_clamp(gap.y * j->soft.rate, -most, most)};
}

/* An anchor goes round in a circle while the drift is straight. Allowing for that keeps a pendulum's energy. */
RP_INLINE void set_bias(RpHingeBundle *j, RpWideVec pull, const Motions *velocities, float h) {
    RpWide most = rp_wide(0.125f / h);
    RpWide a = rp_wide_min(velocities->a.z * velocities->a.z * (h / 2), most),
           b = rp_wide_min(velocities->b.z * velocities->b.z * (h / 2), most);
    j->bias = (RpWideVec){pull.x - a * j->arm_a.x + b * j->arm_b.x, pull.y - a * j->arm_a.y + b * j->arm_b.y};
}

RP_INLINE void load_hinge(const RpBatch *batch, RpHingeBundle *j, int lane) {
    const RpJoint *joint = &batch->physics->joints.items[j->joint[lane]];
    const RpJointDef *def = &joint->def;
    RpJointFrame frame = rp_joint_start(batch->physics, def).frame;
    bool weld = !rp_joint_kind(def->type)->is_axle;
    float h = batch->h, spring = weld ? 0 : def->stiffness;
    j->arm_a.x[lane] = frame.arm_a.x, j->arm_a.y[lane] = frame.arm_a.y;
    j->arm_b.x[lane] = frame.arm_b.x, j->arm_b.y[lane] = frame.arm_b.y;
    j->apart.x[lane] = frame.apart.x, j->apart.y[lane] = frame.apart.y;
    j->impulse.x[lane] = joint->rows[0] * h, j->impulse.y[lane] = joint->rows[1] * h;
    j->compliance[lane] = spring > 0 ? 1 / (h * (def->damping + h * spring)) : 0;
    j->bias.x[lane] = spring;
    j->first_angle[lane] = frame.angle;
    j->low[lane] = weld ? 0 : def->limited ? def->low : -NO_LIMIT;
    j->high[lane] = weld ? 0 : def->limited ? def->high : NO_LIMIT;
    j->limit[lane] = weld || def->limited ? joint->rows[2] * h : 0;
    j->limited |= weld || def->limited;
    j->driven |= def->motorised || def->muscle_stiffness > 0 || def->muscle_damping > 0;
}

RP_INLINE void load_drive(const RpBatch *batch, RpHingeBundle *j, int lane) {
    const RpJoint *joint = &batch->physics->joints.items[j->joint[lane]];
    const RpJointDef *def = &joint->def;
    float h = batch->h;
    j->motor_speed[lane] = def->motor_speed;
    j->most_motor[lane] = def->motorised ? def->motor_force * h : 0;
    j->motor[lane] = def->motorised ? joint->rows[3] * h : 0;
    j->muscle_angle[lane] = def->muscle_angle;
    j->tone_spring[lane] = def->muscle_stiffness * h;
    j->muscle_damping[lane] = (def->muscle_damping + def->muscle_stiffness * h) * h;
    j->tone[lane] = j->muscle_damping[lane] > 0 ? joint->rows[4] * h : 0;
}

RP_INLINE void prepare_hinges(const RpBatch *batch, RpHingeBundle *j) {
    j->limited = j->driven = false;
    for (int lane = 0; lane < RP_LANES; lane++) load_hinge(batch, j, lane);
    j->motor = j->tone = rp_wide(0);
    for (int lane = 0; j->driven && lane < RP_LANES; lane++) load_drive(batch, j, lane);
    Motions inverses = gather_masses(batch, &j->ends), velocities = gather_bodies(&batch->bodies->velocity, &j->ends);
    RpWide stiffness = rp_wide_max(inverses.a.z, inverses.b.z), spring = j->bias.x;
    j->limit_soft = softness_of(batch, stiffness, RP_JOINT_STIFFNESS, RP_JOINT_DAMPING);
    /* Anchors stiffer than the solver's own are as good as rigid. */
    RpWide ringing = stiffness * (RP_JOINT_STIFFNESS * RP_STEPS_PER_SECOND);
    RpMask springy = rp_positive(spring) & rp_less(spring * (inverses.a.x + inverses.b.x), ringing * ringing);
    j->compliance = rp_where(springy, j->compliance);
    j->soft = (RpSoftness){rp_select(springy, spring * j->compliance * batch->h, j->limit_soft.rate),
                           rp_select(springy, rp_wide(1), j->limit_soft.keep)};
    RpWideVec gap = j->apart;
    j->apart = (RpWideVec){gap.x - (j->arm_a.x - j->arm_b.x), gap.y - (j->arm_a.y - j->arm_b.y)};
    j->anchor_b = j->arm_b;
    reach_across(j, gap);
    j->turn_a = j->turn_b = j->total.x = j->total.y = rp_wide(0);
    j->angle = j->first_angle;
    find_masses(j);
    set_bias(j, pull_of(j, gap), &velocities, batch->h);
}

RP_INLINE void estimate_hinges(const RpBatch *batch, RpHingeBundle *j) {
    RpWide stiffness = stiffness_of(batch, &j->ends, RP_JOINT_STIFFNESS);
    RpWideVec gap = gap_of(j, &(Motions){0}), rigid = times_mass(j, gap);
    RpMask springy = rp_positive(j->compliance);
    RpWide spring = j->soft.rate * rp_wide_inverse(j->compliance);
    j->impulse = (RpWideVec){-rp_select(springy, spring * gap.x, stiffness * rigid.x),
                             -rp_select(springy, spring * gap.y, stiffness * rigid.y)};
    if (j->limited) j->limit = (rp_wide_clamp(j->angle, j->low, j->high) - j->angle) * j->angle_mass * stiffness;
    if (j->driven) j->tone = (j->muscle_angle - j->angle) * j->tone_spring;
}

RP_INLINE void push_ends(const RpLaneBodies *ends, Motions *m, RpWideVec impulse, RpWide turn_a, RpWide turn_b) {
    m->a.x += ends->inv_mass_a * impulse.x, m->a.y += ends->inv_mass_a * impulse.y,
        m->a.z += ends->inv_inertia_a * turn_a;
    m->b.x -= ends->inv_mass_b * impulse.x, m->b.y -= ends->inv_mass_b * impulse.y,
        m->b.z -= ends->inv_inertia_b * turn_b;
}

RP_INLINE RpWide torque_of(const RpHingeBundle *j) { return j->limit + j->motor + j->tone; }

RP_INLINE void warm_hinges(const RpBatch *batch, RpHingeBundle *j) {
    Motions kicks = gather_bodies(&batch->masses->kick, &j->ends);
    j->repeat_a = cross(j->arm_a, j->impulse), j->repeat_b = cross(j->arm_b, j->impulse);
    push_ends(&j->ends, &kicks, j->impulse, j->repeat_a + torque_of(j), j->repeat_b + torque_of(j));
    scatter_bodies(&batch->masses->kick, &j->ends, kicks);
}

/* These three return the change in their impulse, given the spin between the bodies. */
RP_INLINE RpWide solve_limit(RpHingeBundle *j, RpWide spin, bool push, float inv_h) {
    RpWide under = j->low - j->angle, over = j->angle - j->high, acting = push ? j->limit * 0.5f : j->limit;
    RpMask locked = ~rp_less(j->low, j->high), below = ~rp_less(under, rp_wide(0)) | locked,
           above = ~rp_less(over, rp_wide(0)) | locked;
    RpWide rate = push ? j->limit_soft.rate : rp_wide(0), fastest = rp_wide(RP_MAX_CLOSING);
    RpWide least = rp_select(below, rp_wide_clamp(under * rate, -fastest, fastest), under * inv_h);
    RpWide most = rp_select(above, rp_wide_clamp(-over * rate, -fastest, fastest), -over * inv_h);
    RpWide rising = acting + j->angle_mass * (least - spin), falling = acting + j->angle_mass * (most - spin);
    if (push) {
        rising = rp_select(below, rising * j->limit_soft.keep, rising);
        falling = rp_select(above, falling * j->limit_soft.keep, falling);
    }
    RpWide change = rp_wide_max(rising, rp_wide(0)) + rp_wide_min(falling, rp_wide(0)) - acting;
    j->limit += change;
    return change;
}

RP_INLINE RpWide solve_tone(RpHingeBundle *j, RpWide spin) {
    RpWide excess = j->tone + j->tone_spring * (j->angle - j->muscle_angle) + j->muscle_damping * spin;
    RpWide change = -excess * j->angle_mass * rp_wide_inverse(j->angle_mass + j->muscle_damping);
    j->tone += change;
    return change;
}

RP_INLINE RpWide solve_motor(RpHingeBundle *j, RpWide spin) {
    RpWide old = j->motor;
    j->motor = rp_wide_clamp(old + j->angle_mass * (j->motor_speed - spin), -j->most_motor, j->most_motor);
    return j->motor - old;
}

RP_INLINE RpWide solve_angle(RpHingeBundle *j, RpWide spin, bool push, float inv_h) {
    RpWide torque = rp_wide(0);
    if (j->driven && !push) {
        RpWide inv_mass = rp_wide_inverse(j->angle_mass);
        torque = solve_tone(j, spin);
        torque += solve_motor(j, spin + torque * inv_mass);
        spin += torque * inv_mass;
    }
    return j->limited ? torque + solve_limit(j, spin, push, inv_h) : torque;
}

RP_INLINE void solve_half(RpHingeBundle *j, Motions *v, RpWideVec bias, bool push, float inv_h) {
    RpWide half_a = cross(j->arm_a, j->half), half_b = cross(j->arm_b, j->half);
    v->a.z += j->ends.inv_inertia_a * (half_a - 0.5f * j->repeat_a);
    v->b.z -= j->ends.inv_inertia_b * (half_b - 0.5f * j->repeat_b);
    RpWideVec speed = {
        (v->a.x - v->b.x) + (bias.x + j->compliance * j->impulse.x) + (v->b.z * j->arm_b.y - v->a.z * j->arm_a.y),
        (v->a.y - v->b.y) + (bias.y + j->compliance * j->impulse.y) + (v->a.z * j->arm_a.x - v->b.z * j->arm_b.x)};
    RpWideVec stop = times_mass(j, speed), change = {-stop.x, -stop.y};
    if (push)
        change = (RpWideVec){j->soft.keep * (j->half.x - stop.x) - j->half.x,
                             j->soft.keep * (j->half.y - stop.y) - j->half.y};
    RpWide torque = rp_wide(0);
    if (j->limited || j->driven) {
        if (push) {
            /* The part of the anchors' impulse that only balances the torque must not yield: on a long arm, that would
             * leave a small body spinning. */
            RpWide yielded = (1.0f - j->soft.keep) * 0.5f * torque_of(j);
            change = (RpWideVec){change.x - j->coupling.x * yielded, change.y - j->coupling.y * yielded};
        }
        torque = solve_angle(j, v->a.z - v->b.z + dot(lever_of(j), change), push, inv_h);
        change = (RpWideVec){change.x - j->coupling.x * torque, change.y - j->coupling.y * torque};
    }
    RpWide turn_a = cross(j->arm_a, change), turn_b = cross(j->arm_b, change);
    push_ends(&j->ends, v, change, turn_a + torque, turn_b + torque);
    j->impulse = (RpWideVec){j->impulse.x + change.x, j->impulse.y + change.y};
    if (push)
        j->sum_a = half_a + turn_a, j->sum_b = half_b + turn_b;
    else
        j->repeat_a = j->sum_a + (half_a + turn_a), j->repeat_b = j->sum_b + (half_b + turn_b);
}

RP_INLINE void push_hinges(const RpBatch *batch, RpHingeBundle *j) {
    Motions velocities = gather_bodies(&batch->bodies->velocity, &j->ends);
    j->half = (RpWideVec){j->impulse.x * 0.5f, j->impulse.y * 0.5f};
    solve_half(j, &velocities, j->bias, true, 1 / batch->h);
    scatter_bodies(&batch->bodies->velocity, &j->ends, velocities);
}

RP_INLINE void relax_hinges(const RpBatch *batch, RpHingeBundle *j) {
    Motions offsets = gather_bodies(&batch->bodies->offset, &j->ends);
    j->arm_a = turn_arm(j->arm_a, offsets.a.z - j->turn_a), j->turn_a = offsets.a.z;
    j->anchor_b = turn_arm(j->anchor_b, offsets.b.z - j->turn_b), j->turn_b = offsets.b.z;
    RpWideVec gap = gap_of(j, &offsets);
    reach_across(j, gap);
    if (j->limited || j->driven) j->angle = j->first_angle + (offsets.a.z - offsets.b.z);
    find_masses(j);
    RpWideVec pull = pull_of(j, gap);
    RpMask springy = rp_positive(j->compliance);
    Motions velocities = gather_bodies(&batch->bodies->velocity, &j->ends);
    solve_half(j, &velocities, (RpWideVec){rp_where(springy, pull.x), rp_where(springy, pull.y)}, false, 1 / batch->h);
    scatter_bodies(&batch->bodies->velocity, &j->ends, velocities);
    set_bias(j, pull, &velocities, batch->h);
    j->total = (RpWideVec){j->total.x + j->impulse.x, j->total.y + j->impulse.y};
}

RP_INLINE void store_hinges(const RpBatch *batch, const RpHingeBundle *j) {
    float inv_h = 1 / batch->h;
    RpWide x = sane(j->impulse.x * inv_h), y = sane(j->impulse.y * inv_h), limit = sane(j->limit * inv_h);
    RpWide motor = sane(j->motor * inv_h), tone = sane(j->tone * inv_h),
           mean = sane(rp_wide_sqrt(dot(j->total, j->total)) / RP_STEP);
    for (int lane = 0; lane < j->count; lane++) {
        RpJoint *joint = &batch->physics->joints.items[j->joint[lane]];
        joint->force = (RpVec){joint->rows[0] = x[lane], joint->rows[1] = y[lane]};
        joint->rows[2] = limit[lane], joint->rows[3] = motor[lane], joint->rows[4] = tone[lane];
        joint->torque = limit[lane] + motor[lane] + tone[lane];
        joint->mean_force = mean[lane];
    }
}

static inline void solve_hinges(const RpBatch *batch, RpPass pass, int first, int end) {
    for (RpHingeBundle *j = batch->hinges + first; j < batch->hinges + end; j++) {
        switch (pass) {
        case RP_PASS_PREPARE: prepare_hinges(batch, j); break;
        case RP_PASS_ESTIMATE: estimate_hinges(batch, j); break;
        case RP_PASS_WARM: warm_hinges(batch, j); break;
        case RP_PASS_PUSH: push_hinges(batch, j); break;
        case RP_PASS_RELAX: relax_hinges(batch, j); break;
        case RP_PASS_STORE: store_hinges(batch, j); break;
        case RP_PASS_SCAN: break;
        }
    }
}
