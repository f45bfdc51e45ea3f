/* A joint's geometry: as the step finds it, and as its bodies move within the step. */
#pragma once

#include "physics/engine.h"

RpJointStart rp_joint_start(const RpPhysics *physics, const RpJointDef *def);

/* Brings its item of `pins` up to date. Its bodies' mechanisms must be. */
void rp_note_pin(RpPhysics *physics, int joint);
/* Its rows when its bodies have moved so since the step's start. Returns how many. */
int rp_joint_rows_at(const RpJointStart *start, RpQuad offset_a, RpQuad offset_b, RpJointRow *rows);

/* A gear's reference angle holds for the line between its wheels as that lies, so it follows the line. Wheels
 * that could not be kept in step, as when loose ones fly through each other, have skipped teeth. */
static inline void rp_joint_carry_over(RpJoint *joint, const RpJointStart *start, RpQuad offset_a, RpQuad offset_b) {
    if (!rp_joint_kind(joint->def.type)->is_geared) return;
    RpJointRow rows[RP_MAX_JOINT_ROWS];
    rp_joint_rows_at(start, offset_a, offset_b, rows);
    float most = rp_max(fabsf(start->frame.angle), 0.02f);
    float sum = start->frame.angle + (offset_a - offset_b)[2] + (1 + joint->def.ratio) * offset_b[2];
    joint->def.reference_angle +=
        rp_sane(sum - rows[0].value) + rp_sane(rows[0].value - rp_clamp(rows[0].value, -most, most));
}

/* Each offset is a body's move since the step's start, and each turn is that offset's angle. */
RP_INLINE RpJointFrame rp_move_frame(const RpJointFrame *start, RpQuad offset_a, RpRot turn_a, RpQuad offset_b,
                                     RpRot turn_b) {
    RpVec arm_a = rp_rotate(turn_a, start->arm_a), arm_b = rp_rotate(turn_b, start->arm_b);
    RpVec swept_a = rp_sub(arm_a, start->arm_a), swept_b = rp_sub(arm_b, start->arm_b);
    RpQuad between = offset_a - offset_b;
    return (RpJointFrame){arm_a,
                          arm_b,
                          rp_add(start->apart, rp_add((RpVec){between[0], between[1]}, rp_sub(swept_a, swept_b))),
                          start->angle + between[2],
                          offset_b[2],
                          rp_add((RpVec){offset_a[0], offset_a[1]}, swept_a),
                          turn_b};
}

/* a's angle against b's, as the joint measures it, without its reference. */
static inline double rp_joint_angle(const RpJointDef *def, const RpBody *a, const RpBody *b) {
    return (a ? a->angle : 0) + (b ? b->angle : 0) * (rp_joint_kind(def->type)->is_geared ? def->ratio : -1);
}
