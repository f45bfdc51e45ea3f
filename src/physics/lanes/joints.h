/* Joints in the lanes, from their rows. A joint's locked rows are solved together and exactly, by elimination, and its
 * others one by one on what that leaves free. The rows turn as the bodies move, while the kick repeats last substep's
 * impulses as they were, so each half begins by making up the difference. */
#pragma once

#include "physics/joints/frame.h"
#include "physics/lanes/bodies.h"
#include "physics/solve/rejoin.h"

#include <stddef.h>

#define REGULARISER 1e-6f   /* keeps rounding from making a pivot 0 */
#define MOST_EXPLICIT 0.25f /* a spring's stiffness * h^2 / mass, above which it is taken implicitly */
#define STRAIN_SHARE 0.1f   /* a joint may stretch by more than a contact may sink, and counts once for each body */

#define EACH_ROW(i) EACH_ROW_AFTER(i, -1)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): j is a name */
#define EACH_ROW_AFTER(j, i) _Pragma("GCC unroll 5") for (int j = (i) + 1; j < RP_MAX_JOINT_ROWS; j++) if (j < rows)

enum {
    ROW_FLOATS = sizeof(RpJointRow) / sizeof(float),
    FRAME_FLOATS = sizeof(RpJointFrame) / sizeof(float),
    PIN_FLOATS = sizeof(RpPin) / sizeof(float),
    JOINT_FLOATS = sizeof(RpJoint) / sizeof(float),
    BODY_FLOATS = sizeof(RpBody) / sizeof(float),
};

RP_INLINE RpWideVec rotated(RpWideVec turn, RpWideVec v) {
    return (RpWideVec){turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y};
}

/* In a bundle of `pins`, most of each Jacobian is known to be 0 or 1. */
RP_INLINE RpWide speed_along(const RpRowLanes *row, int i, const Motions *v, bool pins) {
    RpWide turning = row->a[2] * v->a.z + row->b[2] * v->b.z;
    if (pins) return i == 0 ? turning + (v->a.x - v->b.x) : i == 1 ? turning + (v->a.y - v->b.y) : turning;
    return turning + ((row->a[0] * v->a.x + row->a[1] * v->a.y) + (row->b[0] * v->b.x + row->b[1] * v->b.y));
}

/* What one row's impulse does to another's speed, if each body had only its share of its mass. */
RP_INLINE RpWide coupling_of(const RpJointBundle *j, int i, int k, bool pins) {
    const RpRowLanes *one = &j->rows[i], *other = &j->rows[k];
    RpWide a = j->ends.inv_inertia_a * one->a[2] * other->a[2], b = j->ends.inv_inertia_b * one->b[2] * other->b[2];
    if (!pins) {
        a += j->ends.inv_mass_a * (one->a[0] * other->a[0] + one->a[1] * other->a[1]);
        b += j->ends.inv_mass_b * (one->b[0] * other->b[0] + one->b[1] * other->b[1]);
    } else if (i == k && i < 2) {
        a += j->ends.inv_mass_a, b += j->ends.inv_mass_b;
    }
    return j->split_a * a + j->split_b * b;
}

RP_INLINE void eliminate(RpJointBundle *j, int rows, bool pins) {
    RpWide matrix[RP_MAX_JOINT_ROWS][RP_MAX_JOINT_ROWS] = {0};
    EACH_ROW(i) {
        matrix[i][i] = coupling_of(j, i, i, pins) * (1 + REGULARISER);
        EACH_ROW_AFTER(k, i) matrix[i][k] = coupling_of(j, i, k, pins);
    }
    EACH_ROW(i) {
        RpRowLanes *row = &j->rows[i];
        row->mass = rp_wide_inverse(matrix[i][i]);
        EACH_ROW_AFTER(k, i) {
            row->couplings[k - i - 1] = matrix[i][k];
            RpWide share = rp_where(row->locked, matrix[i][k] * row->mass);
            EACH_ROW_AFTER(l, k - 1) matrix[k][l] -= share * matrix[i][l];
        }
    }
}

typedef struct Frames {
    RpWideVec arm_a, arm_b, apart, moved_a;
} Frames;

