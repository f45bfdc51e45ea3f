#include "base/os/file.h"

#include "base/os/system.h"

#include <errno.h>
#include <string.h>

#define READ_CHUNK (256 * 1024)

static bool too_large(const char *path, size_t limit, RpError *error) {
    if (limit % RP_MEGABYTE) return rp_fail(error, "%s: is larger than the limit of %zu bytes", path, limit);
    return rp_fail(error, "%s: is larger than the limit of %zu MB", path, limit / RP_MEGABYTE);
}

static bool unreadable(const char *path, int cause, RpError *error) {
    return rp_fail(error, "%s: cannot be read: %s", path, strerror(cause));
}

static bool read_all(FILE *file, const char *path, size_t limit, RpBytes *bytes, RpError *error) {
    int64_t size = rp_system_file_size(path);
    if (size > 0 && (uint64_t)size > limit) return too_large(path, limit, error);
    if (size > 0) rp_array_reserve(bytes, (int32_t)size + READ_CHUNK + 1);
    /* A pipe tells no size, and a file may still be growing. */
    while ((size_t)bytes->count <= limit) {
        if (feof(file)) return true;
        rp_array_reserve(bytes, bytes->count + READ_CHUNK + 1);
        size_t got = fread(bytes->items + bytes->count, 1, READ_CHUNK, file);
        if (ferror(file) && errno != EINTR) return unreadable(path, errno, error);
        if (ferror(file)) clearerr(file);
        rp_bytes_cut(bytes, bytes->count + (int32_t)got);
    }
    return too_large(path, limit, error);
}

bool rp_file_read(const char *path, size_t limit, RpBytes *bytes, RpError *error) {
    rp_bytes_cut(bytes, 0);
    FILE *file = rp_system_open(path);
    if (!file) return unreadable(path, errno, error);
    bool whole = read_all(file, path, limit, bytes, error);
    fclose(file);
    return whole;
}

void rp_file_peek(const char *path, size_t limit, RpBytes *bytes) {
    int64_t size = rp_system_file_size(path);
    FILE *file = size > 0 ? rp_system_open(path) : NULL;
    rp_bytes_cut(bytes, !file ? 0 : (uint64_t)size < limit ? (int32_t)size : (int32_t)limit);
    if (!file) return;
    rp_bytes_cut(bytes, (int32_t)fread(bytes->items, 1, (size_t)bytes->count, file));
    fclose(file);
}
