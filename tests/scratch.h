/* A folder of its own for a test program that works with files. Needs _POSIX_C_SOURCE. */
#pragma once

#include "check.h"

#include "base/os/file.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A cmocka fixture: the test runs in a new, empty folder, which goes afterwards with the files in it. */
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

static inline int enter_scratch(void **state) {
    RpBytes path = {0};
    rp_bytes_add_format(&path, "%s/rumpus-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    *state = path.items;
    return mkdtemp(path.items) ? chdir(path.items) : -1;
}

/* A file, or a folder and all that is in it. */
static inline int remove_all(int parent, const char *name) {
    int handle = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *folder = handle < 0 ? NULL : fdopendir(handle);
    if (!folder) return unlinkat(parent, name, 0);
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) remove_all(handle, entry->d_name);
    closedir(folder);
    return unlinkat(parent, name, AT_REMOVEDIR);
}

static inline int leave_scratch(void **state) {
    int failed = chdir("/") || remove_all(AT_FDCWD, *state);
    free(*state);
    return failed;
}

static inline void write_text(const char *path, const char *text) {
    RpError error;
    if (!rp_file_write(path, text, strlen(text), &error)) fail_msg("%s", error.message);
}

typedef struct FileText {
    char text[16384]; /* as much as fits */
} FileText;

static inline FileText read_text(const char *path) {
    RpBytes bytes = {0};
    RpError error;
    if (!rp_file_read(path, 64 * RP_MEGABYTE, &bytes, &error)) fail_msg("%s", error.message);
    FileText file;
    snprintf(file.text, sizeof file.text, "%s", bytes.items);
    rp_array_free(&bytes);
    return file;
}
