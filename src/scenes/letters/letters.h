#pragma once

#include "scenes/scene.h"

extern const RpScene rp_letters_scene;
