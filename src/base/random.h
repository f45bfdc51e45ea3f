/* Seeded random numbers: Steele, Lea and Flood's SplitMix64. Draw only once in a statement, as C leaves the order of
 * calls within one unspecified. */
#pragma once

#include <stdint.h>

/* Any value is a good seed. */
typedef struct RpRandom {
    uint64_t state;
} RpRandom;

/* Spreads every bit of `x` over the whole result. */
static inline uint64_t rp_scramble(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9u;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebu;
    return x ^ (x >> 31);
}

static inline uint64_t rp_random_bits(RpRandom *random) { return rp_scramble(random->state += 0x9e3779b97f4a7c15u); }

/* From 0 to count - 1. */
static inline int rp_random_below(RpRandom *random, int count) {
    return (int)((rp_random_bits(random) >> 32) * (uint64_t)count >> 32);
}

static inline float rp_random_between(RpRandom *random, float low, float high) {
    return low + (high - low) * ((float)(rp_random_bits(random) >> 40) * 0x1p-24f);
}
