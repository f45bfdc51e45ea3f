/* What the kernels share: wide vectors of the plane, and the two bodies of each lane. */
#pragma once

#include "physics/solve/batch.h"

/* Velocities, offsets or kicks: x, y, turn and load. */
typedef struct Movers {
    RpWideQuad a, b;
} Movers;

RP_INLINE RpWide dot(RpWideVec a, RpWideVec b) { return a.x * b.x + a.y * b.y; }
RP_INLINE RpWide cross(RpWideVec a, RpWideVec b) { return a.x * b.y - a.y * b.x; }

RP_INLINE Movers gather_ends(const RpQuad *first_seat, const RpEnds *ends) {
    return (Movers){rp_gather(first_seat, ends->a), rp_gather(first_seat, ends->b)};
}

RP_INLINE void scatter_ends(RpQuad *first_seat, const RpEnds *ends, Movers movers) {
    rp_scatter(first_seat, ends->a, movers.a);
    rp_scatter(first_seat, ends->b, movers.b);
}

/* Fills in the masses, and returns the traits. */
RP_INLINE Movers weigh_ends(const RpBatch *batch, RpEnds *ends) {
    Movers traits = gather_ends(&batch->weights->traits, ends);
    ends->mass_a = traits.a.x, ends->spin_a = traits.a.y;
    ends->mass_b = traits.b.x, ends->spin_b = traits.b.y;
    return traits;
}

RP_INLINE RpSoftness softness_of(const RpBatch *batch, RpWide tempo, float stiffness, float damping) {
    RpWide x = tempo * (stiffness / (float)batch->substeps);
    return (RpSoftness){RP_SOFT_RATE(x, damping, batch->h), RP_SOFT_KEEP(x, damping)};
}

/* The impulse that a link at rest gives, for each unit of its mass and its error. */
RP_INLINE RpWide stiffness_of(const RpBatch *batch, const RpEnds *ends, float stiffness) {
    Movers traits = gather_ends(&batch->weights->traits, ends);
    RpWide x = rp_wide_max(traits.a.z, traits.b.z) * (stiffness / (float)batch->substeps);
    return x * x / batch->h;
}

/* As rp_sane. */
RP_INLINE RpWide sane(RpWide force) {
    RpWide size = rp_wide_abs(force);
    return rp_where(rp_less(rp_wide(1e-25f), size) & rp_less(size, rp_wide(1e30f)), force);
}
