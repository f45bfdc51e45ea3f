/* Turns a draw list into pixels on the processor: for screenshots, kept pictures and machines with no GPU. SDL's own
 * software renderer is several times slower, and snaps corners to a grid, which ruins smooth edges. */
#pragma once

#include "base/workers.h"
#include "render/list.h"

/* Draws on `target`, which has the list's size and with `clear` is first made black. Its colours are premultiplied by
 * their alpha, which makes no difference to an opaque one. `workers` may be NULL. */
void rp_raster(const RpDrawList *list, RpImage target, bool clear, RpWorkers *workers);
/* The frame as the player sees it. Free its pixels. */
RpImage rp_raster_frame(const RpDrawList *list, RpWorkers *workers);
