/* The sandbox: build anything, while it runs or while it is paused. */
#pragma once

#include "play/scene.h"

extern const RpScene rp_workshop_scene;

/* Whether an autosave is waiting in the player's data folder. */
bool rp_workshop_has_unsaved(const char *folder);
/* The world file of what has been built; of a puzzle, as it starts. Replaces `text`. */
bool rp_workshop_write(const RpPlay *play, RpBytes *text, RpError *error);
/* Likewise, as rp_experiment_write. */
bool rp_workshop_hand_out(const RpView *view, const RpPlay *play, RpBytes *text, RpError *error);
/* Shows all of `box`, clear of the palette and the bars. */
void rp_workshop_look_at(RpView *view, RpBox box);
