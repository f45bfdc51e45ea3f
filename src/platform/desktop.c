/* The user's folder and the clipboard. */
#include "platform/files.h"

#include "base/os/file.h"

#include <SDL.h>

#define MOST_PASTED_BYTES (256 * RP_MEGABYTE)

bool rp_data_folder(char *path, size_t size) {
#ifndef _WIN32
    /* The XDG specification says to ignore a value that is empty or relative, but SDL would use it. */
    const char *chosen = getenv("XDG_DATA_HOME");
    if (chosen && chosen[0] != '/') unsetenv("XDG_DATA_HOME");
#endif
    char *folder = SDL_GetPrefPath("", "rumpus");
    bool found = folder && SDL_strlcpy(path, folder, size) < size;
    SDL_free(folder);
    return found;
}

void rp_clipboard_copy(const char *text) { SDL_SetClipboardText(text); }

/* On X11, SDL gives "" both for no text and for text so long that its owner sends it in pieces. */
bool rp_clipboard_paste(RpBytes *text, RpError *error) {
    char *held = SDL_GetClipboardText();
    size_t size = held ? SDL_strlen(held) : 0;
    bool pasted = size > 0 && size < MOST_PASTED_BYTES;
    if (pasted) rp_bytes_add(text, held, size);
    SDL_free(held);
    return pasted || rp_fail(error,
                             "The clipboard holds %s than can be pasted. To bring in a large world, save it as a "
                             "file and drop that here.",
                             size ? "more text" : "no text, or more");
}
