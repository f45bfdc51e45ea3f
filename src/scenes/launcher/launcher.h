/* Knock down the targets with ragdolls from a sling. */
#pragma once

#include "play/scene.h"

extern const RpScene rp_launcher_scene;
