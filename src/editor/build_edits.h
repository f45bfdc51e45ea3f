/* The editor's edits (editor/edits.h), as they act on a puzzle's pieces. */
#pragma once

#include "editor/build.h"
#include "play/command.h"

#define RP_ALL_PIECES (-2) /* as what is selected */

typedef struct RpBuildEdit {
    RpPieces pieces;
    int selected; /* RP_NONE for none */
    int changed;  /* the piece that was last added or moved, or RP_NONE */
} RpBuildEdit;

/* Changes the pieces, and makes the build in `world`. On failure both are as the edit would have left them, for a
 * preview. An edit that only selects leaves `world` alone. RP_EDIT_OPEN takes a text of pieces, and leaves out those
 * that the level does not allow. */
bool rp_build_edit(RpBuildEdit *build, RpWorld *world, const RpWorld *level, const RpCommand *command, RpError *error);
