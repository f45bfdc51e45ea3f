/* The part of files and folders that is the same on every system. */
#include "base/os/file.h"

#include "base/memory.h"
#include "base/os/folder.h"
#include "base/os/system.h"
#include "base/sort.h"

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
    /* A pipe has no size, and a file may still be growing. */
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
    FILE *file = rp_system_open(path, false);
    if (!file) return unreadable(path, errno, error);
    bool whole = read_all(file, path, limit, bytes, error);
    fclose(file);
    return whole;
}

void rp_file_peek(const char *path, size_t limit, RpBytes *bytes) {
    int64_t size = rp_system_file_size(path);
    FILE *file = size > 0 ? rp_system_open(path, false) : NULL;
    rp_bytes_cut(bytes, !file ? 0 : (uint64_t)size < limit ? (int32_t)size : (int32_t)limit);
    if (!file) return;
    rp_bytes_cut(bytes, (int32_t)fread(bytes->items, 1, (size_t)bytes->count, file));
    fclose(file);
}

static int compare_without_case(const char *a, const char *b) {
    for (;; a++, b++) {
        int first = *a >= 'A' && *a <= 'Z' ? *a - 'A' + 'a' : (unsigned char)*a;
        int second = *b >= 'A' && *b <= 'Z' ? *b - 'A' + 'a' : (unsigned char)*b;
        if (first != second || !first) return first - second;
    }
}

/* Windows takes these for devices in every folder, whatever follows a dot or a colon. */
static bool is_reserved(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const numbers[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    char stem[8] = "";
    size_t length = strcspn(name, ".:");
    while (length && name[length - 1] == ' ') length--;
    if (length >= sizeof stem) return false;
    memcpy(stem, name, length);
    bool is_device = false, is_numbered = false;
    for (int i = 0; i < RP_COUNT(devices); i++) is_device |= !compare_without_case(stem, devices[i]);
    for (int i = 0; i < RP_COUNT(numbers); i++) is_numbered |= !strcmp(stem + 3, numbers[i]);
    stem[3] = '\0';
    return is_device || (is_numbered && (!compare_without_case(stem, "com") || !compare_without_case(stem, "lpt")));
}

static bool check_unreserved(const char *name, RpError *error) {
    return !is_reserved(name) ||
           rp_fail(error, "Windows keeps the name %.*s for itself. Choose another.", (int)strcspn(name, ".: "), name);
}

/* One that any system can store, and that stays in its folder. */
bool rp_file_check_name(const char *name, RpError *error) {
    if (!name[0] || name[0] == '.' || name[0] == ' ') return rp_fail(error, "Start the name with a letter or a digit.");
    for (const char *letter = name; *letter; letter++)
        if (strchr("/\\:*?\"<>|", *letter) || (unsigned char)*letter < ' ')
            return rp_fail(error, "A name cannot have any of / \\ : * ? \" < > |");
    return check_unreserved(name, error);
}

static const char *name_in(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    return name;
}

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

/* Releases it, and reports the cause if it failed. */
static bool close_output(RpOutput *output, RpError *error) {
    int failure = rp_sink_failure(output->sink);
    if (failure) rp_fail(error, "%s: cannot be written: %s", output->path.items, strerror(failure));
    rp_output_abandon(output);
    return !failure;
}

static RpOutput *open_like(const char *path, const char *model, RpError *error) {
    RpOutput *output = create(path, rp_sink_open(path, model));
    if (!rp_sink_failure(output->sink)) return output;
    close_output(output, error);
    return NULL;
}

RpOutput *rp_output_open(const char *path, RpError *error) {
    if (check_unreserved(name_in(path), error)) return open_like(path, path, error);
    rp_fail_within(error, "%s: cannot be written: ", path);
    return NULL;
}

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
    return close_output(output, error);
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

bool rp_file_append(const char *path, const void *bytes, size_t size, RpError *error) {
    FILE *file = rp_system_open(path, true);
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) == 0 && written) return true;
    return rp_fail(error, "%s: cannot be written: %s", path, strerror(errno));
}

