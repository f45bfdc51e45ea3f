#include "platform/window.h"

#include "base/os/clock.h"
#include "game/game.h"
#include "platform/events.h"
#include "platform/typeface.h"

#define USUAL_REFRESH 60
#define IDLE_MILLISECONDS 250
#define LIVELY_SECONDS 1.0 /* after any input, for what eases in answer to it */

static RpVec window_to_units(const RpScreen *screen) {
    int width, height, pixels_wide, pixels_high;
    SDL_GetWindowSize(screen->window, &width, &height);
    rp_screen_size(screen, &pixels_wide, &pixels_high);
    RpVec density = {(float)pixels_wide / (float)width, (float)pixels_high / (float)height};
    return rp_scale(density, 1 / rp_draw_scale(pixels_wide, pixels_high));
}

static bool translate(RpWindow *window, const SDL_Event *event) {
    if (rp_translate_event(event, window_to_units(&window->screen), &window->input)) return true;
    window->input.type = RP_INPUT_PAD;
    return rp_gamepads_translate(&window->gamepads, event, &window->input.pad);
}

static void pass_on_events(RpWindow *window) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_RENDER_DEVICE_RESET && window->screen.gpu) rp_gpu_forget(window->screen.gpu);
        if (translate(window, &event)) {
            rp_game_input(window->game, &window->input);
            window->last_input = rp_clock_seconds();
        }
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
        window->quit |= event.type == SDL_QUIT;
    }
}

/* Returns whether the game is idle. */
static bool run_frame(RpWindow *window) {
    double now = rp_clock_seconds(), seconds = now - window->last_frame;
    window->last_frame = now;
    int width, height;
    rp_screen_size(&window->screen, &width, &height);
    rp_draw_begin(window->list, width, height);
    RpFrameRequests requests = rp_game_frame(window->game, window->list, seconds);
    rp_speaker_wake(window->speaker);
    double drawing = rp_screen_show(&window->screen, window->list);
    window->list->detail = rp_detail_for(&window->meter, (float)drawing, (float)seconds);

    if (requests.title && SDL_strcmp(requests.title, SDL_GetWindowTitle(window->screen.window)) != 0)
        SDL_SetWindowTitle(window->screen.window, requests.title);
    if (requests.toggle_full_screen) rp_screen_toggle_full(&window->screen);
    window->quit |= requests.quit;
    return requests.idle && now - window->last_input > LIVELY_SECONDS;
}

/* A GPU's display should set the pace, so we ask for a little more and sleep only if it turns out not to. */
static double frame_period(const RpScreen *screen) {
    SDL_DisplayMode mode;
    if (!screen->gpu) return 1.0 / USUAL_REFRESH;
    bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(screen->window), &mode) == 0 && mode.refresh_rate > 0;
    return 0.95 / (known ? mode.refresh_rate : USUAL_REFRESH);
}

static void wait_for_next_frame(RpWindow *window) {
    double now = rp_clock_seconds();
    window->next_frame = fmax(window->next_frame + frame_period(&window->screen), now);
    SDL_Delay((uint32_t)(1000 * (window->next_frame - now)));
}

bool rp_window_open(RpWindow *window, RpGame *game, int width, int height, RpError *error) {
    *window = (RpWindow){.game = game, .input.pointer = {-1, -1}};
    if (!rp_screen_open(&window->screen, width, height, error)) return false;
    rp_gamepads_open(&window->gamepads);
    window->font = rp_typeface_open();
    window->list = rp_draw_create(&window->font);
    window->speaker = rp_speaker_open(rp_game_mixer(game));
    window->last_input = window->last_frame = window->next_frame = rp_clock_seconds();
    return true;
}

void rp_window_close(RpWindow *window) {
    rp_speaker_close(window->speaker);
    rp_draw_destroy(window->list);
    rp_typeface_close(&window->font);
    rp_gamepads_close(&window->gamepads);
    rp_screen_close(&window->screen);
}

bool rp_window_turn(RpWindow *window) {
    pass_on_events(window);
    bool minimised = SDL_GetWindowFlags(window->screen.window) & SDL_WINDOW_MINIMIZED;
    if (minimised || run_frame(window)) rp_gamepads_wait(&window->gamepads, IDLE_MILLISECONDS);
    if (minimised) window->last_frame = rp_clock_seconds();
    wait_for_next_frame(window);
    return !window->quit;
}

bool rp_window_play(RpGame *game, int width, int height, RpError *error) {
    RpWindow window;
    if (!rp_window_open(&window, game, width, height, error)) return false;
    while (rp_window_turn(&window)) continue;
    rp_window_close(&window);
    return true;
}
