/* What the files of the particle system share. */
#pragma once

#include "base/trig.h"
#include "particles/particles.h"
#include "parts/field/field.h"

typedef struct RpPlacedField {
    RpFieldEffect effect;
    RpVec at, way;
    float strength, reach;
} RpPlacedField;

/* All that moves particles in one step. */
typedef struct RpAir {
    RpVec gravity, wind;
    RP_ARRAY(RpPlacedField) fields;
    float time;                         /* seconds, for turbulence */
    const RpWorld *world;               /* for its fans and bodies */
    struct RpClearanceCell *clearances; /* from those bodies, found as they are needed; may be NULL */
} RpAir;

/* Good while the world does not change. */
RpAir rp_air_of(const RpWorld *world);
void rp_air_free(RpAir *air);

/* Room for `count`, and to spare up to `most`. */
void rp_pool_reserve(RpParticlePool *pool, int count, int most);
/* `to` owns nothing yet. */
void rp_pool_copy(RpParticlePool *to, const RpParticlePool *from);
/* Moves and ages them all in one pass, and takes out the dead. `weight` is the share of gravity that they feel. */
void rp_pool_step(RpParticlePool *pool, const RpAir *air, float weight, float drag);
/* Turns back those that have just gone into a shape. */
void rp_pool_bounce(RpParticlePool *pool, RpAir *air, float restitution);

/* One that no emitter feeds. It takes on the emission, and the pointer lasts until the sprays next change. */
RpSpray *rp_free_spray(RpParticles *particles, RpSpraySource source, const RpEmission *emission);
/* One particle or ribbon, unless the spray is at its cap. `velocity` adds to the emission's own. */
void rp_spray_throw(RpSpray *spray, RpRandom *random, RpPoint at, RpVec velocity, uint32_t hue);

void rp_sprays_step(RpParticles *particles, RpAir *air);
/* Their trails, and their bursts. */
void rp_fireworks_show(RpParticles *particles, const RpWorld *world);

static inline RpVec rp_within_unit_circle(RpRandom *random) {
    RpRot turn = rp_rot(rp_random_between(random, 0, 2 * (float)RP_PI));
    return rp_scale((RpVec){turn.c, turn.s}, sqrtf(rp_random_between(random, 0, 1)));
}
