#include "audio/part_sounds.h"

#include "parts/corner/corner.h"
#include "parts/emitter/emitter.h"
#include "parts/fan/fan.h"
#include "parts/fire/fire.h"
#include "parts/firework/firework.h"
#include "parts/flock/flock.h"
#include "parts/magnet/magnet.h"
#include "parts/sling/sling.h"
#include "parts/spaceman/spaceman.h"
#include "parts/thruster/thruster.h"
#include "systems/combat/craft.h"
#include "systems/fire/heat.h"
#include "world/keys.h"

#define SLING_NOTCHES 14 /* creaks in a full pull */
#define MOST_WALKERS 32  /* two bits each */
#define MOST_FIRES 64

static void hear_slings(RpListener *listener, const RpWorld *world) {
    const RpSling *sling;
    RpPoint at = {0, 0};
    float stretch = 0;
    for (int i = 0; (sling = rp_part(world, RP_PART_SLING, i)); i++) {
        float own = rp_length(sling->pull) / sling->reach;
        if (!(own > stretch)) continue;
        stretch = rp_min(own, 1);
        at = rp_moved(sling->position, sling->pouch);
    }
    int notches = (int)(stretch * SLING_NOTCHES + 0.5f);
    if (notches && notches != listener->sling_notches && listener->sling_notches != RP_NONE)
        rp_listener_cue(listener, rp_cue_at(RP_CUE_CREAK, at, 0.6f + 0.6f * stretch, 1.2f * stretch - 0.3f));
    listener->sling_notches = notches;
}

static void hear_fireworks(RpListener *listener, const RpWorld *world) {
    const RpFirework *firework;
    for (int i = 0; (firework = rp_part(world, RP_PART_FIREWORK, i)); i++) {
        RpPoint at = rp_firework_shell(firework, (float)firework->flight);
        float size = rp_clamp(sqrtf(firework->radius / 3), 0.5f, 1.4f);
        if (firework->flight == 1) rp_listener_cue(listener, rp_cue_at(RP_CUE_MORTAR, at, 1, 0));
        if (firework->flight == RP_SHELL_CLIMB) rp_listener_cue(listener, rp_cue_at(RP_CUE_SHELL, at, size, 1 - size));
    }
}

static void hear_footsteps(RpListener *listener, const RpWorld *world) {
    const RpSpaceman *man;
    uint64_t lifted = 0;
    for (int i = 0; i < MOST_WALKERS && (man = rp_part(world, RP_PART_SPACEMAN, i)); i++) {
        for (int foot = 0; foot < 2; foot++) {
            uint64_t bit = (uint64_t)1 << (2 * i + foot);
            float pace = rp_min(fabsf(man->wish.speed) / RP_RUN_SPEED, 1);
            bool standing = man->posture == RP_STANDING;
            if (man->posture == RP_LEAPING || (standing && man->feet[foot].swing < 1))
                lifted |= bit;
            else if (standing && (listener->lifted_feet & bit))
                rp_listener_cue(listener, rp_cue_at(RP_CUE_FOOTSTEP, man->feet[foot].place, 0.5f + 0.6f * pace,
                                                    0.15f * (float)foot));
        }
    }
    listener->lifted_feet = lifted;
}

/* Each corner climbs the scale from a note of its own, as it fills. */
static void hear_corners(RpListener *listener, const RpWorld *world) {
    const RpCorner *corner;
    for (int i = 0; (corner = rp_part(world, RP_PART_CORNER, i)); i++)
        if (corner->gulp == 1)
            rp_listener_cue(listener, rp_cue_at(RP_CUE_PLINK, corner->position, 1,
                                                rp_pentatonic(corner->letter + abs(corner->taken % 8))));
}

static void hear_magnets(RpListener *listener, const RpWorld *world) {
    const RpMagnet *magnet;
    RpCue clack = rp_cue(RP_CUE_CLACK);
    int on = 0;
    for (int i = 0; (magnet = rp_part(world, RP_PART_MAGNET, i)); i++) {
        if (!magnet->on) continue;
        on++;
        clack = rp_cue_at(RP_CUE_CLACK, magnet->position, 1, 0);
        rp_listener_cue(listener, rp_cue_at(RP_CUE_MAGNET, magnet->position, 1, rp_pentatonic(magnet->letter)));
    }
    rp_listener_tally(listener, clack, on);
}

static void hear_kindling(RpListener *listener, const RpWorld *world) {
    const RpFire *fire;
    uint64_t unlit = 0;
    for (int i = 0; i < MOST_FIRES && (fire = rp_part(world, RP_PART_FIRE, i)); i++) {
        uint64_t bit = (uint64_t)1 << i;
        if (!fire->lit)
            unlit |= bit;
        else if (listener->unlit_fires & bit)
            rp_listener_cue(listener, rp_cue_at(RP_CUE_KINDLE, rp_fire_foot(world, fire, 1),
                                                rp_min(0.5f + 0.3f * fire->size, 1.2f), 0));
    }
    listener->unlit_fires = unlit;
}

