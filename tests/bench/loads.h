/* The benchmark's worlds. Each has a measure of sloppiness with a limit, so that speed is not bought with quality. */
#pragma once

#include "sketch.h"

typedef enum {
    MOVED,     /* the farthest that any body has, in metres */
    JOINT_GAP, /* the widest, in metres */
    ESCAPED,   /* the number of bodies outside the pen */
} Measure;

typedef struct Load {
    const char *name;
    json_t *(*build)(void);
    int steps;
    Measure measure;
    double limit;
    RpBox pen;
} Load;

enum { LOAD_COUNT = 9 };
extern const Load LOADS[LOAD_COUNT];

/* Fifty deep, in a tub 0.006 * count + 1 wide. */
json_t *ball_pit_of(int count, double restitution);

double sloppiness(const Load *load, const json_t *world, const json_t *report);
