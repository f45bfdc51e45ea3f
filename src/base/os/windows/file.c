#include "base/os/file.h"

#include "base/os/system.h"
#include "base/os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <wchar.h>

#define TICKS_BEFORE_1970 116444736000000000 /* of 100 ns, from 1601 */

static int64_t join_halves(DWORD high, DWORD low) { return (int64_t)((uint64_t)high << 32 | low); }

static bool is_ordinary(DWORD attributes) { return !(attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE)); }

/* False for anything but an ordinary file. Links are followed. */
static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    RpWidePath wide = rp_wide_path(path);
    /* Opening a pipe would use up its connection. */
    if (!wcsncmp(wide.text, L"\\\\.\\", 4)) return false;
    HANDLE file = CreateFileW(wide.text, 0, RP_SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    bool known = GetFileInformationByHandle(file, about) && is_ordinary(about->dwFileAttributes);
    CloseHandle(file);
    return known;
}

int64_t rp_system_file_size(const char *path) {
    BY_HANDLE_FILE_INFORMATION about;
    return describe(path, &about) ? join_halves(about.nFileSizeHigh, about.nFileSizeLow) : -1;
}

FILE *rp_system_open(const char *path) {
    HANDLE handle = CreateFileW(rp_wide_path(path).text, GENERIC_READ, RP_SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        errno = rp_last_cause();
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "rb");
    if (descriptor < 0)
        CloseHandle(handle);
    else if (!file)
        _close(descriptor);
    return file;
}

bool rp_file_exists(const char *path) { return GetFileAttributesW(rp_wide_path(path).text) != INVALID_FILE_ATTRIBUTES; }

bool rp_file_same(const char *path, const char *other) {
    BY_HANDLE_FILE_INFORMATION a, b;
    if (describe(path, &a) && describe(other, &b))
        return a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
               a.nFileIndexLow == b.nFileIndexLow;
    RpWidePath first = rp_wide_path(path), second = rp_wide_path(other);
    return !wcsncmp(first.text, L"\\\\?\\", 4) && !rp_file_exists(path) &&
           CompareStringOrdinal(first.text, -1, second.text, -1, TRUE) == CSTR_EQUAL;
}

bool rp_file_move(const char *from, const char *to) {
    return MoveFileExW(rp_wide_path(from).text, rp_wide_path(to).text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

bool rp_file_remove(const char *path) { return DeleteFileW(rp_wide_path(path).text); }

int rp_system_make_folder(const char *path) {
    return CreateDirectoryW(rp_wide_path(path).text, NULL) ? 0 : rp_last_cause();
}

void rp_system_list(const char *path, RpFileEntries *entries) {
    RpBytes pattern = {0};
    rp_bytes_add_format(&pattern, "%s/*", path);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(rp_wide_path(pattern.items).text, &found);
    rp_array_free(&pattern);
    if (search == INVALID_HANDLE_VALUE) return;
    do {
        int64_t ticks = join_halves(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime);
        RpFileEntry entry = {.changed = ticks > TICKS_BEFORE_1970 ? (ticks - TICKS_BEFORE_1970) * 100 : 0};
        if (is_ordinary(found.dwFileAttributes) &&
            WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, entry.name, sizeof entry.name, NULL, NULL))
            rp_array_push(entries, entry);
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

/* The shell does not take the long form of a path. */
bool rp_folder_show(const char *path, RpError *error) {
    wchar_t folder[RP_MAX_PATH];
    bool shown = MultiByteToWideChar(CP_UTF8, 0, path, -1, folder, RP_MAX_PATH) &&
                 (INT_PTR)ShellExecuteW(NULL, L"open", folder, NULL, NULL, SW_SHOWNORMAL) > 32;
    return shown || rp_fail(error, "%s: cannot be opened: %s", path, strerror(rp_last_cause()));
}
