#include "base/os/windows/win32.h"

#include <errno.h>
#include <wchar.h>

RpWidePath rp_wide_path(const char *path) {
    enum { ROOM = RP_MAX_PATH - 8 };
    RpWidePath wide = {0}, full;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text, ROOM)) return (RpWidePath){0};
    DWORD length = GetFullPathNameW(wide.text, ROOM, full.text, NULL);
    if (length == 0 || length >= ROOM) return (RpWidePath){0};
    if (!wcsncmp(full.text, L"\\\\.\\", 4) || !wcsncmp(full.text, L"\\\\?\\", 4)) return full;
    BOOL on_network = !wcsncmp(full.text, L"\\\\", 2);
    wcscpy(wide.text, on_network ? L"\\\\?\\UNC" : L"\\\\?\\");
    wcscat(wide.text, on_network ? full.text + 1 : full.text);
    return wide;
}

int rp_last_cause(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return EPIPE;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    default: return EIO;
    }
}
