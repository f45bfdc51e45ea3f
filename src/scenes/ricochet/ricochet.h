/* A top-down shooter of bank shots in tile maps. */
#pragma once

#include "play/scene.h"

extern const RpScene rp_ricochet_scene;
