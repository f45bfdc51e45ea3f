/* The panel of a world's variables, for a scene that runs experiments. */
#pragma once

#include "play/scene.h"

#define RP_SLIDERS_WIDTH 264.0f

bool rp_world_has_sliders(const RpWorld *world);
/* At the top left of `room`, under the question if that is not NULL. */
void rp_show_sliders(RpView *view, const RpPlay *play, RpRect room, const char *question);
