/* a's angle + ratio * b's stays as it is, with each measured from the line between their axles: meshed wheels, or with
 * a negative ratio a belt. So a gearbox works on a frame that turns. Wheels on one axle are measured from the world. */
#include "base/trig.h"
#include "physics/engine.h"

#define ONE_AXLE 0.01f /* of the smaller wheel's reach: axles closer than this are one */

static void suggest(RpJointDef *def, const RpBody *a, const RpBody *b) {
    def->ratio = rp_clamp(b->reach / rp_max(a->reach, RP_MIN_SIZE), 0.01f, 100);
}

/* The arm to the hinge of a body that is nearest to the gear's anchor, or if it has none to its centre of mass. */
static RpVec arm_to_axle(const RpPhysics *physics, int index, RpPoint anchor) {
    const RpBody *body = &physics->bodies.items[index];
    RpVec axle = body->local_center;
    float nearest = INFINITY;
    for (int i = physics->extras.items[index].first_joint; i != RP_NONE;
         i = rp_next_joint(&physics->joints.items[i], index)) {
        const RpJointDef *def = &physics->joints.items[i].def;
        RpPoint at = def->a.index == index ? def->anchor_a : def->anchor_b;
        if (physics->joints.items[i].is_axle && rp_distance(at, anchor) < nearest)
            nearest = rp_distance(at, anchor), axle = rp_as_vec(at);
    }
    return rp_rotate(body->rot, rp_sub(axle, body->local_center));
}

static void prepare(const RpPhysics *physics, RpJointStart *start) {
    const RpJointDef *def = start->def;
    RpJointFrame *frame = &start->frame;
    frame->arm_a = frame->arm_b = frame->apart = (RpVec){0, 0};
    if (!def->b.serial) return;
    const RpBody *a = &physics->bodies.items[def->a.index], *b = &physics->bodies.items[def->b.index];
    RpVec arm_a = arm_to_axle(physics, def->a.index, def->anchor_a),
          arm_b = arm_to_axle(physics, def->b.index, def->anchor_b);
    RpVec line = rp_between(rp_moved(rp_body_center(b), arm_b), rp_moved(rp_body_center(a), arm_a));
    if (rp_length(line) > ONE_AXLE * rp_min(a->reach, b->reach) + RP_MIN_SIZE)
        frame->arm_a = arm_a, frame->arm_b = arm_b, frame->apart = line;
}

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    float ratio = start->def->ratio, both = 1 + ratio, sum = frame->angle + both * frame->turned_b;
    RpVec first = start->frame.apart, line = frame->apart;
    RpJointRow row = {.value = sum};
    if (both != 0 && (first.x != 0 || first.y != 0)) {
        row =
            rp_row_along(frame, rp_scale(rp_left(line), -both / rp_max(rp_dot(line, line), RP_MIN_SIZE * RP_MIN_SIZE)));
        /* The wheels tell how many whole turns the line has made. */
        double about = rp_clamp((sum - start->frame.angle) / both, -RP_MAX_SPIN, RP_MAX_SPIN);
        double turned = rp_atan2(rp_cross(first, line), rp_dot(first, line));
        if (fabs(about - turned) > RP_PI && fabsf(start->frame.angle) < fabsf(both))
            turned = about + rp_wrap_angle(turned - about);
        row.value = sum - both * (float)turned;
    }
    row.a[2] += 1, row.b[2] += ratio;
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
    .prepare = prepare,
    .make_rows = make_rows,
};
