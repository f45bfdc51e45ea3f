/* Every sound that is not an impact. A patch for each is in cues.c. */
#pragma once

#include "audio/sound.h"

#define RP_MAX_NOTES 8

typedef enum {
    /* Once, in the game's time. */
    RP_CUE_CRUNCH,
    RP_CUE_SNAP,
    RP_CUE_BLAST,
    RP_CUE_SQUEAK,
    RP_CUE_POP,
    RP_CUE_BANG,
    RP_CUE_CREAK,
    RP_CUE_TWANG,
    RP_CUE_SWISH,
    RP_CUE_BOING,
    RP_CUE_SHOT,
    RP_CUE_RICOCHET,
    RP_CUE_HURT,
    RP_CUE_WRECK,
    RP_CUE_UPGRADE,
    RP_CUE_ZAP,
    RP_CUE_WARNING,
    RP_CUE_KINDLE,
    RP_CUE_CRUMBLE,
    RP_CUE_DRIP,
    RP_CUE_SPLASH,
    RP_CUE_STEAM,
    RP_CUE_MORTAR,
    RP_CUE_SHELL,
    RP_CUE_FOOTSTEP,
    RP_CUE_CLACK,
    RP_CUE_PLINK,
    RP_CUE_SCREECH,
    /* Loops, which last while they are cued at every step. All of one kind make a single sound. */
    RP_CUE_FIRE,
    RP_CUE_WIND,
    RP_CUE_ROCKET,
    RP_CUE_MOTOR,
    RP_CUE_SPRAY,
    RP_CUE_WATER,
    RP_CUE_SAND,
    RP_CUE_WINGS,
    RP_CUE_RUSH,
    RP_CUE_PENCIL,
    RP_CUE_MAGNET,
    RP_CUE_HUM,
    RP_CUE_SCRAPE,
    RP_CUE_RUMBLE,
    /* Once, in real time, so also while paused. */
    RP_CUE_WIN,
    RP_CUE_LOSE,
    RP_CUE_GOAL,
    RP_CUE_STAR,
    RP_CUE_ALARM,
    RP_CUE_PLACE,
    RP_CUE_REMOVE,
    RP_CUE_FOCUS,
    RP_CUE_SLIDE,
    RP_CUE_PRESS,
    RP_CUE_NOTE,
    RP_CUE_ERROR,
    RP_CUES
} RpCueId;

typedef struct RpNote {
    float semitones, delay, gain;
} RpNote;

typedef struct RpSoundPatch {
    RpSound sound;
    float variety;              /* octaves either way, so that no two are alike */
    RpNote notes[RP_MAX_NOTES]; /* the sound is played for each that has a gain; with none, just once */
} RpSoundPatch;

const RpSoundPatch *rp_patch(RpCueId id);
/* A degree of the major pentatonic scale, from 0, in octaves. Any two of them go well together. */
float rp_pentatonic(int degree);
