/* What there is for the hawk to aim at: the highest panic, and a ladder of feats. None of it is simulated. */
#pragma once

#include "scenes/murmuration/rules.h"

#define RP_PANIC_RECORD "murmuration.panic"
#define RP_ANNOUNCE_SECONDS 2.5f

typedef enum {
    RP_FEAT_SCATTER,
    RP_FEAT_RIDE,
    RP_FEAT_STEER,
    RP_FEAT_HARRY,
    RP_FEAT_SPLIT,
    RP_FEAT_ROUT,
    RP_FEATS
} RpFeatId;

typedef struct RpFeat {
    const char *record;
    const char *task, *tip; /* the tip is for rp_view_words */
} RpFeat;

extern const RpFeat rp_feats[RP_FEATS];

typedef struct RpHunt {
    float panic;      /* the share of the birds that are alarmed */
    float peak;       /* its recent highest, which decays */
    float parted;     /* the share that are in the second largest group */
    float harried;    /* seconds for which the flock has had no peace */
    float peace;      /* seconds for which it has */
    float unaided;    /* seconds since the hawk last dived or was called */
    float unsettled;  /* seconds until a flock that was changed counts again */
    float fresh_best; /* seconds for which a record is still announced */
    float fresh_feat; /* likewise */
    RpFeatId last_feat;
    bool counts; /* the player is hunting the usual flock */
} RpHunt;

/* After each step. */
void rp_hunt_follow(RpHunt *hunt, RpView *view, const RpPlay *play, bool rides_hawk);
/* How near it is to being done, from 0 to 1. */
float rp_hunt_progress(const RpHunt *hunt, RpFeatId feat, bool rides_hawk);

bool rp_feat_is_done(const RpProgress *progress, RpFeatId feat);
/* The first that is not, or RP_FEATS. */
RpFeatId rp_next_feat(const RpProgress *progress);

/* The share of the birds that are in the second largest group. */
float rp_flock_parted(const RpMurmuration *game);