/* rp_move_frame, in lanes. */
RP_INLINE Frames move_frames(RpJointBundle *j, const Motions *offsets) {
    j->turn_a = turned(j->turn_a, offsets->a.z - j->turned_a), j->turned_a = offsets->a.z;
    j->turn_b = turned(j->turn_b, offsets->b.z - j->turned_b), j->turned_b = offsets->b.z;
    RpWideVec arm_a = rotated(j->turn_a, j->arm_a), arm_b = rotated(j->turn_b, j->arm_b);
    RpWideVec swept = {arm_a.x - j->arm_a.x, arm_a.y - j->arm_a.y};
    RpWideVec apart = {j->apart.x + ((offsets->a.x - offsets->b.x) + (swept.x - (arm_b.x - j->arm_b.x))),
                       j->apart.y + ((offsets->a.y - offsets->b.y) + (swept.y - (arm_b.y - j->arm_b.y)))};
    return (Frames){arm_a, arm_b, apart, {offsets->a.x + swept.x, offsets->a.y + swept.y}};
}

RP_INLINE void set_pins(RpJointBundle *j, const Frames *at) {
    RpRowLanes *x = &j->rows[0], *y = &j->rows[1];
    x->a[2] = y->a[3] = -at->arm_a.y, x->a[3] = -at->arm_a.x, y->a[2] = at->arm_a.x;
    x->b[2] = y->b[3] = at->arm_b.y, x->b[3] = at->arm_b.x, y->b[2] = -at->arm_b.x;
    x->value = at->apart.x, y->value = at->apart.y;
}

RP_INLINE void follow_pins(RpJointBundle *j, const Motions *offsets, int rows) {
    RpWide turn = (offsets->a.z - j->turned_a) - (offsets->b.z - j->turned_b);
    Frames at = move_frames(j, offsets);
    set_pins(j, &at);
    EACH_ROW_AFTER(i, 1) j->rows[i].value += j->rows[i].a[2] * turn;
    eliminate(j, rows, true);
}

RP_INLINE void make_frames(RpJointBundle *j, const Motions *offsets, RpJointFrame frames[RP_LANES]) {
    static const int32_t at[RP_LANES] = {0,
                                         FRAME_FLOATS,
                                         2 * FRAME_FLOATS,
                                         3 * FRAME_FLOATS,
                                         4 * FRAME_FLOATS,
                                         5 * FRAME_FLOATS,
                                         6 * FRAME_FLOATS,
                                         7 * FRAME_FLOATS};
    Frames to = move_frames(j, offsets);
    rp_scatter(&frames->arm_a, at, (RpWideQuad){to.arm_a.x, to.arm_a.y, to.arm_b.x, to.arm_b.y});
    rp_scatter(&frames->apart, at,
               (RpWideQuad){to.apart.x, to.apart.y, j->angle + (offsets->a.z - offsets->b.z), offsets->b.z});
    rp_scatter(&frames->moved_a, at, (RpWideQuad){to.moved_a.x, to.moved_a.y, j->turn_b.x, j->turn_b.y});
}

typedef struct MadeRows {
    RpJointRow of[RP_LANES][RP_MAX_JOINT_ROWS];
} MadeRows;

RP_INLINE RpWideQuad gather_rows(const MadeRows *made, int row, size_t field) {
    enum { STRIDE = RP_MAX_JOINT_ROWS * ROW_FLOATS };
    static const int32_t at[RP_LANES] = {0,          STRIDE,     2 * STRIDE, 3 * STRIDE,
                                         4 * STRIDE, 5 * STRIDE, 6 * STRIDE, 7 * STRIDE};
    return rp_gather((const char *)&made->of[0][row] + field, at);
}

/* A lane that has fewer rows than the bundle gets empty ones. */
RP_INLINE void make_lane_rows(const RpJointBundle *j, int lane, const RpJointFrame *frame, MadeRows *made, int rows) {
    int count = j->make_rows[lane](&j->starts[lane], frame, made->of[lane]);
    EACH_ROW(i) if (i >= count) made->of[lane][i] = (RpJointRow){0};
}

