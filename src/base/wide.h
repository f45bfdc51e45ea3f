/* Eight floats at once. A kernel is written once with these and built twice, for the baseline and for AVX2. Both use
 * the same lanes and only exactly rounded operations, so both give the same bits. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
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
RP_INLINE RpQuad rp_quad_min(RpQuad a, RpQuad b) { return rp_quad_select(a < b, a, b); }

RP_INLINE RpWide rp_wide(float x) { return (RpWide){x, x, x, x, x, x, x, x}; }
RP_INLINE RpWide rp_wide_load(const float *from) {
    RpWide wide;
    memcpy(&wide, from, sizeof wide);
    return wide;
}
/* Zero outside the mask. */
RP_INLINE RpWide rp_where(RpMask mask, RpWide x) { return (RpWide)(mask & (RpMask)x); }

#ifdef __AVX2__

RP_INLINE RpMask rp_less(RpWide a, RpWide b) { return a < b; }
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

/* gcc compares eight lanes one by one on the baseline, but four at once. */
RP_INLINE RpMask rp_less(RpWide a, RpWide b) {
    union {
        RpWide whole;
        RpQuad halves[2];
    } x = {a}, y = {b};
    union {
        RpQuadMask halves[2];
        RpMask whole;
    } less = {{x.halves[0] < y.halves[0], x.halves[1] < y.halves[1]}};
    return less.whole;
}
RP_INLINE RpWide rp_select(RpMask mask, RpWide yes, RpWide no) {
    return (RpWide)((mask & (RpMask)yes) | (~mask & (RpMask)no));
}
RP_INLINE RpWide rp_wide_min(RpWide a, RpWide b) { return rp_select(rp_less(a, b), a, b); }
RP_INLINE RpWide rp_wide_max(RpWide a, RpWide b) { return rp_select(rp_less(b, a), a, b); }
RP_INLINE RpWide rp_wide_sqrt(RpWide x) {
    for (int i = 0; i < RP_LANES; i++) x[i] = sqrtf(x[i]);
    return x;
}
RP_INLINE unsigned rp_mask_bits(RpMask mask) {
    unsigned bits = 0;
    for (int i = 0; i < RP_LANES; i++) bits |= (unsigned)mask[i] & 1u << i;
    return bits;
}

/* `at` counts floats from `base`. */
RP_INLINE RpWideQuad rp_gather(const void *base, const int32_t at[RP_LANES]) {
    RpWideQuad values = {0};
    for (int i = 0; i < RP_LANES; i++) {
        RpQuad row = rp_quad_load((const float *)base + at[i]);
        values.x[i] = row[0], values.y[i] = row[1], values.z[i] = row[2], values.w[i] = row[3];
    }
    return values;
}

RP_INLINE void rp_scatter(void *base, const int32_t at[RP_LANES], RpWideQuad values) {
    for (int i = 0; i < RP_LANES; i++) {
        RpQuad row = {values.x[i], values.y[i], values.z[i], values.w[i]};
        memcpy((float *)base + at[i], &row, sizeof row);
    }
}

#endif

RP_INLINE RpMask rp_positive(RpWide x) { return rp_less(rp_wide(0), x); }
RP_INLINE RpWide rp_wide_abs(RpWide x) { return (RpWide)((RpMask)x & 0x7fffffff); }
RP_INLINE RpWide rp_wide_clamp(RpWide x, RpWide low, RpWide high) { return rp_wide_min(rp_wide_max(x, low), high); }
/* 1 / x, or 0 where x is not above 0. */
RP_INLINE RpWide rp_wide_inverse(RpWide x) { return rp_where(rp_positive(x), 1.0f / x); }
