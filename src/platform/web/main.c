/* The game in a web page, whose browser runs the loop. */
#include "app/game.h"
#include "base/memory.h"
#include "platform/files.h"
#include "platform/typeface.h"
#include "platform/web/page.h"
#include "platform/window.h"

#include <emscripten.h>
#include <emscripten/eventloop.h>

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the page's calls carry no context */
static RpWindow *open_window;

static bool show_folder(const char *path, RpError *error) {
    (void)path, (void)error;
    rp_page_show_files();
    return true;
}

static bool paste(RpBytes *text, RpError *error) {
    char *pasted = rp_page_pasted();
    bool has_text = *pasted;
    rp_bytes_add_text(text, pasted);
    free(pasted);
    return has_text || rp_fail(error, "There is no text to paste. In a browser, only Ctrl+V reaches the clipboard.");
}

static void share(const RpLink *link) {
    rp_page_share(link->options.items, link->file_name.items, link->file.items, (size_t)link->file.count);
}

/* NOLINTBEGIN(clang-analyzer-unix.Malloc): the window frees the path, as it does those of SDL itself */
EMSCRIPTEN_KEEPALIVE void rp_page_on_file(const char *path) {
    if (open_window) SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}
/* NOLINTEND(clang-analyzer-unix.Malloc) */

EMSCRIPTEN_KEEPALIVE void rp_page_on_hiding(void) {
    if (!open_window) return;
    rp_game_keep_work(open_window->game);
    rp_mixer_stop_all(rp_game_mixer(open_window->game)); /* no frame will come to end a sound that is held */
}

EMSCRIPTEN_KEEPALIVE void rp_page_on_windowed(void) {
    if (open_window) rp_game_start_windowed(open_window->game);
}

/* False after the last. */
static bool run_frame(void) {
    RpWindow *window = open_window;
    bool was_full = window->full_screen, goes_on = rp_window_tick(window);
    if (window->full_screen != was_full) rp_page_set_full_screen(window->full_screen);
    if (goes_on) return true;
    open_window = NULL;
    rp_window_close(window);
    rp_game_destroy(window->game);
    free(window);
    rp_page_closed();
    return false;
}

/* Only a frame that the page has called can be paused. */
static bool run_pausing_frame(void) {
    open_window->yield = rp_page_yield;
    bool goes_on = run_frame();
    if (goes_on) open_window->yield = NULL;
    return goes_on;
}

/* It returns only on failure. Otherwise it leaves for the browser's loop, and its callers' variables live on. */
static bool play(RpGame *game, int width, int height, RpError *error) {
    SDL_setenv("RUMPUS_GPU", rp_page_has_gpu() ? "on" : "off", true);
    rp_game_start_windowed(game); /* a page may fill the screen only at the player's word */
    RpWindow *window = rp_allocate(1, sizeof *window);
    if (!rp_window_open(window, game, width, height, error)) {
        free(window);
        return false;
    }
    open_window = window;
    run_frame();
    rp_page_started();
    rp_page_run(run_pausing_frame);
    emscripten_unwind_to_js_event_loop();
    return true;
}

int main(int argc, char **argv) {
    RpFont font = rp_typeface_open();
    RpHost host = {.font = &font,
                   .save_png = rp_save_png,
                   .data_folder = rp_page_data_folder,
                   .show_folder = show_folder,
                   .copy = rp_page_copy,
                   .paste = paste,
                   .choose_file = rp_page_choose_file,
                   .share = share,
                   .alert = rp_page_alert,
                   .play = play};
    int status = rp_main(argc, argv, &host);
    rp_typeface_close(&font);
    return status;
}
