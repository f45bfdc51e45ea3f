/* Shows any world file, with a hand to drag its bodies about. */
#pragma once

#include "play/scene.h"

extern const RpScene rp_viewer_scene;
