/* The player's own parts: selections that were kept as world files, to be put into any world. */
#pragma once

#include "scenes/workshop/view.h"

/* Puts one in the player's hand. */
bool rp_take_part(RpView *view, const RpPlay *play, const char *file);
/* Beside the palette while their group is open, and no lower than `floor`. */
void rp_show_library(RpView *view, const RpPlay *play, float floor);
