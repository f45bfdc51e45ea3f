#include "base/os/file.h"

#include "base/os/posix/file_path.h"
#include "base/os/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define OPENER "open"
extern char **environ;
#else
#define OPENER "xdg-open"
#endif
#define OPENER_TIMEOUT_MILLISECONDS 2000

int64_t rp_system_file_size(const char *path) {
    struct stat about;
    return !stat(path, &about) && S_ISREG(about.st_mode) ? about.st_size : -1;
}

FILE *rp_system_open(const char *path) { return fopen(path, "rbe"); }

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

/* Until the folder that holds `path` is synced, a power cut could undo a change to its entries. */
static void sync_parent(const char *path) {
    RpFilePath parts;
    rp_file_path_split(path, &parts);
    int folder = open(parts.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

bool rp_file_move(const char *from, const char *to) {
    if (rename(from, to)) return false;
    sync_parent(to);
    sync_parent(from);
    return true;
}

bool rp_file_remove(const char *path) { return unlink(path) == 0; }

int rp_system_make_folder(const char *path) {
    if (mkdir(path, 0777)) return errno;
    sync_parent(path);
    return 0;
}

void rp_system_list(const char *path, RpFileEntries *entries) {
    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *found; (found = readdir(folder));) {
        struct stat about;
        if (fstatat(dirfd(folder), found->d_name, &about, 0) || !S_ISREG(about.st_mode)) continue;
        RpFileEntry entry = {.changed = (int64_t)about.st_mtim.tv_sec * 1000000000 + about.st_mtim.tv_nsec};
        snprintf(entry.name, sizeof entry.name, "%s", found->d_name);
        rp_array_push(entries, entry);
    }
    closedir(folder);
}

/* SDL_OpenURL would not see the opener fail. One that is still running at the timeout is the file manager itself. */
bool rp_folder_show(const char *path, RpError *error) {
    char program[] = OPENER, folder[RP_MAX_PATH];
    snprintf(folder, sizeof folder, "%s", path);
    pid_t child;
    int cause = posix_spawnp(&child, program, NULL, NULL, (char *[]){program, folder, NULL}, environ), status = 0;
    if (cause) return rp_fail(error, "%s: cannot be opened, as %s does not run: %s", path, program, strerror(cause));
    for (int waited = 0; waited < OPENER_TIMEOUT_MILLISECONDS && !waitpid(child, &status, WNOHANG); waited += 10)
        poll(NULL, 0, 10);
    return !status || rp_fail(error, "%s: cannot be opened, as %s failed: is there a file manager?", path, program);
}
