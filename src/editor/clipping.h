/* Copying between worlds. A clipping is a world of its own, and its file is the clipboard's text. */
#pragma once

#include "base/bytes.h"
#include "editor/selection.h"

/* The selected bodies and parts, with the joints among them and those that pin them to the background. */
bool rp_copy_text(const RpWorld *world, const RpSelection *selection, RpBytes *text, RpError *error);
/* Both select what they add. */
bool rp_paste(RpWorld *world, RpSelection *selection, const RpWorld *clipping, RpPoint middle, RpError *error);
bool rp_duplicate(RpWorld *world, RpSelection *selection, RpPoint offset, RpError *error);
