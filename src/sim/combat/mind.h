/* What an enemy does. */
#pragma once

#include "sim/combat/enemy.h"

/* For a step: looks, turns and attacks, and gives where it wishes to go. */
RpVec rp_enemy_think(RpWorld *world, RpEnemy *enemy);
