/* Where a ray enters a hull, in closed form and in doubles.
 *
 * The ray meets a skin just outside each surface. Skins of hulls that touch overlap, so a seam, an inside corner or
 * two corners that only meet leave no crack, however exactly they are aimed at. */
#pragma once

#include "physics/shape.h"

#define RP_RAY_SKIN 0x1p-17

/* In the hull's own frame. */
typedef struct RpRay {
    RpPoint from, along; /* the second is a unit vector */
    bool from_inside;    /* starting inside, it meets the nearest surface at once if it is heading deeper */
} RpRay;

typedef struct RpEntry {
    double distance;
    RpVec normal;
    bool at_corner; /* so the normal is in doubt, and a neighbour that is met as soon knows better */
} RpEntry;

bool rp_ray_enters(const RpHull *hull, const RpRay *ray, RpEntry *entry);
