#pragma once

#include "play/scene.h"

extern const RpScene rp_particles_scene;
