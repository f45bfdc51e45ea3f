#include "app/storage/stored_file.h"

#include <string.h>

#define MOST_BYTES (16 * RP_MEGABYTE)
#define MOST_SET_ASIDE 1000
#define LOCK_TIMEOUT 2.0 /* seconds; a save takes a few thousandths */

static RpReadResult read_file(const char *path, RpStoredReader *read, void *context, RpError *error) {
    if (!rp_file_exists(path)) return RP_READ_OK;
    RpBytes bytes = {0};
    RpReadResult reading = RP_READ_LEAVE_ALONE;
    if (rp_file_read(path, MOST_BYTES, &bytes, error)) {
        reading = read(context, bytes.items, (size_t)bytes.count, error);
        if (reading != RP_READ_OK) rp_fail_within(error, "%s: ", path);
    }
    rp_array_free(&bytes);
    return reading;
}

/* If it works, the error becomes a notice of where the file went. */
static bool set_aside(const char *path, const char *name, RpError *error) {
    RpBytes aside = {0};
    bool vacant = false;
    for (int number = 1; !vacant && number <= MOST_SET_ASIDE; number++) {
        rp_bytes_cut(&aside, 0);
        rp_bytes_add_format(&aside, "%s.damaged-%d", path, number);
        vacant = !rp_file_exists(aside.items);
    }
    bool moved = vacant && rp_file_move(path, aside.items);
    if (moved)
        rp_fail_within(error, "Your %.*s file was damaged. It is kept as %s\n", (int)strcspn(name, "."), name,
                       aside.items);
    rp_array_free(&aside);
    return moved;
}

RpStoredFile rp_stored_open(const char *folder, const char *name, RpStoredReader *read, void *context,
                            RpError *notice) {
    RpStoredFile file = {0};
    rp_bytes_add_format(&file.path, "%s%s", folder, name);
    file.lock = rp_file_lock(file.path.items, LOCK_TIMEOUT);
    file.reading = read_file(file.path.items, read, context, notice);
    if (file.lock)
        file.may_write =
            file.reading == RP_READ_OK || (file.reading == RP_READ_DAMAGED && set_aside(file.path.items, name, notice));
    else
        rp_fail(notice, "%s: is locked by another copy of Rumpus", file.path.items);
    return file;
}

void rp_stored_close(RpStoredFile *file) {
    rp_file_unlock(file->lock);
    rp_array_free(&file->path);
}
