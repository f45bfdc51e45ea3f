/* A claim is a lock on a hidden file beside the one claimed, as that one is replaced at every save. */
#include "base/os/file_lock.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdbool.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define RETRY_MILLISECONDS 2

struct RpFileLock {
    RpBytes marker;
    int descriptor; /* -1 if there is no marker */
};

/* Whoever held it last removes it, perhaps after we opened it. */
static bool is_still_there(const RpFileLock *claim) {
    struct stat opened, named;
    return !fstat(claim->descriptor, &opened) && !stat(claim->marker.items, &named) && opened.st_ino == named.st_ino;
}

static bool try_to_take(RpFileLock *claim) {
    for (;;) {
        claim->descriptor = open(claim->marker.items, O_RDONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
        if (claim->descriptor < 0) return true;
        bool held_by_another = flock(claim->descriptor, LOCK_EX | LOCK_NB) && errno == EWOULDBLOCK;
        if (!held_by_another && is_still_there(claim)) return true;
        close(claim->descriptor);
        claim->descriptor = -1;
        if (held_by_another) return false;
    }
}

RpFileLock *rp_file_lock(const char *path, double patience) {
    RpFileLock *claim = rp_allocate(1, sizeof *claim);
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    rp_bytes_add_format(&claim->marker, "%.*s.%s.lock", (int)(name - path), path, name);
    double deadline = rp_clock_seconds() + patience;
    while (!try_to_take(claim)) {
        if (rp_clock_seconds() >= deadline) {
            rp_file_unlock(claim);
            return NULL;
        }
        poll(NULL, 0, RETRY_MILLISECONDS);
    }
    return claim;
}

void rp_file_unlock(RpFileLock *claim) {
    if (!claim) return;
    if (claim->descriptor >= 0) {
        unlink(claim->marker.items);
        close(claim->descriptor);
    }
    rp_array_free(&claim->marker);
    free(claim);
}
