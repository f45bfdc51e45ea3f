/* The game with virtual pads for hands, whose events come through SDL's queue. There is no window, and time is ours.
 * With RUMPUS_PICTURES set to a folder, `look` saves the frame there. */
#pragma once

#include "peek.h"
#include "virtual_pad.h"

#include "platform/gamepads.h"

typedef struct PadFixture {
    RpFont font;
    RpHost host;
    RpGame *game;
    RpDrawList *list;
    RpGamepads gamepads;
    RpFrameRequests requests;
    SDL_Joystick *pad; /* plugged in from the start */
} PadFixture;

/* Fixtures for cmocka, whose state is a PadFixture. */
int fixture_open(void **state);
int fixture_close(void **state);
#define PAD_TEST(name) cmocka_unit_test_setup_teardown(name, fixture_open, fixture_close)

/* `setting` is as for --set, or NULL. */
void open_scene(PadFixture *fixture, const char *name, const char *setting);
/* A frame each, and a tiny one. */
void pass_steps(PadFixture *fixture, int steps);
void tap(PadFixture *fixture, SDL_GameControllerButton button);
/* Moves a menu's focus: "ddr" is down, down and right. */
void move_focus(PadFixture *fixture, const char *ways);
bool clock_runs(PadFixture *fixture);
/* The travel that gives this tilt, past the dead zone that docs/playing.md states. */
RpVec travel_for(RpVec tilt);
void look(PadFixture *fixture, const char *name);

static inline const RpSession *session_of(const PadFixture *fixture) { return rp_game_session(fixture->game); }
static inline const RpPlay *play_of(const PadFixture *fixture) { return &session_of(fixture)->play; }
