/* The anchors stay together, or with a stiffness are drawn together by a spring. */
#include "physics/joints/rows.h"

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    const RpJointDef *def = start->def;
    rp_make_pin_rows(frame, rows);
    for (int i = 0; i < 2 && def->stiffness > 0; i++) rows[i] = rp_spring_row(rows[i], def->stiffness, def->damping);
    int count = 2;
    if (def->muscle_stiffness > 0 || def->muscle_damping > 0) {
        rows[count] = rp_spring_row(rp_row_of_angle(frame), def->muscle_stiffness, def->muscle_damping);
        rows[count++].value -= def->muscle_angle;
    }
    return def->motorised || def->limited ? rp_add_motor_and_limits(def, rp_row_of_angle(frame), rows, count) : count;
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
