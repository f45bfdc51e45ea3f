#pragma once

#include "scenes/scene.h"

extern const RpScene rp_murmuration_scene;
