#include "particles/particles.h"

#include "particles/pool.h"

#include <stdlib.h>

#define SPLINTER_BOUNCE 0.3f

typedef struct Behaviour {
    float weight; /* the share of gravity that it feels; hot things rise */
    float drag;   /* 1/s */
    float growth; /* its radius at death, against that at birth */
    float fade;   /* the age at which it starts to */
} Behaviour;

static const Behaviour behaviours[RP_PARTICLE_KINDS] = {
    [RP_PARTICLE_SMOKE] = {-0.25f, 2.5f, 2.6f, 0.15f}, [RP_PARTICLE_DUST] = {-0.03f, 4, 2.4f, 0},
    [RP_PARTICLE_SPLINTER] = {1, 0.5f, 0.7f, 0.7f},    [RP_PARTICLE_CONFETTI] = {0.55f, 2.8f, 0.9f, 0.7f},
    [RP_PARTICLE_FLAME] = {-0.8f, 5, 0.35f, 0.4f},     [RP_PARTICLE_EXHAUST] = {0, 4, 0.35f, 0},
    [RP_PARTICLE_SPARK] = {0.7f, 1.5f, 0.4f, 0.5f},    [RP_PARTICLE_FUME] = {-0.2f, 1.2f, 3.2f, 0.2f},
    [RP_PARTICLE_BLAZE] = {-0.7f, 2.5f, 0.35f, 0.25f}, [RP_PARTICLE_EMBER] = {-0.12f, 1.2f, 0.5f, 0.4f},
    [RP_PARTICLE_STAR] = {0.4f, 2, 0.6f, 0.55f},
};

void rp_particles_free(RpParticles *particles) {
    for (int kind = 0; kind < RP_PARTICLE_KINDS; kind++) free(particles->pools[kind].x);
    rp_particles_clear(particles);
    rp_array_free(&particles->sprays);
    free(particles->textures);
    *particles = (RpParticles){0};
}

void rp_particles_clear(RpParticles *particles) {
    for (int kind = 0; kind < RP_PARTICLE_KINDS; kind++) particles->pools[kind].count = 0;
    for (int i = 0; i < particles->sprays.count; i++) free(particles->sprays.items[i].pool.x);
    particles->sprays.count = 0;
}

void rp_particles_copy(RpParticles *to, const RpParticles *from) {
    rp_particles_clear(to);
    for (int kind = 0; kind < RP_PARTICLE_KINDS; kind++) {
        free(to->pools[kind].x);
        rp_pool_copy(&to->pools[kind], &from->pools[kind]);
    }
    for (int i = 0; i < from->sprays.count; i++) {
        rp_array_push(&to->sprays, from->sprays.items[i]);
        rp_pool_copy(&to->sprays.items[i].pool, &from->sprays.items[i].pool);
    }
    to->random = from->random;
}

int rp_particles_count(const RpParticles *particles) {
    int count = 0;
    for (int kind = 0; kind < RP_PARTICLE_KINDS; kind++) count += particles->pools[kind].count;
    for (int i = 0; i < particles->sprays.count; i++) count += particles->sprays.items[i].pool.count;
    return count;
}

static uint32_t shaded(uint32_t color, float light) {
    uint32_t result = color & 255;
    for (int shift = 8; shift < 32; shift += 8)
        result |= (uint32_t)rp_min((float)(color >> shift & 255) * light, 255) << shift;
    return result;
}

void rp_particles_burst(RpParticles *particles, const RpBurst *burst) {
    RpParticlePool *pool = &particles->pools[burst->kind];
    RpRandom *random = &particles->random;
    int end = pool->count + rp_min_int(burst->count, RP_MAX_PARTICLES - pool->count);
    rp_pool_reserve(pool, end, RP_MAX_PARTICLES);
    for (; pool->count < end; pool->count++) {
        int i = pool->count;
        RpPoint position = rp_moved(burst->center, rp_scale(rp_within_unit_circle(random), burst->radius));
        RpVec velocity = rp_add_scaled(burst->velocity, rp_within_unit_circle(random), burst->speed);
        pool->x[i] = (float)position.x;
        pool->y[i] = (float)position.y;
        pool->vx[i] = velocity.x;
        pool->vy[i] = velocity.y;
        pool->age[i] = 0;
        pool->rate[i] = 1 / rp_max(burst->life * rp_random_between(random, 0.6f, 1.4f), RP_STEP);
        pool->size[i] = burst->size * rp_random_between(random, 0.55f, 1.45f);
        pool->turns[i] = rp_random_between(random, -16, 16);
        pool->color[i] = shaded(burst->color, rp_random_between(random, 0.85f, 1.1f));
    }
}

static void step_through(RpParticles *particles, RpAir *air) {
    for (int kind = 0; kind < RP_PARTICLE_KINDS; kind++)
        rp_pool_step(&particles->pools[kind], air, behaviours[kind].weight, behaviours[kind].drag);
    rp_pool_bounce(&particles->pools[RP_PARTICLE_SPLINTER], air, SPLINTER_BOUNCE);
    rp_sprays_step(particles, air);
}

void rp_particles_step_in(RpParticles *particles, const RpWorld *world) {
    RpAir air = rp_air_of(world);
    step_through(particles, &air);
    rp_air_free(&air);
}

void rp_particles_warm_up(RpParticles *particles, const RpWorld *world, int steps) {
    RpAir air = rp_air_of(world);
    for (int i = 0; i < steps; i++) step_through(particles, &air), rp_particles_emit(particles, world);
    rp_air_free(&air);
}

RpParticleLook rp_particle_look(const RpParticles *particles, RpParticleKind kind, int index, float blend) {
    const RpParticlePool *pool = &particles->pools[kind];
    const Behaviour *behaviour = &behaviours[kind];
    float rate = pool->rate[index], ago = rp_min((1 - blend) * RP_STEP, pool->age[index] / rate);
    float age = pool->age[index] - ago * rate;
    float opacity = rp_clamp((1 - age) / (1 - behaviour->fade), 0, 1);
    RpVec velocity = {pool->vx[index], pool->vy[index]};
    uint32_t color = pool->color[index];
    return (RpParticleLook){
        .position = rp_moved((RpPoint){pool->x[index], pool->y[index]}, rp_scale(velocity, -ago)),
        .velocity = velocity,
        .radius = pool->size[index] * rp_mix(1, behaviour->growth, age * (2 - age)),
        .angle = pool->turns[index] * (age + 1),
        .color = (color & ~255u) | (uint32_t)((float)(color & 255) * opacity),
    };
}
