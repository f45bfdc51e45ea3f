/* Where a level lets each sort of piece go. A sort that any zone names goes only in those that do, and every other sort
 * in those that name none. One that no zone takes can go anywhere. */
#pragma once

#include "editor/pieces.h"
#include "parts/zone/zone.h"

bool rp_zone_names(const RpWorld *level, const RpBuildZone *zone, int sort);
bool rp_has_own_zones(const RpWorld *level, int sort);
bool rp_zone_takes(const RpWorld *level, const RpBuildZone *zone, int sort);
/* Whether every name in them is that of a sort. */
bool rp_check_zones(const RpWorld *level, RpError *error);

/* The least shift that brings a box into a zone that takes the sort. */
RpVec rp_shift_into_zone(const RpWorld *level, int sort, RpBox box);
bool rp_piece_is_in_zones(const RpWorld *level, const RpPiece *piece);
