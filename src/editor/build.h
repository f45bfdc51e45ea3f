/* A build is a level with the player's pieces in it (editor/pieces.h has how those are worded). It is made afresh from
 * the level after each edit, and this is the one place that holds it to the level's rules. */
#pragma once

#include "editor/pieces.h"
#include "editor/selection.h"

/* A body, joint or part that a piece has made. */
typedef struct RpPieceObject {
    RpObject object;
    int piece;
    bool stands_for_it; /* in a selection, as a wheel's tyre does and its axle does not */
} RpPieceObject;

typedef struct RpPuzzleBuild {
    const RpWorld *level;
    RpPieces pieces;
    bool is_selected[RP_MAX_PIECES];
    /* These two are as rp_build_make left them. */
    RpWorld *world;
    RP_ARRAY(RpPieceObject) objects;
} RpPuzzleBuild;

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

/* Makes its world: the level without its bins and zones, and with every piece that can be made, sound or not. */
RpBuildFault rp_build_make(RpPuzzleBuild *build, RpError *error);
void rp_build_free(RpPuzzleBuild *build);
/* Adds one of a sort that the level has, and asks nothing more of it. */
bool rp_piece_make(RpWorld *world, const RpWorld *level, const RpPiece *piece, RpError *error);
/* Of a level: whether each bin's `set` can be read. */
bool rp_build_check_bins(const RpWorld *level, RpError *error);

/* As rp_pick, in a build's world, but never what the level placed. */
RpObject rp_pick_built(const RpWorld *world, const RpWorld *level, RpPoint point, float reach);
/* RP_NONE if it is the level's, or nothing. */
int rp_piece_owning(const RpPuzzleBuild *build, RpObject object);
/* Adds the pieces that the objects stand for to those that are selected. */
void rp_build_select(RpPuzzleBuild *build, const RpSelection *objects);
/* Replaces `objects` with what stands for the selected pieces. */
void rp_build_list_selected(const RpPuzzleBuild *build, RpSelection *objects);
/* RP_NONE unless just one is selected. */
int rp_lone_piece(const RpPuzzleBuild *build);
