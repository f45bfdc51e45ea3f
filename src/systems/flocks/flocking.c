#include "systems/flocks/flocking.h"

#include "base/random.h"
#include "base/vec.h"
#include "base/wide.h"
#include "systems/flocks/lanes/kernel.h"

#define BOIDS_WORTH_SHARING 500

/* A counting sort, which leaves each bin's boids in their own order. */
static void sort_into_bins(RpBinned *binned, int count, RpArena *arena) {
    const RpBinGrid grid = binned->rules->grid;
    int total = rp_bin_total(&grid), cap = binned->rules->cap, placed = 0, samples = 0, occupied = 0;
    int32_t *bins = RP_TAKE(arena, int32_t, count), *first = RP_TAKE_ZEROED(arena, int32_t, total + 1);
    int32_t *first_sample = RP_TAKE(arena, int32_t, total + 1), *used = RP_TAKE(arena, int32_t, count + 1);
    for (int i = 0; i < count; i++) bins[i] = rp_bin_of(&grid, &binned->boids[i]);
    for (int i = 0; i < count; i++) first[bins[i]]++;
    for (int bin = 0; bin <= total; bin++) {
        int held = first[bin];
        used[occupied] = bin;
        occupied += held > 0;
        first_sample[bin] = samples;
        samples += rp_min_int(held, cap);
        first[bin] = placed += held;
    }
    binned->order = RP_TAKE(arena, int32_t, count);
    for (int i = count - 1; i >= 0; i--) binned->order[--first[bins[i]]] = i;
    binned->first = first;
    binned->first_sample = first_sample;
    binned->occupied = used;
    binned->occupied_count = occupied;
    binned->samples = RP_TAKE(arena, RpNeighbour, samples);
}

static void sample_bins(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBinned *binned = context;
    for (int i = first; i < end; i++) {
        int bin = binned->occupied[i], held = binned->first[bin + 1] - binned->first[bin];
        int count = rp_min_int(held, binned->rules->cap);
        int pick = rp_random_below(&(RpRandom){binned->turn << 32 | (uint32_t)bin}, held);
        float weight = (float)held / (float)count;
        RpNeighbour *samples = binned->samples + binned->first_sample[bin];
        for (int k = 0; k < count; k++, pick = pick + 1 < held ? pick + 1 : 0) {
            const RpBoid *boid = &binned->boids[binned->order[binned->first[bin] + pick]];
            samples[k] =
                (RpNeighbour){boid->x,           boid->y,           boid->z,           weight,
                              boid->vx * weight, boid->vy * weight, boid->vz * weight, boid->alarm > 0 ? weight : 0};
        }
    }
}

RpSense *rp_flocking_sense(const RpFlocking *rules, const RpBoid *boids, int count, uint64_t turn, RpArena *arena,
                           RpWorkers *workers) {
    RpBinned binned = {.rules = rules, .boids = boids, .turn = turn, .senses = RP_TAKE(arena, RpSense, count)};
    if (!count) return binned.senses;
    sort_into_bins(&binned, count, arena);
    int grain = 1 + (int)((int64_t)BOIDS_WORTH_SHARING * binned.occupied_count / count);
    rp_workers_run(workers, sample_bins, &binned, binned.occupied_count, 8 * grain);
    rp_workers_run(workers, rp_wide_has_avx2() ? rp_sense_bins_avx2 : rp_sense_bins_baseline, &binned,
                   binned.occupied_count, grain);
    return binned.senses;
}
