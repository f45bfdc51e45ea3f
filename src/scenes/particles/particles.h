#pragma once

#include "scenes/scene.h"

extern const RpScene rp_particles_scene;
