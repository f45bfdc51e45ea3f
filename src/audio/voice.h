/* A sound while it plays. Levels move in straight lines from block to block, so nothing starts or stops with a click.
 */
#pragma once

#include "audio/sound.h"
#include "base/random.h"

#define RP_BLOCK 64 /* frames */
#define RP_BLOCK_SECONDS ((float)RP_BLOCK / RP_SAMPLE_RATE)

typedef struct RpBlock {
    float left[RP_BLOCK], right[RP_BLOCK];
} RpBlock;

typedef struct RpBandState {
    float low, band, soft; /* the filters' state */
    float level;
    float grain;  /* what is left of the last one */
    float detune; /* of that grain */
} RpBandState;

typedef enum { RP_VOICE_FREE, RP_VOICE_WAITING, RP_VOICE_SOUNDING, RP_VOICE_FADING } RpVoiceState;

/* All zero is a free one. */
typedef struct RpVoice {
    RpVoiceState state;
    RpSound sound;
    RpRandom random;
    float age;                /* in its own seconds; negative during the delay */
    float since_refresh;      /* real seconds since a loop was last played */
    float fade, fade_seconds; /* from 1 to 0 in that time, once it is stopped */
    float gain, octaves, pan; /* these follow the sound's */
    float left, right;
    float flutter_phase;
    float phases[RP_SOUND_MODES], levels[RP_SOUND_MODES];
    RpBandState bands[RP_SOUND_BANDS];
} RpVoice;

void rp_voice_start(RpVoice *voice, const RpSound *sound, uint64_t seed);
/* Fades it out. */
void rp_voice_stop(RpVoice *voice, float seconds);
/* The most that is still to come of it. */
float rp_voice_loudness(const RpVoice *voice);
/* Adds its next block to `mix`. Its time runs at `tempo`, and its frequencies are multiplied by the root of that. */
void rp_voice_render(RpVoice *voice, float tempo, RpBlock *mix);
