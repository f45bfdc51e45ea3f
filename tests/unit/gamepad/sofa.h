/* The game with virtual pads for hands, whose events come through SDL's queue. There is no window, and time is ours.
 * With RUMPUS_PICTURES set to a folder, `look` saves the frame there. */
#pragma once

#include "peek.h"
#include "virtual_pad.h"

#include "platform/gamepads.h"

typedef struct Sofa {
    RpFont font;
    RpHost host;
    RpGame *game;
    RpDrawList *list;
    RpGamepads gamepads;
    RpFrameRequests requests;
    SDL_Joystick *pad; /* plugged in from the start */
} Sofa;

/* Fixtures for cmocka, whose state is a Sofa. */
int sofa_open(void **state);
int sofa_close(void **state);
#define SOFA_TEST(name) cmocka_unit_test_setup_teardown(name, sofa_open, sofa_close)

/* `setting` is as for --set, or NULL. */
void open_scene(Sofa *sofa, const char *name, const char *setting);
/* A frame each, and a tiny one. */
void pass_steps(Sofa *sofa, int steps);
void tap(Sofa *sofa, SDL_GameControllerButton button);
/* Moves a menu's focus: "ddr" is down, down and right. */
void move_focus(Sofa *sofa, const char *ways);
bool clock_runs(Sofa *sofa);
/* The travel that gives this tilt, past the dead zone that docs/playing.md states. */
RpVec travel_for(RpVec tilt);
void look(Sofa *sofa, const char *name);

static inline const RpSession *session_of(const Sofa *sofa) { return rp_game_session(sofa->game); }
static inline const RpPlay *play_of(const Sofa *sofa) { return &session_of(sofa)->play; }
