/* The window and the way that frames get into it: by the GPU, or else by our own rasteriser. */
#pragma once

#include "base/error.h"
#include "base/workers.h"
#include "platform/gpu.h"

typedef struct RpScreen {
    SDL_Window *window;
    RpGpu *gpu; /* or NULL, and then the rest is used */
    RpImage canvas;
    int pixel_size; /* of that */
    RpWorkers *workers;
} RpScreen;

/* Starts SDL's video too. 0 by 0 is the usual size. On failure there is nothing to close. */
bool rp_screen_open(RpScreen *screen, int width, int height, RpError *error);
void rp_screen_close(RpScreen *screen);

/* With no GPU, a large window can be drawn with fewer pixels, each a square of side `pixel_size`. This is the most that
 * still leaves a pixel to a unit. */
int rp_screen_max_pixel_size(const RpScreen *screen);
void rp_screen_begin(const RpScreen *screen, RpDrawList *list, int pixel_size);
/* Returns the seconds that it spent working, as against waiting for the display. */
double rp_screen_show(RpScreen *screen, RpDrawList *list, int pixel_size);
/* The same for a list that goes over the last frame. */
void rp_screen_begin_overlay(const RpScreen *screen, RpDrawList *overlay);
void rp_screen_show_overlay(RpScreen *screen, RpDrawList *overlay);
void rp_screen_set_full(RpScreen *screen, bool full);