/* `bounds` are a row's value, low and high. */
RP_INLINE void set_bounds(RpRowLanes *row, RpWideQuad bounds) {
    row->value = row->all_locked ? bounds.x - bounds.y : bounds.x;
    if (!row->all_locked) row->low = bounds.y, row->high = bounds.z;
}

RP_INLINE void set_law(RpRowLanes *row, RpMask law, RpWideQuad bounds) {
    row->locked = is_equal(law, RP_ROW_HOLD) & rp_at_most(bounds.z, bounds.y);
    row->all_locked = rp_mask_bits(~row->locked) == 0;
    row->all_held = rp_mask_bits(~is_equal(law, RP_ROW_HOLD)) == 0;
    row->motor = is_equal(law, RP_ROW_MOTOR), row->spring = is_equal(law, RP_ROW_SPRING);
}

RP_INLINE void take_rows(RpJointBundle *j, const MadeRows *made, int rows) {
    EACH_ROW(i) {
        RpRowLanes *row = &j->rows[i];
        RpWideQuad a = gather_rows(made, i, offsetof(RpJointRow, a)), b = gather_rows(made, i, offsetof(RpJointRow, b));
        row->a[0] = a.x, row->a[1] = a.y, row->a[2] = a.z, row->a[3] = a.w;
        row->b[0] = b.x, row->b[1] = b.y, row->b[2] = b.z, row->b[3] = b.w;
        set_bounds(row, gather_rows(made, i, offsetof(RpJointRow, value)));
    }
    eliminate(j, rows, false);
}

/* Returns how many rows each lane has. */
static inline RpMask make_first_rows(const RpPhysics *physics, RpJointBundle *j) {
    const Indices at = {(RpMask){0, 1, 2, 3, 4, 5, 6, 7} * RP_START_FLOATS};
    MadeRows made;
    Indices counts;
    j->row_count = 0;
    for (int lane = 0; lane < RP_LANES; lane++) {
        const RpJointDef *def = &physics->joints.items[j->joint[lane]].def;
        j->starts[lane] = rp_joint_start(physics, def);
        j->make_rows[lane] = rp_joint_kind(def->type)->make_rows;
        counts.at[lane] = j->make_rows[lane](&j->starts[lane], &j->starts[lane].frame, made.of[lane]);
        j->row_count = rp_max_int(j->row_count, counts.at[lane]);
    }
    j->pins = j->row_count > 1;
    for (int i = 0; i < j->row_count; i++) {
        for (int lane = 0; lane < RP_LANES; lane++) {
            if (i >= counts.at[lane]) made.of[lane][i] = (RpJointRow){.form = RP_ROW_ANGLE};
            j->pins &= rp_is_pin_row(&made.of[lane][i], i);
        }
        set_law(&j->rows[i], (RpMask)gather_rows(&made, i, offsetof(RpJointRow, law)).x,
                gather_rows(&made, i, offsetof(RpJointRow, value)));
    }
    RpWideQuad arms = rp_gather(&j->starts->frame.arm_a, at.at), rest = rp_gather(&j->starts->frame.apart, at.at);
    j->arm_a = (RpWideVec){arms.x, arms.y}, j->arm_b = (RpWideVec){arms.z, arms.w};
    j->apart = (RpWideVec){rest.x, rest.y}, j->angle = rest.z;
    take_rows(j, &made, j->row_count);
    return counts.wide;
}

