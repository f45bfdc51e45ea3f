/* A flock's "boids" in a world file: a list of [kind, x, y, vx, vy], at offsets from its position. */
#pragma once

#include "formats/node.h"
#include "formats/world/record_write.h"
#include "sim/parts/flock.h"

/* Replaces those that the newest flock hatched, if the list is there. A bad list takes the flock away. */
bool rp_boids_read(RpWorld *world, const RpNode *part, RpError *error);
void rp_boids_write(RpRecordWriter *writer, const RpFlock *flock);
