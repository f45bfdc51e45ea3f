/* The scope of an editor that works on a puzzle's pieces, in a scene whose state begins with an RpBuildState. */
#pragma once

#include "editor/build_edits.h"
#include "editor/editor.h"

extern const RpEditScope rp_build_scope;

/* RP_NONE unless the tool in hand is in the level's bin. */
int rp_sort_in_hand(const RpEditor *editor, const RpPlay *play);
/* That of the piece that is being dragged; else the one in hand, if any is left; else RP_NONE. */
int rp_sort_at_work(const RpEditor *editor, const RpPlay *play);
/* The play's, or the draft's while that is shown. */
void rp_shown_pieces(const RpEditor *editor, const RpPlay *play, RpPieces *pieces);
