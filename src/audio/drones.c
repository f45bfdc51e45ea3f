/* What goes on and on in a world: fire, air, engines, wings and charges. */
#include "audio/hearing.h"
#include "parts/emitter/emitter.h"
#include "parts/fan/fan.h"
#include "parts/fire/fire.h"
#include "parts/flock/flock.h"
#include "parts/spaceman/spaceman.h"
#include "parts/thruster/thruster.h"
#include "systems/combat/craft.h"
#include "systems/fire/heat.h"
#include "world/keys.h"

#define FLOCK_SAMPLES 16 /* birds, which stand for all */

/* How far a quantity is above a usual one, as octaves: `share` of one for each doubling. */
static float rising(float value, float usual, float share) {
    return rp_clamp(share * log2f(rp_max(value, 1e-6f) / usual), -1, 1.2f);
}

static void drone(RpListener *listener, RpCueId id, const RpBody *body, float strength, float octaves) {
    if (body) rp_listener_cue(listener, rp_cue_at(id, rp_body_center(body), strength, octaves));
}

static void hear_fire(RpListener *listener, const RpWorld *world) {
    const RpFire *fire;
    const RpSpaceman *man;
    for (int i = 0; (fire = rp_part(world, RP_PART_FIRE, i)); i++)
        if (fire->lit)
            rp_listener_cue(listener,
                            rp_cue_at(RP_CUE_FIRE, rp_fire_foot(world, fire, 1), 0.35f * sqrtf(fire->size), 0));
    for (int i = 0; (man = rp_part(world, RP_PART_SPACEMAN, i)); i++)
        if (man->burning > 0) drone(listener, RP_CUE_FIRE, rp_body(world->physics, man->doll.limbs[RP_TORSO]), 0.7f, 0);
    for (int i = 0; world->may_be_warm && i < world->body_data.count; i++) {
        const RpBody *body = rp_body(world->physics, rp_burning_at(world, i));
        if (body) drone(listener, RP_CUE_FIRE, body, 0.3f * sqrtf(body->reach), 0);
    }
}

static void hear_air(RpListener *listener, const RpWorld *world) {
    const RpFan *fan;
    const RpEmitter *emitter;
    const RpRagdoll *doll;
    for (int i = 0; (fan = rp_part(world, RP_PART_FAN, i)); i++)
        if (rp_is_triggered(world, fan->key))
            drone(listener, RP_CUE_WIND, rp_body(world->physics, fan->body), rp_min(fan->speed / 20, 1),
                  rising(fan->speed, 15, 0.5f));
    for (int i = 0; (emitter = rp_part(world, RP_PART_EMITTER, i)); i++) {
        const RpEmission *emission = &emitter->emission;
        float flow = emission->full ? (float)emission->cap / emission->life : emission->rate;
        if (rp_is_triggered(world, emitter->key))
            drone(listener, RP_CUE_SPRAY, rp_body(world->physics, rp_emitter_mount(emitter)),
                  0.6f * sqrtf(sqrtf(rp_min(flow / 1000, 2))),
                  rising(emission->speed + fabsf(emission->swirl), 8, 0.4f));
    }
    for (int i = 0; (doll = rp_part(world, RP_PART_RAGDOLL, i)); i++) {
        const RpBody *torso = rp_body(world->physics, doll->limbs[RP_TORSO]);
        float speed = torso && doll->airborne > 0 ? rp_length(torso->velocity) : 0;
        drone(listener, RP_CUE_RUSH, torso, rp_min(speed / 30, 1), rising(speed, 18, 1));
    }
}

static void hear_rockets(RpListener *listener, const RpWorld *world) {
    const RpThruster *thruster;
    const RpCraft *ship;
    for (int i = 0; (thruster = rp_part(world, RP_PART_THRUSTER, i)); i++)
        if (rp_is_triggered(world, thruster->key))
            drone(listener, RP_CUE_ROCKET, rp_body(world->physics, thruster->body),
                  sqrtf(sqrtf(rp_min(thruster->force / 2000, 2))), -rising(thruster->size, 0.9f, 0.4f));
    for (int i = 0; (ship = rp_part(world, RP_PART_SHIP, i)); i++)
        drone(listener, RP_CUE_ROCKET, rp_body(world->physics, ship->body), 0.25f * rp_length(ship->wish), 0.6f);
}

