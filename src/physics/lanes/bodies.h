/* What the kernels share: wide vectors of the plane, and the two bodies of each lane. */
#pragma once

#include "physics/solve/batch.h"

/* Velocities, offsets or kicks: x, y, turn and load. */
typedef struct Motions {
    RpWideQuad a, b;
} Motions;

RP_INLINE RpWide dot(RpWideVec a, RpWideVec b) { return a.x * b.x + a.y * b.y; }
RP_INLINE RpWide cross(RpWideVec a, RpWideVec b) { return a.x * b.y - a.y * b.x; }

RP_INLINE Motions gather_bodies(const RpQuad *first_slot, const RpLaneBodies *ends) {
    return (Motions){rp_gather(first_slot, ends->a), rp_gather(first_slot, ends->b)};
}

RP_INLINE void scatter_bodies(RpQuad *first_slot, const RpLaneBodies *ends, Motions movers) {
    rp_scatter(first_slot, ends->a, movers.a);
    rp_scatter(first_slot, ends->b, movers.b);
}

/* Fills in the masses, and returns the inverses. */
RP_INLINE Motions gather_masses(const RpBatch *batch, RpLaneBodies *ends) {
    Motions inverses = gather_bodies(&batch->masses->inverses, ends);
    ends->inv_mass_a = inverses.a.x, ends->inv_inertia_a = inverses.a.y;
    ends->inv_mass_b = inverses.b.x, ends->inv_inertia_b = inverses.b.y;
    return inverses;
}

RP_INLINE RpSoftness softness_of(const RpBatch *batch, RpWide stiffness, float ringing, float damping) {
    RpWide x = stiffness * (ringing / (float)batch->substeps);
    return (RpSoftness){RP_SOFT_RATE(x, damping, batch->h), RP_SOFT_KEEP(x, damping)};
}

/* The impulse that a constraint at rest gives, for each unit of its mass and its error. */
RP_INLINE RpWide stiffness_of(const RpBatch *batch, const RpLaneBodies *ends, float ringing) {
    Motions inverses = gather_bodies(&batch->masses->inverses, ends);
    RpWide x = rp_wide_max(inverses.a.z, inverses.b.z) * (ringing / (float)batch->substeps);
    return x * x / batch->h;
}

/* As rp_sane. */
RP_INLINE RpWide sane(RpWide force) {
    RpWide size = rp_wide_abs(force);
    return rp_where(rp_less(rp_wide(1e-25f), size) & rp_less(size, rp_wide(1e30f)), force);
}
