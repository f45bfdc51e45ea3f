/* The narrow phase for circles centred on their bodies, where the moment of first touch is the root of a quadratic. */
#pragma once

#include "physics/lanes/pairs.h"

/* In steps: when they first touch, or else come nearest. */
RP_INLINE RpWide time_of_impact(RpWideVec apart, RpWideVec travel, RpWide radii) {
    RpWide closing = -dot(apart, travel), pace = dot(travel, travel), miss = cross(apart, travel);
    RpWide within = rp_wide_sqrt(rp_wide_max(pace * radii * radii - miss * miss, rp_wide(0)));
    return rp_wide_clamp((closing - within) / (pace + 1e-20f), rp_wide(0), rp_wide(RP_LOOKAHEAD));
}

static inline unsigned collide_discs(RpPhysics *physics, const int32_t indices[RP_LANES], bool *crashes) {
    RpPair *pairs = physics->active.pairs.items;
    const RpMotion *motions = physics->motions.items;
    int32_t pair_at[RP_LANES], a_at[RP_LANES], b_at[RP_LANES], contact_at[RP_LANES];
    float apart_x[RP_LANES], apart_y[RP_LANES];
    unsigned touched = 0;
    for (int i = 0; i < RP_LANES; i++) {
        const RpPair *pair = &pairs[indices[i]];
        RpVec apart = rp_between(motions[pair->body_a].center, motions[pair->body_b].center);
        apart_x[i] = apart.x, apart_y[i] = apart.y;
        pair_at[i] = indices[i] * PAIR_FLOATS, contact_at[i] = indices[i] * RP_CONTACT_FLOATS;
        a_at[i] = pair->body_a * MOTION_FLOATS, b_at[i] = pair->body_b * MOTION_FLOATS;
        touched |= (unsigned)pair->points << i;
    }
    RpWideQuad sizes = rp_gather(pairs, pair_at), a = rp_gather(&motions->travel, a_at),
               b = rp_gather(&motions->travel, b_at);
    RpWideVec apart = {rp_wide_load(apart_x), rp_wide_load(apart_y)}, travel = {b.x - a.x, b.y - a.y};
    RpWide radii = sizes.z + sizes.w, time = time_of_impact(apart, travel, radii);
    RpWideVec then = {apart.x + travel.x * time, apart.y + travel.y * time};
    RpWide distance = rp_wide_sqrt(dot(then, then)), scale = 1.0f / (distance + 1e-20f), nearest = distance - radii;
    RpWideVec normal = {then.x * scale, then.y * scale};
    RpWide margin =
        rp_wide_clamp(RP_MARGIN_SHARE * rp_wide_min(sizes.z, sizes.w), rp_wide(RP_MIN_MARGIN), rp_wide(RP_MAX_MARGIN));
    RpWide gap = dot(apart, normal) - radii, sunk = rp_wide_min(nearest, rp_wide(0)) * 0.5f;
    unsigned coincident = rp_mask_bits(rp_less(distance, rp_wide(1e-6f))),
             touching = rp_mask_bits(rp_less(nearest, margin));

    RpWideQuad frame = {normal.x, normal.y, sizes.z + sunk, -(sizes.w + sunk)};
    for (int i = 0; i < RP_LANES; i++) pairs[indices[i]].points = (coincident >> i & 1 ? touched : touching) >> i & 1;
    rp_scatter(physics->active.contacts.items, contact_at, frame);
    for (int i = 0; i < RP_LANES; i++) physics->active.contacts.items[indices[i]].points[0].gap = gap[i];
    for (unsigned parted = touched & ~touching; parted; parted &= parted - 1) {
        RpContact *contact = &physics->active.contacts.items[indices[__builtin_ctz(parted)]];
        contact->points[0].force = contact->friction_force = contact->rolling_torque = 0;
    }
    *crashes |= (touching & rp_mask_bits(rp_less(RP_CRASH * rp_wide_min(sizes.z, sizes.w), -dot(travel, normal)))) != 0;
    return coincident;
}
