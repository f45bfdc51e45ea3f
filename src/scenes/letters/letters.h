#pragma once

#include "play/scene.h"

extern const RpScene rp_letters_scene;