/* A motor whines by how fast it really turns, so one that is stalled growls. */
static void hear_motors(RpListener *listener, const RpWorld *world) {
    const RpPhysics *physics = world->physics;
    for (int i = 0, slots = rp_joint_slots(physics); i < slots; i++) {
        RpJointId id = rp_joint_at(physics, i);
        const RpJointDef *joint = rp_joint(physics, id);
        if (!joint || !joint->motorised || joint->motor_speed == 0 || rp_part_keeps_joint(world, id)) continue;
        const RpBody *a = rp_body(physics, joint->a), *b = rp_body(physics, joint->b);
        if (!a || !rp_body_is_awake(physics, joint->a)) continue;
        float speed = rp_joint_kind(joint->type)->is_axle
                          ? fabsf(a->spin - (b ? b->spin : 0))
                          : 4 * rp_length(rp_sub(a->velocity, b ? b->velocity : (RpVec){0, 0}));
        drone(listener, RP_CUE_MOTOR, a, rp_min(0.25f + speed / 20, 1), rising(speed + 3, 9, 0.7f));
    }
}

static void hear_flocks(RpListener *listener, const RpWorld *world) {
    const RpFlock *flock;
    for (int i = 0; (flock = rp_part(world, RP_PART_FLOCK, i)); i++) {
        int samples = rp_min_int(flock->held, FLOCK_SAMPLES);
        bool paper = flock->look == RP_LOOK_LETTERS;
        for (int k = 0; k < samples; k++) {
            const RpBoid *boid = rp_flock_boids(world, flock) + k * flock->held / samples;
            float haste = rp_min(rp_length((RpVec){boid->vx, boid->vy}) / flock->speed, RP_TOP_SPEED);
            float crowd = sqrtf(sqrtf(rp_min((float)flock->held / 2000, 1)) / (float)samples);
            rp_listener_cue(listener, rp_cue_at(RP_CUE_WINGS, rp_boid_place(flock, boid, 1),
                                                (paper ? 0.15f : 0.5f) * haste * crowd, paper ? 0.9f : 0));
        }
    }
}

static void hear_pencil(RpListener *listener, const RpWorld *world) {
    const RpPencil *pencil = &world->pencil;
    int points = pencil->lifted ? 0 : pencil->points.count;
    if (points) {
        RpPoint tip = pencil->points.items[points - 1];
        float speed = listener->pencil_points && points > listener->pencil_points
                          ? rp_distance(listener->pencil, tip) / RP_STEP
                          : 0;
        rp_listener_cue(listener,
                        rp_cue_at(RP_CUE_PENCIL, tip, rp_min(sqrtf(speed / 6), 2), rising(speed + 2, 12, 0.25f)));
        listener->pencil = tip;
    }
    listener->pencil_points = points;
}

/* Only a charge that moves hums: the faster, the louder and higher. */
static void hear_charges(RpListener *listener, const RpWorld *world) {
    const RpPhysics *physics = world->physics;
    for (int i = 0, slots = rp_body_slots(physics); i < slots; i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body || body->spec.charge == 0) continue;
        float speed = rp_length(body->velocity);
        drone(listener, RP_CUE_HUM, body, rp_min(speed / 8, 0.8f), rising(speed + 2, 5, 0.6f));
    }
}

void rp_hear_drones(RpListener *listener, const RpWorld *world) {
    hear_fire(listener, world);
    hear_air(listener, world);
    hear_rockets(listener, world);
    hear_motors(listener, world);
    hear_flocks(listener, world);
    hear_pencil(listener, world);
    hear_charges(listener, world);
}
