/* A claim is a hidden file beside the one claimed, kept open and shared with nobody. */
#include "base/os/file_lock.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/os/clock.h"
#include "base/os/windows/win32.h"

#include <stdbool.h>
#include <string.h>

#define RETRY_MILLISECONDS 2
#define MOST_DENIALS 5

struct RpFileLock {
    HANDLE marker; /* invalid if the folder cannot be written */
};

static RpWidePath marker_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    RpBytes marker = {0};
    rp_bytes_add_format(&marker, "%.*s.%s.lock", (int)(name - path), path, name);
    RpWidePath wide = rp_wide_path(marker.items);
    rp_array_free(&marker);
    return wide;
}

static bool try_to_take(RpFileLock *claim, const RpWidePath *marker) {
    /* Access is also denied for a moment while the last holder's marker is being deleted. */
    for (int denials = 0; denials < MOST_DENIALS; denials++) {
        claim->marker = CreateFileW(marker->text, GENERIC_READ, 0, NULL, OPEN_ALWAYS,
                                    FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, NULL);
        if (claim->marker != INVALID_HANDLE_VALUE) return true;
        if (GetLastError() != ERROR_ACCESS_DENIED) return GetLastError() != ERROR_SHARING_VIOLATION;
        Sleep(RETRY_MILLISECONDS);
    }
    return true;
}

RpFileLock *rp_file_lock(const char *path, double patience) {
    RpFileLock *claim = rp_allocate(1, sizeof *claim);
    RpWidePath marker = marker_of(path);
    double deadline = rp_clock_seconds() + patience;
    while (!try_to_take(claim, &marker)) {
        if (rp_clock_seconds() >= deadline) {
            free(claim);
            return NULL;
        }
        Sleep(RETRY_MILLISECONDS);
    }
    return claim;
}

void rp_file_unlock(RpFileLock *claim) {
    if (claim && claim->marker != INVALID_HANDLE_VALUE) CloseHandle(claim->marker);
    free(claim);
}
