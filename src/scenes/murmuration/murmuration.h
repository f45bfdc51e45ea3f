#pragma once

#include "play/scene.h"

extern const RpScene rp_murmuration_scene;
