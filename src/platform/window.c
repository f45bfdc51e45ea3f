#include "platform/window.h"

#include "app/game.h"
#include "base/os/clock.h"
#include "platform/events.h"
#include "platform/typeface.h"

#define USUAL_REFRESH 60
#define IDLE_MILLISECONDS 250
#define ACTIVE_SECONDS 1.0 /* after any input, for what eases in answer to it */

/* By the frame on show, which is what the player points at. */
static RpVec window_to_units(const RpWindow *window) {
    int width, height;
    SDL_GetWindowSize(window->screen.window, &width, &height);
    return (RpVec){window->list->screen.width / (float)width, window->list->screen.height / (float)height};
}

static void read_layout(RpWindow *window) {
    RpLayout layout = rp_read_layout();
    rp_game_set_layout(window->game, &layout);
}

static bool translate(RpWindow *window, const SDL_Event *event) {
    if (rp_translate_event(event, window_to_units(window), &window->input)) return true;
    window->input.type = RP_INPUT_PAD;
    return rp_gamepads_translate(&window->gamepads, event, &window->input.pad);
}

static void dispatch(RpWindow *window, const SDL_Event *event) {
    if (!translate(window, event)) return;
    if (window->input.type == RP_INPUT_FOCUS_GAINED) window->has_focus = true;
    if (window->input.type == RP_INPUT_FOCUS_LOST) window->has_focus = false;
    rp_game_input(window->game, &window->input);
    window->last_input = rp_clock_seconds();
    window->asleep = false;
}

/* SDL synthesises releases before it reports a lost focus, and those must not fire or throw anything. */
static bool comes_of_lost_focus(const RpWindow *window, const SDL_Event *event) {
    return (event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP) && window->has_focus &&
           !(SDL_GetWindowFlags(window->screen.window) & SDL_WINDOW_INPUT_FOCUS);
}

/* From within an input or a frame. */
static void show_task(void *context) {
    RpWindow *window = context;
    RpInput input = window->input;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool backs = event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == SDL_CONTROLLER_BUTTON_B;
        if (backs)
            rp_game_cancel_task(window->game);
        else if (!rp_translate_event(&event, window_to_units(window), &input) ||
                 !rp_game_task_input(window->game, &input))
            rp_array_push(&window->deferred, event);
    }
    rp_screen_begin_overlay(&window->screen, window->overlay);
    rp_game_draw_task(window->game, window->overlay);
    rp_screen_show_overlay(&window->screen, window->overlay);
    if (window->yield) window->yield();
}

static bool next_event(RpWindow *window, int *taken, SDL_Event *event) {
    if (*taken < window->deferred.count) return *event = window->deferred.items[(*taken)++], true;
    window->deferred.count = *taken = 0;
    return SDL_PollEvent(event);
}