/* rp_joint_start, in lanes. */
RP_INLINE void start_pins(const RpPhysics *physics, RpJointBundle *j, const Indices *pins) {
    static const RpBody fixed = {.rot = {1, 0}};
    RpQuad rots[RP_LANES], offsets[RP_LANES];
    for (int lane = 0; lane < RP_LANES; lane++) {
        const RpPin *pin = &physics->pins.items[j->joint[lane]];
        const RpBody *a = &physics->bodies.items[pin->a],
                     *b = pin->b == RP_NONE ? &fixed : &physics->bodies.items[pin->b];
        RpVec apart = rp_between(b == &fixed ? physics->joints.items[j->joint[lane]].def.anchor_b : rp_body_center(b),
                                 rp_body_center(a));
        rots[lane] = (RpQuad){a->rot.c, a->rot.s, b->rot.c, b->rot.s};
        offsets[lane] = (RpQuad){apart.x, apart.y, (float)(a->angle - b->angle - pin->reference_angle), 0};
    }
    const Indices each = {(RpMask){0, 1, 2, 3, 4, 5, 6, 7} * 4};
    RpWideQuad arms = rp_gather(physics->pins.items, pins->at), rot = rp_gather(rots, each.at),
               offset = rp_gather(offsets, each.at);
    j->arm_a = rotated((RpWideVec){rot.x, rot.y}, (RpWideVec){arms.x, arms.y});
    j->arm_b = rotated((RpWideVec){rot.z, rot.w}, (RpWideVec){arms.z, arms.w});
    j->apart = (RpWideVec){offset.x + (j->arm_a.x - j->arm_b.x), offset.y + (j->arm_a.y - j->arm_b.y)};
    j->angle = offset.z;
}

RP_INLINE void take_pins(const RpPhysics *physics, RpJointBundle *j, const Indices *pins, RpMask counts) {
    const RpWide zero = {0}, one = rp_wide(1);
    start_pins(physics, j, pins);
    j->pins = true;
    set_pins(j, &(Frames){j->arm_a, j->arm_b, .apart = j->apart});
    for (int i = 0; i < 2; i++) {
        j->rows[i].a[i] = one, j->rows[i].a[1 - i] = zero;
        set_law(&j->rows[i], (RpMask){0} + RP_ROW_HOLD, (RpWideQuad){0});
    }
    for (j->row_count = 2; rp_mask_bits(j->row_count - counts); j->row_count++) {
        RpRowLanes *row = &j->rows[j->row_count];
        RpWideQuad law = rp_gather(&physics->pins.items->laws[j->row_count - 2], pins->at);
        row->a[0] = row->a[1] = row->a[3] = row->b[3] = zero;
        row->a[2] = rp_where((j->row_count - counts) >> 31, one), row->b[2] = -row->a[2];
        law.x += row->a[2] * j->angle;
        set_law(row, (RpMask)law.w, law);
        set_bounds(row, law);
    }
    eliminate(j, j->row_count, true);
}

static inline void prepare_joints(const RpBatch *batch, RpJointBundle *j) {
    const RpPhysics *physics = batch->physics;
    RpMask joints = (RpMask)rp_wide_load(j->joint);
    Indices pins = {joints * PIN_FLOATS}, records = {joints * JOINT_FLOATS};
    RpWideQuad shares = rp_gather(&physics->pins.items->split_a, pins.at);
    j->split_a = shares.x, j->split_b = shares.y, j->strength = shares.z * batch->h;
    j->breaks = rp_mask_bits(rp_positive(j->strength));
    Motions inverses = gather_masses(batch, &j->ends);
    j->soft = softness_of(batch, rp_wide_max(inverses.a.z, inverses.b.z), RP_JOINT_STIFFNESS, RP_JOINT_DAMPING);
    j->turn_a = j->turn_b = (RpWideVec){rp_wide(1), rp_wide(0)};
    j->turned_a = j->turned_b = j->total.x = j->total.y = rp_wide(0);
    RpMask counts = (RpMask)shares.w;
    if (rp_mask_bits(counts - 1))
        counts = make_first_rows(physics, j);
    else
        take_pins(physics, j, &pins, counts);
    RpWideQuad first = rp_gather(physics->joints.items->forces, records.at);
    RpWide forces[RP_MAX_JOINT_ROWS] = {first.x, first.y, first.z, first.w};
    if (j->row_count > 4) forces[4] = rp_gather(physics->joints.items->forces + 1, records.at).w;
    for (int i = 0; i < j->row_count; i++) j->rows[i].impulse = rp_where((i - counts) >> 31, forces[i] * batch->h);
}

/* How far a held value is from its limits. */
RP_INLINE RpWide error_of(const RpRowLanes *row) {
    if (row->all_locked) return row->value;
    return rp_where(~(row->motor | row->spring), row->value - rp_wide_clamp(row->value, row->low, row->high));
}

