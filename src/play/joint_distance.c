#include "play/joint_distance.h"

static float distance_to_line(RpPoint point, RpPoint from, RpPoint to) {
    RpVec line = rp_between(from, to), offset = rp_between(from, point);
    float along = rp_clamp(rp_dot(offset, line) / rp_max(rp_dot(line, line), 1e-12f), 0, 1);
    return rp_length(rp_add_scaled(offset, line, -along));
}

float rp_distance_to_pins(const RpPhysics *physics, RpJointId id, RpPoint point) {
    RpJointReading ends = rp_joint_read(physics, id);
    return rp_min(rp_distance(ends.anchor_a, point), rp_distance(ends.anchor_b, point));
}

float rp_distance_to_span(const RpPhysics *physics, RpJointId id, RpPoint point) {
    const RpJointDef *joint = rp_joint(physics, id);
    RpJointReading ends = rp_joint_read(physics, id);
    bool hangs = rp_joint_kind(joint->type)->has_pulleys;
    return rp_min(distance_to_line(point, ends.anchor_a, hangs ? joint->pulley_a : ends.anchor_b),
                  distance_to_line(point, ends.anchor_b, hangs ? joint->pulley_b : ends.anchor_a));
}
