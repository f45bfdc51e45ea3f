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

bool rp_show_folder(const char *path, RpError *error) {
    RpBytes url = {0};
    rp_bytes_add_text(&url, path[0] == '/' ? "file://" : "file:///");
    for (const uint8_t *at = (const uint8_t *)path; *at; at++) {
        bool is_plain = *at < 0x80 && (SDL_isdigit(*at) || SDL_islower(SDL_tolower(*at)) || SDL_strchr("/\\:-._", *at));
        rp_bytes_add_format(&url, is_plain ? "%c" : "%%%02X", *at == '\\' ? '/' : *at);
    }
    bool shown = SDL_OpenURL(url.items) == 0;
    rp_array_free(&url);
    return shown || rp_fail(error, "%s: cannot be shown: %s", path, SDL_GetError());
}

void rp_clipboard_copy(const char *text) { SDL_SetClipboardText(text); }

void rp_clipboard_paste(RpBytes *text) {
    char *held = SDL_GetClipboardText();
    if (held && SDL_strlen(held) < MOST_PASTED_BYTES) rp_bytes_add_text(text, held);
    SDL_free(held);
}
