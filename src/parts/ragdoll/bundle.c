#include "parts/ragdoll/bundle.h"

#include "base/trig.h"
#include "parts/ragdoll/limbs.h"
#include "parts/spaceman/spaceman.h"
#include "world/world.h"

RpBundle rp_bundle_of(const RpWorld *world, const RpBodyId *bodies, int count) {
    RpBundle bundle = {0};
    double mass = 0;
    RpPoint moment = {0, 0}, momentum = {0, 0};
    for (int i = 0; i < count; i++) {
        const RpBody *body = rp_body(world->physics, bodies[i]);
        if (!body || body->spec.type != RP_DYNAMIC) continue;
        RpPoint center = rp_body_center(body);
        double weight = body->mass;
        bundle.bodies[bundle.count++] = bodies[i];
        mass += weight;
        moment = (RpPoint){moment.x + weight * center.x, moment.y + weight * center.y};
        momentum = (RpPoint){momentum.x + weight * body->velocity.x, momentum.y + weight * body->velocity.y};
    }
    if (!bundle.count) return bundle;
    bundle.mass = (float)mass;
    bundle.center = (RpPoint){moment.x / mass, moment.y / mass};
    bundle.velocity = (RpVec){(float)(momentum.x / mass), (float)(momentum.y / mass)};
    return bundle;
}

RpBundle rp_bundle_with(const RpWorld *world, RpBodyId body) {
    const RpSpaceman *man = rp_spaceman_of(world, body);
    if (man) return rp_bundle_of(world, man->doll.limbs, RP_LIMBS);
    const RpRagdoll *ragdoll = rp_ragdoll_of(world, body);
    if (!ragdoll) return rp_bundle_of(world, &body, 1);
    RpBodyId piece[RP_LIMBS];
    RpLimb root = rp_limb_root(ragdoll, rp_limb_of(ragdoll, body));
    int count = 0;
    for (RpLimb limb = root; limb < RP_LIMBS; limb++)
        if (rp_limb_root(ragdoll, limb) == root) piece[count++] = ragdoll->limbs[limb];
    return rp_bundle_of(world, piece, count);
}

void rp_bundle_place(RpWorld *world, RpBundle *bundle, RpPoint center, double turn) {
    RpPose frame = {center, rp_rot(turn)};
    for (int i = 0; i < bundle->count; i++) {
        const RpBody *body = rp_body(world->physics, bundle->bodies[i]);
        RpPoint position = rp_to_world(frame, rp_between(bundle->center, body->position));
        rp_body_set_pose(world->physics, bundle->bodies[i], position, body->angle + turn);
    }
    bundle->center = center;
}

void rp_bundle_boost(RpWorld *world, RpBundle *bundle, RpVec velocity, float spin) {
    for (int i = 0; i < bundle->count; i++) {
        const RpBody *body = rp_body(world->physics, bundle->bodies[i]);
        RpVec gain = rp_add_scaled(velocity, rp_left(rp_between(bundle->center, rp_body_center(body))), spin);
        rp_body_set_velocity(world->physics, bundle->bodies[i], rp_add(body->velocity, gain), body->spin + spin);
    }
    bundle->velocity = rp_add(bundle->velocity, velocity);
}

static RpVec with_speed(RpVec velocity, RpVec direction, float speed) {
    return rp_add_scaled(velocity, direction, speed - rp_dot(velocity, direction));
}

void rp_bundle_set_speed(RpWorld *world, RpBundle *bundle, RpVec direction, float speed) {
    for (int i = 0; i < bundle->count; i++) {
        const RpBody *body = rp_body(world->physics, bundle->bodies[i]);
        rp_body_set_velocity(world->physics, bundle->bodies[i], with_speed(body->velocity, direction, speed),
                             body->spin);
    }
    bundle->velocity = with_speed(bundle->velocity, direction, speed);
}

float rp_bundle_spin(const RpWorld *world, const RpBundle *bundle) {
    float momentum = 0, inertia = 0;
    for (int i = 0; i < bundle->count; i++) {
        const RpBody *body = rp_body(world->physics, bundle->bodies[i]);
        RpVec arm = rp_between(bundle->center, rp_body_center(body));
        momentum += body->inertia * body->spin + body->mass * rp_cross(arm, rp_sub(body->velocity, bundle->velocity));
        inertia += body->inertia + body->mass * rp_dot(arm, arm);
    }
    return inertia > 0 ? momentum / inertia : 0;
}
