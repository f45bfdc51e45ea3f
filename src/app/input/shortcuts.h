/* The keys that do the same in every scene. The player may change them: see keymap.h. */
#pragma once

#include "play/keys.h"

typedef enum {
    RP_SHORTCUT_PAUSE,
    RP_SHORTCUT_STEP,
    RP_SHORTCUT_SLOW,
    RP_SHORTCUT_SLOWER,
    RP_SHORTCUT_FASTER,
    RP_SHORTCUT_REWIND,
    RP_SHORTCUT_WORKSHOP,
    RP_SHORTCUT_RESTART,
    RP_SHORTCUT_MEASURE,
    RP_SHORTCUT_GHOST,
    RP_SHORTCUT_ZOOM_IN,
    RP_SHORTCUT_ZOOM_OUT,
    RP_SHORTCUT_FRAME,
    RP_SHORTCUT_HELP,
    RP_SHORTCUT_DEBUG,
    RP_SHORTCUT_SAVE_REPLAY,
    RP_SHORTCUT_SAVE_GIF,
    RP_SHORTCUT_FULL_SCREEN,
    RP_SHORTCUT_SCREENSHOT,
    RP_SHORTCUT_SETTINGS,
    RP_SHORTCUT_BACK,
    RP_SHORTCUT_QUIT,
    RP_NO_SHORTCUT /* also their number */
} RpShortcutId;

typedef struct RpShortcut {
    const char *name; /* in the settings file */
    const char *keys; /* its usual ones, as in RpAction */
    const char *about;
    bool repeats; /* while the key is down */
} RpShortcut;

const RpShortcut *rp_shortcut(RpShortcutId id);
/* The one that an event asks for. */
RpShortcutId rp_shortcut_for(const RpKeys *keys, const RpInput *input);
/* Empty if it has no key. */
RpKeyName rp_shortcut_key(const RpKeys *keys, RpShortcutId id);
RpWords rp_shortcut_tip(const RpKeys *keys, RpShortcutId id);
