#include "game/shortcuts.h"

static const RpShortcut shortcuts[RP_NO_SHORTCUT] = {
    [RP_SHORTCUT_PAUSE] = {"P", "Pause", .keys = {'P', RP_KEY_SPACE}},
    [RP_SHORTCUT_STEP] = {".", "Take one step", .keys = {'.'}, .repeats = true},
    [RP_SHORTCUT_SLOW] = {",", "Slow motion", .keys = {','}},
    [RP_SHORTCUT_SLOWER] = {"[", "Slower", .keys = {'[', RP_KEY_PAGE_DOWN}},
    [RP_SHORTCUT_FASTER] = {"]", "Faster", .keys = {']', RP_KEY_PAGE_UP}},
    [RP_SHORTCUT_REWIND] = {"Z", "Hold to rewind", .keys = {'Z', RP_KEY_F(5)}},
    [RP_SHORTCUT_MEASURE] = {"F4", "Plot and measure", .keys = {RP_KEY_F(4)}},
    [RP_SHORTCUT_SAVE_REPLAY] = {"F9", "Save a replay", .keys = {RP_KEY_F(9)}},
    [RP_SHORTCUT_SAVE_GIF] = {"F10", "Save a GIF", .keys = {RP_KEY_F(10)}},
    [RP_SHORTCUT_WORKSHOP] = {"F2", "To the Workshop", .keys = {RP_KEY_F(2)}},
    [RP_SHORTCUT_RESTART] = {"R", "Start again", .keys = {'R'}},
    [RP_SHORTCUT_ZOOM_IN] = {"+", "Zoom in", .keys = {'+', '='}, .repeats = true},
    [RP_SHORTCUT_ZOOM_OUT] = {"-", "Zoom out", .keys = {'-'}, .repeats = true},
    [RP_SHORTCUT_FRAME] = {"0", "Reset the camera", .keys = {'0', RP_KEY_HOME}},
    [RP_SHORTCUT_HELP] = {"H", "Help", .keys = {'H', RP_KEY_F(1)}},
    [RP_SHORTCUT_DEBUG] = {"F3", "Debug view", .keys = {RP_KEY_F(3)}},
    [RP_SHORTCUT_FULL_SCREEN] = {"F11", "Full screen", .keys = {RP_KEY_F(11)}},
    [RP_SHORTCUT_SCREENSHOT] = {"F12", "Screenshot", .keys = {RP_KEY_F(12)}},
    [RP_SHORTCUT_BACK] = {"Esc", "Back", .keys = {RP_KEY_ESCAPE, RP_KEY_BACKSPACE}},
    [RP_SHORTCUT_QUIT] = {"Ctrl+Q", "Quit", .keys = {'Q'}, .control = true},
};

const RpShortcut *rp_shortcut(RpShortcutId id) { return &shortcuts[id]; }

RpShortcutId rp_shortcut_for(const RpInput *input) {
    if (input->type != RP_INPUT_KEY_DOWN || input->key == RP_KEY_NONE) return RP_NO_SHORTCUT;
    bool control = input->modifiers & RP_CONTROL;
    for (RpShortcutId id = 0; id < RP_NO_SHORTCUT; id++) {
        const RpShortcut *shortcut = &shortcuts[id];
        bool its_key = input->key == shortcut->keys[0] || input->key == shortcut->keys[1];
        if (its_key && control == shortcut->control && (!input->repeat || shortcut->repeats)) return id;
    }
    return RP_NO_SHORTCUT;
}
