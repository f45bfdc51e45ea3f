/* Chooses how many pixels and how much detail to draw, from how long frames have been taking. */
#pragma once

#include "render/list.h"

/* All zero starts at full detail. */
typedef struct RpDetailMeter {
    int resolution_steps; /* that the screen allows; the first drops are these, which show less than a loss of detail */
    int drops;            /* levels below full */
    float slow, fast;     /* seconds for which drawing has been so */
    int backoff;          /* each drop makes it wait longer before trying more again, so that it does not flicker */
} RpDetailMeter;

/* `drawing` is what the last frame took to become pixels, and `elapsed` the time since the one before. */
RpDetail rp_detail_for(RpDetailMeter *meter, float drawing, float elapsed);
/* The side, in the screen's pixels, of each that is drawn. */
static inline int rp_pixel_size_for(const RpDetailMeter *meter) {
    return 1 + rp_min_int(meter->drops, meter->resolution_steps);
}
