/* What an enemy does. */
#pragma once

#include "parts/enemy/enemy.h"

/* For a step: looks, turns and attacks, and gives where it wishes to go. */
RpVec rp_enemy_think(RpWorld *world, RpEnemy *enemy);
