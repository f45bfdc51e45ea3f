/* A session in the window, with all that every scene has round it: the clock, the timeline, the instruments,
 * shortcuts, hints, help and the debug view. */
#pragma once

#include "app/host.h"
#include "app/input/bindings.h"
#include "app/input/shortcuts.h"
#include "app/measure/instruments.h"
#include "app/time/ghost.h"
#include "app/time/pace.h"
#include "app/time/shuttle.h"

/* Of the clock, as powers of two. */
#define RP_SLOWEST (-4)
#define RP_FASTEST 3

typedef enum { RP_POPUP_NONE, RP_POPUP_SPEED, RP_POPUP_MENU, RP_POPUP_PAUSE } RpStagePopup;

/* All zero but for the session is a new one. */
typedef struct RpStage {
    RpSession *session;
    const RpHost *host; /* NULL outside a window */
    RpBindings bindings;
    RpPace pace;
    RpShuttle shuttle;
    RpInstruments instruments;
    RpGhost ghost;
    bool shows_ghost; /* as the player's settings say */
    RpStagePopup popup;
    bool paused, help, debug;
    bool pad_points;   /* a gamepad is a mouse, though the scene has a layout for it */
    bool pads_swapped; /* the first gamepad is the second player's */
    bool covered;      /* by the Settings screen, which stops the clock as the help does */
    bool away;         /* it paused by itself, for a lost focus or a GIF */
    bool was_paused;   /* by the player, in the last frame */
    int starts_when_away;
    int starts_seen, worlds_seen; /* the play's counts */
    RpKey rewind_key;             /* that is being held, as rp_key_identity */
    bool stops_at_end;            /* of a replay that was opened, once */
    int speed;                    /* from RP_SLOWEST to RP_FASTEST */
    int single_steps;             /* asked for, and not yet taken */
    double heard_until;           /* by the view's clock: a world that stops itself on an impact is heard to make it */
} RpStage;

/* Closes its session too. */
void rp_stage_free(RpStage *stage);

/* Returns the shortcut that the player asked for. */
RpShortcutId rp_stage_input(RpStage *stage, const RpInput *input);
/* False for a shortcut that is the game's to do. */
bool rp_stage_obey(RpStage *stage, RpShortcutId shortcut);
void rp_stage_advance(RpStage *stage, RpWorkers *workers, RpRect screen, double seconds);
/* For a still picture: brings the instruments up to date, however long that takes. */
void rp_stage_settle(RpStage *stage, RpRect screen);
/* What a shortcut does in this scene, for menus and the help. */
const char *rp_stage_shortcut_about(const RpStage *stage, RpShortcutId shortcut);
/* With the scene's own slow motion. */
int rp_stage_speed(const RpStage *stage);
/* Of all keys and buttons, as something else takes the screen. */
void rp_stage_let_go(RpStage *stage);
/* Lets go, and pauses until a click or one of the scene's keys. */
void rp_stage_wait_for_player(RpStage *stage);
/* Whether nothing will move until the next input. */
bool rp_stage_is_idle(const RpStage *stage);
/* The first part of drawing: the scene and what is marked on it, with no widgets. */
void rp_stage_draw_world(RpStage *stage, RpDrawList *list);
