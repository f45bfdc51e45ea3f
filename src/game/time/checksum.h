/* Checksums are made as a play goes, and compared when it is played back. */
#pragma once

#include "game/time/history.h"

#define RP_CHECKSUM_STEPS 30

/* Where playback was first seen to differ from the record. All zero is nowhere. */
typedef struct RpDrift {
    enum { RP_DRIFT_NONE, RP_DRIFT_UNSEEN, RP_DRIFT_SEEN } kind; /* seen, once a body moves otherwise */
    int32_t last_agreed;                                         /* RP_NONE if they differ from the start */
    int32_t step;
} RpDrift;

/* After each step, and at the start: records a checksum if one is due, or compares with the one that is there. True if
 * that changes `drift`. */
bool rp_checksum_visit(RpHistory *history, const RpPlay *play, RpDrift *drift);
/* A sentence for the player. */
void rp_drift_describe(const RpDrift *drift, RpError *notice);