bool rp_is_walking_foot(const RpWorld *world, RpBodyId body) {
    const RpSpaceman *man = rp_spaceman_of(world, body);
    return man && man->posture == RP_STANDING &&
           (body.index == man->doll.limbs[RP_LEFT_FOOT].index || body.index == man->doll.limbs[RP_RIGHT_FOOT].index);
}

/* Loops: fire, air, engines, wings and charges. */

#define FLOCK_SAMPLES 16 /* birds, which stand for all */

/* How far a quantity is above a usual one, as octaves: `share` of one for each doubling. */
static float rising(float value, float usual, float share) {
    return rp_clamp(share * log2f(rp_max(value, 1e-6f) / usual), -1, 1.2f);
}

static void loop(RpListener *listener, RpCueId id, const RpBody *body, float strength, float octaves) {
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
        if (man->burning > 0) loop(listener, RP_CUE_FIRE, rp_body(world->physics, man->doll.limbs[RP_TORSO]), 0.7f, 0);
    for (int i = 0; world->may_be_warm && i < world->body_data.count; i++) {
        const RpBody *body = rp_body(world->physics, rp_burning_at(world, i));
        if (body) loop(listener, RP_CUE_FIRE, body, 0.3f * sqrtf(body->reach), 0);
    }
}

static void hear_air(RpListener *listener, const RpWorld *world) {
    const RpFan *fan;
    const RpEmitter *emitter;
    const RpRagdoll *doll;
    for (int i = 0; (fan = rp_part(world, RP_PART_FAN, i)); i++)
        if (rp_is_triggered(world, fan->key))
            loop(listener, RP_CUE_WIND, rp_body(world->physics, fan->body), rp_min(fan->speed / 20, 1),
                 rising(fan->speed, 15, 0.5f));
    for (int i = 0; (emitter = rp_part(world, RP_PART_EMITTER, i)); i++) {
        const RpEmission *emission = &emitter->emission;
        float flow = emission->full ? (float)emission->cap / emission->life : emission->rate;
        if (rp_is_triggered(world, emitter->key))
            loop(listener, RP_CUE_SPRAY, rp_body(world->physics, rp_emitter_mount(emitter)),
                 0.6f * sqrtf(sqrtf(rp_min(flow / 1000, 2))),
                 rising(emission->speed + fabsf(emission->swirl), 8, 0.4f));
    }
    for (int i = 0; (doll = rp_part(world, RP_PART_RAGDOLL, i)); i++) {
        const RpBody *torso = rp_body(world->physics, doll->limbs[RP_TORSO]);
        float speed = torso && doll->airborne > 0 ? rp_length(torso->velocity) : 0;
        loop(listener, RP_CUE_RUSH, torso, rp_min(speed / 30, 1), rising(speed, 18, 1));
    }
}

static void hear_rockets(RpListener *listener, const RpWorld *world) {
    const RpThruster *thruster;
    const RpCraft *ship;
    for (int i = 0; (thruster = rp_part(world, RP_PART_THRUSTER, i)); i++)
        if (rp_is_triggered(world, thruster->key))
            loop(listener, RP_CUE_ROCKET, rp_body(world->physics, thruster->body),
                 sqrtf(sqrtf(rp_min(thruster->force / 2000, 2))), -rising(thruster->size, 0.9f, 0.4f));
    for (int i = 0; (ship = rp_part(world, RP_PART_SHIP, i)); i++)
        loop(listener, RP_CUE_ROCKET, rp_body(world->physics, ship->body), 0.25f * rp_length(ship->wish), 0.6f);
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
        loop(listener, RP_CUE_MOTOR, a, rp_min(0.25f + speed / 20, 1), rising(speed + 3, 9, 0.7f));
    }
}

static void hear_flocks(RpListener *listener, const RpWorld *world) {
    const RpFlock *flock;
    for (int i = 0; (flock = rp_part(world, RP_PART_FLOCK, i)); i++) {
        int samples = rp_min_int(flock->held, FLOCK_SAMPLES);
        bool paper = flock->look == RP_LOOK_LETTERS;
        for (int k = 0; k < samples; k++) {
            const RpBoid *boid = rp_flock_boids(world, flock) + k * flock->held / samples;
            float pace = rp_min(rp_length((RpVec){boid->vx, boid->vy}) / flock->speed, RP_TOP_SPEED);
            float crowd = sqrtf(sqrtf(rp_min((float)flock->held / 2000, 1)) / (float)samples);
            rp_listener_cue(listener, rp_cue_at(RP_CUE_WINGS, rp_boid_place(flock, boid, 1),
                                                (paper ? 0.15f : 0.5f) * pace * crowd, paper ? 0.9f : 0));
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
        loop(listener, RP_CUE_HUM, body, rp_min(speed / 8, 0.8f), rising(speed + 2, 5, 0.6f));
    }
}

void rp_hear_parts(RpListener *listener, const RpWorld *world) {
    hear_slings(listener, world);
    hear_fireworks(listener, world);
    hear_footsteps(listener, world);
    hear_corners(listener, world);
    hear_magnets(listener, world);
    hear_kindling(listener, world);
    hear_fire(listener, world);
    hear_air(listener, world);
    hear_rockets(listener, world);
    hear_motors(listener, world);
    hear_flocks(listener, world);
    hear_pencil(listener, world);
    hear_charges(listener, world);
}