/* From impulses along what each row leaves free, to impulses along the rows themselves. */
RP_INLINE void substitute_back(const RpJointBundle *j, RpWide *impulses, int rows) {
    _Pragma("GCC unroll 5") for (int i = RP_MAX_JOINT_ROWS - 2; i >= 0; i--) {
        if (i + 1 >= rows) continue;
        RpWide later = rp_wide(0);
        EACH_ROW_AFTER(k, i) later += j->rows[i].couplings[k - i - 1] * impulses[k];
        impulses[i] -= rp_where(j->rows[i].locked, later * j->rows[i].mass);
    }
}

static inline void estimate_joints(const RpBatch *batch, RpJointBundle *j) {
    int rows = j->row_count;
    RpWide stiffness = stiffness_of(batch, &j->ends, RP_JOINT_STIFFNESS), errors[RP_MAX_JOINT_ROWS] = {0},
           impulses[RP_MAX_JOINT_ROWS] = {0};
    for (int i = 0; i < rows; i++) errors[i] = error_of(&j->rows[i]);
    for (int i = 0; i < rows; i++) {
        const RpRowLanes *row = &j->rows[i];
        impulses[i] = rp_where(row->locked | rp_positive(rp_wide_abs(error_of(row))), -errors[i] * row->mass);
        for (int k = i + 1; k < rows; k++) errors[k] += row->couplings[k - i - 1] * impulses[i];
        impulses[i] *= stiffness;
        if (!row->all_held) impulses[i] -= rp_where(row->spring, row->low * row->value * batch->h);
    }
    substitute_back(j, impulses, rows);
    for (int i = 0; i < rows; i++) j->rows[i].impulse = impulses[i];
}

/* The impulses on the two bodies that some along the rows come to. */
RP_INLINE RpBodyImpulses impulses_of(const RpJointBundle *j, const RpWide *impulses, int rows, bool pins) {
    RpBodyImpulses sum = {0};
    if (pins) {
        sum = (RpBodyImpulses){{impulses[0], impulses[1], j->rows[0].a[2] * impulses[0]},
                               {-impulses[0], -impulses[1], j->rows[0].b[2] * impulses[0]}};
        EACH_ROW_AFTER(i, 0) sum.a[2] += j->rows[i].a[2] * impulses[i], sum.b[2] += j->rows[i].b[2] * impulses[i];
        return sum;
    }
    EACH_ROW(i) {
        _Pragma("GCC unroll 3") for (int k = 0; k < 3; k++) sum.a[k] += j->rows[i].a[k] * impulses[i],
            sum.b[k] += j->rows[i].b[k] * impulses[i];
    }
    return sum;
}

RP_INLINE RpBodyImpulses added(RpBodyImpulses sum, const RpBodyImpulses *more, float times) {
    _Pragma("GCC unroll 3") for (int k = 0; k < 3; k++) sum.a[k] += more->a[k] * times, sum.b[k] += more->b[k] * times;
    return sum;
}

RP_INLINE void push_bodies(const RpLaneBodies *ends, Motions *m, RpBodyImpulses by) {
    m->a.x += ends->inv_mass_a * by.a[0], m->a.y += ends->inv_mass_a * by.a[1], m->a.z += ends->inv_inertia_a * by.a[2];
    m->b.x += ends->inv_mass_b * by.b[0], m->b.y += ends->inv_mass_b * by.b[1], m->b.z += ends->inv_inertia_b * by.b[2];
}

RP_INLINE void warm_joints(const RpBatch *batch, RpJointBundle *j, int rows, bool pins) {
    RpWide impulses[RP_MAX_JOINT_ROWS] = {0};
    EACH_ROW(i) impulses[i] = j->rows[i].impulse;
    j->repeat = impulses_of(j, impulses, rows, pins);
    Motions kicks = gather_bodies(&batch->masses->kick, &j->ends);
    push_bodies(&j->ends, &kicks, j->repeat);
    scatter_bodies(&batch->masses->kick, &j->ends, kicks);
}

