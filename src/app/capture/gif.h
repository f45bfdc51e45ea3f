/* An animated GIF that loops, written a frame at a time. Every error starts with the path. */
#pragma once

#include "base/error.h"
#include "render/list.h"

typedef struct RpGif RpGif;

/* NULL if it cannot be written. */
RpGif *rp_gif_open(const char *path, int width, int height, RpError *error);
/* The image has the GIF's size. A failure is reported at the finish. */
void rp_gif_add(RpGif *gif, RpImage image, int hundredths_of_a_second);
/* Both release it. Abandoning allows NULL, and leaves no file. */
bool rp_gif_finish(RpGif *gif, RpError *error);
void rp_gif_abandon(RpGif *gif);
