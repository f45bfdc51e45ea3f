#include "base/os/file.h"

#include "base/os/posix/file_path.h"
#include "base/os/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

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
