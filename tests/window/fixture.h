/* The game in its real window, on the display that with_display.sh gives, with xdotool for hands. */
#pragma once

#include "check.h"
#include "peek.h"

#include "base/os/clock.h"
#include "platform/window.h"

typedef struct WindowFixture {
    RpFont font;
    RpHost host;
    RpGame *game;
    RpWindow window;
} WindowFixture;

/* Fixtures for cmocka, whose state is a WindowFixture. */
int fixture_open(void **state);
int fixture_close(void **state);

static inline const RpSession *fixture_session(const WindowFixture *fixture) { return rp_game_session(fixture->game); }
/* Moves the pointer to a place in the world, and waits until the play has it there. */
void fixture_point_at(WindowFixture *fixture, RpPoint place);

void xdotool(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The mean difference, from 0 to 255 a channel, between the display and the last frame as we would rasterise it. */
double fixture_display_error(const WindowFixture *fixture);

/* Runs frames until it holds. The time allowed is long, so that a busy machine cannot fail a test. */
#define AWAIT(fixture, condition)                                                                                      \
    for (double deadline = rp_clock_seconds() + 120; !(condition);) {                                                  \
        if (!rp_window_turn(&(fixture)->window) || rp_clock_seconds() > deadline) fail_msg("never %s", #condition);    \
    }
