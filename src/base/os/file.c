#include "base/os/file.h"

#include "base/os/file_path.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define READ_CHUNK (256 * 1024)

static bool too_large(const char *path, size_t limit, RpError *error) {
    if (limit % RP_MEGABYTE) return rp_fail(error, "%s: is larger than the limit of %zu bytes", path, limit);
    return rp_fail(error, "%s: is larger than the limit of %zu MB", path, limit / RP_MEGABYTE);
}

static bool unreadable(const char *path, int cause, RpError *error) {
    return rp_fail(error, "%s: cannot be read: %s", path, strerror(cause));
}

static bool read_all(int descriptor, const char *path, size_t limit, RpBytes *bytes, RpError *error) {
    struct stat about;
    if (fstat(descriptor, &about)) return unreadable(path, errno, error);
    if (S_ISREG(about.st_mode)) {
        if ((uint64_t)about.st_size > limit) return too_large(path, limit, error);
        rp_array_reserve(bytes, (int32_t)about.st_size + READ_CHUNK + 1);
    }
    /* A pipe tells no size, and a file may still be growing. */
    while ((size_t)bytes->count <= limit) {
        rp_array_reserve(bytes, bytes->count + READ_CHUNK + 1);
        ssize_t got = read(descriptor, bytes->items + bytes->count, READ_CHUNK);
        if (got == 0) return true;
        if (got > 0) rp_bytes_cut(bytes, bytes->count + (int32_t)got);
        if (got < 0 && errno != EINTR) return unreadable(path, errno, error);
    }
    return too_large(path, limit, error);
}

bool rp_file_read(const char *path, size_t limit, RpBytes *bytes, RpError *error) {
    rp_bytes_cut(bytes, 0);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return unreadable(path, errno, error);
    bool whole = read_all(descriptor, path, limit, bytes, error);
    close(descriptor);
    return whole;
}

size_t rp_file_peek(const char *path, char *bytes, size_t size) {
    struct stat about;
    int descriptor = !stat(path, &about) && S_ISREG(about.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0) return 0;
    ssize_t got = pread(descriptor, bytes, size, 0);
    close(descriptor);
    return got > 0 ? (size_t)got : 0;
}

bool rp_file_exists(const char *path) { return access(path, F_OK) == 0; }

static bool same_entry(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool rp_file_same(const char *path, const char *other) {
    struct stat a, b;
    if (!stat(path, &a) && !stat(other, &b)) return S_ISREG(a.st_mode) && same_entry(&a, &b);
    RpFilePath first, second;
    if (rp_file_path_follow(path, &first) || rp_file_path_follow(other, &second)) return false;
    return !strcmp(first.name, second.name) && !stat(first.folder, &a) && !stat(second.folder, &b) &&
           same_entry(&a, &b);
}

bool rp_file_write(const char *path, const void *bytes, size_t size, RpError *error) {
    RpOutput *output = rp_output_open(path, error);
    if (!output) return false;
    rp_output_write(output, bytes, size);
    return rp_output_finish(output, error);
}
