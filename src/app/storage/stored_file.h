/* A file that the game keeps for the player. Nothing that is there is ever lost: copies of the game take turns at it,
 * a damaged one is set aside, and one that is unreadable or from a later version is left alone. */
#pragma once

#include "base/os/file.h"

typedef enum { RP_READ_OK, RP_READ_DAMAGED, RP_READ_LEAVE_ALONE } RpReadResult;
typedef RpReadResult RpStoredReader(void *context, const void *bytes, size_t size, RpError *error);

typedef struct RpStoredFile {
    RpBytes path;
    RpFileLock *lock;
    RpReadResult reading; /* RP_READ_OK for a file that is not there */
    bool may_write;
} RpStoredFile;

/* Reads the file `name` in `folder`, and keeps other copies of the game from it until it is closed. Unless that
 * went well, `notice` says why not, or where the damaged file now is. */
RpStoredFile rp_stored_open(const char *folder, const char *name, RpStoredReader *read, void *context, RpError *notice);
void rp_stored_close(RpStoredFile *file);
