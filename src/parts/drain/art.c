#include "parts/drain/drain.h"
#include "render/world/brush.h"

#define MOST_BARS 40

/* A grating over the dark. */
static void draw_drain(const RpBrush *brush, const void *part) {
    const RpDrain *drain = part;
    RpFrame frame = {rp_camera_to_screen(brush->camera, drain->position), {rp_camera_length(brush->camera, 1), 0}};
    RpVec half = rp_scale(drain->size, 0.5f);
    float rim = 0.18f * rp_min(rp_min(half.x, half.y), 0.5f);
    RpVec inner = {half.x - rim, half.y - rim};
    rp_ink_block(brush, frame, rp_neg(half), half, rim, RP_SLATE);
    rp_fill_block(brush->list, frame, rp_neg(inner), inner, rim / 2, RP_NIGHT);
    int bars = (int)rp_clamp(half.x / (1.2f * rim), 3, MOST_BARS);
    for (int i = 1; i < bars; i++) {
        float x = inner.x * (2 * (float)i / (float)bars - 1);
        rp_fill_block(brush->list, frame, (RpVec){x - 0.35f * rim, -inner.y}, (RpVec){x + 0.35f * rim, inner.y},
                      0.1f * rim, RP_SLATE);
    }
}

const RpPartArt rp_drain_art = {.front = draw_drain};
