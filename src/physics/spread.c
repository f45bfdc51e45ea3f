#include "physics/spread.h"

enum { SAMPLES = 256 };

RpSpread rp_spread_of(const RpPhysics *physics, const int32_t *bodies, int count) {
    int stride = count / SAMPLES | 1, samples = (count + stride - 1) / stride;
    RpPoint middle = {0, 0}, deviation = {0, 0};
    for (int i = 0; i < count; i += stride) {
        middle.x += physics->motions.items[bodies[i]].center.x / samples;
        middle.y += physics->motions.items[bodies[i]].center.y / samples;
    }
    for (int i = 0; i < count; i += stride) {
        deviation.x += fabs(physics->motions.items[bodies[i]].center.x - middle.x) / samples;
        deviation.y += fabs(physics->motions.items[bodies[i]].center.y - middle.y) / samples;
    }
    return (RpSpread){middle, {3 * (float)deviation.x + RP_MIN_SIZE, 3 * (float)deviation.y + RP_MIN_SIZE}};
}

void rp_spread_bins(const RpPhysics *physics, RpSpread spread, bool by_y, const int32_t *bodies, int count,
                    int32_t *bins) {
    float scale = RP_SPREAD_BINS / (2 * (by_y ? spread.half.y : spread.half.x));
    for (int i = 0; i < count; i++) {
        RpVec place = rp_between(spread.middle, physics->motions.items[bodies[i]].center);
        bins[i] = (int32_t)rp_clamp((by_y ? place.y : place.x) * scale + 0.5f * RP_SPREAD_BINS, 0, RP_SPREAD_BINS - 1);
    }
}
