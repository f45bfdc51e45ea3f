/* The art of flocks that a scene's own panels share. */
#pragma once

#include "parts/flock/flock.h"
#include "render/camera.h"
#include "render/list.h"

/* A world's corners, pencil line, flocks and magnets alone, for a scene that draws its bodies in a way of its own
 * and whose magnets are on while they are held. */
void rp_draw_flocks(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend);

RpColor rp_letter_color(int kind);
/* A lowercase letter whose bowl is centred on `at`. `size` is that of its type. */
void rp_draw_letter(RpDrawList *list, RpVec at, float size, int kind, RpColor color);
/* The bins over its range, each with its count. */
void rp_draw_flock_bins(RpDrawList *list, const RpCamera *camera, const RpWorld *world, const RpFlock *flock);
