/* The anchors stay together, or with a stiffness are drawn together by a spring. */
#include "physics/joints/rows.h"

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    const RpJointDef *def = start->def;
    const RpVec arm_a = frame->arm_a, arm_b = frame->arm_b;
    rows[0] = (RpJointRow){{1, 0, -arm_a.y, -arm_a.x}, {-1, 0, arm_b.y, arm_b.x}, .value = frame->apart.x};
    rows[1] = (RpJointRow){{0, 1, arm_a.x, -arm_a.y}, {0, -1, -arm_b.x, arm_b.y}, .value = frame->apart.y};
    for (int i = 0; i < 2 && def->stiffness > 0; i++) rows[i] = rp_spring_row(rows[i], def->stiffness, def->damping);
    int count = 2;
    if (def->muscle_stiffness > 0 || def->muscle_damping > 0) {
        rows[count] = rp_spring_row(rp_row_of_angle(frame), def->muscle_stiffness, def->muscle_damping);
        rows[count++].value -= def->muscle_angle;
    }
    return rp_add_motor_and_limits(def, rp_row_of_angle(frame), rows, count);
}

const RpJointKind rp_hinge_joint = {
    .label = "Hinge",
    .help = "Pin a body to what is behind it",
    .keys = {"reference_angle", "stiffness", "damping", "limits", "motor", "torque", "muscle"},
    .placement = RP_AT_POINT,
    .span = RP_SPAN_ARMS,
    .pin = RP_PIN_SCREW,
    .is_axle = true,
    .make_rows = make_rows,
};
