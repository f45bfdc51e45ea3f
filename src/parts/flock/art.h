/* The art of flocks that a scene's own panels share. */
#pragma once

#include "parts/flock/flock.h"
#include "render/camera.h"
#include "render/list.h"

/* Also of RP_NO_LETTER. */
RpColor rp_letter_color(int kind);
/* A lowercase letter whose bowl is centred on `at`. `size` is that of its type. */
void rp_draw_letter(RpDrawList *list, RpVec at, float size, int kind, RpColor color);
/* The bins over its range, each with its count. */
void rp_draw_flock_bins(RpDrawList *list, const RpCamera *camera, const RpWorld *world, const RpFlock *flock);