/* These return a row's change of impulse, given the impulse that has acted so far. */
RP_INLINE RpWide solve_locked(const RpJointBundle *j, const RpRowLanes *row, RpWide speed, RpWide acting, bool push) {
    if (!push) return -row->mass * speed;
    RpWide closing = rp_wide_clamp(error_of(row) * j->soft.rate, rp_wide(-RP_MAX_CLOSING), rp_wide(RP_MAX_CLOSING));
    return j->soft.keep * (acting - row->mass * (speed + closing)) - acting;
}

RP_INLINE RpWide solve_limits(const RpJointBundle *j, const RpRowLanes *row, RpWide speed, RpWide acting, bool push,
                              float h) {
    RpWide under = rp_wide_max(row->low - row->value, rp_wide(-1e9f)),
           over = rp_wide_max(row->value - row->high, rp_wide(-1e9f));
    RpMask inside_low = rp_less(under, rp_wide(0)), inside_high = rp_less(over, rp_wide(0));
    RpWide rate = push ? j->soft.rate : rp_wide(0), fastest = rp_wide(RP_MAX_CLOSING);
    RpWide rising =
        acting + row->mass * (rp_select(inside_low, under * (1 / h), rp_wide_min(under * rate, fastest)) - speed);
    RpWide falling =
        acting - row->mass * (rp_select(inside_high, over * (1 / h), rp_wide_min(over * rate, fastest)) + speed);
    if (push) {
        rising = rp_select(inside_low, rising, rising * j->soft.keep);
        falling = rp_select(inside_high, falling, falling * j->soft.keep);
    }
    return rp_wide_max(rising, rp_wide(0)) + rp_wide_min(falling, rp_wide(0)) - acting;
}

RP_INLINE RpWide solve_motor(const RpRowLanes *row, RpWide speed, RpWide acting, float time) {
    return rp_wide_clamp(acting + row->mass * (row->low - speed), -row->high * time, row->high * time) - acting;
}

RP_INLINE RpWide solve_spring(const RpRowLanes *row, RpWide speed, float h) {
    RpWide damping = row->high + rp_wide_max(row->low * h - row->mass * (MOST_EXPLICIT / h), rp_wide(0));
    RpWide excess = row->half + (row->low * row->value + damping * speed) * (h / 2);
    return -excess * row->mass * rp_wide_inverse(row->mass + damping * (h / 2));
}

RP_INLINE RpWide solve_row(const RpJointBundle *j, const RpRowLanes *row, RpWide speed, RpWide yielding, bool push,
                           float h) {
    if (row->all_locked) return solve_locked(j, row, speed, yielding, push);
    RpWide acting = push ? row->half : row->impulse;
    RpWide change = rp_select(row->locked, solve_locked(j, row, speed, yielding, push),
                              solve_limits(j, row, speed, acting, push, h));
    if (row->all_held) return change;
    change = rp_select(row->motor, solve_motor(row, speed, acting, push ? h / 2 : h), change);
    return rp_select(row->spring, solve_spring(row, speed, h), change);
}

/* A joint that can break gives no more than its strength, and a trace more to show that it has reached that. */
RP_INLINE void limit_to_strength(const RpJointBundle *j, RpWide *changes, bool push, int rows, bool pins) {
    RpWide acting[RP_MAX_JOINT_ROWS] = {0};
    EACH_ROW(i) acting[i] = (push ? j->rows[i].half : j->rows[i].impulse) + changes[i];
    RpBodyImpulses sum = impulses_of(j, acting, rows, pins);
    RpWide most = j->strength * (push ? 0.51f : 1.02f), size = rp_wide_sqrt(sum.a[0] * sum.a[0] + sum.a[1] * sum.a[1]);
    RpWide excess = rp_where(rp_positive(most) & rp_less(most, size), 1.0f - most / size);
    EACH_ROW(i) changes[i] -= acting[i] * excess;
}

