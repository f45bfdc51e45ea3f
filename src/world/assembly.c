#include "world/assembly.h"

#include "base/trig.h"
#include "world/world.h"

RpAssembly rp_assembly_of(const RpWorld *world, const RpBodyId *bodies, int count) {
    RpAssembly assembly = {0};
    double mass = 0;
    RpPoint moment = {0, 0}, momentum = {0, 0};
    for (int i = 0; i < count; i++) {
        const RpBody *body = rp_body(world->physics, bodies[i]);
        if (!body || body->spec.type != RP_DYNAMIC) continue;
        RpPoint center = rp_body_center(body);
        double weight = body->mass;
        assembly.bodies[assembly.count++] = bodies[i];
        mass += weight;
        moment = (RpPoint){moment.x + weight * center.x, moment.y + weight * center.y};
        momentum = (RpPoint){momentum.x + weight * body->velocity.x, momentum.y + weight * body->velocity.y};
    }
    if (!assembly.count) return assembly;
    assembly.mass = (float)mass;
    assembly.center = (RpPoint){moment.x / mass, moment.y / mass};
    assembly.velocity = (RpVec){(float)(momentum.x / mass), (float)(momentum.y / mass)};
    return assembly;
}

RpAssembly rp_assembly_with(const RpWorld *world, RpBodyId body) {
    const RpPartKind *kind = rp_kind_owning(world, body);
    RpBodyId bodies[RP_MAX_ASSEMBLY] = {body};
    int count =
        kind->assembly ? kind->assembly(world, rp_part_get(world, rp_part_owning(world, body)), body, bodies) : 1;
    return rp_assembly_of(world, bodies, count);
}

void rp_assembly_place(RpWorld *world, RpAssembly *assembly, RpPoint center, double turn) {
    RpPose frame = {center, rp_rot(turn)};
    for (int i = 0; i < assembly->count; i++) {
        const RpBody *body = rp_body(world->physics, assembly->bodies[i]);
        RpPoint position = rp_to_world(frame, rp_between(assembly->center, body->position));
        rp_body_set_pose(world->physics, assembly->bodies[i], position, body->angle + turn);
    }
    assembly->center = center;
}

void rp_assembly_boost(RpWorld *world, RpAssembly *assembly, RpVec velocity, float spin) {
    for (int i = 0; i < assembly->count; i++) {
        const RpBody *body = rp_body(world->physics, assembly->bodies[i]);
        RpVec gain = rp_add_scaled(velocity, rp_left(rp_between(assembly->center, rp_body_center(body))), spin);
        rp_body_set_velocity(world->physics, assembly->bodies[i], rp_add(body->velocity, gain), body->spin + spin);
    }
    assembly->velocity = rp_add(assembly->velocity, velocity);
}

static RpVec with_speed(RpVec velocity, RpVec direction, float speed) {
    return rp_add_scaled(velocity, direction, speed - rp_dot(velocity, direction));
}

void rp_assembly_set_speed(RpWorld *world, RpAssembly *assembly, RpVec direction, float speed) {
    for (int i = 0; i < assembly->count; i++) {
        const RpBody *body = rp_body(world->physics, assembly->bodies[i]);
        rp_body_set_velocity(world->physics, assembly->bodies[i], with_speed(body->velocity, direction, speed),
                             body->spin);
    }
    assembly->velocity = with_speed(assembly->velocity, direction, speed);
}

float rp_assembly_spin(const RpWorld *world, const RpAssembly *assembly) {
    float momentum = 0, inertia = 0;
    for (int i = 0; i < assembly->count; i++) {
        const RpBody *body = rp_body(world->physics, assembly->bodies[i]);
        RpVec arm = rp_between(assembly->center, rp_body_center(body));
        momentum += body->inertia * body->spin + body->mass * rp_cross(arm, rp_sub(body->velocity, assembly->velocity));
        inertia += body->inertia + body->mass * rp_dot(arm, arm);
    }
    return inertia > 0 ? momentum / inertia : 0;
}
