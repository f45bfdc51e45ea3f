/* The rasteriser's inner loops: runs of pixels within a row, four at a time. */
#pragma once

#include "render/list.h"

#include <string.h>

typedef uint32_t RpFourPixels __attribute__((vector_size(16)));
typedef int32_t RpFourInts __attribute__((vector_size(16)));
typedef float RpFourFloats __attribute__((vector_size(16)));
/* Two channels of each of four pixels, with room to multiply. */
typedef uint16_t RpChannels __attribute__((vector_size(16)));

/* `alpha` runs from 0 to 255. */
static inline RpFourPixels rp_blend_pixels(RpFourPixels under, RpFourPixels color, RpFourPixels alpha, RpBlend blend) {
    alpha += alpha >> 7;
    color |= 0xff000000u;
    RpChannels weight = (RpChannels)(alpha | alpha << 16);
    RpChannels even = ((RpChannels)color & 0xff) * weight + 128, odd = ((RpChannels)color >> 8) * weight + 128;
    RpChannels under_even = (RpChannels)under & 0xff, under_odd = (RpChannels)under >> 8;
    if (blend == RP_BLEND_ALPHA)
        return (RpFourPixels)((even + under_even * (256 - weight)) >> 8 |
                              ((odd + under_odd * (256 - weight)) & 0xff00));
    even = (even >> 8) + under_even;
    odd = (odd >> 8) + under_odd;
    return (RpFourPixels)(((even | -(even >> 8)) & 0xff) | (odd | -(odd >> 8)) << 8);
}

typedef struct RpSpan {
    RpColor *row;
    int left, right;
    int row_width;
    RpBlend blend;
} RpSpan;

/* Blends the four pixels from `x`, or as many as the span has left. Near the row's end it reads and writes no further,
 * as the next row may be another worker's. */
__attribute__((always_inline)) static inline void rp_span_put(RpSpan span, int x, RpFourPixels color,
                                                              RpFourPixels alpha) {
    alpha &= (RpFourPixels)((RpFourInts){0, 1, 2, 3} < span.right - x);
    if (__builtin_expect(x + 4 <= span.row_width, 1)) {
        RpFourPixels pixels;
        memcpy(&pixels, span.row + x, sizeof pixels);
        pixels = rp_blend_pixels(pixels, color, alpha, span.blend);
        memcpy(span.row + x, &pixels, sizeof pixels);
        return;
    }
    RpColor *last = span.row + span.row_width - 1, *first = span.row + x, *second = first + (first < last);
    RpFourPixels pixels = rp_blend_pixels((RpFourPixels){*first, *second, *last}, color, alpha, span.blend);
    *last = pixels[2];
    *second = pixels[1];
    *first = pixels[0];
}

/* The same for colours that are opaque. */
__attribute__((always_inline)) static inline void rp_span_set(RpSpan span, int x, RpFourPixels color) {
    if (__builtin_expect(x + 4 > span.row_width, 0)) {
        rp_span_put(span, x, color, color >> 24);
        return;
    }
    RpFourPixels pixels, inside = (RpFourPixels)((RpFourInts){0, 1, 2, 3} < span.right - x);
    memcpy(&pixels, span.row + x, sizeof pixels);
    pixels ^= (pixels ^ color) & inside;
    memcpy(span.row + x, &pixels, sizeof pixels);
}

static inline void rp_span_fill(RpSpan span, RpColor color) {
    RpFourPixels colors = {color, color, color, color};
    int x = span.left;
    if (rp_color_alpha(color) == 255 && span.blend == RP_BLEND_ALPHA) {
        for (; x + 4 <= span.right; x += 4) memcpy(span.row + x, &colors, sizeof colors);
        if (x < span.right) rp_span_set(span, x, colors);
        return;
    }
    for (; x < span.right; x += 4) rp_span_put(span, x, colors, colors >> 24);
}

/* `alpha` times `opacity`, both from 0 to 255. */
static inline RpFourPixels rp_scale_alpha(RpFourPixels alpha, uint32_t opacity) {
    return (RpFourPixels)((RpChannels)alpha * (uint16_t)(opacity + 1) >> 8);
}

/* Paints through a row of coverage, from `at` and by `step` a pixel, both in 65536ths of a texel. */
static inline void rp_span_stencil(RpSpan span, RpColor color, const uint8_t *coverage, int32_t at, int32_t step) {
    RpFourPixels colors = {color, color, color, color};
    int x = span.left;
    for (; x + 4 <= span.right; x += 4, at += 4 * step) {
        uint32_t first = coverage[at >> 16], second = coverage[(at + step) >> 16],
                 third = coverage[(at + 2 * step) >> 16], fourth = coverage[(at + 3 * step) >> 16];
        if (first | second | third | fourth)
            rp_span_put(span, x, colors,
                        rp_scale_alpha((RpFourPixels){first, second, third, fourth}, rp_color_alpha(color)));
    }
    int left = span.right - x;
    if (left <= 0) return;
    RpFourPixels alpha = {coverage[at >> 16], coverage[(left > 1 ? at + step : at) >> 16],
                          coverage[(left > 2 ? at + 2 * step : at) >> 16]};
    rp_span_put(span, x, colors, rp_scale_alpha(alpha, rp_color_alpha(color)));
}

static inline void rp_span_copy(RpSpan span, const RpColor *pixels, bool opaque, uint32_t opacity) {
    if (opaque && opacity == 255 && span.blend == RP_BLEND_ALPHA) {
        memcpy(span.row + span.left, pixels, (size_t)(span.right - span.left) * sizeof *pixels);
        return;
    }
    for (int x = span.left; x < span.right; x += 4) {
        RpFourPixels colors = {0};
        if (x + 4 <= span.right)
            memcpy(&colors, pixels + (x - span.left), sizeof colors);
        else
            for (int i = 0; x + i < span.right; i++) colors[i] = pixels[x + i - span.left];
        rp_span_put(span, x, colors, rp_scale_alpha(colors >> 24, opacity));
    }
}

/* Four values of a quantity that is `first` at one pixel and grows by `step` at each, held from 0 to `most`. */
static inline RpFourPixels rp_ramp(float first, float step, int32_t most) {
    RpFourInts values = __builtin_convertvector(first + step * (RpFourFloats){0, 1, 2, 3}, RpFourInts);
    RpFourInts over = values > most;
    return (RpFourPixels)((values & ~(over | values >> 31)) | (over & most));
}
