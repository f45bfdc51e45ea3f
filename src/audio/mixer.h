/* Plays sounds together. One thread, the game's, plays and sets; another, the device's, may render at the same time.
 * Neither waits for the other, and rendering allocates nothing. */
#pragma once

#include "audio/sound.h"

#define RP_MAX_VOICES 32 /* past this, the quietest gives way */

typedef struct RpMixer RpMixer;

/* At full volume and the usual pace. */
RpMixer *rp_mixer_create(void);
void rp_mixer_destroy(RpMixer *mixer);

/* From 0 to 1, as on a slider: half way is a quarter of the amplitude. */
void rp_mixer_set_volume(RpMixer *mixer, float volume);
/* The game's seconds to a real one, which pitch and length follow. At 0 only sounds in real time are heard. */
void rp_mixer_set_pace(RpMixer *mixer, float pace);
void rp_mixer_play(RpMixer *mixer, const RpSound *sound);
/* Ends all that has been played so far, but for sounds in real time. */
void rp_mixer_stop_all(RpMixer *mixer);
/* Whether rendering would give only zeros until the next sound is played. */
bool rp_mixer_is_silent(const RpMixer *mixer);

/* Fills `frames` pairs of samples, left and right, at RP_SAMPLE_RATE. */
void rp_mixer_render(RpMixer *mixer, float *samples, int frames);
/* Forgets the sounds that are waiting, in place of rendering them. */
void rp_mixer_skip(RpMixer *mixer);
