/* A session in the window, with all that every scene has round it: the clock, shortcuts, hints, help and debug view. */
#pragma once

#include "game/bindings.h"
#include "game/pace.h"
#include "game/shortcuts.h"

/* All zero but for the session is a new one. */
typedef struct RpStage {
    RpSession *session;
    RpBindings bindings;
    RpPace pace;
    bool paused, slow, help, debug;
    int single_steps; /* asked for, and not yet taken */
} RpStage;

/* Input and drawing return the shortcut that the player asked for, by key or button. */
RpShortcutId rp_stage_input(RpStage *stage, const RpInput *input);
RpShortcutId rp_stage_draw(RpStage *stage, RpDrawList *list, RpUi *ui);
/* False for a shortcut that is the game's to do. */
bool rp_stage_obey(RpStage *stage, RpShortcutId shortcut);
void rp_stage_advance(RpStage *stage, RpWorkers *workers, RpRect screen, double seconds);

/* For a session with no window: its screen in units, and its frame. 0 by 0 pixels is the usual size. */
RpRect rp_stage_screen(int width, int height);
void rp_stage_draw_still(RpSession *session, RpDrawList *list, int width, int height);
