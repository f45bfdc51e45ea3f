/* The game in its real window, on the display that with_display.sh gives, with xdotool for hands. */
#pragma once

#include "check.h"
#include "peek.h"

#include "base/os/clock.h"
#include "platform/window.h"

typedef struct Desk {
    RpFont font;
    RpHost host;
    RpGame *game;
    RpWindow window;
} Desk;

/* Fixtures for cmocka, whose state is a Desk. */
int desk_open(void **state);
int desk_close(void **state);

static inline const RpSession *desk_session(const Desk *desk) { return rp_game_session(desk->game); }
/* Moves the pointer to a place in the world, and waits until the play has it there. */
void desk_point_at(Desk *desk, RpPoint place);

void xdotool(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The mean difference, from 0 to 255 a channel, between the display and the last frame as we would rasterise it. */
double desk_display_error(const Desk *desk);

/* Runs frames until it holds. The time allowed is long, so that a busy machine cannot fail a test. */
#define AWAIT(desk, condition)                                                                                         \
    for (double deadline = rp_clock_seconds() + 120; !(condition);) {                                                  \
        if (!rp_window_turn(&(desk)->window) || rp_clock_seconds() > deadline) fail_msg("never %s", #condition);       \
    }
