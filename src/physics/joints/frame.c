#include "physics/joints/frame.h"

#include "base/trig.h"

static RpVec arm_of(const RpBody *body, RpPoint anchor) {
    return body ? rp_rotate(body->rot, rp_sub(rp_as_vec(anchor), body->local_center)) : (RpVec){0, 0};
}

RpJointStart rp_joint_start(const RpPhysics *physics, const RpJointDef *def) {
    const RpBody *a = &physics->bodies.items[def->a.index];
    const RpBody *b = def->b.serial ? &physics->bodies.items[def->b.index] : NULL;
    const RpMassData *masses = physics->masses.items;
    RpVec arm_a = arm_of(a, def->anchor_a), arm_b = arm_of(b, def->anchor_b);
    RpPoint anchor_a = rp_moved(rp_body_center(a), arm_a);
    RpVec apart = rp_between(b ? rp_moved(rp_body_center(b), arm_b) : def->anchor_b, anchor_a);
    RpJointStart start = {
        def,
        {arm_a, arm_b, apart, (float)(rp_joint_angle(def, a, b) - def->reference_angle), .turn_b = {1, 0}},
        anchor_a,
        b ? b->rot : (RpRot){1, 0},
        masses[def->a.index].inv_mass,
        masses[def->a.index].inv_inertia,
        b ? masses[def->b.index].inv_inertia : 0};
    const RpJointKind *kind = rp_joint_kind(def->type);
    if (kind->prepare) kind->prepare(physics, &start);
    return start;
}

static RpRot turn_of(RpQuad offset) { return rp_rot(rp_clamp(offset[2], -RP_MAX_SPIN, RP_MAX_SPIN)); }

int rp_joint_rows_at(const RpJointStart *start, RpQuad offset_a, RpQuad offset_b, RpJointRow *rows) {
    RpJointFrame frame = rp_move_frame(&start->frame, offset_a, turn_of(offset_a), offset_b, turn_of(offset_b));
    return rp_joint_kind(start->def->type)->make_rows(start, &frame, rows);
}

void rp_note_pin(RpPhysics *physics, int joint) {
    const RpJointDef *def = &physics->joints.items[joint].def;
    const RpJointKind *kind = rp_joint_kind(def->type);
    RpPin *pin = &physics->pins.items[joint];
    *pin = (RpPin){.a = def->a.index,
                   .b = rp_joint_b(&physics->joints.items[joint]),
                   .split_b = 1,
                   .break_force = def->break_force,
                   .reference_angle = def->reference_angle};
    pin->split_a = physics->mechanisms.items[pin->a].split;
    pin->arm_a = rp_sub(rp_as_vec(def->anchor_a), physics->bodies.items[pin->a].local_center);
    if (pin->b != RP_NONE) {
        pin->split_b = physics->mechanisms.items[pin->b].split;
        pin->arm_b = rp_sub(rp_as_vec(def->anchor_b), physics->bodies.items[pin->b].local_center);
    }
    if (!kind->is_axle || kind->prepare) return;
    RpJointStart start = {def, {.turn_b = {1, 0}}, .rot_b = {1, 0}};
    RpJointRow rows[RP_MAX_JOINT_ROWS];
    int count = kind->make_rows(&start, &start.frame, rows);
    for (int i = 0; i < count; i++) {
        if (!rp_is_pin_row(&rows[i], i)) return;
        if (i >= 2) pin->laws[i - 2] = (struct RpPinLaw){rows[i].value, rows[i].low, rows[i].high, rows[i].law};
    }
    pin->row_count = count;
}
