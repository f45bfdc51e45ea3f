/* The folders of worlds within the player's own, `home`. That ends in a separator, or is NULL if there is none. */
#pragma once

#include "base/bytes.h"
#include "base/os/folder.h"
#include "world/world.h"

#define RP_WORLD_EXTENSION ".json"

/* The gallery is built in, and has no folder. */
typedef enum { RP_SHELF_GALLERY, RP_SHELF_SAVED, RP_SHELF_UNSAVED, RP_SHELVES } RpShelf;

/* Replaces `path`. With no file it is the shelf's folder. It needs a home. */
void rp_shelf_path(const char *home, RpShelf shelf, const char *file, RpBytes *path);
/* Replaces `files`, the newest first. */
void rp_shelf_list(const char *home, RpShelf shelf, RpFileEntries *files);
bool rp_shelf_has(const char *home, RpShelf shelf, const char *file);
bool rp_shelf_make(const char *home, RpShelf shelf, RpError *error);
bool rp_shelf_write(const char *home, RpShelf shelf, const char *file, const RpWorld *world, RpError *error);
