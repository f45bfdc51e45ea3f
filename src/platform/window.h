/* A game in its window. */
#pragma once

#include "app/host.h"
#include "platform/gamepads.h"
#include "platform/screen.h"
#include "platform/speaker.h"
#include "render/detail.h"
#include "ui/input.h"

/* It points into itself, so it is never moved. */
typedef struct RpWindow {
    RpScreen screen;
    RpSpeaker *speaker;
    RpGamepads gamepads;
    RpGame *game;
    RpFont font;
    RpDrawList *list;             /* the frame on show */
    RpDrawList *overlay;          /* for a long task */
    RP_ARRAY(SDL_Event) deferred; /* that came during one */
    void (*yield)(void);          /* lets another's loop show the overlay and gather input; may be NULL */
    RpDetailMeter meter;
    RpDetail detail;                           /* that it last chose */
    RpInput input;                             /* the latest */
    double last_input, last_frame, next_frame; /* by rp_clock_seconds */
    bool has_focus;
    bool full_screen; /* as the game last asked */
    bool idle;        /* a few frames a second will do */
    bool asleep;      /* the frame on show will do until the next event */
    bool quit;
} RpWindow;

/* 0 by 0 is the usual size. On failure there is nothing to close. */
bool rp_window_open(RpWindow *window, RpGame *game, int width, int height, RpError *error);
void rp_window_close(RpWindow *window);
/* Takes input, shows a frame and waits until the next is due. False once the player has quit. */
bool rp_window_turn(RpWindow *window);
/* The same with no wait, for a loop that is another's. It shows a frame only if one is due. */
bool rp_window_tick(RpWindow *window);

/* Opens it, turns until the end and closes it, as RpHost's `play`. */
bool rp_window_play(RpGame *game, int width, int height, RpError *error);
