/* Divides an outline into tiles of about one size, and works out how they adjoin. */
#pragma once

#include "base/array.h"
#include "systems/soft/polygon.h"

#define RP_MAX_TILES 64
#define RP_MAX_TILED_CORNERS 128 /* of the outline */

typedef struct RpTiling {
    RpPolygon outline;
    RpPolygon tiles[RP_MAX_TILES]; /* the first is the most central */
    int count;
} RpTiling;

/* The side that gives about `count` tiles, or more where the outline is long and thin. */
float rp_tile_side(const RpPolygon *outline, int count);
/* Fills in the tiles from the outline. */
void rp_tiling_divide(RpTiling *tiling, float side);
/* Of the tiles that it has. */
float rp_tiling_mean_side(const RpTiling *tiling);
/* The tile that holds a point, or else the nearest. */
int rp_tiling_find(const RpTiling *tiling, RpVec point);
/* The part of the outline that lies within `margin` of a tile's bounding box. */
void rp_tiling_grow(const RpTiling *tiling, int tile, float margin, RpPolygon *grown);

typedef struct RpSharedEdge {
    RpVec middle;
    float length; /* 0 if they do not adjoin */
} RpSharedEdge;

/* `side` is the tiles' usual size. */
RpSharedEdge rp_tiles_shared_edge(const RpPolygon *a, const RpPolygon *b, float side);
