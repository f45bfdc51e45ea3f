/* The hand: draws a's anchor smoothly to b's with at most `motor_force`, and steadies a's spin. */
#include "physics/joints/rows.h"

#define RATE 18.0f        /* the share of the way that it closes in a second */
#define SPIN_DAMPING 6.0f /* 1/s */

static int make_rows(const RpJointStart *start, const RpJointFrame *frame, RpJointRow *rows) {
    float force = start->def->motor_force * 0.7071f, distance = rp_length(frame->apart);
    /* No faster than it could stop from. */
    float speed = rp_min(RATE * distance, sqrtf(force * start->inv_mass_a * distance));
    RpVec velocity = rp_scale(rp_direction(frame->apart, (RpVec){0, 0}), -speed);
    float inertia = start->inv_inertia_a > 0
                        ? 1 / start->inv_inertia_a + rp_dot(frame->arm_a, frame->arm_a) / start->inv_mass_a
                        : 0;
    rows[0] = rp_spring_row(rp_row_of_angle(frame), 0, SPIN_DAMPING * inertia);
    rows[1] = rp_motor_row(rp_row_along(frame, (RpVec){1, 0}), velocity.x, force);
    rows[2] = rp_motor_row(rp_row_along(frame, (RpVec){0, 1}), velocity.y, force);
    return 3;
}

const RpJointKind rp_grab_joint = {.is_hand = true, .collides = true, .make_rows = make_rows};
