/* Edits of a whole selection. */
#pragma once

#include "editor/selection.h"

/* Mirrored left to right, scaled and turned about the pivot, and then shifted. */
typedef struct RpTransform {
    RpPoint pivot, shift;
    double turn;
    float scale;
    bool mirror;
} RpTransform;

/* What pins the selection to the background goes with it. Refused if it would pass a limit of size or place. */
bool rp_transform(RpWorld *world, RpSelection *selection, RpTransform change, RpError *error);
bool rp_is_frozen(const RpWorld *world, const RpSelection *selection);
void rp_freeze(RpWorld *world, const RpSelection *selection);
void rp_delete(RpWorld *world, RpSelection *selection);
