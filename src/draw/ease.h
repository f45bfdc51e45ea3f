/* Motion for the eye. It uses the system's exp, so nothing simulated may. */
#pragma once

#include "base/vec.h"

/* The share of the way to a goal that is covered in `seconds`, at `rate` per second: the same at any frame rate. */
static inline float rp_ease_share(float rate, float seconds) { return 1 - expf(-rate * seconds); }

/* Each runs from 0 to 1 as `t` does, and holds there. The last overshoots on the way. */
static inline float rp_ease_smooth(float t) {
    t = rp_clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}
static inline float rp_ease_out(float t) {
    float left = 1 - rp_clamp(t, 0, 1);
    return 1 - left * left * left;
}
static inline float rp_ease_pop(float t) {
    float left = 1 - rp_clamp(t, 0, 1);
    return 1 - left * left * (3 * left - 2);
}
