/* A box in which the player of a puzzle may build. It does nothing to the world. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpBuildZone {
    RpPoint position;
    RpVec size;
    RpBlob tools; /* their names, with spaces or commas between them: see editor/zones.h */
    uint8_t unused[4];
} RpBuildZone;
RP_STATE_END

static inline RpBox rp_build_zone_box(const RpBuildZone *zone) {
    return (RpBox){rp_moved(zone->position, rp_scale(zone->size, -0.5f)),
                   rp_moved(zone->position, rp_scale(zone->size, 0.5f))};
}
