/* Eight floats at once. A kernel is written once with these and built twice, for the baseline and for AVX2. Both use
 * the same lanes and only exactly rounded operations, so both give the same bits. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h> /* which takes longer to parse than most files take to compile */
#elif defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#define RP_LANES 8
#define RP_INLINE static inline __attribute__((always_inline))

typedef float RpQuad __attribute__((vector_size(16)));
typedef int32_t RpQuadMask __attribute__((vector_size(16)));
typedef float RpWide __attribute__((vector_size(32), aligned(32)));
typedef int32_t RpMask __attribute__((vector_size(32), aligned(32)));

/* Four neighbouring floats from each of eight records. */
typedef struct RpWideQuad {
    RpWide x, y, z, w;
} RpWideQuad;

/* Whether kernels built for AVX2 may run: the processor has it, and RUMPUS_SIMD is not "off". */
bool rp_wide_has_avx2(void);

RP_INLINE RpQuad rp_quad_load(const void *from) {
    RpQuad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}
RP_INLINE RpQuad rp_quad_select(RpQuadMask mask, RpQuad yes, RpQuad no) {
    return (RpQuad)((mask & (RpQuadMask)yes) | (~mask & (RpQuadMask)no));
}
#ifdef __SSE2__
RP_INLINE RpQuad rp_quad_min(RpQuad a, RpQuad b) { return _mm_min_ps(a, b); }
RP_INLINE RpQuad rp_quad_max(RpQuad a, RpQuad b) { return _mm_max_ps(a, b); }
RP_INLINE unsigned rp_quad_bits(RpQuadMask mask) { return (unsigned)_mm_movemask_ps((RpQuad)mask); }
RP_INLINE RpQuad rp_quad_sqrt(RpQuad x) { return _mm_sqrt_ps(x); }
#elif defined(__wasm_simd128__)
/* These give their first operand on a tie or a NaN, where the others give the second. */
RP_INLINE RpQuad rp_quad_min(RpQuad a, RpQuad b) { return (RpQuad)wasm_f32x4_pmin((v128_t)b, (v128_t)a); }
RP_INLINE RpQuad rp_quad_max(RpQuad a, RpQuad b) { return (RpQuad)wasm_f32x4_pmax((v128_t)b, (v128_t)a); }
RP_INLINE unsigned rp_quad_bits(RpQuadMask mask) { return (unsigned)wasm_i32x4_bitmask((v128_t)mask); }
RP_INLINE RpQuad rp_quad_sqrt(RpQuad x) { return (RpQuad)wasm_f32x4_sqrt((v128_t)x); }
#else
RP_INLINE RpQuad rp_quad_sqrt(RpQuad x) { return (RpQuad){sqrtf(x[0]), sqrtf(x[1]), sqrtf(x[2]), sqrtf(x[3])}; }
RP_INLINE RpQuad rp_quad_min(RpQuad a, RpQuad b) { return rp_quad_select(a < b, a, b); }
RP_INLINE RpQuad rp_quad_max(RpQuad a, RpQuad b) { return rp_quad_select(a > b, a, b); }
RP_INLINE unsigned rp_quad_bits(RpQuadMask mask) {
    mask &= (RpQuadMask){1, 2, 4, 8};
    return (unsigned)(mask[0] | mask[1] | mask[2] | mask[3]);
}
#endif
/* These two leave their answer in every lane. */
RP_INLINE RpQuad rp_quad_least(RpQuad quad) {
    quad = rp_quad_min(quad, __builtin_shufflevector(quad, quad, 1, 0, 3, 2));
    return rp_quad_min(quad, __builtin_shufflevector(quad, quad, 2, 3, 0, 1));
}
RP_INLINE RpQuad rp_quad_greatest(RpQuad quad) {
    quad = rp_quad_max(quad, __builtin_shufflevector(quad, quad, 1, 0, 3, 2));
    return rp_quad_max(quad, __builtin_shufflevector(quad, quad, 2, 3, 0, 1));
}

RP_INLINE RpWide rp_wide(float x) { return (RpWide){x, x, x, x, x, x, x, x}; }
RP_INLINE RpWide rp_wide_load(const void *from) {
    RpWide wide;
    memcpy(&wide, from, sizeof wide);
    return wide;
}
RP_INLINE void rp_wide_store(void *to, RpWide wide) { memcpy(to, &wide, sizeof wide); }

/* Zero outside the mask. */
RP_INLINE RpWide rp_where(RpMask mask, RpWide x) { return (RpWide)(mask & (RpMask)x); }

#ifdef __AVX2__

RP_INLINE RpMask rp_less(RpWide a, RpWide b) { return a < b; }
RP_INLINE RpMask rp_at_most(RpWide a, RpWide b) { return a <= b; }
RP_INLINE RpWide rp_select(RpMask mask, RpWide yes, RpWide no) { return _mm256_blendv_ps(no, yes, (RpWide)mask); }
RP_INLINE RpWide rp_wide_min(RpWide a, RpWide b) { return _mm256_min_ps(a, b); }
RP_INLINE RpWide rp_wide_max(RpWide a, RpWide b) { return _mm256_max_ps(a, b); }
RP_INLINE RpWide rp_wide_sqrt(RpWide x) { return _mm256_sqrt_ps(x); }
RP_INLINE unsigned rp_mask_bits(RpMask mask) { return (unsigned)_mm256_movemask_ps((RpWide)mask); }

RP_INLINE RpWideQuad rp_transpose(RpWideQuad q) {
    RpWide a = _mm256_unpacklo_ps(q.x, q.y), b = _mm256_unpacklo_ps(q.z, q.w);
    RpWide c = _mm256_unpackhi_ps(q.x, q.y), d = _mm256_unpackhi_ps(q.z, q.w);
    return (RpWideQuad){_mm256_shuffle_ps(a, b, 0x44), _mm256_shuffle_ps(a, b, 0xee), _mm256_shuffle_ps(c, d, 0x44),
                        _mm256_shuffle_ps(c, d, 0xee)};
}

