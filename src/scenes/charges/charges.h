/* Charged balls that attract, repel and collide. The forces are the physics' own: this scene only places bodies. */
#pragma once

#include "play/scene.h"

extern const RpScene rp_charges_scene;
