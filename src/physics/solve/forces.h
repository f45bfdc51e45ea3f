/* What acts on a body from outside: gravity, the air, and the forces applied for this step. */
#pragma once

#include "base/trig.h"
#include "physics/engine.h"

/* The mean of a vector that turns evenly from one angle, by another. */
static inline RpVec rp_mean_turned(RpVec v, float from, float by) {
    float half = rp_clamp(by, -RP_MAX_SPIN, RP_MAX_SPIN) / 2;
    return rp_scale(rp_rotate(rp_rot(rp_clamp(from, -RP_MAX_SPIN, RP_MAX_SPIN) + half), v),
                    fabsf(half) > 1e-4f ? rp_rot(half).s / half : 1);
}

/* All but the air, on average while the body turns by `by`, when it has turned by `from` since the step's start. */
static inline RpQuad rp_applied_acceleration(const RpPhysics *physics, int index, float from, float by) {
    const RpBody *body = &physics->bodies.items[index];
    const RpMassData *data = &physics->masses.items[index];
    RpVec gravity = rp_scale(physics->settings.gravity, body->spec.gravity_scale);
    if (!data->pushed) return (RpQuad){gravity.x, gravity.y, 0, 0};
    const RpBodyExtras *extras = &physics->extras.items[index];
    RpVec force = rp_add(extras->force, rp_mean_turned(rp_rotate(body->rot, extras->local_force), from, by));
    return (RpQuad){gravity.x + force.x * data->inv_mass, gravity.y + force.y * data->inv_mass,
                    extras->torque * data->inv_inertia, 0};
}

/* The shares of its velocity against the wind, and of its spin, that the body loses in a second. */
static inline RpQuad rp_drag_rates(const RpPhysics *physics, int index, RpQuad velocity) {
    const RpBody *body = &physics->bodies.items[index];
    float rate = body->spec.damping;
    if (physics->settings.air_density > 0) {
        float drag =
            0.5f * physics->settings.air_density * body->spec.drag_coefficient * physics->extras.items[index].width;
        rate += drag * rp_length(rp_sub((RpVec){velocity[0], velocity[1]}, physics->settings.wind)) / body->mass;
    }
    return (RpQuad){rate, rate, body->spec.spin_damping, 0};
}
