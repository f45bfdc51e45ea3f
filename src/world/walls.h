/* Queries for what would stop a thing on its way. */
#pragma once

#include "physics/physics.h"

/* The first body that is not dynamic on a ray. */
RpHit rp_first_wall(const RpPhysics *physics, RpPoint from, RpVec travel);
/* Of the topmost such body within `reach` above or below a point, from that point. 0 if there is none. */
float rp_ground_height(const RpPhysics *physics, RpPoint near, float reach);
/* What is left of `travel` for something that meets a surface and slides along it. */
RpVec rp_slide_after(RpHit hit, RpVec travel);
