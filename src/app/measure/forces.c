#include "app/measure/forces.h"

#include "physics/loads.h"

#include <float.h>

#define NEGLIGIBLE 2e-3f  /* of the largest force: a lesser remainder is the error of the readings */
#define LATE_READING 0.2f /* of the contacts' and joints' forces: the most by which a reading is taken to lag */
#define NOISE 2e-5f       /* likewise, for a force that is named */
#define SAME_FACE 0.95f   /* the cosine within which two pushes of one body count as one */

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

/* In the middle of the last step. */
static RpPoint midway(const RpBody *body) { return rp_moved(rp_body_center(body), rp_scale(body->moved, -0.5f)); }

static void add_fields(const RpPhysics *physics, const RpBody *body, RpForces *forces) {
    float gravitation = rp_physics_settings(physics)->gravitation;
    RpVec electric = {0, 0}, attraction = {0, 0};
    for (int i = 0; (body->spec.charge != 0 || gravitation != 0) && i < rp_body_slots(physics); i++) {
        const RpBody *other = rp_body(physics, rp_body_at(physics, i));
        if (!other || other == body) continue;
        RpVec away = rp_between(midway(other), midway(body));
        double distance = rp_max(rp_length(away), RP_MIN_SIZE), cube = distance * distance * distance;
        electric = rp_add_scaled(electric, away, (float)(RP_COULOMB * body->spec.charge * other->spec.charge / cube));
        attraction = rp_add_scaled(attraction, away, (float)(-(double)gravitation * body->mass * other->mass / cube));
    }
    add(forces, RP_FORCE_ELECTRIC, electric);
    add(forces, RP_FORCE_GRAVITATION, attraction);
}

static void add_constraints(const RpPhysics *physics, RpBodyId id, RpForces *forces) {
    rp_query_touches(physics, id, add_touch, &(Tally){id, forces});
    for (int i = 0; i < rp_joint_slots(physics); i++) add_joint(physics, rp_joint_at(physics, i), id, forces);
    sum_if_many(forces, RP_FORCE_JOINT, 2, RP_FORCE_JOINTS);
    sum_if_many(forces, RP_FORCE_NORMAL, 3, RP_FORCE_NORMALS);
    sum_if_many(forces, RP_FORCE_FRICTION, 3, RP_FORCE_FRICTIONS);
    sum_if_many(forces, RP_FORCE_TENSION, 4, RP_FORCE_TENSIONS);
    sum_if_many(forces, RP_FORCE_COMPRESSION, 4, RP_FORCE_COMPRESSIONS);
    sum_if_many(forces, RP_FORCE_SPRING, 4, RP_FORCE_SPRINGS);
}

/* By Simpson's rule. */
static RpVec mean_drag(const RpPhysics *physics, RpBodyId id, RpVec from, RpVec to) {
    RpVec ends = rp_add(rp_body_drag(physics, id, from), rp_body_drag(physics, id, to));
    return rp_scale(rp_add_scaled(ends, rp_body_drag(physics, id, rp_lerp(from, to, 0.5f)), 4), 1 / 6.0f);
}

static RpVec unexplained(const RpForces *forces) {
    RpVec rest = forces->net;
    for (int i = 0; i < forces->count; i++) rest = rp_sub(rest, forces->items[i].newtons);
    return rest;
}

static float largest_of(const RpForces *forces) {
    float largest = 0;
    for (int i = 0; i < forces->count; i++) largest = rp_max(largest, rp_length(forces->items[i].newtons));
    return largest;
}

/* The first `count`, those of contacts and joints, were read late in the step. What their means sum to is known
 * exactly, so they share the difference. */
static void take_means(RpForces *forces, int count) {
    RpVec rest = unexplained(forces);
    float total = 0;
    for (int i = 0; i < count; i++) total += rp_length(forces->items[i].newtons);
    if (rp_length(rest) >= LATE_READING * total) return;
    for (RpForce *force = forces->items; force < forces->items + count; force++)
        force->newtons = rp_add_scaled(force->newtons, rest, rp_length(force->newtons) / total);
}

static void drop_noise(RpForces *forces) {
    float least = NOISE * largest_of(forces);
    int kept = 0;
    for (int i = 0; i < forces->count; i++)
        if (rp_length(forces->items[i].newtons) > least) forces->items[kept++] = forces->items[i];
    forces->count = kept;
}

bool rp_was_struck(const RpPhysics *physics, RpBodyId id) {
    const RpPhysicsEvent *events = rp_physics_events(physics);
    for (int i = rp_physics_event_count(physics); i--;)
        if (events[i].type == RP_PHYSICS_EVENT_IMPACT &&
            (rp_same_body(events[i].a, id) || rp_same_body(events[i].b, id)))
            return true;
    return false;
}

void rp_forces_in_last_step(const RpWorld *world, RpForces *forces) {
    const RpPhysics *physics = world->physics;
    const RpForceMeter *meter = &world->force_meter;
    const RpBody *body = rp_body(physics, meter->body);
    forces->count = 0;
    forces->net = (RpVec){0, 0};
    if (!body || !meter->is_valid) return;
    forces->net = rp_scale(rp_sub(body->velocity, meter->start_velocity), body->mass * RP_STEPS_PER_SECOND);
    add_constraints(physics, meter->body, forces);
    int constraints = forces->count;
    bool is_struck = rp_was_struck(physics, meter->body), is_free = !is_struck && largest_of(forces) == 0;
    add(forces, RP_FORCE_WEIGHT,
        rp_scale(rp_physics_settings(physics)->gravity, body->mass * body->spec.gravity_scale));
    add_fields(physics, body, forces);
    for (int i = 0; i < meter->count; i++)
        rp_array_push(forces, (RpForce){RP_FORCE_PUSH, .pusher = meter->pushes[i].source, meter->pushes[i].newtons});
    /* What sleeps in a pool is no longer pushed, but is held as it last was. */
    if (!rp_body_is_awake(physics, meter->body) && !meter->count)
        rp_array_push(forces, (RpForce){RP_FORCE_PUSH, .pusher = "upthrust",
                                        rp_liquid_immersion(world->liquid, meter->body).force});
    /* The air can stop a feather within a step, which no rule for a mean follows. In free flight it is all the rest. */
    RpVec drag = mean_drag(physics, meter->body, meter->start_velocity, body->velocity);
    add(forces, RP_FORCE_DRAG,
        is_free && rp_length(drag) > NEGLIGIBLE * largest_of(forces) ? unexplained(forces) : drag);
    take_means(forces, constraints);
    drop_noise(forces);
    /* A velocity is a float, so its change is known only so well. */
    float rounding = 2 * FLT_EPSILON * rp_length(body->velocity) * body->mass * RP_STEPS_PER_SECOND;
    float least = NEGLIGIBLE * largest_of(forces) + rounding;
    RpVec rest = unexplained(forces);
    if (rp_length(rest) > least) add(forces, is_struck ? RP_FORCE_IMPACT : RP_FORCE_OTHER, rest);
    if (rp_length(forces->net) <= NOISE * largest_of(forces) + rounding) forces->net = (RpVec){0, 0};
}
