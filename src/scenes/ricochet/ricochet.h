/* A top-down shooter of bank shots in tile maps. */
#pragma once

#include "scenes/scene.h"

extern const RpScene rp_ricochet_scene;
