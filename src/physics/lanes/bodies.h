/* What the kernels share: wide vectors of the plane, and the two bodies of each lane. */
#pragma once

#include "physics/solve/batch.h"

typedef union Indices {
    RpMask wide;
    int32_t at[RP_LANES];
} Indices;

RP_INLINE RpMask is_equal(RpMask numbers, int value) { return ((numbers ^ value) - 1) >> 31; }

/* Velocities, offsets or kicks: x, y, turn and load. */
typedef struct Motions {
    RpWideQuad a, b;
} Motions;

RP_INLINE RpWide dot(RpWideVec a, RpWideVec b) { return a.x * b.x + a.y * b.y; }
RP_INLINE RpWide cross(RpWideVec a, RpWideVec b) { return a.x * b.y - a.y * b.x; }

/* Turns by the angle whose half has the tangent t, which keeps the length exactly whatever t is. */
RP_INLINE RpWideVec turned(RpWideVec v, RpWide angle) {
    RpWide square = angle * angle, t = angle * (0.5f + square * (1.0f / 24 + square * (1.0f / 240)));
    t = rp_wide_clamp(t, rp_wide(-1e3f), rp_wide(1e3f));
    RpWide sine = 2.0f * t / (1.0f + t * t), fall = sine * t;
    return (RpWideVec){v.x - (fall * v.x + sine * v.y), v.y + (sine * v.x - fall * v.y)};
}

RP_INLINE Motions gather_bodies(const RpQuad *first_slot, const RpLaneBodies *ends) {
    return (Motions){rp_gather(first_slot, ends->a), rp_gather(first_slot, ends->b)};
}

RP_INLINE void scatter_bodies(RpQuad *first_slot, const RpLaneBodies *ends, Motions motions) {
    rp_scatter(first_slot, ends->a, motions.a);
    rp_scatter(first_slot, ends->b, motions.b);
}

typedef struct Lanes {
    RpMask indices; /* of the pairs or the joints */
    int count, kind;
} Lanes;

/* Reads the constraints that have their places in a bundle. */
RP_INLINE Lanes take_lanes(const RpBatch *batch, int bundle, RpLaneBodies *ends) {
    const int32_t *constraints = batch->constraint_at + (size_t)bundle * RP_LANES;
    RpMask own = (RpMask)rp_wide_load(constraints), spare = own >> 31;
    Indices at = {((own & ~spare) | (constraints[0] & spare)) * (int)(sizeof(RpConstraint) / sizeof(float))};
    RpWideQuad fields = rp_gather(batch->constraints, at.at);
    rp_wide_store(ends->a, (RpWide)((RpMask)fields.x * RP_SOLVER_BODY_FLOATS));
    rp_wide_store(ends->b, (RpWide)((RpMask)fields.y * RP_SOLVER_BODY_FLOATS));
    return (Lanes){(RpMask)fields.z, __builtin_ctz(rp_mask_bits(spare) | 1 << RP_LANES),
                   batch->constraints[constraints[0]].kind};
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
    return (RpSoftness){x / (batch->h * (2 * damping + x)), 1.0f - 2.0f / (2.0f + x * (2 * damping + x))};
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
