/* Fits a gesture to what a level allows: the lengths in its bin, its zones, and the nodes of a truss. Whatever is still
 * wrong after that is for rp_build_make to refuse. Each takes a sort that the level has. */
#pragma once

#include "editor/pieces.h"

/* From the points of a gesture, as its tool would take them. `others` are for a member to snap to. */
RpPiece rp_piece_drawn(const RpWorld *level, const RpPieces *others, int sort, const RpPoint *points, int count);
/* One that is only a little out of the zones comes into them. */
void rp_piece_shift(const RpWorld *level, const RpPieces *others, RpPiece *piece, RpVec by);
void rp_piece_turn(const RpWorld *level, RpPiece *piece, RpPoint pivot, double angle, bool mirrors);
/* Only one that is round has a size of its own. */
void rp_piece_scale(const RpWorld *level, RpPiece *piece, double factor);
/* Every member that meets there follows the end of one. */
void rp_piece_move_point(const RpWorld *level, RpPieces *pieces, RpPiece *piece, int index, RpPoint to);
/* Whether a member that began at the point would snap to the end of one of them. */
bool rp_is_near_member_end(const RpPieces *pieces, RpPoint point);
