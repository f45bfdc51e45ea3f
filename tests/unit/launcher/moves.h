/* Whole turns, played with the pointer and the action that swaps ragdolls, as a script could. */
#pragma once

#include "bot.h"
#include "levels/harness.h"

#define MOST_STEPS (300 * RP_STEPS_PER_SECOND)
#define LATE_WIN 120 /* steps after the last turn */
#define UNSTEADY_TRIES 8

typedef struct Move {
    RpBuild build;
    int start;            /* the first step at which it may take hold of the sling */
    float degrees, power; /* from a power of 1 on, it pulls as far as the sling goes */
    int use, end, tuck;   /* the steps after the release at which it uses the power, ends it, and tucks; 0 for never */
    RpPoint click;        /* where a Bouncer darts to */
    RpVec slip;           /* m by which the pull is off */
} Move;

/* Returns when the turn is over. `log` gains what it did, and may be NULL. */
void play_move(RpPlay *play, Move move, RpCommands *log);
/* One of some tries of the level's stored solution, with the mouse a pixel off and each press up to a step early or
 * late. A pixel is about a degree of aim, or 1.5% of the pull. Close the session that it leaves. */
RpSession *play_unsteadily(int level, int try, int tries);

typedef struct Odds {
    int games, wins, perfect;
} Odds;

/* Any ragdoll, any way forward, and more often than not with clicks at any time and place. */
Odds play_at_random(int level, int games, uint64_t seed);
