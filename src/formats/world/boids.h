/* A flock's "boids" in a world file: a list of [kind, x, y, vx, vy], at offsets from its position. */
#pragma once

#include "formats/node.h"
#include "formats/world/record_write.h"
#include "parts/flock/flock.h"

/* Before the flock is added, so that a bad list leaves the world as it was. */
bool rp_boids_check(const RpWorld *world, const RpNode *part, RpError *error);
/* Replaces those that the flock spawned with a list that has passed, if there is one. */
void rp_boids_read(RpWorld *world, RpFlock *flock, const RpNode *part);
void rp_boids_write(RpRecordWriter *writer, const RpFlock *flock);
