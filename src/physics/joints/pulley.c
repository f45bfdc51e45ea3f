/* a's cord + ratio * b's is at most `length`. Each cord runs to its own pulley, a point of the world. */
#include "physics/joints/rows.h"

#define USUAL_HEIGHT 3.0
#define LEAST_CORD 0.002f /* at which a body has run up against its pulley */

static void suggest(RpJointDef *def, const RpBody *a, const RpBody *b) {
    RpPoint from = rp_to_world(rp_body_pose(a), rp_as_vec(def->anchor_a));
    RpPoint to = rp_to_world(rp_body_pose(b), rp_as_vec(def->anchor_b));
    def->pulley_a = (RpPoint){from.x, fmax(from.y, to.y) + USUAL_HEIGHT};
    def->pulley_b = (RpPoint){to.x, def->pulley_a.y};
}

static bool check(const RpJointDef *def, RpError *error) {
    return def->ratio > 0 || rp_fail(error, "ratio: must be above 0");
}

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    const RpJointDef *def = start->def;
    const RpVec down = {0, -1};
    RpPoint anchor = rp_moved(start->anchor_a, frame->moved_a);
    RpVec cord_a = rp_between(def->pulley_a, anchor), cord_b = rp_sub(rp_between(def->pulley_b, anchor), frame->apart);
    RpJointRow a = {.a = rp_point_jacobian(frame->arm_a, rp_direction(cord_a, down)), .value = rp_length(cord_a)};
    RpJointRow b = {.b = rp_point_jacobian(frame->arm_b, rp_direction(cord_b, down)), .value = rp_length(cord_b)};
    RpJointRow whole = {a.a, b.b * def->ratio, .value = a.value + def->ratio * b.value - def->length};
    rows[0] = rp_hold_row(whole, -INFINITY, 0);
    rows[1] = rp_hold_row(a, rp_min(LEAST_CORD, def->length / (1 + def->ratio)), INFINITY);
    rows[2] = rp_hold_row(b, rows[1].low, INFINITY);
    return 3;
}

const RpJointKind rp_pulley_joint = {
    .label = "Pulley",
    .help = "From one body to another, to hang both",
    .keys = {"pulley_a", "pulley_b", "length", "ratio", "burnt"},
    .placement = RP_BETWEEN_POINTS,
    .span = RP_SPAN_CORD,
    .pin = RP_PIN_EYES,
    .collides = true,
    .burns = true,
    .needs_two_bodies = true,
    .has_pulleys = true,
    .suggest = suggest,
    .check = check,
    .make_rows = make_rows,
};
