/* From our rasteriser's pixels to a window's. */
#pragma once

#include "base/workers.h"
#include "render/list.h"

#include <SDL.h>

bool rp_blit_can_enlarge(const SDL_Surface *surface);
/* Each pixel of `canvas` becomes a square of side `pixel_size`, and together they cover the surface. */
void rp_blit(RpImage canvas, int pixel_size, SDL_Surface *surface, RpWorkers *workers);
