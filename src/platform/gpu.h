/* Shows draw lists through SDL's renderer, with one call for each batch. */
#pragma once

#include "render/list.h"

#include <SDL.h>

typedef struct RpGpu RpGpu;

/* Whether there is one. A driver that only imitates a GPU does not count, as our own rasteriser is quicker. */
bool rp_gpu_exists(void);

/* NULL on failure. It serves one list. */
RpGpu *rp_gpu_open(SDL_Window *window);
void rp_gpu_close(RpGpu *gpu);
/* Call when the device has lost its textures. */
void rp_gpu_drop_textures(RpGpu *gpu);

void rp_gpu_size(const RpGpu *gpu, int *width, int *height);
void rp_gpu_draw(RpGpu *gpu, RpDrawList *list);
/* Waits for the display, where it can. */
/* The last frame again, under another list, which is always the same one and has no pictures. */
void rp_gpu_draw_over(RpGpu *gpu, RpDrawList *overlay);
void rp_gpu_present(RpGpu *gpu);
