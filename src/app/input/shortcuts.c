#include "app/input/shortcuts.h"

#include "physics/types.h"

static const RpShortcut shortcuts[RP_NO_SHORTCUT] = {
    [RP_SHORTCUT_PAUSE] = {"pause", "P or Space", "Pause", false},
    [RP_SHORTCUT_STEP] = {"step", ".", "Take one step", true},
    [RP_SHORTCUT_SLOW] = {"slow_motion", ",", "Slow motion", false},
    [RP_SHORTCUT_SLOWER] = {"slower", "[ or Page Down", "Slower", false},
    [RP_SHORTCUT_FASTER] = {"faster", "] or Page Up", "Faster", false},
    [RP_SHORTCUT_REWIND] = {"rewind", "Z or F5", "Hold to rewind", false},
    [RP_SHORTCUT_MEASURE] = {"measure", "F4", "Plot and measure", false},
    [RP_SHORTCUT_GHOST] = {"ghost", "Alt+G or G", "Ghost on or off", false},
    [RP_SHORTCUT_SAVE_REPLAY] = {"save_replay", "F9", "Save a replay", false},
    [RP_SHORTCUT_SAVE_GIF] = {"save_gif", "F10", "Save a GIF", false},
    [RP_SHORTCUT_WORKSHOP] = {"workshop", "F2", "To the Workshop", false},
    [RP_SHORTCUT_RESTART] = {"restart", "R", "Start again", false},
    [RP_SHORTCUT_ZOOM_IN] = {"zoom_in", "+ or =", "Zoom in", true},
    [RP_SHORTCUT_ZOOM_OUT] = {"zoom_out", "-", "Zoom out", true},
    [RP_SHORTCUT_FRAME] = {"reset_camera", "0 or Home", "Reset the camera", false},
    [RP_SHORTCUT_HELP] = {"help", "H or F1", "Help", false},
    [RP_SHORTCUT_DEBUG] = {"debug", "F3", "Debug view", false},
    [RP_SHORTCUT_FULL_SCREEN] = {"full_screen", "F11", "Full screen", false},
    [RP_SHORTCUT_SCREENSHOT] = {"screenshot", "F12", "Screenshot", false},
    [RP_SHORTCUT_SETTINGS] = {"settings", "F6 or Ctrl+,", "Settings", false},
    [RP_SHORTCUT_BACK] = {"back", "Esc or Backspace", "Back", false},
    [RP_SHORTCUT_QUIT] = {"quit", "Ctrl+Q", "Quit", false},
};

const RpShortcut *rp_shortcut(RpShortcutId id) { return &shortcuts[id]; }

RpShortcutId rp_shortcut_for(const RpKeys *keys, const RpInput *input) {
    const RpBinding *binding = input->type == RP_INPUT_KEY_DOWN ? rp_keys_match(keys, input) : NULL;
    if (!binding || binding->shortcut == RP_NONE) return RP_NO_SHORTCUT;
    return !input->repeat || shortcuts[binding->shortcut].repeats ? (RpShortcutId)binding->shortcut : RP_NO_SHORTCUT;
}

RpKeyName rp_shortcut_key(const RpKeys *keys, RpShortcutId id) {
    for (int i = 0; i < keys->count; i++)
        if (keys->items[i].shortcut == (int)id) return rp_binding_name(&keys->items[i]);
    return (RpKeyName){0};
}

RpWords rp_shortcut_tip(const RpKeys *keys, RpShortcutId id) {
    return rp_keys_tip(shortcuts[id].about, rp_shortcut_key(keys, id));
}
