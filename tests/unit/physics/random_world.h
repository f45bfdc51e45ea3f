/* Seeded random worlds, and the laws that each must keep. */
#pragma once

#include "parts/table.h"

typedef enum {
    BOUNCY = 1,   /* restitutions up to 1 */
    JOINTED = 2,  /* every kind of joint, but no motor */
    WILD = 4,     /* sizes over two orders, and masses over seven */
    ADRIFT = 8,   /* no gravity and nothing fixed, so momentum is kept. Otherwise they are in a thin-walled room */
    CROWDED = 16, /* made on top of each other, so energy may grow as they part */
    DRIVEN = 32,  /* motors, paddles, charges and wind */
} Flavour;

#define ROOM 12.0f /* half its width and height */

RpWorld *random_world(uint64_t seed, unsigned flavours);

typedef enum { LAW_FINITE, LAW_ENERGY, LAW_SPEED, LAW_MOMENTUM, LAW_SPIN, LAW_WALLS, LAWS } Law;

/* For each law, the worst that was seen as a share of what is allowed. */
typedef struct Verdict {
    double share[LAWS];
    int step[LAWS];
} Verdict;

Verdict judge_world(const RpWorld *start, unsigned flavours, int steps);
/* Takes away every body and joint that the law is still broken without. */
void shrink_world(RpWorld *world, unsigned flavours, int steps, Law law);
/* Fails the test if any of these worlds breaks a law, and prints the first such, shrunk, as a world file. */
void check_random_worlds(unsigned flavours, int first_seed, int count);
