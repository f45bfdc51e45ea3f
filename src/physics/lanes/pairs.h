/* The narrow phase's first look at its pairs. Most need no second. */
#pragma once

#include "physics/collide/proxies.h"
#include "physics/lanes/bodies.h"
#include "physics/lanes/kernels.h"

#include <stddef.h>

/* A contact that has barely moved is used again, normal and arms and all. That is quicker, and it is what keeps a tall
 * stack from buckling on its soft contacts. */
#define MOST_SLIDE 0.03f         /* of the thinner hull */
#define MOST_TURN 0.015f         /* radians */
#define MOST_PRECISE_TURN 0.002f /* or a tilted ramp's friction angle would read late */

enum {
    PAIR_FLOATS = sizeof(RpPair) / sizeof(float),
    MOTION_FLOATS = sizeof(RpMotion) / sizeof(float),
    ENTRY_FLOATS = sizeof(RpGridEntry) / sizeof(float),
};

/* A byte of the four that were gathered as one float. */
#define BYTE_OF(word, Type, field) ((RpMask)(word) >> (int)(8 * (offsetof(Type, field) % 4)) & 0xff)
#define FLAG_OF(word, Type, field) (-BYTE_OF(word, Type, field))

typedef struct Side {
    Indices motions;
    RpWide turned;
    RpMask dynamic, awake, precise, refiled, direct;
} Side;

RP_INLINE void gather_side(const RpPhysics *physics, RpWide bodies, Side *side) {
    side->motions.wide = (RpMask)bodies * MOTION_FLOATS;
    RpWideQuad last = rp_gather(&physics->motions.items->turned, side->motions.at);
    side->turned = last.x;
    side->dynamic = FLAG_OF(last.z, RpMotion, dynamic), side->awake = FLAG_OF(last.z, RpMotion, awake);
    side->precise = FLAG_OF(last.z, RpMotion, precise);
    side->refiled = FLAG_OF(last.w, RpMotion, refiled), side->direct = FLAG_OF(last.w, RpMotion, direct);
}

/* A plane's box does not tell. */
RP_INLINE RpMask may_have_parted(const RpPhysics *physics, RpWide proxies_a, RpWide proxies_b) {
    Indices at_a = {(RpMask)proxies_a * ENTRY_FLOATS}, at_b = {(RpMask)proxies_b * ENTRY_FLOATS};
    RpWideQuad a = rp_gather(physics->grid.entries.items, at_a.at), b = rp_gather(physics->grid.entries.items, at_b.at);
    return rp_less(b.z, a.x) | rp_less(a.z, b.x) | rp_less(b.w, a.y) | rp_less(a.w, b.y) |
           ~rp_less(a.w, rp_wide(INFINITY));
}

RP_INLINE RpMask has_turned(const Side *side, RpWide turn, RpWide turned) {
    return rp_less(rp_select(side->precise, rp_wide(MOST_PRECISE_TURN), rp_wide(MOST_TURN)),
                   rp_wide_abs(turned) + rp_wide_abs(turn));
}

RP_INLINE RpMask cannot_reuse(const RpPhysics *physics, const Indices *contacts, const Side *a, const Side *b,
                              const Motions *ways) {
    const RpContact *first = physics->active.contacts.items;
    RpWideQuad drift = rp_gather(&first->friction_force, contacts->at),
               own = rp_gather(&first->rolling_torque, contacts->at);
    RpWide gap = rp_gather(first->points, contacts->at).z;
    RpWide travel = rp_wide_abs(ways->b.x - ways->a.x) + rp_wide_abs(ways->b.y - ways->a.y);
    return ~rp_less(rp_wide_max(rp_wide_abs(drift.y) + travel, gap), MOST_SLIDE * own.y) |
           has_turned(a, ways->a.z, drift.z) | has_turned(b, ways->b.z, drift.w) |
           (is_equal(BYTE_OF(own.w, RpContact, feature), RP_AHEAD) & b->direct);
}