RP_INLINE RpWideQuad rp_gather(const void *base, const int32_t at[RP_LANES]) {
    const float *f = base;
    return rp_transpose((RpWideQuad){_mm256_loadu2_m128(f + at[4], f + at[0]), _mm256_loadu2_m128(f + at[5], f + at[1]),
                                     _mm256_loadu2_m128(f + at[6], f + at[2]),
                                     _mm256_loadu2_m128(f + at[7], f + at[3])});
}

RP_INLINE void rp_scatter(void *base, const int32_t at[RP_LANES], RpWideQuad values) {
    float *f = base;
    RpWideQuad rows = rp_transpose(values);
    _mm256_storeu2_m128(f + at[4], f + at[0], rows.x);
    _mm256_storeu2_m128(f + at[5], f + at[1], rows.y);
    _mm256_storeu2_m128(f + at[6], f + at[2], rows.z);
    _mm256_storeu2_m128(f + at[7], f + at[3], rows.w);
}

#else

/* gcc takes eight lanes one by one on the baseline, but four at once. */
typedef union RpHalves {
    RpWide whole;
    RpMask mask;
    RpQuad halves[2];
    RpQuadMask masks[2];
} RpHalves;

RP_INLINE RpMask rp_less(RpWide a, RpWide b) {
    RpHalves x = {a}, y = {b};
    return (RpHalves){.masks = {x.halves[0] < y.halves[0], x.halves[1] < y.halves[1]}}.mask;
}

RP_INLINE RpMask rp_at_most(RpWide a, RpWide b) {
    RpHalves x = {a}, y = {b};
    return (RpHalves){.masks = {x.halves[0] <= y.halves[0], x.halves[1] <= y.halves[1]}}.mask;
}
RP_INLINE RpWide rp_select(RpMask mask, RpWide yes, RpWide no) {
    return (RpWide)((mask & (RpMask)yes) | (~mask & (RpMask)no));
}
RP_INLINE RpWide rp_wide_min(RpWide a, RpWide b) {
    RpHalves x = {a}, y = {b};
    return (RpHalves){.halves = {rp_quad_min(x.halves[0], y.halves[0]), rp_quad_min(x.halves[1], y.halves[1])}}.whole;
}
RP_INLINE RpWide rp_wide_max(RpWide a, RpWide b) {
    RpHalves x = {a}, y = {b};
    return (RpHalves){.halves = {rp_quad_max(x.halves[0], y.halves[0]), rp_quad_max(x.halves[1], y.halves[1])}}.whole;
}
RP_INLINE RpWide rp_wide_sqrt(RpWide x) {
    RpHalves of = {x};
    return (RpHalves){.halves = {rp_quad_sqrt(of.halves[0]), rp_quad_sqrt(of.halves[1])}}.whole;
}
RP_INLINE unsigned rp_mask_bits(RpMask mask) {
    RpHalves x = {.mask = mask};
    return rp_quad_bits(x.masks[0]) | rp_quad_bits(x.masks[1]) << 4;
}

RP_INLINE void rp_transpose(RpQuad rows[4]) {
    RpQuad a = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5),
           b = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
    RpQuad c = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7),
           d = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
    rows[0] = __builtin_shufflevector(a, b, 0, 1, 4, 5), rows[1] = __builtin_shufflevector(a, b, 2, 3, 6, 7);
    rows[2] = __builtin_shufflevector(c, d, 0, 1, 4, 5), rows[3] = __builtin_shufflevector(c, d, 2, 3, 6, 7);
}

/* `at` counts floats from `base`. */
RP_INLINE RpWideQuad rp_gather(const void *base, const int32_t at[RP_LANES]) {
    RpQuad rows[RP_LANES];
    _Pragma("GCC unroll 8") for (int i = 0; i < RP_LANES; i++) rows[i] = rp_quad_load((const float *)base + at[i]);
    rp_transpose(rows), rp_transpose(rows + 4);
    return (RpWideQuad){(RpHalves){.halves = {rows[0], rows[4]}}.whole, (RpHalves){.halves = {rows[1], rows[5]}}.whole,
                        (RpHalves){.halves = {rows[2], rows[6]}}.whole, (RpHalves){.halves = {rows[3], rows[7]}}.whole};
}

RP_INLINE void rp_scatter(void *base, const int32_t at[RP_LANES], RpWideQuad values) {
    RpHalves x = {values.x}, y = {values.y}, z = {values.z}, w = {values.w};
    RpQuad rows[RP_LANES] = {x.halves[0], y.halves[0], z.halves[0], w.halves[0],
                             x.halves[1], y.halves[1], z.halves[1], w.halves[1]};
    rp_transpose(rows), rp_transpose(rows + 4);
    _Pragma("GCC unroll 8") for (int i = 0; i < RP_LANES; i++) memcpy((float *)base + at[i], &rows[i], sizeof *rows);
}

#endif

RP_INLINE RpMask rp_positive(RpWide x) { return rp_less(rp_wide(0), x); }
RP_INLINE RpWide rp_wide_abs(RpWide x) { return (RpWide)((RpMask)x & 0x7fffffff); }
RP_INLINE RpWide rp_wide_clamp(RpWide x, RpWide low, RpWide high) { return rp_wide_min(rp_wide_max(x, low), high); }
/* 1 / x, or 0 where x is not above 0. */
RP_INLINE RpWide rp_wide_inverse(RpWide x) { return rp_where(rp_positive(x), 1.0f / x); }
