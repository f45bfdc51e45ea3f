#include "particles/pool.h"

#include "base/memory.h"

#include <string.h>

enum { FLOAT_ARRAYS = 8 };
#define BLOCK 512  /* particles, whose arrays stay in the nearest cache from one field to the next */
#define STAGGER 80 /* floats between arrays, so that they do not all fall in the same sets of the cache */

/* One allocation holds all of a pool's arrays, one after another. */
static void reallocate(RpParticlePool *pool, int capacity) {
    RpParticlePool old = *pool;
    pool->capacity = capacity;
    float *block = rp_allocate((size_t)pool->capacity + STAGGER, FLOAT_ARRAYS * sizeof(float) + sizeof(uint32_t));
    float **arrays[FLOAT_ARRAYS] = {&pool->x,   &pool->y,    &pool->vx,   &pool->vy,
                                    &pool->age, &pool->rate, &pool->size, &pool->turns};
    for (int i = 0; i < FLOAT_ARRAYS; i++, block += pool->capacity + STAGGER) {
        if (old.count) memcpy(block, *arrays[i], (size_t)old.count * sizeof(float));
        *arrays[i] = block;
    }
    pool->color = (uint32_t *)block;
    if (old.count) memcpy(pool->color, old.color, (size_t)old.count * sizeof(uint32_t));
}

void rp_pool_reserve(RpParticlePool *pool, int count, int most) {
    if (count <= pool->capacity) return;
    float *old = pool->x;
    reallocate(pool, rp_min_int(2 * count, most));
    free(old);
}

static void replace_with_last(RpParticlePool *pool, int i) {
    int last = --pool->count;
    float *arrays[FLOAT_ARRAYS] = {pool->x,   pool->y,    pool->vx,   pool->vy,
                                   pool->age, pool->rate, pool->size, pool->turns};
    for (int array = 0; array < FLOAT_ARRAYS; array++) arrays[array][i] = arrays[array][last];
    pool->color[i] = pool->color[last];
}

/* Returns how many have died. */
static int fly(int count, float *restrict x, float *restrict y, float *restrict vx, float *restrict vy,
               float *restrict age, const float *restrict rate, float kept, RpVec gained) {
    int dead = 0;
    for (int i = 0; i < count; i++) {
        vx[i] = vx[i] * kept + gained.x;
        vy[i] = vy[i] * kept + gained.y;
        x[i] += vx[i] * RP_STEP;
        y[i] += vy[i] * RP_STEP;
        age[i] += rate[i] * RP_STEP;
        dead += age[i] >= 1;
    }
    return dead;
}

void rp_pool_step(RpParticlePool *pool, const RpAir *air, float weight, float drag) {
    float kept = 1 / (1 + drag * RP_STEP);
    RpVec gained = rp_add_scaled(rp_scale(air->wind, 1 - kept), air->gravity, weight * RP_STEP * kept);
    RpInts dead = {0};
    for (int first = 0; first < pool->count; first += BLOCK) {
        int count = rp_min_int(BLOCK, pool->count - first);
        rp_air_stir(air, pool, first, count);
        int died = fly(count, pool->x + first, pool->y + first, pool->vx + first, pool->vy + first, pool->age + first,
                       pool->rate + first, kept, gained);
        for (int i = first; died; i++, died--) {
            while (pool->age[i] < 1) i++;
            rp_array_push(&dead, i);
        }
    }
    /* From the last, so that the links of a ribbon, which die together, are replaced by another's in order. */
    for (int i = dead.count - 1; i >= 0; i--) replace_with_last(pool, dead.items[i]);
    rp_array_free(&dead);
}

void rp_pool_copy(RpParticlePool *to, const RpParticlePool *from) {
    *to = *from;
    if (from->count)
        reallocate(to, from->count);
    else
        *to = (RpParticlePool){0};
}
