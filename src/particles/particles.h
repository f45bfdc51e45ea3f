/* Particles are only visual. They live outside the world, with their own random numbers, so no hash or history has
 * them. Each kind, and each emitter, has a pool of plain arrays, which a step goes through once. */
#pragma once

#include "parts/emitter/emitter.h"
#include "parts/field/field.h"
#include "parts/firework/firework.h"
#include "parts/table.h"

typedef enum {
    RP_PARTICLE_SMOKE,    /* a blast's puffs, which swell and then dwindle */
    RP_PARTICLE_DUST,     /* likewise, smaller */
    RP_PARTICLE_SPLINTER, /* a tumbling chip */
    RP_PARTICLE_CONFETTI, /* a fluttering scrap */
    RP_PARTICLE_FLAME,    /* round and glowing */
    RP_PARTICLE_EXHAUST,  /* round and weightless; shrinks as it fades */
    RP_PARTICLE_SPARK,    /* a glowing streak along its velocity */
    RP_PARTICLE_FUME,     /* the thin smoke of a fire */
    RP_PARTICLE_BLAZE,    /* soft, added light, which loses its blue and then its green as it ages */
    RP_PARTICLE_EMBER,    /* a speck of it that floats up */
    RP_PARTICLE_STAR,     /* of a firework, with a trail */
    RP_PARTICLE_KINDS     /* in the order to draw them */
} RpParticleKind;

typedef struct RpParticlePool {
    int count, capacity;
    float *x, *y, *vx, *vy;
    float *age;      /* from 0 to 1 */
    float *rate;     /* of ageing, per second */
    float *size;     /* its radius at birth */
    float *turns;    /* radians over its whole life */
    uint32_t *color; /* 0xRRGGBBAA at birth */
} RpParticlePool;

#define RP_RIBBON_LINKS 12
#define RP_TEXTURE_SIDE 64

typedef enum { RP_SPRAY_OF_EMITTER, RP_SPRAY_OF_PAINT, RP_SPRAY_OF_STARS } RpSpraySource;

/* An emitter's particles, which may outlast it. Their `size` scales the emission's, and their `color` is a hue. */
typedef struct RpSpray {
    RpEmission emission;
    RpParticlePool pool;
    RpSpraySource source;
    RpBodyId mount; /* of its emitter */
    int links;      /* to a ribbon, head first; 1 for loose particles */
    int steps_on;   /* since it was switched on, or last burst */
    double owed;    /* the part of a particle that its rate has left over */
    bool claimed;   /* scratch */
} RpSpray;

/* How the stars of fireworks are made. With `crowding` at 0 they are the usual ones, and the rest is not read. */
typedef struct RpShellStyle {
    RpEmission stars;
    float crowding;   /* how many, against the usual number */
    float size, life; /* scale those that have a trail */
    bool trails;      /* on as many as can afford one; the others fly as `stars` says */
} RpShellStyle;

/* All zero is an empty one. */
typedef struct RpParticles {
    RpParticlePool pools[RP_PARTICLE_KINDS];
    RP_ARRAY(RpSpray) sprays;
    RpShellStyle shell_style;
    RpRandom random;
    uint8_t *textures; /* the opacity of each RpTexture, one below another; may be NULL */
} RpParticles;

#define RP_MAX_PARTICLES 2000 /* of one kind; more are not born */

#define RP_EXHAUST_RATE 100 /* particles a second, from a craft while it thrusts */
#define RP_MAX_EXHAUST 1200

typedef struct RpBurst {
    RpParticleKind kind;
    int count;
    RpPoint center;
    float radius;     /* within which they start */
    RpVec velocity;   /* that they share */
    float speed;      /* the most that each adds, in any direction */
    float size, life; /* typical ones */
    uint32_t color;
} RpBurst;

/* One particle as it looks now. */
typedef struct RpParticleLook {
    RpPoint position;
    RpVec velocity;
    float radius, angle;
    uint32_t color; /* 0xRRGGBBAA */
} RpParticleLook;

void rp_particles_free(RpParticles *particles);
void rp_particles_clear(RpParticles *particles);
/* The particles and their random numbers. `to` keeps its own textures and style. */
void rp_particles_copy(RpParticles *to, const RpParticles *from);
int rp_particles_count(const RpParticles *particles);

void rp_particles_burst(RpParticles *particles, const RpBurst *burst);
/* So many along a line, from no emitter, with the hue 0xRRGGBBAA. They share the last emission that was given. */
void rp_particles_paint(RpParticles *particles, const RpEmission *emission, RpPoint from, RpPoint to, int count,
                        uint32_t hue);
/* The burst of a firework, in a random colour. */
void rp_particles_shell(RpParticles *particles, RpPoint center, float radius, RpShellPattern pattern);
/* A step's worth of flames for each fire and burning body. */
void rp_particles_burn(RpParticles *particles, const RpWorld *world);
/* A step's worth of particles for each emitter. */
void rp_particles_emit(RpParticles *particles, const RpWorld *world);
/* A step among a world's fields, fans and bodies. */
void rp_particles_step_in(RpParticles *particles, const RpWorld *world);
/* Steps and emits so many times, in a world that stands still. */
void rp_particles_warm_up(RpParticles *particles, const RpWorld *world, int steps);
/* All that a scene needs after each step of its world: a step, and bursts for the world's events. */
void rp_particles_follow(RpParticles *particles, const RpWorld *world);

/* `blend` runs from 0, before the last step, to 1, now. */
RpParticleLook rp_particle_look(const RpParticles *particles, RpParticleKind kind, int index, float blend);
