#include "parts/sensor/art.h"
#include "parts/timer/timer.h"

#include <stdio.h>

static void draw_timer(const RpBrush *brush, const void *part) {
    const RpTimer *timer = part;
    const float top = (float)RP_PI / 2, turn = 2 * (float)RP_PI;
    float radius = rp_camera_length(brush->camera, timer->size / 2);
    RpFrame frame = {rp_camera_to_screen(brush->camera, timer->position), {radius, 0}};
    RpColor color = rp_timer_rings(timer) ? RP_GREEN : RP_BLUE;
    bool counts_down = timer->duration > 0;
    double shown = counts_down ? fmax(timer->duration - timer->time, 0) : timer->time;
    float share = (float)(counts_down ? shown / timer->duration : fmod(shown, 1));
    rp_ink_block(brush, frame, (RpVec){-0.22f, 0.9f}, (RpVec){0.22f, 1.22f}, 0.08f, color);
    rp_ink_circle(brush, frame.origin, radius, color);
    rp_draw_circle(brush->list, frame.origin, 0.86f * radius, RP_PAPER);
    if (share > 0)
        rp_draw_arc(brush->list, frame.origin, 0.74f * radius, top - turn * share, top, 0.13f * radius, RP_ORANGE);
    char text[32];
    snprintf(text, sizeof text, counts_down ? "%.1f" : "%.2f", shown);
    rp_draw_readout(brush, frame.origin, (RpVec){1.15f * radius, 0.62f * radius}, RP_INK, text);
    rp_draw_pressed_key(brush, rp_frame_at(frame, 0, -1.35f), 0.58f * radius, timer->presses);
}

const RpPartArt rp_timer_art = {.front = draw_timer};
