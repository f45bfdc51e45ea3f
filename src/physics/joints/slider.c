/* The angle stays, and a's anchor stays on the line through b's. */
#include "physics/joints/rows.h"

/* With the angle locked, a row may be moved to where it turns neither body against the other. */
static RpJointRow without_turning(const RpJointStart *start, RpJointRow row, const RpJointRow *lock) {
    float sum = start->inv_inertia_a + start->inv_inertia_b;
    if (sum <= 0) return row;
    float share = (row.a[2] * start->inv_inertia_a - row.b[2] * start->inv_inertia_b) / sum;
    row.a -= lock->a * share;
    row.b -= lock->b * share;
    row.value -= lock->value * share;
    return row;
}

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    RpVec axis = rp_direction(rp_rotate(frame->turn_b, rp_rotate(start->rot_b, start->def->axis)), (RpVec){1, 0});
    /* The rail turns with b, so b is pushed where a's anchor is. */
    RpJointFrame on_rail = *frame;
    on_rail.arm_b = rp_add(frame->arm_b, frame->apart);
    rows[0] = rp_hold_row(rp_row_of_angle(frame), 0, 0);
    rows[1] = rp_hold_row(without_turning(start, rp_row_along(&on_rail, rp_left(axis)), rows), 0, 0);
    return rp_add_motor_and_limits(start->def, without_turning(start, rp_row_along(&on_rail, axis), rows), rows, 2);
}

const RpJointKind rp_slider_joint = {
    .label = "Slider",
    .help = "From a body, along the rail that it will run on",
    .keys = {"axis", "axis_b", "reference_angle", "limits", "motor", "force"},
    .placement = RP_ALONG_AXIS,
    .span = RP_SPAN_RAIL,
    .pin = RP_PIN_STUD,
    .make_rows = make_rows,
};
