/* The land: rows of heights and colours. The first is walked on, and the others lie ever farther behind it. */
#pragma once

#include "formats/image.h"
#include "world/world.h"

#define RP_TERRAIN_COLUMNS 513
#define RP_TERRAIN_ROWS 8
#define RP_TERRAIN_REACH 128.0  /* m to each side of the middle, whatever the image's size */
#define RP_TERRAIN_HEIGHT 12.0f /* m from an alpha of 0 to one of 255 */
#define RP_TERRAIN_SPACING (2 * RP_TERRAIN_REACH / (RP_TERRAIN_COLUMNS - 1))

RP_STATE_BEGIN
typedef struct RpTerrain {
    float heights[RP_TERRAIN_ROWS][RP_TERRAIN_COLUMNS];
    RpPixel colors[RP_TERRAIN_ROWS][RP_TERRAIN_COLUMNS];
} RpTerrain;
RP_STATE_END

/* From the middle row up to the top one. Alpha is height, or brightness is where alpha is the same everywhere. */
void rp_terrain_from_image(RpTerrain *terrain, const RpPixels *image);
/* Rolling hills of grass and dirt, which can all be walked. */
void rp_terrain_from_seed(RpTerrain *terrain, uint64_t seed);

/* Past either end, a row goes on as its own mirror image. */
float rp_terrain_height(const RpTerrain *terrain, int row, double x);
RpPixel rp_terrain_color(const RpTerrain *terrain, int row, double x);
/* On the row that is walked. */
static inline RpPoint rp_terrain_point(const RpTerrain *terrain, double x) {
    return (RpPoint){x, rp_terrain_height(terrain, 0, x)};
}
/* That row as a body, with a wall at each end.   */
void rp_terrain_build(const RpTerrain *terrain, RpWorld *world);
