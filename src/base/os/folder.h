/* Folders. */
#pragma once

#include "base/array.h"
#include "base/error.h"

typedef struct RpFileEntry {
    char name[256];
    int64_t changed; /* nanoseconds since 1970 */
} RpFileEntry;

typedef RP_ARRAY(RpFileEntry) RpFileEntries;

/* Unless it is there already. Its parent must be. */
bool rp_folder_make(const char *path, RpError *error);
/* Replaces `entries` with the ordinary files that end so and are not hidden, the newest first. */
void rp_folder_list(const char *path, const char *ending, RpFileEntries *entries);
/* Opens it in the system's file manager. */
bool rp_folder_show(const char *path, RpError *error);
