/* What game.c, navigation.c and routing.c share. */
#pragma once

#include "app/capture/captures.h"
#include "app/game.h"
#include "app/gamepad/pads.h"
#include "app/screens/picker.h"
#include "app/screens/replays.h"
#include "app/screens/task_panel.h"
#include "app/settings/menu.h"
#include "app/time/replay.h"

struct RpGame {
    const RpHost *host;
    RpWorkers *workers;
    RpUi *ui;
    RpMixer *mixer;
    uint64_t seed;
    RpProfile profile;
    RpCaptures captures;
    RpTaskDisplay tasks;
    RpLayout layout;
    RpKeys keys; /* outside any scene */
    RpReplayWriter record_writer;
    const char *record; /* may be NULL */

    RpPads pads;
    RpPicker picker;
    RpReplayList replays;
    RpStage stage;  /* has no session on the picker */
    RpStage parked; /* the Workshop, while its world is being played as a level */
    RpStage left;   /* the Workshop as the player left it, to carry on with */
    RpSettingsMenu menu;
    RpRect screen;

    RpBytes title;
    bool is_new; /* it has yet to show a frame */
    bool is_unfocused;
    bool wants_screenshot, wants_to_quit;
    float since_change; /* of screen, in seconds */
    double still_for;   /* with no input, and nothing moving */
};

/* NULL goes back: to the Workshop if it is waiting, or else to the picker. */
void rp_game_show(RpGame *game, RpSession *session);
void rp_game_open_or_tell(RpGame *game, const RpScene *scene, const char *file);
/* Takes the present moment into the Workshop, or from there into the Launcher and back. */
void rp_game_cross_over(RpGame *game);

/* Whatever the scene has to tell the player, as a toast. */
void rp_game_show_notice(RpGame *game);

/* After a change of scene, keymap or layout. */
void rp_game_bind_keys(RpGame *game);
void rp_game_obey(RpGame *game, RpShortcutId shortcut);
/* Hands on the keys and clicks that the gamepads have made. */
void rp_game_take_from_pads(RpGame *game);
