#include "sofa.h"

#include "base/memory.h"
#include "platform/files.h"
#include "platform/typeface.h"
#include "render/raster.h"
#include "scenes/table.h"

#include <stdio.h>

static bool no_folder(char *path, size_t size) {
    memset(path, 0, size);
    return true;
}

int sofa_open(void **state) {
    Sofa *sofa = *state = rp_allocate(1, sizeof *sofa);
    sofa->font = rp_typeface_open();
    sofa->host = (RpHost){.font = &sofa->font, .decode_png = rp_decode_png, .data_folder = no_folder};
    sofa->game = rp_game_create(&sofa->host, 1, 1);
    sofa->list = rp_draw_create(&sofa->font);
    /* Pads that are really plugged in to this machine stay out of it. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xfff0/0x1,0xfff0/0x2,0xfff0/0x3");
    rp_gamepads_open(&sofa->gamepads);
    sofa->pad = pad_plug(1);
    return 0;
}

int sofa_close(void **state) {
    Sofa *sofa = *state;
    rp_gamepads_close(&sofa->gamepads);
    SDL_Quit();
    rp_game_destroy(sofa->game);
    rp_draw_destroy(sofa->list);
    rp_typeface_close(&sofa->font);
    free(sofa);
    return 0;
}

void open_scene(Sofa *sofa, const char *name, const char *setting) {
    const RpScene *scene = rp_scene_named(name);
    RpSetup setup = rp_setup_default();
    RpError error;
    if ((setting && !rp_setup_set(&setup, scene, setting, &error)) || !rp_game_open(sofa->game, scene, &setup, &error))
        fail_msg("%s", error.message);
    rp_setup_free(&setup);
    pass_steps(sofa, 1);
}

void pass_steps(Sofa *sofa, int steps) {
    for (int i = 0; i < steps; i++) {
        RpInput input = {.type = RP_INPUT_PAD};
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (rp_gamepads_translate(&sofa->gamepads, &event, &input.pad)) rp_game_input(sofa->game, &input);
        rp_draw_begin(sofa->list, 128, 72);
        sofa->list->detail = RP_DETAIL_LOW;
        sofa->requests = rp_game_frame(sofa->game, sofa->list, 1.0 / RP_STEPS_PER_SECOND);
    }
}

void tap(Sofa *sofa, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        pad_button(sofa->pad, button, down);
        pass_steps(sofa, 1);
    }
}

void move_focus(Sofa *sofa, const char *ways) {
    for (; *ways; ways++)
        tap(sofa, *ways == 'l'   ? PAD(DPAD_LEFT)
                  : *ways == 'r' ? PAD(DPAD_RIGHT)
                  : *ways == 'u' ? PAD(DPAD_UP)
                                 : PAD(DPAD_DOWN));
}

bool clock_runs(Sofa *sofa) {
    int step = play_of(sofa)->step;
    pass_steps(sofa, 6);
    return play_of(sofa)->step > step;
}

RpVec travel_for(RpVec tilt) {
    return rp_scale(rp_direction(tilt, tilt), rp_mix(0.24f, 0.95f, rp_min(rp_length(tilt), 1)));
}

void look(Sofa *sofa, const char *name) {
    if (!getenv("RUMPUS_PICTURES")) return;
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.png", getenv("RUMPUS_PICTURES"), name);
    rp_draw_begin(sofa->list, 1280, 720);
    sofa->list->detail = RP_DETAIL_FULL;
    rp_game_frame(sofa->game, sofa->list, 0);
    RpImage image = rp_raster_frame(sofa->list, NULL);
    RpError error;
    assert_true(rp_save_png(image, path, &error));
    free(image.pixels);
}
