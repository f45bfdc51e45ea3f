/* Builds for puzzles: run, nudged, dropped at random, and searched for. Each takes a play at a puzzle's start. */
#pragma once

#include "scenes/puzzles/rules.h"

#define PUZZLE_NUDGE 0.06f /* m, by which each piece, and each end of one, is moved at most; turning is up to 1° */

typedef struct PuzzleTry {
    unsigned earned; /* a bit for each star */
    float miss;      /* the nearest that the goal's body came to it */
    int steps;
} PuzzleTry;

/* `play` is all zero or an earlier one, and is left at the outcome. Pieces that the level refuses are left out. */
PuzzleTry puzzle_run(RpPlay *play, const RpPlay *start, const RpPieces *pieces);
/* Whether they have the same sorts and points, in the same order, to within `metres`. */
bool puzzle_builds_match(const RpPieces *a, const RpPieces *b, float metres);
/* Each piece is drawn again by a hand that is up to `metres` off. Members that met still meet. */
RpPieces puzzle_nudged(const RpPlay *start, const RpPieces *pieces, float metres, RpRandom *random);
/* All of the bin, or some of it, drawn anywhere in the zones. A piece that is refused is tried elsewhere. */
RpPieces puzzle_random_build(const RpPlay *start, RpRandom *random);
/* How many of `tries` nudges of a build earn at least the stars `wanted`. */
int puzzle_count_survivors(const RpPlay *start, const RpPieces *pieces, unsigned wanted, float metres, int tries);
/* Moves the pieces about until they earn those stars, and then toward the middle of what does. False if it finds none.
 */
bool puzzle_search(const RpPlay *start, RpPieces *pieces, unsigned wanted, int tries);
