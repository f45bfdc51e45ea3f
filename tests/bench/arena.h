/* Ricochet's load: 500 enemies, 5,000 bullets and two ships in a cave of 256 by 256 tiles. */
#pragma once

#include "parts/table.h"

RpWorld *crowded_arena(void);
/* Replaces the bullets and enemies that the last step used up. */
void restock_arena(RpWorld *world);
