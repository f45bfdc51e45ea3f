#include "parts/sensor/art.h"
#include "parts/bin/bin.h"

#include <stdio.h>

/* A tray with odds and ends in it, and a label. */
static void draw(const RpBrush *brush, const void *part) {
    const RpBin *bin = part;
    RpFrame frame = {rp_camera_to_screen(brush->camera, bin->position), rp_camera_offset(brush->camera, (RpVec){1, 0})};
    float unit = rp_frame_unit(frame);
    rp_ink_capsule(brush, rp_frame_at(frame, -0.3f, 0.2f), rp_frame_at(frame, -0.7f, 0.85f), 0.11f * unit, RP_SAND);
    rp_ink_circle(brush, rp_frame_at(frame, 0.5f, 0.5f), 0.3f * unit, RP_RED);
    rp_ink_block(brush, frame, (RpVec){-0.25f, 0.2f}, (RpVec){0.25f, 0.72f}, 0.05f, RP_TEAL);
    rp_ink_block(brush, frame, (RpVec){-1, -0.45f}, (RpVec){1, 0.4f}, 0.12f, RP_BLUE);
    rp_ink_block(brush, frame, (RpVec){-0.86f, -0.28f}, (RpVec){0.86f, 0.22f}, 0.06f, RP_PAPER);
    char text[40];
    snprintf(text, sizeof text, "%d × %s", bin->count, rp_bin_tools[bin->tool]);
    rp_draw_readout(brush, rp_frame_at(frame, 0, -0.03f), (RpVec){1.6f * unit, 0.36f * unit}, RP_INK, text);
}

const RpPartArt rp_bin_art = {.front = draw};
