/* Whole turns, played with the pointer and the action that swaps ragdolls, as a script could. */
#pragma once

#include "bot.h"
#include "levels/harness.h"

#define MOST_STEPS (300 * RP_STEPS_PER_SECOND)
/* Half a degree of aim, nearly 1% of the power, and up to two steps between a release and a power. */
#define UNSTEADY_HAND ((InputError){0.02, 1})
#define UNSTEADY_TRIES 5
#define UNSTEADY_WINS 4 /* of those, that must still earn three stars */

typedef struct Move {
    RpBuild build;
    int start;            /* the first step at which it may take hold of the sling */
    float degrees, power; /* from a power of 1 on, it pulls as far as the sling goes */
    int use, end, tuck;   /* the steps after the release at which it clicks, clicks again, and tucks; 0 for never */
    RpPoint click;        /* where */
} Move;

/* Returns when the turn is over. `log` gains what it did, and may be NULL. */
void play_move(RpPlay *play, Move move, RpCommands *log);
/* How many of the tries with an unsteady hand earn three stars by the level's stored solution. */
int count_unsteady_wins(int level, int *least_score);

typedef struct Odds {
    int games, wins, perfect;
} Odds;

/* Any ragdoll, any way forward, and more often than not with clicks at any time and place. */
Odds play_at_random(int level, int games, uint64_t seed);
