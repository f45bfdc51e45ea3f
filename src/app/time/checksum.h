/* Checksums are made as a play goes, and compared when it is played back. */
#pragma once

#include "play/scene.h"

#define RP_CHECKSUM_STEPS 30

/* Of the play as a step left it, before the next commands. */
typedef struct RpChecksum {
    int32_t step;
    uint32_t motion; /* of where the bodies are and how they move, which outlives changes to the engine's insides */
    uint32_t state;  /* of everything */
} RpChecksum;

typedef enum { RP_DRIFT_NONE, RP_DRIFT_UNSEEN, RP_DRIFT_SEEN /* a body moves otherwise */ } RpDrift;

typedef struct RpChecks {
    RP_ARRAY(RpChecksum) sums; /* in order */
    bool off;
    bool is_foreign; /* another version recorded them, whose state was laid out otherwise */
    RpDrift drift;
    int32_t agreed_at, differed_at; /* steps; the first is RP_NONE if they never agreed */
    bool is_news;                   /* the drift, until the player has been told */
} RpChecks;

RpChecksum rp_checksum_of(const RpPlay *play, int32_t step);
/* At the start and after each step: compares with the checksum that is there, or else records one if it is due. One
 * that differs is replaced, so that what is saved afterwards is true to what was played. */
void rp_checks_visit(RpChecks *checks, const RpPlay *play, int32_t step);
/* True if there is news of a drift, which is then put into words. */
bool rp_checks_take_news(RpChecks *checks, RpError *notice);
