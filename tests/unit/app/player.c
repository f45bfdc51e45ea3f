#include "player.h"

#include <stdio.h>
#include <string.h>

void flail(RpCommands *commands, const RpScene *scene, uint64_t seed) {
    RpRandom random = {seed};
    commands->count = 0;
    RpPoint point;
    point.x = rp_random_between(&random, -14, 14);
    point.y = rp_random_between(&random, -6, 8);
    int action = rp_random_below(&random, 2) ? RP_ACTION_PRIMARY : rp_random_below(&random, rp_action_count(scene));
    rp_commands_add(commands, rp_command_point(point));
    rp_array_push(commands, rp_random_below(&random, 2) ? rp_command_press(action) : rp_command_release(action));
    if (rp_random_below(&random, 50) == 0) rp_commands_add(commands, (RpCommand){.type = RP_COMMAND_CANCEL});
}

static bool save_size(RpImage image, const char *path, RpError *error) {
    char size[32];
    snprintf(size, sizeof size, "%dx%d", image.width, image.height);
    return rp_file_write(path, size, strlen(size), error);
}

static bool current_folder(char *path, size_t size) { return snprintf(path, size, "./") > 0; }

static const RpHost host = {.save_png = save_size, .data_folder = current_folder};

void run_frames(Window *window, int count, double seconds) {
    for (int i = 0; i < count; i++) {
        rp_draw_begin(window->list, 1280, 720);
        window->requests = rp_game_frame(window->game, window->list, seconds);
    }
}

void send(Window *window, RpInput input) { rp_game_input(window->game, &input); }

void type(Window *window, RpKey key) {
    send(window, (RpInput){RP_INPUT_KEY_DOWN, .key = key, .position = key});
    send(window, (RpInput){RP_INPUT_KEY_UP, .key = key, .position = key});
    run_frames(window, 2, 0);
}

void drop(Window *window, const char *path) {
    send(window, (RpInput){RP_INPUT_DROP, .text = path});
    run_frames(window, 1, 0);
}

Window open_window(void) {
    Window window = {.game = rp_game_create(&host, 1, 1), .list = rp_draw_create(NULL)};
    run_frames(&window, 1, 0);
    return window;
}

void close_window(Window *window) {
    rp_game_destroy(window->game);
    rp_draw_destroy(window->list);
}

const RpPlay *play_of(const Window *window) { return &rp_game_session(window->game)->play; }

const RpCamera *camera_of(const Window *window) { return &rp_game_session(window->game)->framing.camera; }

void mouse(Window *window, RpInputType what, RpPoint at) {
    send(window, (RpInput){what, .pointer = rp_camera_to_screen(camera_of(window), at), .button = RP_MOUSE_LEFT});
}
