/* A corner sucks in the boids of its own letter from a short distance, and repels the others from a longer one. One
 * with a fine takes any, and sends the wrong ones home. One with a word wants each of its letters in turn. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpCorner {
    RpPoint position;
    RpBlob word;
    int32_t letter; /* that it wants now, or RP_NO_LETTER */
    float reach;    /* within which it catches */
    float guard;    /* within which it repels the others, or with a fine draws all in */
    float fine;     /* seconds, for each wrong one */
    float suction;  /* m/s^2, at its middle */
    int32_t taken, refused;
    float gulp, spit; /* 1 as it takes or refuses one, dying away */
    bool closed;      /* by a scene's rules, so that it catches none and repels all; it is not saved */
    uint8_t unused[7];
} RpCorner;
RP_STATE_END

/* A record for rp_part_add. */
RpCorner rp_corner_def(RpPoint position);
/* The acceleration of a boid. */
RpVec rp_corner_push(const RpCorner *corner, RpPoint place, int letter);
/* The first that catches a boid of this letter at this place, or NULL. */
const RpCorner *rp_corner_catching(const RpCorner *corners, int count, RpPoint place, int letter);
/* Hands a boid that has shrunk to nothing to the corner that caught it. False if it is refused. */
bool rp_corner_count_in(RpWorld *world, RpPoint place, int letter);

/* The letter that a character of a word stands for, in either case; RP_NO_LETTER for any other, which is a gap. */
int rp_word_letter(char character);
/* How many of this letter its word has, past the first `skipped` letters. */
int rp_corner_word_count(const RpWorld *world, const RpCorner *corner, int letter, int skipped);