/* Returns whether the player asked to close the window. */
static bool dispatch_events(RpWindow *window) {
    bool asked_to_quit = false;
    SDL_Event event;
    for (int taken = 0; next_event(window, &taken, &event);) {
        if (event.type == SDL_RENDER_DEVICE_RESET && window->screen.gpu) rp_gpu_drop_textures(window->screen.gpu);
        if (event.type == SDL_KEYMAPCHANGED) read_layout(window);
        if (comes_of_lost_focus(window, &event))
            dispatch(window, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        dispatch(window, &event);
        if (event.type == SDL_WINDOWEVENT || event.type == SDL_KEYMAPCHANGED || event.type == SDL_RENDER_DEVICE_RESET)
            window->asleep = false;
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
        asked_to_quit |= event.type == SDL_QUIT;
    }
    return asked_to_quit;
}

/* While text input is on, an input method takes the letter keys, so it is on only for a field. */
static void follow_text_input(const RpWindow *window, const RpFrameRequests *requests) {
    if (requests->text_input) {
        RpVec scale = window_to_units(window);
        RpRect field = requests->text_field;
        SDL_SetTextInputRect(&(SDL_Rect){(int)(field.x / scale.x), (int)(field.y / scale.y),
                                         (int)(field.width / scale.x), (int)(field.height / scale.y)});
    }
    if (requests->text_input != (bool)SDL_IsTextInputActive())
        (requests->text_input ? SDL_StartTextInput : SDL_StopTextInput)();
}

static void run_frame(RpWindow *window) {
    double now = rp_clock_seconds(), seconds = now - window->last_frame;
    window->last_frame = now;
    /* A frame in which nothing moves can take its time. */
    window->meter.resolution_steps = rp_screen_max_pixel_size(&window->screen) - 1;
    bool is_static = window->idle && now - window->last_input > ACTIVE_SECONDS;
    int pixel_size = is_static ? 1 : rp_pixel_size_for(&window->meter);
    window->list->detail = is_static ? RP_DETAIL_FULL : window->detail;
    rp_screen_begin(&window->screen, window->list, pixel_size);
    RpFrameRequests requests = rp_game_frame(window->game, window->list, seconds);
    follow_text_input(window, &requests);
    rp_speaker_wake(window->speaker);
    double drawing = rp_screen_show(&window->screen, window->list, pixel_size);
    if (!is_static) window->detail = rp_detail_for(&window->meter, (float)drawing, (float)seconds);

    if (requests.title && SDL_strcmp(requests.title, SDL_GetWindowTitle(window->screen.window)) != 0)
        SDL_SetWindowTitle(window->screen.window, requests.title);
    if (requests.full_screen != window->full_screen) rp_screen_set_full(&window->screen, requests.full_screen);
    window->full_screen = requests.full_screen;
    rp_gamepads_set_active(&window->gamepads, requests.on_pads && !requests.idle);
    window->quit |= requests.quit;
    window->idle = requests.idle && now - window->last_input > ACTIVE_SECONDS;
    window->asleep = is_static && requests.asleep;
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
    *window = (RpWindow){.game = game, .detail = RP_DETAIL_FULL, .input.pointer = {-1, -1}};
    if (!rp_screen_open(&window->screen, width, height, error)) return false;
    rp_gamepads_open(&window->gamepads);
    window->font = rp_typeface_open();
    window->list = rp_draw_create(&window->font);
    window->overlay = rp_draw_create(&window->font);
    rp_game_show_tasks_by(game, show_task, window);
    window->speaker = rp_speaker_open(rp_game_mixer(game));
    rp_screen_begin(&window->screen, window->list, 1);
    read_layout(window);
    window->last_input = window->last_frame = window->next_frame = rp_clock_seconds();
    return true;
}

void rp_window_close(RpWindow *window) {
    rp_speaker_close(window->speaker);
    rp_game_show_tasks_by(window->game, NULL, NULL);
    rp_draw_destroy(window->list), rp_draw_destroy(window->overlay);
    rp_array_free(&window->deferred);
    rp_typeface_close(&window->font);
    rp_gamepads_close(&window->gamepads);
    rp_screen_close(&window->screen);
}

bool rp_window_turn(RpWindow *window) {
    bool closing = dispatch_events(window);
    bool minimised = SDL_GetWindowFlags(window->screen.window) & SDL_WINDOW_MINIMIZED;
    bool sleeps = !closing && (window->asleep || minimised);
    if (!sleeps) run_frame(window);
    if (window->quit) return false;
    if (closing && minimised) SDL_RestoreWindow(window->screen.window); /* the game has a warning to show */
    if ((sleeps || window->idle) && !window->deferred.count) rp_gamepads_wait(&window->gamepads, IDLE_MILLISECONDS);
    if (sleeps) window->last_frame = rp_clock_seconds();
    wait_for_next_frame(window);
    return true;
}

bool rp_window_tick(RpWindow *window) {
    dispatch_events(window);
    double now = rp_clock_seconds();
    bool can_wait = window->idle && window->last_input < window->last_frame &&
                    now - window->last_frame < IDLE_MILLISECONDS / 1000.0;
    if (window->asleep)
        window->last_frame = now;
    else if (!can_wait)
        run_frame(window);
    return !window->quit;
}

bool rp_window_play(RpGame *game, int width, int height, RpError *error) {
    RpWindow window;
    if (!rp_window_open(&window, game, width, height, error)) return false;
    while (rp_window_turn(&window)) continue;
    rp_window_close(&window);
    return true;
}
