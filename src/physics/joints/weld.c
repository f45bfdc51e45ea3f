/* The anchors stay together, and the angle stays. */
#include "base/trig.h"
#include "physics/joints/rows.h"

static RpVec turned(RpVec v, float angle) { return angle == 0 ? v : rp_rotate(rp_rot(angle), v); }

/* A weld means the same wherever its anchor is, so it is solved where a pull turns neither body against the other.
 * That keeps a small body off a long arm. */
static void prepare(const RpPhysics *physics, RpJointStart *start) {
    (void)physics;
    RpJointFrame *frame = &start->frame;
    float sum = start->inv_inertia_a + start->inv_inertia_b;
    if (sum <= 0) return;
    RpVec shift_a = rp_neg(rp_lerp(frame->arm_a, turned(frame->arm_b, frame->angle), start->inv_inertia_b / sum));
    RpVec shift_b = turned(shift_a, -frame->angle);
    frame->arm_a = rp_add(frame->arm_a, shift_a);
    frame->arm_b = rp_add(frame->arm_b, shift_b);
    frame->apart = rp_add(frame->apart, rp_sub(shift_a, shift_b));
}

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    (void)start;
    rp_make_pin_rows(frame, rows);
    rows[2] = rp_hold_row(rp_row_of_angle(frame), 0, 0);
    return 3;
}

const RpJointKind rp_weld_joint = {
    .label = "Weld",
    .help = "Fix a body to what is behind it",
    .keys = {"reference_angle"},
    .placement = RP_AT_POINT,
    .span = RP_SPAN_ARMS,
    .pin = RP_PIN_BOLT,
    .prepare = prepare,
    .make_rows = make_rows,
};
