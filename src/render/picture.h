/* Drawing that is done once and kept as pixels: for a backdrop, or one layer of it, made of many or soft shapes.
 * Plain fills and top-to-bottom gradients are as quick to draw afresh. */
#pragma once

#include "render/list.h"

/* Draws within `area`, which starts clear. */
typedef void RpPicturePainter(RpDrawList *list, RpRect area, const void *context);

/* Shows a picture at `rect`, which may move freely. It is painted again only for a new `key` or size in pixels, so
 * `key` must cover all else that the painter reads. The least recently used make room for new ones. */
void rp_draw_picture(RpDrawList *list, RpRect rect, uint64_t key, RpPicturePainter *paint, const void *context);
/* Shows a clear image at `rect`, for the caller to fill before the frame ends. It has no pixels if there is no room. */
RpImage rp_draw_pixels(RpDrawList *list, RpRect rect, uint64_t key);
