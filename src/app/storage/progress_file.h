/* The player's progress on disk, as a stored file. Saving merges with what another copy of the game has saved. */
#pragma once

#include "base/error.h"
#include "play/progress.h"

#define RP_PROGRESS_FORMAT 2
#define RP_PROGRESS_FILE "progress.json"

/* Takes in what the file has, then writes it if there is anything unsaved. `folder` ends in a separator. False when
 * there is something to tell the player. Afterwards nothing counts as unsaved, but what was not written is kept, and
 * goes with the next attempt. */
bool rp_progress_sync(RpProgress *progress, const char *folder, RpError *notice);
bool rp_progress_has_unsaved(const RpProgress *progress);
