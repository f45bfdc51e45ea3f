#include "base/os/file.h"

#include "base/memory.h"
#include "base/os/file_path.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BUFFER_SIZE (64 * 1024)
#define DRAFT_ATTEMPTS 1000

struct RpOutput {
    RpBytes path, buffer;
    int descriptor;
    int failure; /* the first errno */
    /* To replace a file, a draft is written beside it and renamed at the end. */
    int folder;     /* -1 when writing directly */
    char draft[64]; /* empty while it has no name */
    RpFilePath target;
};

static RpOutput *create(const char *path) {
    RpOutput *output = rp_allocate(1, sizeof *output);
    rp_bytes_add_text(&output->path, path);
    output->descriptor = output->folder = -1;
    return output;
}

static void note(RpOutput *output, bool done) {
    if (!done && !output->failure) output->failure = errno ? errno : EIO;
}

static void write_directly(RpOutput *output, int descriptor) {
    output->descriptor = descriptor;
    note(output, descriptor >= 0);
}

/* Gives the draft a name that nothing else has, making the file too if it is not open yet. */
static void name_draft(RpOutput *output) {
    char unnamed[64];
    snprintf(unnamed, sizeof unnamed, "/proc/self/fd/%d", output->descriptor);
    for (int attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
        snprintf(output->draft, sizeof output->draft, ".rumpus-%ld-%d.tmp", (long)getpid(), attempt);
        if (output->descriptor >= 0) {
            if (!linkat(AT_FDCWD, unnamed, output->folder, output->draft, AT_SYMLINK_FOLLOW)) return;
        } else {
            output->descriptor = openat(output->folder, output->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            if (output->descriptor >= 0) return;
        }
        if (errno != EEXIST) break;
    }
    note(output, false);
    output->draft[0] = '\0';
}

static void start_draft(RpOutput *output, const struct stat *old) {
    output->folder = open(output->target.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    note(output, output->folder >= 0);
    if (old) note(output, !access(output->path.items, W_OK));
    if (output->failure) return;
#ifdef O_TMPFILE
    /* A draft with no name leaves nothing behind if the program is killed. */
    if (rp_file_exists("/proc/self/fd"))
        output->descriptor = openat(output->folder, ".", O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
    if (output->descriptor < 0) name_draft(output);
    if (!old || output->failure) return;
    /* Only the superuser may give a file away, and some disks have no permissions: neither should stop a save. */
    (void)!fchown(output->descriptor, old->st_uid, old->st_gid);
    (void)fchmod(output->descriptor, old->st_mode & 0777);
}

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat open_file;
    return !fstat(descriptor, &open_file) && open_file.st_dev == file->st_dev && open_file.st_ino == file->st_ino &&
           (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

static void start(RpOutput *output, const char *path) {
    struct stat old;
    bool exists = !stat(path, &old);
    note(output, exists || errno == ENOENT);
    if (!output->failure) output->failure = rp_file_path_follow(path, &output->target);
    if (output->failure) return;
    /* Sharing a standard stream's own descriptor keeps what goes to it, by either way, in order. */
    for (int stream = STDOUT_FILENO; exists && stream <= STDERR_FILENO; stream++) {
        if (!is_open_as(stream, &old)) continue;
        write_directly(output, dup(stream));
        return;
    }
    if (output->target.is_descriptor || (exists && !S_ISREG(old.st_mode)))
        write_directly(output, open(path, O_WRONLY | O_APPEND | O_CLOEXEC));
    else
        start_draft(output, exists ? &old : NULL);
}

/* Releases it, and tells the cause if it failed. */
static bool conclude(RpOutput *output, RpError *error) {
    int failure = output->failure;
    if (failure) rp_fail(error, "%s: cannot be written: %s", output->path.items, strerror(failure));
    rp_output_abandon(output);
    return !failure;
}

RpOutput *rp_output_open(const char *path, RpError *error) {
    RpOutput *output = create(path);
    start(output, path);
    if (!output->failure) return output;
    conclude(output, error);
    return NULL;
}

RpOutput *rp_output_standard(void) {
    RpOutput *output = create("standard output");
    write_directly(output, dup(STDOUT_FILENO));
    return output;
}

static void write_all(RpOutput *output, const char *bytes, size_t size) {
    while (size && !output->failure) {
        ssize_t written = write(output->descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (written < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){.fd = output->descriptor, .events = POLLOUT}, 1, -1);
        } else {
            note(output, written < 0 && errno == EINTR);
        }
    }
}

/* A closed pipe or a limit on file size would end the process by a signal. Held back, it is only an error. */
static void write_without_signals(RpOutput *output, const char *bytes, size_t size) {
    sigset_t fatal, before, pending;
    sigemptyset(&fatal);
    sigaddset(&fatal, SIGPIPE);
    sigaddset(&fatal, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &fatal, &before);
    write_all(output, bytes, size);
    if (output->failure && !sigpending(&pending) && (sigismember(&pending, SIGPIPE) || sigismember(&pending, SIGXFSZ)))
        sigwait(&fatal, &(int){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void flush(RpOutput *output) {
    write_without_signals(output, output->buffer.items, (size_t)output->buffer.count);
    output->buffer.count = 0;
}

bool rp_output_write(RpOutput *output, const void *bytes, size_t size) {
    if ((size_t)output->buffer.count + size > BUFFER_SIZE) flush(output);
    if (size > BUFFER_SIZE)
        write_without_signals(output, bytes, size);
    else
        rp_bytes_add(&output->buffer, bytes, size);
    return !output->failure;
}

bool rp_output_finish(RpOutput *output, RpError *error) {
    bool replacing = output->folder >= 0;
    flush(output);
    if (replacing && !output->failure) note(output, !fsync(output->descriptor) || errno == EINVAL);
    if (replacing && !output->failure && !output->draft[0]) name_draft(output);
    if (output->descriptor >= 0) note(output, !close(output->descriptor));
    output->descriptor = -1;
    if (replacing && !output->failure) {
        note(output, !renameat(output->folder, output->draft, output->folder, output->target.name));
        if (!output->failure) output->draft[0] = '\0';
    }
    return conclude(output, error);
}

void rp_output_abandon(RpOutput *output) {
    if (!output) return;
    if (output->descriptor >= 0) close(output->descriptor);
    if (output->draft[0]) unlinkat(output->folder, output->draft, 0);
    if (output->folder >= 0) close(output->folder);
    rp_array_free(&output->path);
    rp_array_free(&output->buffer);
    free(output);
}
