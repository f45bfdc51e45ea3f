/* Planet X: an alien night, two spacemen and a fire. */
#pragma once

#include "play/scene.h"

extern const RpScene rp_planet_scene;
