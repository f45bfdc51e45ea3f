/* a's angle + ratio * b's stays `reference_angle`: meshed wheels, or with a negative ratio a belt. */
#include "physics/joints/rows.h"

static void suggest(RpJointDef *def, const RpBody *a, const RpBody *b) {
    def->ratio = rp_clamp(b->reach / rp_max(a->reach, RP_MIN_SIZE), 0.01f, 100);
}

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    float ratio = start->def->ratio;
    RpJointRow row = {{0, 0, 1, 0}, {0, 0, ratio, 0}, .value = frame->angle + (1 + ratio) * frame->turned_b};
    rows[0] = rp_hold_row(row, 0, 0);
    return 1;
}

const RpJointKind rp_gear_joint = {
    .label = "Gears",
    .help = "From one wheel to another, to mesh them",
    .keys = {"ratio", "reference_angle"},
    .placement = RP_BETWEEN_AXLES,
    .span = RP_SPAN_TEETH,
    .pin = RP_PIN_COGS,
    .needs_two_bodies = true,
    .is_geared = true,
    .suggest = suggest,
    .make_rows = make_rows,
};