/* Returns the impulses that have acted in this half. */
RP_INLINE RpBodyImpulses solve_half(const RpBatch *batch, RpJointBundle *j, bool push, int rows, bool pins) {
    Motions v = gather_bodies(&batch->bodies->velocity, &j->ends);
    RpWide halves[RP_MAX_JOINT_ROWS] = {0}, speeds[RP_MAX_JOINT_ROWS] = {0}, changes[RP_MAX_JOINT_ROWS] = {0};
    EACH_ROW(i) halves[i] = j->rows[i].half;
    RpBodyImpulses half = impulses_of(j, halves, rows, pins);
    push_bodies(&j->ends, &v, added(half, &j->repeat, -0.5f));
    /* An anchor goes round in a circle while the drift is straight. Allowing for that keeps a pendulum's energy. */
    RpWide most = rp_wide(0.125f / batch->h), bend_a = rp_wide_min(v.a.z * v.a.z * (batch->h / 2), most),
           bend_b = rp_wide_min(v.b.z * v.b.z * (batch->h / 2), most);
    EACH_ROW(i) {
        speeds[i] = speed_along(&j->rows[i], i, &v, pins);
        if (push && (!pins || i < 2)) speeds[i] += j->rows[i].a[3] * bend_a + j->rows[i].b[3] * bend_b;
    }
    EACH_ROW(i) {
        const RpRowLanes *row = &j->rows[i];
        /* The part of a locked row's impulse that only balances a later row's must not yield. */
        RpWide yielding = halves[i];
        EACH_ROW_AFTER(k, i) if (push) yielding += row->couplings[k - i - 1] * row->mass * halves[k];
        changes[i] = pins && i < 2 ? solve_locked(j, row, speeds[i], yielding, push)
                                   : solve_row(j, row, speeds[i], yielding, push, batch->h);
        EACH_ROW_AFTER(k, i) speeds[k] += row->couplings[k - i - 1] * changes[i];
    }
    substitute_back(j, changes, rows);
    if (j->breaks) limit_to_strength(j, changes, push, rows, pins);
    EACH_ROW(i) j->rows[i].impulse += changes[i];
    RpBodyImpulses change = impulses_of(j, changes, rows, pins);
    push_bodies(&j->ends, &v, change);
    scatter_bodies(&batch->bodies->velocity, &j->ends, v);
    return added(half, &change, 1);
}

RP_INLINE void push_joints(const RpBatch *batch, RpJointBundle *j, int rows, bool pins) {
    EACH_ROW(i) j->rows[i].half = j->rows[i].impulse * 0.5f;
    j->first_half = solve_half(batch, j, true, rows, pins);
}

RP_INLINE void relax_joints(const RpBatch *batch, RpJointBundle *j, int rows, bool pins) {
    Motions offsets = gather_bodies(&batch->bodies->offset, &j->ends);
    if (pins) {
        follow_pins(j, &offsets, rows);
    } else {
        RpJointFrame frames[RP_LANES];
        MadeRows made;
        make_frames(j, &offsets, frames);
        for (int lane = 0; lane < RP_LANES; lane++) make_lane_rows(j, lane, &frames[lane], &made, rows);
        take_rows(j, &made, rows);
    }
    RpBodyImpulses second_half = solve_half(batch, j, false, rows, pins);
    j->repeat = added(second_half, &j->first_half, 1);
    if (j->breaks) j->total.x += j->repeat.a[0], j->total.y += j->repeat.a[1];
}

