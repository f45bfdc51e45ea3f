/* Between our UTF-8 and errno, and Windows' UTF-16 and error codes. Private to the files beside it. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define RP_MAX_PATH 4096

/* Lets others read, replace and delete a file while we have it open, as they may on other systems. */
#define RP_SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

typedef struct RpWidePath {
    wchar_t text[RP_MAX_PATH];
} RpWidePath;

/* Absolute, and in the form that is not held to 260 characters. Empty, which names nothing, if it is too long or not
 * UTF-8. */
RpWidePath rp_wide_path(const char *path);
/* GetLastError as an errno, and never 0. */
int rp_last_cause(void);
