#include "base/numbered_file.h"

#include "base/os/file.h"

RpFileLock *rp_lock_numbered_file(RpBytes *path, const char *folder, const char *stem, const char *extension) {
    for (int number = 1;; number++) {
        rp_bytes_cut(path, 0);
        rp_bytes_add_format(path, "%s%s-%03d%s", folder, stem, number, extension);
        RpFileLock *claim = rp_file_exists(path->items) ? NULL : rp_file_lock(path->items, 0);
        if (claim && !rp_file_exists(path->items)) return claim;
        rp_file_unlock(claim); /* it was finished in between */
    }
}
