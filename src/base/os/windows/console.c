/* The game is a windowed program, so that a double click opens no console; so it starts with none. */
#include "base/os/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): atexit passes nothing */
static UINT terminals_code_page;

static void restore_code_page(void) {
    fflush(stderr);
    SetConsoleOutputCP(terminals_code_page);
}

/* NULL unless it is a file, a pipe or the like. A console's handle is no use until we are attached to it. */
static HANDLE redirection(DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    return GetFileType(handle) == FILE_TYPE_UNKNOWN ? NULL : handle;
}

bool rp_console_attach(void) {
    HANDLE output = redirection(STD_OUTPUT_HANDLE), errors = redirection(STD_ERROR_HANDLE);
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) return errors;
    HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                 OPEN_EXISTING, 0, NULL);
    if (!errors && !freopen("CONOUT$", "w", stderr)) return false;
    SetStdHandle(STD_OUTPUT_HANDLE, output ? output : console);
    SetStdHandle(STD_ERROR_HANDLE, errors ? errors : console);
    terminals_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
    return true;
}
