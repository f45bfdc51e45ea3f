/* A rope bridge: planks that hang at rest between two fixed points. They and their joints are ordinary ones. */
#pragma once

#include "parts/table.h"

#define RP_MAX_PLANKS 2000

RP_STATE_BEGIN
typedef struct RpBridge {
    RpPoint from, to;
    float sag;       /* of its middle, below the straight line */
    float thickness; /* of a plank */
    float strength;  /* the newtons that snap a link; 0: none do */
    RpMaterialId material;
    int32_t count; /* of planks to build; 0 makes them about 0.7 m long */
    RpBlob planks; /* an RpBodyId for each box, in order from `from`; some may have gone */
} RpBridge;
RP_STATE_END

/* A record for rp_part_add. */
RpBridge rp_bridge_def(RpPoint from, RpPoint to);
/* Good until the world's pool grows. */
const RpBodyId *rp_bridge_planks(const RpWorld *world, const RpBridge *bridge, int *count);
