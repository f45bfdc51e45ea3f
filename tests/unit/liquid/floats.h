/* A crowd of bodies, dropped into a small tank of water. */
#pragma once

#include "support.h"

typedef struct Crowd {
    RpShapeType shape; /* a polygon is a triangle */
    int count;
    double width, height, density;
    double tank, depth, drop_size;
} Crowd;

/* Fails unless the water and the bodies are asleep in time. Returns the seconds that they took. */
double assert_crowd_settles(Crowd crowd, RpPoint origin, double most_seconds);
