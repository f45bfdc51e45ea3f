#include "base/os/terminal.h"

#include "base/os/windows/win32.h"

bool rp_terminal_is_watched(void) { return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &(DWORD){0}); }
