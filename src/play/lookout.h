/* Decides how much of an unknown world to show. */
#pragma once

#include "physics/physics.h"

typedef struct RpLookout {
    RpBox first; /* all that could move at the start, and the scenery near it */
    RpBox shown;
    int strays; /* bodies too far from `first` to be worth showing with it */
} RpLookout;

RpLookout rp_lookout_start(const RpPhysics *physics);
/* Widens `shown` to keep what moves in sight. It lets strays go, unless all have strayed: then it follows them. */
void rp_lookout_update(RpLookout *lookout, const RpPhysics *physics);
