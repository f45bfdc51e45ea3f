/* What the whole mix goes through: a short reverb, a DC blocker, and a limiter. */
#pragma once

#include "audio/voice.h"

#define RP_CEILING 0.89f /* no sample is ever above it: 1 dB under full scale */
#define RP_REVERB_LINES 4
#define RP_REVERB_FRAMES 4096 /* a power of two */

/* All zero is a new one. */
typedef struct RpMaster {
    float delay_lines[RP_REVERB_LINES][RP_REVERB_FRAMES], damped[RP_REVERB_LINES];
    uint32_t position;
    float offsets[2];
    RpBlock held; /* the limiter looks one block ahead */
    float held_peak;
    float cut;   /* 1 less the limiter's gain */
    int waiting; /* blocks until that recovers */
    int ringing; /* blocks of quiet still to pass before the reverb counts as over */
} RpMaster;

/* Replaces `block` with the one before it, finished. */
void rp_master_render(RpMaster *master, RpBlock *block);
/* Whether the reverb has died away, so that silence in gives silence out. */
bool rp_master_is_quiet(const RpMaster *master);
