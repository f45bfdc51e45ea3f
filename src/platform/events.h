/* SDL's events, as the game's. */
#pragma once

#include "ui/input.h"

#include <SDL.h>

/* `input` holds the event before, for the pointer's place. `to_units` scales the window's own coordinates, which on a
 * dense display are not pixels. False if the game has no use for it. Text points into `event`. */
bool rp_translate_event(const SDL_Event *event, RpVec to_units, RpInput *input);
/* The keyboard's, as it is now. */
RpLayout rp_read_layout(void);