/* Uses up some of a distant pair's clearance, in place of measuring it. */
RP_INLINE RpMask stays_clear(const RpPhysics *physics, RpWide *clearance, RpWideVec away, const Side *a, const Side *b,
                             const Motions *ways) {
    RpWideQuad of_a = rp_gather(&physics->motions.items->rot, a->motions.at),
               of_b = rp_gather(&physics->motions.items->rot, b->motions.at);
    *clearance += dot((RpWideVec){of_b.z - of_a.z, of_b.w - of_a.w}, away) -
                  (rp_wide_abs(a->turned) * ways->a.w + rp_wide_abs(b->turned) * ways->b.w);
    RpWide closing = rp_wide_abs(ways->a.z) * ways->a.w + rp_wide_abs(ways->b.z) * ways->b.w -
                     dot((RpWideVec){ways->b.x - ways->a.x, ways->b.y - ways->a.y}, away);
    return rp_less(RP_LOOKAHEAD * rp_wide_max(closing, rp_wide(0)), *clearance);
}

/* Without a branch on each, which would often be mispredicted. */
RP_INLINE void list_lanes(RpPairList *list, int first, unsigned lanes) {
    if (!lanes) return;
    int count = list->count;
    _Pragma("GCC unroll 8") for (int i = 0; i < RP_LANES; i++) list->pairs[count] = first + i, count += lanes >> i & 1;
    list->count = count;
}

static inline void sift_pairs(RpPhysics *physics, int first, int end, RpSiftedPairs *sifted) {
    RpPair *pairs = physics->active.pairs.items;
    sifted->discs.count = sifted->stale.count = sifted->changed.count = 0;
    for (; first < end; first += RP_LANES) {
        RpMask lanes = (RpMask){0, 1, 2, 3, 4, 5, 6, 7} + first, used = (lanes - end) >> 31;
        RpMask indices = (lanes & used) | (first & ~used);
        Indices at = {indices * PAIR_FLOATS};
        RpWideQuad head = rp_gather(pairs, at.at), tail = rp_gather(&pairs->a, at.at);
        Side a, b;
        gather_side(physics, head.x, &a), gather_side(physics, head.y, &b);
        RpMask kind = BYTE_OF(tail.w, RpPair, kind), refiled = a.refiled | b.refiled;
        RpMask changed = ~b.awake | (a.dynamic & ~a.awake) | is_equal(kind, RP_PAIR_SENSOR);
        if (rp_mask_bits(refiled)) changed |= refiled & may_have_parted(physics, tail.x, tail.y);
        list_lanes(&sifted->changed, first, rp_mask_bits(changed & used));
        list_lanes(&sifted->discs, first, rp_mask_bits(is_equal(kind, RP_PAIR_DISCS) & used));

        RpMask hulls = is_equal(kind, RP_PAIR_HULLS) & used;
        if (!rp_mask_bits(hulls)) continue;
        RpMask apart = hulls & is_equal(BYTE_OF(tail.w, RpPair, points), 0), touching = hulls & ~apart, stale = {0};
        Motions ways = {rp_gather(&physics->motions.items->travel, a.motions.at),
                        rp_gather(&physics->motions.items->travel, b.motions.at)};
        /* The other lanes read a contact of this worker's too. */
        int known = first + __builtin_ctz(rp_mask_bits(touching) | 1 << RP_LANES);
        if (rp_mask_bits(touching))
            stale = touching &
                    cannot_reuse(physics, &(Indices){((indices & touching) | (known & ~touching)) * RP_CONTACT_FLOATS},
                                 &a, &b, &ways);
        if (rp_mask_bits(apart)) {
            RpWide clearance = tail.z;
            stale |= apart & ~stays_clear(physics, &clearance, (RpWideVec){head.z, head.w}, &a, &b, &ways);
            clearance = rp_select(apart, clearance, tail.z);
            for (int i = 0; i < rp_min_int(RP_LANES, end - first); i++) pairs[first + i].clearance = clearance[i];
        }
        list_lanes(&sifted->stale, first, rp_mask_bits(stale));
    }
}
