/* How far a player has come in a game, and what to try next, for its card in the picker. */
#pragma once

#include "play/scene.h"

typedef struct RpStanding {
    RpAwards awards;
    RpRanking ranking;
    int levels;           /* 0 if it keeps no record */
    int stars;            /* of all of them */
    int medals[RP_STARS]; /* how many levels have one star, two and three */
    double best;          /* of a game that has only one level */
    bool has_played;      /* to a record */
    int next;             /* the number of the level to try; 0 for none */
    char advice[128];     /* "Next: 2-3 Crossroads"; or empty */
} RpStanding;

/* With a pack, over all its levels, unless the setup is a daily challenge's. */
RpStanding rp_standing_of(const RpScene *scene, const RpSetup *setup, const RpProgress *progress);
/* Its stars, medals or best, on a plate whose top left is `at`. Returns its width, which is 0 if it has none. With no
 * `is_drawn`, it only measures. */
float rp_standing_plate(RpDrawList *list, RpVec at, const RpStanding *standing, bool is_drawn);

#define RP_STANDING_HEIGHT 24.0f
