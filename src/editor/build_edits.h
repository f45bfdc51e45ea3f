/* The editor's edits (editor/edits.h), as they act on a puzzle's pieces. */
#pragma once

#include "editor/build.h"
#include "editor/edits.h"

/* What is simulated of an editor whose scope is a build. It must be the first member of its scene's state. The play's
 * `start` is the level. */
typedef struct RpBuildState {
    RpEditState edits;
    struct {
        RpBlob pieces;    /* as text */
        int32_t selected; /* the piece, if just one is; else RP_NONE */
        int32_t changes;  /* that the player has made since the start */
    } now;
} RpBuildState;

static inline const RpBuildState *rp_build_state(const RpPlay *play) { return play->state; }
/* As its file has it, with its bins and zones. */
static inline const RpWorld *rp_build_level(const RpPlay *play) { return play->start->world; }
static inline const char *rp_build_text(const RpPlay *play) {
    return rp_world_text(play->world, rp_build_state(play)->now.pieces);
}
void rp_build_pieces(const RpPlay *play, RpPieces *pieces);
/* Makes `build`, which is all zero or an earlier one, the play's, with its selection. */
void rp_build_from_play(RpPuzzleBuild *build, const RpPlay *play);
/* The other way. The build is left with no use but to be freed. */
void rp_build_to_play(RpPuzzleBuild *build, RpPlay *play);

/* The number of a piece's point, for RP_EDIT_CORNER. */
static inline int rp_corner_number(int piece, int point) { return piece * RP_MAX_PIECE_POINTS + point; }

/* Changes the pieces of a build that has been made, and makes it again. On failure it is as the edit would have left
 * it, for a preview, with the pieces at fault selected. RP_EDIT_OPEN takes a text of pieces, and leaves out those that
 * the level does not allow. */
bool rp_build_edit(RpPuzzleBuild *build, const RpCommand *command, RpError *error);
