/* A track is a rectangular loop that carries the corners on it round. It has no body. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpTrack {
    RpPoint position; /* of its middle */
    RpVec size;
    float speed;  /* clockwise */
    bool stopped; /* by a scene's rules; it is not saved */
    uint8_t unused[3];
} RpTrack;
RP_STATE_END

/* The point that is `distance` clockwise along it from its top left. */
RpPoint rp_track_point(const RpTrack *track, double distance);
