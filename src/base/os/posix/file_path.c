#include "base/os/posix/file_path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MAX_LINKS 40

void rp_file_path_split(const char *path, RpFilePath *parts) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    snprintf(parts->folder, sizeof parts->folder, "%.*s", slash ? (int)(name - path) : 2, slash ? path : "./");
    snprintf(parts->name, sizeof parts->name, "%s", name);
    parts->is_descriptor = !strcmp(parts->folder, "/dev/fd/") || !strcmp(parts->folder, "/proc/self/fd/");
}

int rp_file_path_follow(const char *path, RpFilePath *end) {
    char current[RP_MAX_PATH], target[RP_MAX_PATH];
    if (snprintf(current, sizeof current, "%s", path) >= RP_MAX_PATH) return ENAMETOOLONG;
    for (int links = 0; links < MAX_LINKS; links++) {
        rp_file_path_split(current, end);
        ssize_t size = end->is_descriptor ? -1 : readlink(current, target, sizeof target - 1);
        if (size < 0) return end->name[0] ? 0 : ENOENT;
        target[size] = '\0';
        if (snprintf(current, sizeof current, "%s%s", target[0] == '/' ? "" : end->folder, target) >= RP_MAX_PATH)
            return ENAMETOOLONG;
    }
    return ELOOP;
}