static inline void store_joints(const RpBatch *batch, const RpJointBundle *j) {
    RpWide forces[RP_MAX_JOINT_ROWS] = {0}, load = rp_wide(0), work = load, twist_a = load, twist_b = load;
    for (int i = 0; i < j->row_count; i++) {
        const RpRowLanes *row = &j->rows[i];
        forces[i] = sane(row->impulse * (1 / batch->h));
        twist_a -= forces[i] * row->a[3], twist_b -= forces[i] * row->b[3];
        RpWide force =
            rp_where(row->locked, rp_wide_abs(forces[i]) * (rp_wide_abs(row->a[0]) + rp_wide_abs(row->a[1])));
        load += force, work += force * rp_wide_abs(error_of(row)) * STRAIN_SHARE;
    }
    Motions strains = gather_bodies(&batch->masses->strain, &j->ends);
    strains.a.x += load, strains.a.y += work, strains.a.z += twist_a * j->ends.inv_inertia_a;
    strains.b.x += load, strains.b.y += work, strains.b.z += twist_b * j->ends.inv_inertia_b;
    scatter_bodies(&batch->masses->strain, &j->ends, strains);
    RpWide most = j->strength * (float)batch->substeps;
    unsigned broken = j->breaks ? rp_mask_bits(rp_positive(most) & rp_less(most * most, dot(j->total, j->total))) : 0;
    RpWideVec gap = {j->rows[0].value, j->row_count > 1 ? j->rows[1].value : rp_wide(0)};
    unsigned parted = rp_mask_bits(rp_less(rp_wide(RP_WIDEST_GAP * RP_WIDEST_GAP), dot(gap, gap)));
    for (int lane = 0; lane < j->count; lane++) {
        RpJoint *joint = &batch->physics->joints.items[j->joint[lane]];
        for (int i = 0; i < j->row_count; i++) joint->forces[i] = forces[i][lane] + 0.0f;
        joint->broken = broken >> lane & 1;
        if (parted >> lane & 1 && batch->physics->mechanisms.items[joint->def.a.index].is_small_tree)
            batch->physics->masses.items[joint->def.a.index].parted = true;
        if (!j->pins)
            rp_joint_carry_over(joint, &j->starts[lane], batch->bodies[j->ends.a[lane] / RP_SOLVER_BODY_FLOATS].offset,
                                batch->bodies[j->ends.b[lane] / RP_SOLVER_BODY_FLOATS].offset);
    }
}

RP_INLINE void pass_over_joints(const RpBatch *batch, unsigned passes, RpJointBundle *j, int rows, bool pins) {
    if (passes & RP_PASS_WARM) warm_joints(batch, j, rows, pins);
    if (passes & RP_PASS_PUSH) push_joints(batch, j, rows, pins);
    if (passes & RP_PASS_RELAX) relax_joints(batch, j, rows, pins);
}

/* A pin's record must have come before its bodies can be asked for. */
RP_INLINE void fetch_joints(const RpPhysics *physics, unsigned passes, const RpJointBundle *j) {
    for (int lane = 0; lane < RP_LANES; lane++) {
        __builtin_prefetch(physics->joints.items[j[2].joint[lane]].forces);
        if (!(passes & RP_PASS_PREPARE)) continue;
        const RpPin *later = &physics->pins.items[j[2].joint[lane]], *next = &physics->pins.items[j[1].joint[lane]];
        __builtin_prefetch(later), __builtin_prefetch(&later->laws[1]);
        __builtin_prefetch(&physics->bodies.items[next->a].angle);
        __builtin_prefetch(&physics->bodies.items[rp_max_int(next->b, 0)].angle);
    }
}

static inline void take_joints(const RpBatch *batch, int first, int end) {
    for (int i = first; i < end; i++) {
        RpJointBundle *j = &batch->joints[i];
        Lanes lanes = take_lanes(batch, rp_border(batch)->contacts.end + i, &j->ends);
        j->count = lanes.count;
        rp_wide_store(j->joint, (RpWide)lanes.indices);
    }
}

static inline void solve_joints(const RpBatch *batch, unsigned passes, int first, int end) {
    if (passes == RP_PASS_SCAN) return;
    if (passes & RP_PASS_PREPARE) take_joints(batch, first, end);
    for (RpJointBundle *j = batch->joints + first; j < batch->joints + end; j++) {
        if (j + 2 < batch->joints + end && passes & (RP_PASS_PREPARE | RP_PASS_STORE))
            fetch_joints(batch->physics, passes, j);
        if (passes & RP_PASS_PREPARE) prepare_joints(batch, j);
        if (passes & RP_PASS_ESTIMATE) estimate_joints(batch, j);
        if (j->pins && j->row_count == 2) /* the commonest are unrolled */
            pass_over_joints(batch, passes, j, 2, true);
        else if (j->pins && j->row_count == 3)
            pass_over_joints(batch, passes, j, 3, true);
        else
            pass_over_joints(batch, passes, j, j->row_count, j->pins);
        if (passes & RP_PASS_STORE) store_joints(batch, j);
    }
}