bool rp_file_is_ordinary(const char *path) { return rp_system_file_size(path) >= 0; }

static bool file_holds(const char *path, const void *bytes, size_t size) {
    RpBytes held = {0};
    bool same = rp_system_file_size(path) == (int64_t)size && rp_file_read(path, size, &held, &(RpError){0}) &&
                (size_t)held.count == size && !memcmp(held.items, bytes, size);
    rp_array_free(&held);
    return same;
}

static void name_backup(const char *path, int number, RpBytes *backup) {
    const char *end = path + strlen(path), *name = name_in(path), *extension = strrchr(path, '.');
    if (!extension || extension <= name || end - extension > MAX_EXTENSION) extension = end;
    const char *cut = extension - name > MAX_BACKUP_STEM ? name + MAX_BACKUP_STEM : extension;
    while (cut > name && (*cut & 0xC0) == 0x80) cut--; /* not in the middle of a character */
    rp_bytes_cut(backup, 0);
    rp_bytes_add_format(backup, "%.*s.backup-%d%s", (int)(cut - path), path, number, extension);
}

bool rp_file_back_up(const char *path, RpBytes *backup, RpError *error) {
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
    if (!rp_sink_replaces_file(output->sink)) return write_whole(output, bytes, size, error);
    RpFileLock *lock = rp_file_lock(path, LOCK_TIMEOUT);
    bool safe =
        lock ? rp_system_file_size(path) <= 0 || file_holds(path, bytes, size) || rp_file_back_up(path, backup, error)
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

RpFileLock *rp_lock_numbered_file(RpBytes *path, const char *folder, const char *stem, const char *extension) {
    for (int number = 1;; number++) {
        rp_bytes_cut(path, 0);
        rp_bytes_add_format(path, "%s%s-%03d%s", folder, stem, number, extension);
        RpFileLock *lock = rp_file_exists(path->items) ? NULL : rp_file_lock(path->items, 0);
        if (lock && !rp_file_exists(path->items)) return lock;
        rp_file_unlock(lock); /* it was finished in between */
    }
}

bool rp_folder_make(const char *path, RpError *error) {
    int cause = rp_system_make_folder(path);
    return !cause || cause == EEXIST || rp_fail(error, "%s: cannot be made: %s", path, strerror(cause));
}

static bool is_wanted(const char *name, const char *ending) {
    size_t length = strlen(name), tail = strlen(ending);
    return name[0] != '.' && length > tail && strcmp(name + length - tail, ending) == 0;
}

void rp_folder_list(const char *path, const char *ending, RpFileEntries *entries) {
    entries->count = 0;
    rp_system_list(path, entries);
    int kept = 0;
    for (int i = 0; i < entries->count; i++) {
        RpFileEntry entry = entries->items[i];
        if (entry.is_folder || !is_wanted(entry.name, ending)) continue;
        int place = kept++;
        for (; place > 0 && entries->items[place - 1].changed < entry.changed; place--)
            entries->items[place] = entries->items[place - 1];
        entries->items[place] = entry;
    }
    entries->count = kept;
}

static int compare_entries(const void *first, const void *second) {
    const RpFileEntry *a = first, *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder : compare_without_case(a->name, b->name);
}

bool rp_folder_browse(const char *path, const char *const *endings, RpFileEntries *entries) {
    entries->count = 0;
    bool is_read = rp_system_list(path, entries);
    int kept = 0;
    for (int i = 0; i < entries->count; i++) {
        const char *name = entries->items[i].name, *dot = strrchr(name, '.');
        bool is_listed = entries->items[i].is_folder;
        for (const char *const *ending = endings; dot && *ending; ending++)
            is_listed |= !compare_without_case(dot, *ending);
        if (is_listed && name[0] != '.') entries->items[kept++] = entries->items[i];
    }
    entries->count = kept;
    if (kept) rp_sort(entries->items, kept, sizeof(RpFileEntry), compare_entries);
    return is_read;
}
