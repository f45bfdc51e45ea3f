/* The anchors stay at most `length` apart. */
#include "physics/joints/rows.h"

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    rows[0] = rp_hold_row(rp_row_of_stretch(frame, start->def->length), -INFINITY, 0);
    return 1;
}

const RpJointKind rp_rope_joint = {
    .label = "Rope",
    .help = "A weightless rope, from a body to anywhere",
    .keys = {"length", "burnt"},
    .placement = RP_BETWEEN_POINTS,
    .span = RP_SPAN_CORD,
    .pin = RP_PIN_EYES,
    .collides = true,
    .burns = true,
    .make_rows = make_rows,
};
