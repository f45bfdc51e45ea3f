/* A joint's geometry: as the step finds it, and as its bodies move within the step. */
#pragma once

#include "physics/engine.h"

RpJointStart rp_joint_start(const RpPhysics *physics, const RpJointDef *def);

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
