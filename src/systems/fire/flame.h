/* Where the heat of a flame goes. A flame is its source swept along a plume, which rises and leans with the wind, so
 * what is above or downwind lies in all of it, and what is below only at its foot. */
#pragma once

#include "world/world.h"

typedef struct RpFlame {
    RpBodyId body;     /* that burns, or that a fire rides on; it takes no heat */
    const RpBody *log; /* that burns; NULL for a fire, which is a disc */
    RpPoint center;
    float radius; /* of the disc */
    RpVec plume;
    RpBox box; /* round all that it can heat */
} RpFlame;

/* The way that a flame points, in the world's wind and that of its fans: 1 long in still air, and up to 2 in a gale.
 * Zero with no wind and no gravity. */
RpVec rp_draught_at(const RpWorld *world, RpPoint point);

/* Each is good until a body is added. */
RpFlame rp_flame_of_body(const RpWorld *world, RpBodyId id);
RpFlame rp_flame_of_fire(const RpWorld *world, RpOpenFlame fire);

/* From 0, out of its reach or behind something that does not burn, to 1, in the thick of it. */
float rp_flame_on_body(const RpWorld *world, const RpFlame *flame, RpBodyId body);
/* Likewise. `hottest` gets the place. */
float rp_flame_on_cord(const RpWorld *world, const RpFlame *flame, RpPoint from, RpPoint to, RpPoint *hottest);

/* Where to show the flames of a burning body: along it, with the height of each. */
typedef struct RpFlameRow {
    RpVec from, to; /* in the body's frame */
    int count;
    float size;
} RpFlameRow;

RpFlameRow rp_flame_row(const RpWorld *world, RpBodyId id);
