/* The sound device. A thread of its own opens it, so that nothing waits for a sound server, and stops it whenever the
 * mixer is silent, even while the window runs no frames. With no device, all of this does nothing and says nothing. */
#pragma once

#include "sound/mixer.h"

typedef struct RpSpeaker RpSpeaker;

/* SDL's subsystems may be started or stopped only before this, and after it is closed. */
RpSpeaker *rp_speaker_open(RpMixer *mixer);
void rp_speaker_close(RpSpeaker *speaker);
/* After sounds may have been played. */
void rp_speaker_wake(RpSpeaker *speaker);
/* Whether a device is taking the mixer's sound. */
bool rp_speaker_is_playing(const RpSpeaker *speaker);
