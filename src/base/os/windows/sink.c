#include "base/os/system.h"

#include "base/memory.h"
#include "base/os/windows/win32.h"

#include <errno.h>
#include <wchar.h>

#define DRAFT_ATTEMPTS 1000
#define DRAFT_NAME_ROOM 64
#define MOST_AT_ONCE (1 << 24)
#define REPLACE_ATTEMPTS 20
#define REPLACE_PAUSE_MILLISECONDS 10

struct RpSink {
    HANDLE file;
    int failure;
    RpWidePath target;
    wchar_t draft[RP_MAX_PATH + DRAFT_NAME_ROOM]; /* empty when writing directly */
};

static void note(RpSink *sink, bool done) {
    if (!done && !sink->failure) sink->failure = rp_last_cause();
}

static void close_file(RpSink *sink) {
    if (sink->file != INVALID_HANDLE_VALUE) note(sink, CloseHandle(sink->file));
    sink->file = INVALID_HANDLE_VALUE;
}

static void start_draft(RpSink *sink) {
    wcscpy(sink->draft, sink->target.text);
    wchar_t *name = wcsrchr(sink->draft, L'\\') + 1;
    for (int attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
        swprintf(name, DRAFT_NAME_ROOM, L".rumpus-%lu-%d.tmp", GetCurrentProcessId(), attempt);
        sink->file = CreateFileW(sink->draft, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
        if (sink->file != INVALID_HANDLE_VALUE) return;
        if (rp_last_cause() != EEXIST) break;
    }
    note(sink, false);
    sink->draft[0] = L'\0';
}

RpSink *rp_sink_open(const char *path, const char *model) {
    (void)model; /* a new file inherits its folder's permissions */
    RpSink *sink = rp_allocate(1, sizeof *sink);
    sink->target = rp_wide_path(path);
    /* Opening the old file tells whether it may be written, what it is, and where any links to it end. */
    sink->file = CreateFileW(sink->target.text, GENERIC_WRITE, RP_SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (sink->file == INVALID_HANDLE_VALUE) {
        note(sink, sink->target.text[0] && GetLastError() == ERROR_FILE_NOT_FOUND);
    } else {
        if (GetFileType(sink->file) != FILE_TYPE_DISK) return sink;
        RpWidePath end;
        DWORD length = GetFinalPathNameByHandleW(sink->file, end.text, RP_MAX_PATH, 0);
        if (length > 0 && length < RP_MAX_PATH) sink->target = end;
        close_file(sink);
    }
    if (!sink->failure) start_draft(sink);
    return sink;
}

RpSink *rp_sink_standard(void) {
    RpSink *sink = rp_allocate(1, sizeof *sink);
    HANDLE self = GetCurrentProcess();
    note(sink,
         DuplicateHandle(self, GetStdHandle(STD_OUTPUT_HANDLE), self, &sink->file, 0, FALSE, DUPLICATE_SAME_ACCESS));
    if (sink->failure) sink->file = INVALID_HANDLE_VALUE;
    return sink;
}

bool rp_sink_is_draft(const RpSink *sink) { return sink->draft[0]; }

void rp_sink_write(RpSink *sink, const char *bytes, size_t size) {
    while (size && !sink->failure) {
        DWORD written = 0;
        note(sink,
             WriteFile(sink->file, bytes, size < MOST_AT_ONCE ? (DWORD)size : MOST_AT_ONCE, &written, NULL) && written);
        bytes += written;
        size -= written;
    }
}

/* A reader, such as a virus scanner, blocks this for as long as it has either file open. */
static bool replace_target(const RpSink *sink) {
    for (int attempt = 1;; attempt++) {
        if (MoveFileExW(sink->draft, sink->target.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        if (attempt == REPLACE_ATTEMPTS) return false;
        Sleep(REPLACE_PAUSE_MILLISECONDS);
    }
}

void rp_sink_commit(RpSink *sink) {
    bool replacing = sink->draft[0];
    if (replacing && !sink->failure) note(sink, FlushFileBuffers(sink->file));
    close_file(sink);
    if (replacing && !sink->failure) note(sink, replace_target(sink));
    if (!sink->failure) sink->draft[0] = L'\0';
}

int rp_sink_failure(const RpSink *sink) { return sink->failure; }

void rp_sink_close(RpSink *sink) {
    close_file(sink);
    if (sink->draft[0]) DeleteFileW(sink->draft);
    free(sink);
}
