/* Where a path really leads. Private to the files beside it. */
#pragma once

#include <stdbool.h>

#define RP_MAX_PATH 4096

typedef struct RpFilePath {
    char folder[RP_MAX_PATH]; /* ends with a slash */
    char name[RP_MAX_PATH];
    bool is_descriptor; /* it stands for something already open, as /dev/fd/3 does */
} RpFilePath;

void rp_file_path_split(const char *path, RpFilePath *parts);
/* Follows links to their end, even where nothing exists there yet. Gives 0, or an errno. */
int rp_file_path_follow(const char *path, RpFilePath *end);
