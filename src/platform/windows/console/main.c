/* rumpus.com, which a terminal picks before rumpus.exe when `rumpus` is typed. A prompt does not wait for a program
 * that has no console of its own, so this one runs rumpus.exe, waits, and gives its status. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

#define MAX_PATH_SIZE 4096

int main(void) {
    wchar_t game[MAX_PATH_SIZE];
    DWORD length = GetModuleFileNameW(NULL, game, MAX_PATH_SIZE), status = 1;
    if (length < 3 || length >= MAX_PATH_SIZE) return 1;
    wmemcpy(game + length - 3, L"exe", 3);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &process)) {
        fputs("rumpus.com needs rumpus.exe beside it.\n", stderr);
        return 1;
    }
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}
