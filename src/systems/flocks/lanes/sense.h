/* Each lane is one boid of a bin, and all sum the same neighbours in the same order, so no sum depends on lanes or
 * threads. */
#pragma once

#include "base/vec.h"
#include "base/wide.h"
#include "systems/flocks/lanes/kernel.h"

#define MOST_RUNS 9

typedef struct NeighbourRun {
    const RpNeighbour *first, *end;
} NeighbourRun;

typedef struct Triple {
    RpWide x, y, z;
} Triple;

typedef struct Sums {
    Triple offset, velocity, push;
    RpWide crowd, alarm;
} Sums;

RP_INLINE RpWide dot3(Triple a, Triple b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static inline int runs_around(const RpBinned *binned, int bin, NeighbourRun runs[MOST_RUNS]) {
    const int *sides = binned->rules->grid.count;
    int x = bin % sides[0], y = bin / sides[0] % sides[1], z = bin / sides[0] / sides[1], count = 0;
    int left = rp_max_int(x - 1, 0), right = rp_min_int(x + 2, sides[0]);
    for (int layer = rp_max_int(z - 1, 0); layer < rp_min_int(z + 2, sides[2]); layer++)
        for (int row = rp_max_int(y - 1, 0); row < rp_min_int(y + 2, sides[1]); row++) {
            const int32_t *starts = binned->first_sample + (layer * sides[1] + row) * sides[0];
            runs[count] = (NeighbourRun){binned->samples + starts[left], binned->samples + starts[right]};
            count += starts[left] < starts[right];
        }
    return count;
}

RP_INLINE Sums sum_neighbours(const RpFlocking *rules, Triple place, const NeighbourRun *runs, int run_count) {
    Sums sums = {0};
    const float spacing = rules->spacing * rules->spacing, core = 0.01f * spacing;
    const RpWide sight = rp_wide(rules->sight * rules->sight);
    for (const NeighbourRun *run = runs; run < runs + run_count; run++)
        for (const RpNeighbour *other = run->first; other < run->end; other++) {
            Triple to = {other->x - place.x, other->y - place.y, other->z - place.z};
            RpWide square = dot3(to, to);
            RpMask seen = rp_less(square, sight) & rp_positive(square);
            RpWide weight = rp_where(seen, rp_wide(other->weight));
            to = (Triple){to.x * weight, to.y * weight, to.z * weight};
            RpWide push = rp_wide_max(spacing - square, rp_wide(0)) / (square + core);
            sums.crowd += weight;
            sums.offset.x += to.x, sums.offset.y += to.y, sums.offset.z += to.z;
            sums.push.x -= to.x * push, sums.push.y -= to.y * push, sums.push.z -= to.z * push;
            sums.velocity.x += rp_where(seen, rp_wide(other->vx));
            sums.velocity.y += rp_where(seen, rp_wide(other->vy));
            sums.velocity.z += rp_where(seen, rp_wide(other->vz));
            sums.alarm += rp_where(seen, rp_wide(other->alarm));
        }
    return sums;
}

RP_INLINE void sense_group(const RpBinned *binned, const int32_t *members, int count, const NeighbourRun *runs,
                           int run_count) {
    const RpFlocking *rules = binned->rules;
    int32_t at[RP_LANES];
    for (int i = 0; i < RP_LANES; i++)
        at[i] = members[rp_min_int(i, count - 1)] * (int32_t)(sizeof(RpBoid) / sizeof(float));
    RpWideQuad place = rp_gather(&binned->boids->x, at);
    Sums sums = sum_neighbours(rules, (Triple){place.x, place.y, place.z}, runs, run_count);

    RpWideQuad motion = rp_gather(&binned->boids->vx, at);
    Triple own = {motion.x, motion.y, motion.z};
    RpWide each = rp_wide_inverse(sums.crowd), align = rp_where(rp_positive(sums.crowd), rp_wide(rules->alignment));
    RpWide pressure = rp_wide_sqrt(dot3(sums.push, sums.push)) / RP_MAX_PUSH;
    RpWide part = rules->separation / rp_wide_max(pressure, rp_wide(rules->spacing));
    RpWide excess = rp_wide_clamp(sums.crowd / rules->comfort - 1, rp_wide(0), rp_wide(RP_MAX_EXCESS));
    RpWide gather = (rules->cohesion - excess * (rules->separation / rules->spacing)) * each;
    Triple steer = {sums.push.x * part + (sums.velocity.x * each - own.x) * align + sums.offset.x * gather,
                    sums.push.y * part + (sums.velocity.y * each - own.y) * align + sums.offset.y * gather,
                    sums.push.z * part + (sums.velocity.z * each - own.z) * align + sums.offset.z * gather};
    RpWide alarm = sums.alarm * each, speeds = rp_wide_sqrt(dot3(own, own) * dot3(sums.velocity, sums.velocity));
    RpWide agreement = dot3(own, sums.velocity) * rp_wide_inverse(speeds);
    for (int i = 0; i < count; i++)
        binned->senses[members[i]] =
            (RpSense){steer.x[i], steer.y[i], steer.z[i], alarm[i], agreement[i], sums.crowd[i]};
}

static inline void sense_bins(const RpBinned *binned, int first, int end) {
    for (int i = first; i < end; i++) {
        NeighbourRun runs[MOST_RUNS];
        int bin = binned->occupied[i], run_count = runs_around(binned, bin, runs), last = binned->first[bin + 1];
        for (int at = binned->first[bin]; at < last; at += RP_LANES)
            sense_group(binned, binned->order + at, rp_min_int(last - at, RP_LANES), runs, run_count);
    }
}
