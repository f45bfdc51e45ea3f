/* What a script's `make` is given becomes an item of a world file, so the two agree on every key, default and limit. */
#pragma once

#include "world/world.h"

RpItemMaker rp_make_item;
