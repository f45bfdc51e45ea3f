/* F = -stiffness * stretch - damping * speed. */
#include "physics/joints/rows.h"

#define USUAL_FREQUENCY 7.0f /* rad/s */
#define USUAL_DAMPING_RATIO 0.03f

static float moving_mass(const RpBody *body) { return body && body->spec.type == RP_DYNAMIC ? body->mass : 0; }

static void suggest(RpJointDef *def, const RpBody *a, const RpBody *b) {
    float mass = rp_max(rp_max(moving_mass(a), moving_mass(b)), 0.01f);
    def->stiffness = mass * USUAL_FREQUENCY * USUAL_FREQUENCY;
    def->damping = 2 * USUAL_DAMPING_RATIO * mass * USUAL_FREQUENCY;
}

static bool check(const RpJointDef *def, RpError *error) {
    return !isnan(def->stiffness) || rp_fail(error, "stiffness: is missing");
}

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    const RpJointDef *def = start->def;
    rows[0] = rp_spring_row(rp_row_of_stretch(frame, def->length), def->stiffness, def->damping);
    return 1;
}

const RpJointKind rp_spring_joint = {
    .label = "Spring",
    .help = "A spring, from a body to anywhere",
    .keys = {"length", "stiffness", "damping"},
    .placement = RP_BETWEEN_POINTS,
    .span = RP_SPAN_COIL,
    .pin = RP_PIN_EYES,
    .collides = true,
    .is_elastic = true,
    .suggest = suggest,
    .check = check,
    .make_rows = make_rows,
};
