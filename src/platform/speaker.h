/* The sound device. A thread of its own opens it, so that nothing waits for a sound server, and stops it whenever the
 * mixer is silent, even while the window runs no frames. With no device it says nothing, and looks again when there is
 * a sound to play. In a browser there are no threads, so the window's frames do that. */
#pragma once

#include "audio/mixer.h"

#include <SDL.h>
#include <stdatomic.h>

typedef struct RpSpeaker {
    RpMixer *mixer;
    SDL_Thread *thread;
    SDL_sem *wake_up;    /* NULL with no threads */
    atomic_bool playing; /* a device is taking the mixer's sound */
    atomic_bool closing;

    /* Used only by that thread. */
    SDL_AudioDeviceID device;
    bool started; /* SDL's audio */
    double last_try;
} RpSpeaker;

/* SDL's subsystems may be started or stopped only before this, and after it is closed. */
RpSpeaker *rp_speaker_open(RpMixer *mixer);
void rp_speaker_close(RpSpeaker *speaker);
/* After sounds may have been played. */
void rp_speaker_wake(RpSpeaker *speaker);
