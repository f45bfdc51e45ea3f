/* Dragging bodies with the primary button, for any scene that wants it. */
#pragma once

#include "play/scene.h"

/* Call it from `apply`. A press takes hold of what is under the pointer, and a release throws it. */
void rp_grab_apply(RpPlay *play, const RpCommand *command);
/* Whether the hand holds a body. */
bool rp_grab_is_holding(const RpPlay *play);
