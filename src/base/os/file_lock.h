/* Keeps copies of the game from using one file at once. A claim ends with its process, however that ends. */
#pragma once

typedef struct RpFileLock RpFileLock;

/* NULL if another still holds `path`, which need not exist, after `patience` seconds. In a folder that cannot be
 * written there is nothing to guard, and every claim is granted. */
RpFileLock *rp_file_lock(const char *path, double patience);
/* Allows NULL. */
void rp_file_unlock(RpFileLock *claim);
