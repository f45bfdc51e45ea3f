/* The game in its window: the picker, or one scene. It takes input and gives draw lists, and knows no platform. */
#pragma once

#include "app/host.h"
#include "app/session.h"
#include "audio/mixer.h"
#include "ui/input.h"

/* What the game asks of its window after a frame. */
typedef struct RpFrameRequests {
    bool quit;
    bool full_screen; /* how it should be from now on */
    bool idle;        /* nothing is moving, so a few frames a second will do until the next input */
    bool asleep;      /* and not even those are needed */
    bool on_pads;     /* nobody is at the mouse or the keyboard: hide the cursor, and keep the screen from blanking */
    bool text_input;  /* a field is being typed in, which lies at `text_field` */
    RpRect text_field;
    const char *title; /* good until the next frame */
} RpFrameRequests;

/* It starts on the picker, whose scenes get `seed`. `threads` is as for rp_workers_create. */
RpGame *rp_game_create(const RpHost *host, int threads, uint64_t seed);
void rp_game_destroy(RpGame *game);

/* Each scene is saved to `path` as a replay when it is left, so the last one stays. NULL for none. */
void rp_game_record(RpGame *game, const char *path);
/* Does so now for the scene that is open, if any. */
bool rp_game_save_record(RpGame *game, RpError *error);

/* A setup whose file is a replay opens that, whatever the scene. On failure, what was open stays open. */
bool rp_game_open(RpGame *game, const RpScene *scene, const RpSetup *setup, RpError *error);

/* Autosaves at once, for a window that may be closed with no warning. */
void rp_game_keep_work(RpGame *game);

/* For this run only, whatever the settings say. */
void rp_game_start_windowed(RpGame *game);
/* Until this is called, the keyboard is taken to be a US one. */
void rp_game_set_layout(RpGame *game, const RpLayout *layout);
void rp_game_input(RpGame *game, const RpInput *input);
/* Lets `seconds` of real time pass, and draws into `list`, which has been begun. */
RpFrameRequests rp_game_frame(RpGame *game, RpDrawList *list, double seconds);

/* While an input or a frame takes long, `show` is called about 20 times a second from within it. That may use only the
 * three functions below, to offer the input that is waiting and to draw a panel over the last frame. NULL is for none.
 */
void rp_game_show_tasks_by(RpGame *game, void (*show)(void *window), void *window);
/* False for input that must wait, and go to rp_game_input later. */
bool rp_game_task_input(RpGame *game, const RpInput *input);
void rp_game_cancel_task(RpGame *game);
void rp_game_draw_task(RpGame *game, RpDrawList *list);

/* All that is to be heard, for a device to render. */
RpMixer *rp_game_mixer(const RpGame *game);
