/* Where a sparse matrix and its Cholesky factor have blocks, and the order in which to eliminate them. The matrix has a
 * diagonal block for each body, and another for each edge: a pair of bodies that some constraint joins. */
#pragma once

#include "base/arena.h"
#include "physics/types.h"

typedef struct RpPatternEdge {
    int32_t ends[2], next[2]; /* in each end's list */
} RpPatternEdge;

/* A body that is eliminated later, and the edge to it. */
typedef struct RpPatternEntry {
    int32_t body, edge;
} RpPatternEntry;

/* Eliminating a body takes the product of two of its edges from the edge between their other ends. */
typedef struct RpPatternUpdate {
    int32_t earlier, later, target;
} RpPatternUpdate;

typedef struct RpPattern {
    RpArena *arena;
    int body_count;
    int32_t *first_edge, *degree; /* by body */
    RpPatternEdge *edges;
    int edge_count, edge_room;

    int32_t *order, *position;           /* each the other's inverse */
    int32_t *first_entry, *first_update; /* by position, with one more for the end */
    RpPatternEntry *entries;
    RpPatternUpdate *updates;
    int entry_room, update_room;
} RpPattern;

RpPattern rp_pattern(RpArena *arena, int body_count);
/* RP_NONE if there is none. */
int rp_pattern_find(const RpPattern *pattern, int a, int b);
/* Returns the edge, which it adds if it is new. */
int rp_pattern_join(RpPattern *pattern, int a, int b);
/* Orders the bodies by minimum degree, and adds the edges that fill in. A tree has no fill and no updates. Gives up,
 * returning false, if the factor would take more than `most_updates`. */
bool rp_pattern_order(RpPattern *pattern, int most_updates);
