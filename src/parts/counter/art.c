#include "parts/sensor/art.h"
#include "parts/counter/counter.h"

#include <stdio.h>

static void draw_counter(const RpBrush *brush, const void *part) {
    const RpCounter *counter = part;
    char text[32];
    int length =
        snprintf(text, sizeof text, counter->target ? "%d/%d" : "%d", (int)counter->count, (int)counter->target);
    float unit = rp_camera_length(brush->camera, counter->size), half = 0.3f + 0.19f * (float)rp_max_int(length, 2);
    RpFrame frame = {rp_camera_to_screen(brush->camera, counter->position), {unit, 0}};
    rp_ink_block(brush, frame, (RpVec){-half, -0.5f}, (RpVec){half, 0.5f}, 0.16f, RP_VIOLET);
    rp_fill_block(brush->list, frame, (RpVec){0.1f - half, -0.4f}, (RpVec){half - 0.1f, 0.4f}, 0.1f, RP_NIGHT);
    rp_draw_readout(brush, frame.origin, (RpVec){(2 * half - 0.3f) * unit, 0.66f * unit},
                    rp_counter_is_full(counter) ? RP_GREEN : RP_YELLOW, text);
    rp_draw_pressed_key(brush, rp_frame_at(frame, 0, -0.75f), 0.42f * unit, counter->presses);
}

const RpPartArt rp_counter_art = {.front = draw_counter};
