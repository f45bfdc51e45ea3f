/* Decides how much the camera shows of a world that sets no view. */
#pragma once

#include "world/world.h"

typedef struct RpAutoFrame {
    RpBox first; /* all that could move at the start, and the scenery near it */
    RpBox shown;
    int strays; /* bodies too far from `first` to be worth showing with it */
} RpAutoFrame;

RpAutoFrame rp_auto_frame_start(const RpWorld *world);
/* Widens `shown` to keep what moves in sight. It lets strays go, unless all have strayed: then it follows them. */
void rp_auto_frame_update(RpAutoFrame *auto_frame, const RpPhysics *physics);
