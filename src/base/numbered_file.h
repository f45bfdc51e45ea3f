/* Names such as "screenshot-001.png", for files that are added to a folder and never replaced. */
#pragma once

#include "base/bytes.h"
#include "base/os/file_lock.h"

/* Puts in `path` the first such name that is free, and that no other copy of the game is about to use. Release the
 * claim once the file is written. `folder` is empty or ends in a separator. */
RpFileLock *rp_lock_numbered_file(RpBytes *path, const char *folder, const char *stem, const char *extension);
