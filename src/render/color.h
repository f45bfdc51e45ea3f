/* Colours, as constants that static tables can use. Make them with these macros, not from bare numbers. */
#pragma once

#include "base/vec.h"

#include <stdint.h>

/* Red in the lowest byte, then green, blue and alpha. Not premultiplied. */
typedef uint32_t RpColor;

/* `hex` is 0xRRGGBB, and `alpha` runs from 0 to 255. */
#define RP_RGBA(hex, alpha)                                                                                            \
    ((RpColor)((hex) >> 16 & 0xff) | (RpColor)((hex)&0xff00) | (RpColor)((hex)&0xff) << 16 | (RpColor)(alpha) << 24)
#define RP_RGB(hex) RP_RGBA(hex, 255)

#define RP_WHITE RP_RGB(0xffffff)
#define RP_BLACK RP_RGB(0x000000)

static inline uint32_t rp_color_alpha(RpColor color) { return color >> 24; }

/* With its alpha multiplied by `opacity`, from 0 to 1. */
static inline RpColor rp_fade(RpColor color, float opacity) {
    return (color & 0xffffff) | (RpColor)((float)rp_color_alpha(color) * rp_clamp(opacity, 0, 1) + 0.5f) << 24;
}

static inline RpColor rp_color_mix(RpColor from, RpColor to, float t) {
    uint32_t b = (uint32_t)(rp_clamp(t, 0, 1) * 256), a = 256 - b;
    uint32_t even = ((from & 0xff00ff) * a + (to & 0xff00ff) * b) >> 8 & 0xff00ff;
    return even | (((from >> 8 & 0xff00ff) * a + (to >> 8 & 0xff00ff) * b) & 0xff00ff00);
}

/* Toward a warm white, and toward a plum black, which keeps shading from looking muddy. Alpha stays. */
static inline RpColor rp_lighten(RpColor color, float t) {
    return rp_color_mix(color, RP_RGBA(0xfffaf0, rp_color_alpha(color)), t);
}
static inline RpColor rp_darken(RpColor color, float t) {
    return rp_color_mix(color, RP_RGBA(0x1c1228, rp_color_alpha(color)), t);
}
