#include "base/os/system.h"

#include "base/memory.h"
#include "base/os/file.h"
#include "base/os/posix/file_path.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_ATTEMPTS 1000

struct RpSink {
    int descriptor;
    int failure; /* the first errno */
    /* To replace a file, a draft is written beside it and renamed at the end. */
    int folder;     /* -1 when writing directly */
    char draft[64]; /* empty while it has no name */
    RpFilePath target;
};

static RpSink *create(void) {
    RpSink *sink = rp_allocate(1, sizeof *sink);
    sink->descriptor = sink->folder = -1;
    return sink;
}

static void note(RpSink *sink, bool done) {
    if (!done && !sink->failure) sink->failure = errno ? errno : EIO;
}

static void write_directly(RpSink *sink, int descriptor) {
    sink->descriptor = descriptor;
    note(sink, descriptor >= 0);
}

/* Gives the draft a name that nothing else has, making the file too if it is not open yet. */
static void name_draft(RpSink *sink) {
    char unnamed[64];
    snprintf(unnamed, sizeof unnamed, "/proc/self/fd/%d", sink->descriptor);
    for (int attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
        snprintf(sink->draft, sizeof sink->draft, ".rumpus-%ld-%d.tmp", (long)getpid(), attempt);
        if (sink->descriptor >= 0) {
            if (!linkat(AT_FDCWD, unnamed, sink->folder, sink->draft, AT_SYMLINK_FOLLOW)) return;
        } else {
            sink->descriptor = openat(sink->folder, sink->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            if (sink->descriptor >= 0) return;
        }
        if (errno != EEXIST) break;
    }
    note(sink, false);
    sink->draft[0] = '\0';
}

static void start_draft(RpSink *sink, const char *path, const char *model) {
    sink->folder = open(sink->target.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    note(sink, sink->folder >= 0);
    note(sink, !access(path, W_OK) || errno == ENOENT);
    if (sink->failure) return;
#ifdef O_TMPFILE
    /* A draft with no name leaves nothing behind if the program is killed. */
    if (rp_file_exists("/proc/self/fd"))
        sink->descriptor = openat(sink->folder, ".", O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
    if (sink->descriptor < 0) name_draft(sink);
    struct stat old;
    if (sink->failure || stat(model, &old)) return;
    /* Only the superuser may give a file away, and some disks have no permissions: neither should stop a save. */
    (void)!fchown(sink->descriptor, old.st_uid, old.st_gid);
    (void)fchmod(sink->descriptor, old.st_mode & 0777);
}

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat open_file;
    return !fstat(descriptor, &open_file) && open_file.st_dev == file->st_dev && open_file.st_ino == file->st_ino &&
           (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

static void start(RpSink *sink, const char *path, const char *model) {
    struct stat old;
    bool exists = !stat(path, &old);
    note(sink, exists || errno == ENOENT);
    if (!sink->failure) sink->failure = rp_file_path_follow(path, &sink->target);
    if (sink->failure) return;
    /* Sharing a standard stream's own descriptor keeps what goes to it, by either way, in order. */
    for (int stream = STDOUT_FILENO; exists && stream <= STDERR_FILENO; stream++) {
        if (!is_open_as(stream, &old)) continue;
        write_directly(sink, dup(stream));
        return;
    }
    if (sink->target.is_descriptor || (exists && !S_ISREG(old.st_mode)))
        write_directly(sink, open(path, O_WRONLY | O_APPEND | O_CLOEXEC));
    else
        start_draft(sink, path, model);
}

RpSink *rp_sink_open(const char *path, const char *model) {
    RpSink *sink = create();
    start(sink, path, model);
    return sink;
}

RpSink *rp_sink_standard(void) {
    RpSink *sink = create();
    write_directly(sink, dup(STDOUT_FILENO));
    return sink;
}

bool rp_sink_is_draft(const RpSink *sink) { return sink->folder >= 0; }

static void write_all(RpSink *sink, const char *bytes, size_t size) {
    while (size && !sink->failure) {
        ssize_t written = write(sink->descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (written < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){.fd = sink->descriptor, .events = POLLOUT}, 1, -1);
        } else {
            note(sink, written < 0 && errno == EINTR);
        }
    }
}

/* A closed pipe or a limit on file size would end the process by a signal. Held back, it is only an error. */
void rp_sink_write(RpSink *sink, const char *bytes, size_t size) {
    sigset_t fatal, before, pending;
    sigemptyset(&fatal);
    sigaddset(&fatal, SIGPIPE);
    sigaddset(&fatal, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &fatal, &before);
    write_all(sink, bytes, size);
    if (sink->failure && !sigpending(&pending) && (sigismember(&pending, SIGPIPE) || sigismember(&pending, SIGXFSZ)))
        sigwait(&fatal, &(int){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void rp_sink_commit(RpSink *sink) {
    bool replacing = sink->folder >= 0;
    if (replacing && !sink->failure) note(sink, !fsync(sink->descriptor) || errno == EINVAL);
    if (replacing && !sink->failure && !sink->draft[0]) name_draft(sink);
    if (sink->descriptor >= 0) note(sink, !close(sink->descriptor));
    sink->descriptor = -1;
    if (replacing && !sink->failure) {
        note(sink, !renameat(sink->folder, sink->draft, sink->folder, sink->target.name));
        if (sink->failure) return;
        sink->draft[0] = '\0';
        /* Until the folder is synced, a power cut could undo the rename. Some disks cannot sync one. */
        note(sink, !fsync(sink->folder) || errno == EINVAL);
    }
}

int rp_sink_failure(const RpSink *sink) { return sink->failure; }

void rp_sink_close(RpSink *sink) {
    if (sink->descriptor >= 0) close(sink->descriptor);
    if (sink->draft[0]) unlinkat(sink->folder, sink->draft, 0);
    if (sink->folder >= 0) close(sink->folder);
    free(sink);
}
