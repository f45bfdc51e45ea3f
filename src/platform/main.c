#include "app/host.h"
#include "base/os/console.h"
#include "base/os/folder.h"
#include "platform/files.h"
#include "platform/typeface.h"
#include "platform/window.h"

#include <SDL_main.h>

static void alert(const char *message) { SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Rumpus", message, NULL); }

int main(int argc, char **argv) {
    bool has_console = rp_console_attach();
    RpFont font = rp_typeface_open();
    RpHost host = {.font = &font,
                   .save_png = rp_save_png,
                   .data_folder = rp_data_folder,
                   .show_folder = rp_folder_show,
                   .copy = rp_clipboard_copy,
                   .paste = rp_clipboard_paste,
                   .alert = has_console ? NULL : alert,
                   .play = rp_window_play};
    int status = rp_main(argc, argv, &host);
    rp_typeface_close(&font);
    return status;
}
