/* The anchors stay `length` apart. */
#include "physics/joints/rows.h"

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    rows[0] = rp_hold_row(rp_row_of_stretch(frame, start->def->length), 0, 0);
    return 1;
}

const RpJointKind rp_rod_joint = {
    .label = "Rod",
    .help = "A stiff rod, from a body to anywhere",
    .keys = {"length"},
    .placement = RP_BETWEEN_POINTS,
    .span = RP_SPAN_BAR,
    .pin = RP_PIN_EYES,
    .collides = true,
    .make_rows = make_rows,
};
