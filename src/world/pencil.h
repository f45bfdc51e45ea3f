/* A world's one pencil line, which no boid crosses. It lasts while it is drawn, and three seconds more. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "physics/types.h"

#define RP_PENCIL_STEPS (3 * RP_STEPS_PER_SECOND)
#define RP_PENCIL_POINTS 2048 /* after which the line grows no more */

typedef struct RpPencil {
    RP_ARRAY(RpPoint) points;
    int32_t lifted; /* the steps since, from 1; 0 while it is drawn */
} RpPencil;

/* Starts a line in place of the old one. */
void rp_pencil_press(RpPencil *pencil, RpPoint at);
void rp_pencil_drag(RpPencil *pencil, RpPoint to);
void rp_pencil_lift(RpPencil *pencil);
void rp_pencil_step(RpPencil *pencil);

/* The line as one flock meets it: in that flock's frame, in stretches that each have a box. */
typedef struct RpBarrier {
    RpPoint *points;
    RpBox *boxes, box;
    int segments;
} RpBarrier;

RpBarrier rp_barrier_of(const RpPencil *pencil, RpPoint origin, RpArena *arena);
bool rp_barrier_is_crossed(const RpBarrier *barrier, RpVec from, RpVec to);
/* To its nearest point, or `most` if that is less. */
float rp_barrier_distance(const RpBarrier *barrier, RpVec from, float most);
