/* The loop that runs a game in a window. */
#pragma once

#include "game/host.h"

/* As RpHost's `play`. */
bool rp_window_play(RpGame *game, int width, int height, RpError *error);
