#include "base/os/file.h"

#include "base/memory.h"
#include "base/os/file_lock.h"
#include "base/os/system.h"

#include <string.h>

#define BUFFER_SIZE (64 * 1024)
#define MAX_BACKUP_BYTES (1024 * RP_MEGABYTE)
#define MAX_BACKUP_STEM 200 /* leaves room for the rest within the 255 bytes of a file name */
#define MAX_EXTENSION 16
#define LOCK_TIMEOUT 10.0

struct RpOutput {
    RpBytes path, buffer;
    RpSink *sink;
};

static RpOutput *create(const char *path, RpSink *sink) {
    RpOutput *output = rp_allocate(1, sizeof *output);
    rp_bytes_add_text(&output->path, path);
    output->sink = sink;
    return output;
}

/* Releases it, and tells the cause if it failed. */
static bool conclude(RpOutput *output, RpError *error) {
    int failure = rp_sink_failure(output->sink);
    if (failure) rp_fail(error, "%s: cannot be written: %s", output->path.items, strerror(failure));
    rp_output_abandon(output);
    return !failure;
}

static RpOutput *open_like(const char *path, const char *model, RpError *error) {
    RpOutput *output = create(path, rp_sink_open(path, model));
    if (!rp_sink_failure(output->sink)) return output;
    conclude(output, error);
    return NULL;
}

RpOutput *rp_output_open(const char *path, RpError *error) { return open_like(path, path, error); }

RpOutput *rp_output_standard(void) { return create("standard output", rp_sink_standard()); }

static void flush(RpOutput *output) {
    rp_sink_write(output->sink, output->buffer.items, (size_t)output->buffer.count);
    output->buffer.count = 0;
}

bool rp_output_write(RpOutput *output, const void *bytes, size_t size) {
    if ((size_t)output->buffer.count + size > BUFFER_SIZE) flush(output);
    if (size > BUFFER_SIZE)
        rp_sink_write(output->sink, bytes, size);
    else
        rp_bytes_add(&output->buffer, bytes, size);
    return !rp_sink_failure(output->sink);
}

bool rp_output_finish(RpOutput *output, RpError *error) {
    flush(output);
    rp_sink_commit(output->sink);
    return conclude(output, error);
}

void rp_output_abandon(RpOutput *output) {
    if (!output) return;
    rp_sink_close(output->sink);
    rp_array_free(&output->path);
    rp_array_free(&output->buffer);
    free(output);
}

static bool write_whole(RpOutput *output, const void *bytes, size_t size, RpError *error) {
    if (!output) return false;
    rp_output_write(output, bytes, size);
    return rp_output_finish(output, error);
}

bool rp_file_write(const char *path, const void *bytes, size_t size, RpError *error) {
    return write_whole(rp_output_open(path, error), bytes, size, error);
}

static bool file_holds(const char *path, const void *bytes, size_t size) {
    RpBytes held = {0};
    bool same = rp_system_file_size(path) == (int64_t)size && rp_file_read(path, size, &held, &(RpError){0}) &&
                (size_t)held.count == size && !memcmp(held.items, bytes, size);
    rp_array_free(&held);
    return same;
}

static void name_backup(const char *path, int number, RpBytes *backup) {
    const char *end = path + strlen(path), *name = end, *extension = strrchr(path, '.');
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    if (!extension || extension <= name || end - extension > MAX_EXTENSION) extension = end;
    const char *cut = extension - name > MAX_BACKUP_STEM ? name + MAX_BACKUP_STEM : extension;
    while (cut > name && (*cut & 0xC0) == 0x80) cut--; /* not in the middle of a character */
    rp_bytes_cut(backup, 0);
    rp_bytes_add_format(backup, "%.*s.backup-%d%s", (int)(cut - path), path, number, extension);
}

static bool back_up(const char *path, RpBytes *backup, RpError *error) {
    RpBytes old = {0};
    bool readable = rp_file_read(path, MAX_BACKUP_BYTES, &old, error), kept = false;
    for (int number = 1; readable && !kept; number++) {
        name_backup(path, number, backup);
        if (!rp_file_exists(backup->items)) break;
        kept = file_holds(backup->items, old.items, (size_t)old.count);
    }
    if (readable && !kept)
        kept = write_whole(open_like(backup->items, path, error), old.items, (size_t)old.count, error);
    rp_array_free(&old);
    if (!kept) rp_bytes_cut(backup, 0);
    return kept || rp_fail_within(error, "%s: is left as it was, as no copy of it could be kept. ", path);
}

bool rp_output_save(RpOutput *output, const void *bytes, size_t size, RpBytes *backup, RpError *error) {
    const char *path = output->path.items;
    rp_bytes_cut(backup, 0);
    if (!rp_sink_is_draft(output->sink)) return write_whole(output, bytes, size, error);
    RpFileLock *lock = rp_file_lock(path, LOCK_TIMEOUT);
    bool safe = lock ? rp_system_file_size(path) <= 0 || file_holds(path, bytes, size) || back_up(path, backup, error)
                     : rp_fail(error, "%s: is locked by another copy of Rumpus", path);
    if (!safe) rp_output_abandon(output);
    bool saved = safe && write_whole(output, bytes, size, error);
    rp_file_unlock(lock);
    return saved;
}

bool rp_file_save(const char *path, const void *bytes, size_t size, RpBytes *backup, RpError *error) {
    rp_bytes_cut(backup, 0);
    RpOutput *output = rp_output_open(path, error);
    return output && rp_output_save(output, bytes, size, backup, error);
}
