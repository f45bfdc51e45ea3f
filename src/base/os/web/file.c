/* Files, folders and locks in a browser, where the page keeps them: see disk.js. */
#include "base/os/file.h"
#include "base/memory.h"
#include "base/os/system.h"

#include <errno.h>
#include <string.h>

enum { NOTHING = -1, FOLDER = -2 };

/* From imports.js. A size is in bytes, or is one of the above. */
int32_t rp_disk_size(const char *path);
size_t rp_disk_read(const char *path, size_t from, void *bytes, size_t size);
void rp_disk_write(const char *path, const void *bytes, size_t size, bool appends);
bool rp_disk_move(const char *from, const char *to);
bool rp_disk_remove(const char *path);
void rp_disk_make_folder(const char *path);
int rp_disk_start_listing(const char *path);
/* Returns when it was changed, in milliseconds since 1970. */
double rp_disk_next_entry(char *name, size_t size, bool *is_folder);
bool rp_disk_lock(const char *path);
void rp_disk_unlock(const char *path);

int64_t rp_system_file_size(const char *path) {
    int32_t size = rp_disk_size(path);
    return size < 0 ? -1 : size;
}

typedef struct Stream {
    RpBytes path;
    size_t position;
} Stream;

static ssize_t read_stream(void *context, char *bytes, size_t size) {
    Stream *stream = context;
    size = rp_disk_read(stream->path.items, stream->position, bytes, size);
    stream->position += size;
    return (ssize_t)size;
}

static ssize_t append_to_stream(void *context, const char *bytes, size_t size) {
    if (size) rp_disk_write(((Stream *)context)->path.items, bytes, size, true);
    return (ssize_t)size;
}

static int close_stream(void *context) {
    rp_array_free(&((Stream *)context)->path);
    free(context);
    return 0;
}

FILE *rp_system_open(const char *path, bool appends) {
    int32_t size = rp_disk_size(path);
    if (size < 0) {
        errno = size == FOLDER ? EISDIR : ENOENT;
        return NULL;
    }
    Stream *stream = rp_allocate(1, sizeof *stream);
    rp_bytes_add_text(&stream->path, path);
    return fopencookie(stream, appends ? "a" : "r",
                       (cookie_io_functions_t){.read = read_stream, .write = append_to_stream, .close = close_stream});
}

bool rp_file_exists(const char *path) { return rp_disk_size(path) != NOTHING; }

bool rp_file_same(const char *path, const char *other) { return !strcmp(path, other); }

bool rp_file_move(const char *from, const char *to) { return rp_disk_move(from, to); }

bool rp_file_remove(const char *path) { return rp_disk_remove(path); }

int rp_system_make_folder(const char *path) {
    if (rp_file_exists(path)) return EEXIST;
    rp_disk_make_folder(path);
    return 0;
}

bool rp_system_list(const char *path, RpFileEntries *entries) {
    if (rp_disk_size(path) != FOLDER) return false;
    for (int left = rp_disk_start_listing(path); left > 0; left--) {
        RpFileEntry entry = {0};
        entry.changed = (int64_t)rp_disk_next_entry(entry.name, sizeof entry.name, &entry.is_folder) * 1000000;
        rp_array_push(entries, entry);
    }
    return true;
}

/* The page downloads what is written there. */
void rp_folder_home(RpBytes *path) {
    rp_bytes_cut(path, 0);
    rp_bytes_add_text(path, "/Downloads");
}

bool rp_stderr_is_terminal(void) { return false; }

/* A file reaches the page whole, at the end. */
struct RpSink {
    RpBytes path, bytes; /* no path for standard output */
    int failure;
};

RpSink *rp_sink_standard(void) { return rp_allocate(1, sizeof(RpSink)); }

RpSink *rp_sink_open(const char *path, const char *model) {
    (void)model; /* there are no permissions */
    RpSink *sink = rp_allocate(1, sizeof *sink);
    const char *slash = strrchr(path, '/');
    rp_bytes_add_text(&sink->path, path);
    if (strlen(slash ? slash + 1 : path) >= sizeof(RpFileEntry){0}.name) sink->failure = ENAMETOOLONG;
    if (rp_disk_size(path) == FOLDER) sink->failure = EISDIR;
    return sink;
}

bool rp_sink_replaces_file(const RpSink *sink) { return sink->path.items; }

void rp_sink_write(RpSink *sink, const char *bytes, size_t size) {
    if (!size || sink->failure) return;
    if (rp_sink_replaces_file(sink))
        rp_bytes_add(&sink->bytes, bytes, size);
    else
        fwrite(bytes, 1, size, stdout);
}

void rp_sink_commit(RpSink *sink) {
    if (!rp_sink_replaces_file(sink))
        fflush(stdout);
    else if (!sink->failure)
        rp_disk_write(sink->path.items, sink->bytes.items, (size_t)sink->bytes.count, false);
}

int rp_sink_failure(const RpSink *sink) { return sink->failure; }

void rp_sink_close(RpSink *sink) {
    rp_array_free(&sink->path);
    rp_array_free(&sink->bytes);
    free(sink);
}

struct RpFileLock {
    RpBytes path;
};

/* Other tabs are heard from only between frames, so there is nothing to wait for. */
RpFileLock *rp_file_lock(const char *path, double timeout) {
    (void)timeout;
    if (!rp_disk_lock(path)) return NULL;
    RpFileLock *lock = rp_allocate(1, sizeof *lock);
    rp_bytes_add_text(&lock->path, path);
    return lock;
}

void rp_file_unlock(RpFileLock *lock) {
    if (!lock) return;
    rp_disk_unlock(lock->path.items);
    rp_array_free(&lock->path);
    free(lock);
}
