#include "base/os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool rp_folder_make(const char *path, RpError *error) {
    return !mkdir(path, 0777) || errno == EEXIST || rp_fail(error, "%s: cannot be made: %s", path, strerror(errno));
}

void rp_folder_list(const char *path, const char *ending, RpFileEntries *entries) {
    entries->count = 0;
    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *found; (found = readdir(folder));) {
        size_t length = strlen(found->d_name), tail = strlen(ending);
        struct stat about;
        if (found->d_name[0] == '.' || length <= tail || strcmp(found->d_name + length - tail, ending) != 0 ||
            fstatat(dirfd(folder), found->d_name, &about, 0) || !S_ISREG(about.st_mode))
            continue;
        RpFileEntry entry = {.changed = (int64_t)about.st_mtim.tv_sec * 1000000000 + about.st_mtim.tv_nsec};
        snprintf(entry.name, sizeof entry.name, "%s", found->d_name);
        rp_array_push(entries, entry);
        for (int i = entries->count - 1; i > 0 && entries->items[i - 1].changed < entry.changed; i--) {
            entries->items[i] = entries->items[i - 1];
            entries->items[i - 1] = entry;
        }
    }
    closedir(folder);
}
