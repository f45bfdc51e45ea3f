/* A sound as plain data: a few decaying sine waves, as a struck thing has, and bands of noise. */
#pragma once

#include <stdbool.h>

#define RP_SAMPLE_RATE 48000
#define RP_SOUND_MODES 4
#define RP_SOUND_BANDS 2

/* A `decay` is the seconds in which it falls to 1/e; with 0 it never does. */
typedef struct RpMode {
    float hz, gain, decay;
} RpMode;

typedef struct RpBand {
    float hz, gain, decay;
    float sharpness; /* the filter's Q: 0.7 is a rush, 10 nearly a note */
    float grains;    /* a second, at random, for a crackle; 0 for a smooth noise */
} RpBand;

typedef struct RpSound {
    RpMode modes[RP_SOUND_MODES];
    RpBand bands[RP_SOUND_BANDS];
    float delay, attack;       /* seconds */
    float bend, bend_seconds;  /* it starts this many octaves off its pitch, and closes in on it */
    float flutter, flutter_hz; /* the share of its level that comes and goes */
    float gain;                /* 1 is full scale */
    float octaves;             /* moves every frequency */
    float pan;                 /* from -1, left, to 1 */
    int loop;       /* not 0: a loop's id. It sounds while it is played every frame, each time with new values */
    bool real_time; /* as the interface's are: the game's pace leaves it alone */
} RpSound;
