/* Fire and liquids: oil burns where it meets the air, water and sand put flames out, and ice leaves water. */
#pragma once

#include "world/world.h"

#define RP_MAX_OIL_FLAMES 256
#define RP_OIL_FLAME_WIDTH 0.5f /* m */

/* Burning drops that are near each other share a flame. Returns how many flames there are. */
int rp_oil_flames(const RpWorld *world, RpOpenFlame flames[RP_MAX_OIL_FLAMES]);
/* Lights the oil within `reach` of a point that is open to the air, unless a wall is in the way. */
void rp_light_oil(RpWorld *world, RpPoint point, float reach);
void rp_burn_oil(RpWorld *world, float seconds);

/* Whether enough water or sand lies on a body, or round the foot of a flame, to put it out. */
bool rp_is_doused(const RpWorld *world, RpBodyId body);
bool rp_is_flame_doused(const RpWorld *world, RpOpenFlame flame);

/* Adds this mass of water: round a body's shapes of a material, or if they are about to go, within them. */
void rp_add_meltwater(RpWorld *world, RpBodyId id, RpMaterialId material, float mass, bool within);
