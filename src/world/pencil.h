/* A world's pencil lines, which small letters never cross and capitals follow. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "physics/types.h"

#define RP_PENCIL_STEPS (3 * RP_STEPS_PER_SECOND)
#define RP_PENCIL_POINTS 2048 /* after which no line grows */

typedef struct RpPencil {
    RP_ARRAY(RpPoint) points; /* of each line in turn; one that is not the newest has its last point twice */
    int32_t lifted;           /* the steps since, from 1; 0 while the newest is drawn */
} RpPencil;

/* Starts another line. */
void rp_pencil_press(RpPencil *pencil, RpPoint at);
/* Draws at most `most` metres toward a place, and returns how many. */
float rp_pencil_drag(RpPencil *pencil, RpPoint to, float most);
void rp_pencil_lift(RpPencil *pencil);
/* Each step, for lines that go RP_PENCIL_STEPS after the pencil is lifted. */
void rp_pencil_fade(RpPencil *pencil);
static inline void rp_pencil_erase_all(RpPencil *pencil) { pencil->points.count = pencil->lifted = 0; }
/* Of the line that starts at the point `first`. */
void rp_pencil_erase(RpPencil *pencil, int first);

/* Whether a line goes on from this point to the next. */
bool rp_pencil_joins(const RpPencil *pencil, int index);
/* Where the line after this point's starts, or else the count of points. */
int rp_pencil_line_end(const RpPencil *pencil, int index);
/* How many points belong to lines that are no longer being drawn. */
int rp_pencil_finished(const RpPencil *pencil);

/* A stroke is straight, from `a` to `b`. A point that lies just on one counts as on its right. So two strokes agree on
 * the point that they share, and nothing slips between them. */
bool rp_strokes_cross(RpPoint a, RpPoint b, RpPoint c, RpPoint d);
/* From its nearest point. */
RpVec rp_offset_from_stroke(RpPoint a, RpPoint b, RpPoint point);

/* The lines as one flock meets them: in that flock's frame, in stretches that each have a box. */
typedef struct RpBarrier {
    RpPoint *points;
    RpBox *boxes, box;
    int segments;
} RpBarrier;

RpBarrier rp_barrier_of(const RpPencil *pencil, RpPoint origin, RpArena *arena);
bool rp_barrier_is_crossed(const RpBarrier *barrier, RpVec from, RpVec to);
/* To its nearest point, or `most` if that is less. */
float rp_barrier_distance(const RpBarrier *barrier, RpVec from, float most);
