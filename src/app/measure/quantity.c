#include "app/measure/quantity.h"

#define MAX_PAIRED_BODIES 300 /* of bodies that all act on each other */

static const RpQuantity quantities[RP_QUANTITIES] = {
    [RP_Q_TIME] = {"Time", "s", "time"},
    [RP_Q_X] = {"Position x", "m", "x"},
    [RP_Q_Y] = {"Position y", "m", "y"},
    [RP_Q_ANGLE] = {"Angle", "rad", "angle"},
    [RP_Q_VX] = {"Velocity x", "m/s", "vx"},
    [RP_Q_VY] = {"Velocity y", "m/s", "vy"},
    [RP_Q_SPEED] = {"Speed", "m/s", "speed"},
    [RP_Q_SPIN] = {"Spin", "rad/s", "spin"},
    [RP_Q_AX] = {"Acceleration x", "m/s²", "ax"},
    [RP_Q_AY] = {"Acceleration y", "m/s²", "ay"},
    [RP_Q_ACCELERATION] = {"Acceleration", "m/s²", "acceleration"},
    [RP_Q_PX] = {"Momentum x", "kg·m/s", "px"},
    [RP_Q_PY] = {"Momentum y", "kg·m/s", "py"},
    [RP_Q_MOMENTUM] = {"Momentum", "kg·m/s", "momentum"},
    [RP_Q_ANGULAR_MOMENTUM] = {"Ang. momentum", "kg·m²/s", "angular_momentum"},
    [RP_Q_KINETIC] = {"Kinetic energy", "J", "kinetic_energy"},
    [RP_Q_POTENTIAL] = {"Potential energy", "J", "potential_energy"},
    [RP_Q_ENERGY] = {"Total energy", "J", "total_energy"},
    [RP_Q_JOINT_FORCE] = {"Joint force", "N", "joint_force"},
    [RP_Q_WORLD_KINETIC] = {"World: kinetic", "J", "world_kinetic_energy"},
    [RP_Q_WORLD_POTENTIAL] = {"World: potential", "J", "world_potential_energy"},
    [RP_Q_WORLD_ENERGY] = {"World: energy", "J", "world_energy"},
};

const RpQuantity *rp_quantity(RpQuantityId id) { return &quantities[id]; }

static double kinetic_energy(const RpBody *body) {
    if (body->spec.type != RP_DYNAMIC) return 0;
    double vx = body->velocity.x, vy = body->velocity.y, spin = body->spin;
    return (body->mass * (vx * vx + vy * vy) + body->inertia * spin * spin) / 2;
}

static double height_energy(const RpPhysics *physics, const RpBody *body) {
    if (body->spec.type != RP_DYNAMIC) return 0;
    RpVec gravity = rp_physics_settings(physics)->gravity;
    RpPoint center = rp_body_center(body);
    return 0 - (double)body->mass * body->spec.gravity_scale * (gravity.x * center.x + gravity.y * center.y);
}

static double spring_energy(const RpPhysics *physics) {
    double energy = 0;
    for (int i = 0; i < rp_joint_slots(physics); i++) energy += rp_joint_read(physics, rp_joint_at(physics, i)).energy;
    return energy;
}

typedef struct Source {
    RpPoint center;
    double charge, mass;
} Source;

static double pair_energy(const RpPhysics *physics, bool sums_all_pairs) {
    double gravitation = rp_physics_settings(physics)->gravitation, energy = 0;
    RP_ARRAY(Source) sources = {0};
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && (body->spec.charge != 0 || (gravitation != 0 && body->mass > 0)))
            rp_array_push(&sources, (Source){rp_body_center(body), body->spec.charge, body->mass});
    }
    bool affordable = sums_all_pairs || sources.count <= MAX_PAIRED_BODIES;
    for (int i = 0; affordable && i < sources.count; i++) {
        const Source *a = &sources.items[i];
        for (const Source *b = sources.items; b < a; b++)
            energy += (RP_COULOMB * a->charge * b->charge - gravitation * a->mass * b->mass) /
                      rp_max(rp_distance(a->center, b->center), RP_MIN_SIZE);
    }
    rp_array_free(&sources);
    return affordable ? energy : NAN;
}

static void measure_world(double *values, const RpPhysics *physics, bool sums_all_pairs) {
    double kinetic = 0, potential = spring_energy(physics) + pair_energy(physics, sums_all_pairs);
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body) continue;
        kinetic += kinetic_energy(body);
        potential += height_energy(physics, body);
    }
    values[RP_Q_WORLD_KINETIC] = kinetic;
    values[RP_Q_WORLD_POTENTIAL] = potential;
    values[RP_Q_WORLD_ENERGY] = kinetic + potential;
}

static void measure_body(double *values, const RpPhysics *physics, const RpBody *body) {
    double mass = body->spec.type == RP_DYNAMIC ? body->mass : 0;
    values[RP_Q_X] = rp_body_center(body).x;
    values[RP_Q_Y] = rp_body_center(body).y;
    values[RP_Q_ANGLE] = body->angle;
    values[RP_Q_VX] = body->velocity.x;
    values[RP_Q_VY] = body->velocity.y;
    values[RP_Q_SPEED] = hypot(values[RP_Q_VX], values[RP_Q_VY]);
    values[RP_Q_SPIN] = body->spin;
    values[RP_Q_PX] = mass * values[RP_Q_VX];
    values[RP_Q_PY] = mass * values[RP_Q_VY];
    values[RP_Q_MOMENTUM] = mass * values[RP_Q_SPEED];
    values[RP_Q_ANGULAR_MOMENTUM] = mass > 0 ? (double)body->inertia * body->spin : 0;
    values[RP_Q_KINETIC] = kinetic_energy(body);
    values[RP_Q_POTENTIAL] = height_energy(physics, body);
    values[RP_Q_ENERGY] = values[RP_Q_KINETIC] + values[RP_Q_POTENTIAL];
}

RpSample rp_sample_take(const RpPhysics *physics, const RpSubject *subject, double time) {
    RpSample sample;
    for (int i = 0; i < RP_QUANTITIES; i++) sample.values[i] = NAN;
    sample.values[RP_Q_TIME] = time;
    const RpBody *body = rp_body(physics, subject->body);
    if (body) measure_body(sample.values, physics, body);
    if (rp_joint(physics, subject->joint))
        sample.values[RP_Q_JOINT_FORCE] = rp_length(rp_joint_read(physics, subject->joint).force);
    measure_world(sample.values, physics, subject->sums_all_pairs);
    for (int i = 0; i < RP_MAX_TRACERS; i++) {
        body = rp_body(physics, subject->traced[i]);
        sample.traced[i] = body ? rp_body_center(body) : (RpPoint){NAN, NAN};
    }
    return sample;
}
