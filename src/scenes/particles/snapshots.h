/* Particles are in no history, so the playground keeps copies of them, to bring the picture back in a rewind. */
#pragma once

#include "particles/particles.h"

typedef struct RpParticleSnapshot {
    int32_t step;
    RpParticles particles;
} RpParticleSnapshot;

/* In order of time, and sparser the older they are. All zero is none. */
typedef RP_ARRAY(RpParticleSnapshot) RpParticleSnapshots;

/* After each step that is played: forgets those of a later time, and takes one now and then. */
void rp_particle_snapshots_take(RpParticleSnapshots *snapshots, const RpParticles *particles, int32_t step);
/* The last one up to `step`, moved on to then among the world's fields as they are now. */
void rp_particle_snapshots_restore(const RpParticleSnapshots *snapshots, RpParticles *particles, const RpWorld *world,
                                   int32_t step);
void rp_particle_snapshots_free(RpParticleSnapshots *snapshots);
