/* What the whole mix goes through: a small room, a filter that takes out any offset, and a limiter. */
#pragma once

#include "audio/voice.h"

#define RP_CEILING 0.89f /* no sample is ever above it: 1 dB under full scale */
#define RP_ROOM_WALLS 4
#define RP_ROOM_FRAMES 4096 /* a power of two */

/* All zero is a new one. */
typedef struct RpMaster {
    float echoes[RP_ROOM_WALLS][RP_ROOM_FRAMES], dulled[RP_ROOM_WALLS];
    uint32_t echo_at;
    float offsets[2];
    RpBlock held; /* the limiter looks one block ahead */
    float held_peak;
    float cut;   /* 1 less the limiter's gain */
    int waiting; /* blocks until that recovers */
    int ringing; /* blocks of quiet still to pass before the room counts as empty */
} RpMaster;

/* Replaces `block` with the one before it, finished. */
void rp_master_render(RpMaster *master, RpBlock *block);
/* Whether the room has died away, so that silence in gives silence out. */
bool rp_master_is_quiet(const RpMaster *master);
