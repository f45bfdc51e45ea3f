/* Hands what the scene and the interface have to say to the mixer. */
#pragma once

#include "app/stage.h"
#include "audio/mixer.h"

/* After each frame. The stage has no session on the picker. While it is being `recording_gif`, its time is not the
 * player's.
 */
void rp_sound_frame(RpMixer *mixer, RpStage *stage, RpUi *ui, bool recording_gif);
