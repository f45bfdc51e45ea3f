#include "app/measure/forces.h"

#define SAME_FACE 0.95f /* the cosine within which two pushes of one body count as one */

typedef struct Tally {
    RpBodyId body;
    RpForces *forces;
} Tally;

static void add(RpForces *forces, RpForceKind kind, RpVec newtons) {
    if (newtons.x != 0 || newtons.y != 0) rp_array_push(forces, (RpForce){kind, .newtons = newtons});
}

/* Each normal force is followed by its friction. */
static void add_touch(void *context, const RpTouch *touch) {
    Tally *tally = context;
    bool on_b = rp_same_body(touch->b, tally->body);
    RpVec normal = on_b ? touch->normal : rp_neg(touch->normal);
    RpBodyId source = on_b ? touch->a : touch->b;
    int at = 0;
    for (; at < tally->forces->count; at += 2) {
        const RpForce *known = &tally->forces->items[at];
        if (rp_same_body(known->source, source) && rp_dot(rp_direction(known->newtons, normal), normal) > SAME_FACE)
            break;
    }
    if (at == tally->forces->count) {
        rp_array_push(tally->forces, (RpForce){RP_FORCE_NORMAL, .source = source});
        rp_array_push(tally->forces, (RpForce){RP_FORCE_FRICTION, .source = source});
    }
    RpForce *pair = &tally->forces->items[at];
    pair[0].newtons = rp_add_scaled(pair[0].newtons, normal, touch->force);
    pair[1].newtons = rp_add_scaled(pair[1].newtons, rp_left(normal), touch->friction);
}

static void add_joint(const RpPhysics *physics, RpJointId id, RpBodyId body, RpForces *forces) {
    const RpJointDef *joint = rp_joint(physics, id);
    if (!joint || (!rp_same_body(joint->a, body) && !rp_same_body(joint->b, body))) return;
    RpJointReading reading = rp_joint_read(physics, id);
    const RpJointKind *kind = rp_joint_kind(joint->type);
    bool pushes = !kind->has_pulleys && rp_dot(reading.force, rp_between(reading.anchor_a, reading.anchor_b)) < 0;
    RpForceKind as = kind->is_hand                         ? RP_FORCE_HAND
                     : kind->is_elastic                    ? RP_FORCE_SPRING
                     : !rp_joint_has_two_ends(joint->type) ? RP_FORCE_JOINT
                     : pushes                              ? RP_FORCE_COMPRESSION
                                                           : RP_FORCE_TENSION;
    add(forces, as, rp_same_body(joint->b, body) ? reading.force_on_b : reading.force);
}

/* A beam on two hinges shows both, but the five that hold a torso, or a heap's many touches, would hide each other. */
static void sum_if_many(RpForces *forces, RpForceKind kind, int most, RpForceKind as) {
    int count = 0, kept = 0;
    for (int i = 0; i < forces->count; i++) count += forces->items[i].kind == kind;
    if (count <= most) return;
    RpVec sum = {0, 0};
    for (int i = 0; i < forces->count; i++) {
        if (forces->items[i].kind == kind)
            sum = rp_add(sum, forces->items[i].newtons);
        else
            forces->items[kept++] = forces->items[i];
    }
    forces->count = kept;
    add(forces, as, sum);
}

static void add_fields(const RpPhysics *physics, const RpBody *body, RpForces *forces) {
    float gravitation = rp_physics_settings(physics)->gravitation;
    RpVec electric = {0, 0}, attraction = {0, 0};
    for (int i = 0; (body->spec.charge != 0 || gravitation != 0) && i < rp_body_slots(physics); i++) {
        const RpBody *other = rp_body(physics, rp_body_at(physics, i));
        if (!other || other == body) continue;
        RpVec away = rp_between(rp_body_center(other), rp_body_center(body));
        double distance = rp_max(rp_length(away), RP_MIN_SIZE), cube = distance * distance * distance;
        electric = rp_add_scaled(electric, away, (float)(RP_COULOMB * body->spec.charge * other->spec.charge / cube));
        attraction = rp_add_scaled(attraction, away, (float)(-(double)gravitation * body->mass * other->mass / cube));
    }
    add(forces, RP_FORCE_ELECTRIC, electric);
    add(forces, RP_FORCE_GRAVITATION, attraction);
}

void rp_forces_on(const RpPhysics *physics, RpBodyId id, RpForces *forces) {
    forces->count = 0;
    const RpBody *body = rp_body(physics, id);
    if (!body || body->spec.type != RP_DYNAMIC) return;
    rp_query_touches(physics, id, add_touch, &(Tally){id, forces});
    add(forces, RP_FORCE_WEIGHT,
        rp_scale(rp_physics_settings(physics)->gravity, body->mass * body->spec.gravity_scale));
    for (int i = 0; i < rp_joint_slots(physics); i++) add_joint(physics, rp_joint_at(physics, i), id, forces);
    sum_if_many(forces, RP_FORCE_JOINT, 2, RP_FORCE_JOINTS);
    sum_if_many(forces, RP_FORCE_NORMAL, 3, RP_FORCE_NORMALS);
    sum_if_many(forces, RP_FORCE_FRICTION, 3, RP_FORCE_FRICTIONS);
    add_fields(physics, body, forces);
}
