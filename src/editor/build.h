/* A build is a level with the player's pieces in it (editor/pieces.h has how those are worded). It is made afresh from
 * the level after each edit, and this is the one place that holds it to the level's rules. */
#pragma once

#include "editor/pieces.h"

typedef enum {
    RP_BUILD_IS_SOUND,
    RP_BUILD_BREAKS_A_RULE, /* of the bin, the zones or the budget */
    RP_BUILD_OVERLAPS,
    RP_BUILD_IS_LOOSE, /* a piece has nothing to go on */
} RpBuildFaultType;

typedef struct RpBuildFault {
    RpBuildFaultType type;
    int piece;
} RpBuildFault;

/* Makes `world` the level without its bins and zones, and with every piece that can be made, sound or not. */
RpBuildFault rp_build_make(RpWorld *world, const RpWorld *level, const RpPieces *pieces, RpError *error);
/* Adds one of a sort that the level has, and asks nothing more of it. */
bool rp_piece_make(RpWorld *world, const RpWorld *level, const RpPiece *piece, RpError *error);
/* Of a level: whether each bin's `set` can be read. */
bool rp_build_check_bins(const RpWorld *level, RpError *error);

/* The least shift that brings a box into one of the level's zones; none if it has no zones. */
RpVec rp_shift_into_zone(const RpWorld *level, RpBox box);
bool rp_piece_is_in_zones(const RpWorld *level, const RpPiece *piece);
