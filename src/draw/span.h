/* The rasteriser's inner loops: runs of pixels within a row, four at a time. */
#pragma once

#include "draw/list.h"

#include <string.h>

typedef uint32_t RpPixels __attribute__((vector_size(16)));
typedef int32_t RpFourInts __attribute__((vector_size(16)));
typedef float RpFourFloats __attribute__((vector_size(16)));
/* Two channels of each of four pixels, with room to multiply. */
typedef uint16_t RpChannels __attribute__((vector_size(16)));

/* `alpha` runs from 0 to 255. */
static inline RpPixels rp_blend_pixels(RpPixels under, RpPixels color, RpPixels alpha, RpBlend blend) {
    alpha += alpha >> 7;
    color |= 0xff000000u;
    RpChannels weight = (RpChannels)(alpha | alpha << 16);
    RpChannels even = ((RpChannels)color & 0xff) * weight + 128, odd = ((RpChannels)color >> 8) * weight + 128;
    RpChannels under_even = (RpChannels)under & 0xff, under_odd = (RpChannels)under >> 8;
    if (blend == RP_BLEND_ALPHA)
        return (RpPixels)((even + under_even * (256 - weight)) >> 8 | ((odd + under_odd * (256 - weight)) & 0xff00));
    even = (even >> 8) + under_even;
    odd = (odd >> 8) + under_odd;
    return (RpPixels)(((even | -(even >> 8)) & 0xff) | (odd | -(odd >> 8)) << 8);
}

typedef struct RpSpan {
    RpColor *row;
    int left, right;
    int row_width;
    RpBlend blend;
} RpSpan;

/* Blends the four pixels from `x`, or as many as the span has left. */
static inline void rp_span_put(RpSpan span, int x, RpPixels color, RpPixels alpha) {
    alpha &= (RpPixels)((RpFourInts){0, 1, 2, 3} < span.right - x);
    RpPixels pixels = {0};
    if (x + 4 <= span.row_width) {
        memcpy(&pixels, span.row + x, sizeof pixels);
        pixels = rp_blend_pixels(pixels, color, alpha, span.blend);
        memcpy(span.row + x, &pixels, sizeof pixels);
        return;
    }
    for (int i = 0; x + i < span.row_width; i++) {
        pixels[0] = span.row[x + i];
        span.row[x + i] = rp_blend_pixels(pixels, (RpPixels){color[i]}, (RpPixels){alpha[i]}, span.blend)[0];
    }
}

static inline void rp_span_fill(RpSpan span, RpColor color) {
    RpPixels colors = {color, color, color, color};
    int x = span.left;
    if (rp_color_alpha(color) == 255 && span.blend == RP_BLEND_ALPHA)
        for (; x + 4 <= span.right; x += 4) memcpy(span.row + x, &colors, sizeof colors);
    for (; x < span.right; x += 4) rp_span_put(span, x, colors, colors >> 24);
}

/* Four values of a quantity that is `first` at one pixel and grows by `step` at each, held from 0 to `most`. */
static inline RpPixels rp_ramp(float first, float step, int32_t most) {
    RpFourInts values = __builtin_convertvector(first + step * (RpFourFloats){0, 1, 2, 3}, RpFourInts);
    RpFourInts over = values > most;
    return (RpPixels)((values & ~(over | values >> 31)) | (over & most));
}
