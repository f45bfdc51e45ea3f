/* The list of controls, gathered from the shortcuts and the scenes. */
#include "app/input/keymap.h"
#include "scenes/table.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define BETWEEN_KEYS " or "

static const struct {
    const char *name, *about, *keys[RP_MAX_PLAYERS];
    int action;
} directions[] = {
    {"up", "Up", {"W", "Up"}, RP_ACTION_UP},
    {"left", "Left", {"A", "Left"}, RP_ACTION_LEFT},
    {"down", "Down", {"S", "Down"}, RP_ACTION_DOWN},
    {"right", "Right", {"D", "Right"}, RP_ACTION_RIGHT},
};

int rp_group_count(void) { return RP_SHARED_GROUPS + rp_scene_count(); }

const RpScene *rp_group_scene(int group) {
    return group < RP_SHARED_GROUPS ? NULL : rp_scene_at(group - RP_SHARED_GROUPS);
}

const char *rp_group_name(int group) {
    if (group >= RP_SHARED_GROUPS) return rp_group_scene(group)->name;
    return group == RP_GROUP_MOVEMENT ? "movement" : "everywhere";
}

const char *rp_group_title(int group) {
    if (group >= RP_SHARED_GROUPS) return rp_group_scene(group)->title;
    return group == RP_GROUP_MOVEMENT ? "Movement" : "Everywhere";
}

static void add(RpKeymap *keymap, RpControl control, const char *name, const char *suffix, const char *keys) {
    snprintf(control.name, sizeof control.name, "%s%s", name, suffix);
    const char *between = keys ? strstr(keys, BETWEEN_KEYS) : NULL;
    RpKeyName first = {0};
    if (keys)
        snprintf(first.text, sizeof first.text, "%.*s", (int)(between ? between - keys : (int)strlen(keys)), keys);
    control.keys[0] = rp_chord_named(first.text);
    if (between) control.keys[1] = rp_chord_named(between + strlen(BETWEEN_KEYS));
    assert(keymap->count < RP_MAX_CONTROLS);
    keymap->controls[keymap->count++] = control;
}

static void add_scene(RpKeymap *keymap, int group) {
    const RpScene *scene = rp_group_scene(group);
    for (int action = RP_COMMON_ACTIONS; action < rp_action_count(scene); action++) {
        RpAction own = rp_action(scene, action);
        RpControl control = {.about = own.about, .group = group, .action = action, .shortcut = RP_NONE};
        control.by_position = rp_action(scene, action).by_position;
        add(keymap, control, own.name, "", own.key);
        control.player = 1;
        if (action == RP_COMMON_ACTIONS && scene->second_key) add(keymap, control, own.name, "_2", scene->second_key);
    }
}

void rp_keymap_reset(RpKeymap *keymap) {
    keymap->count = 0;
    for (int player = 0; player < RP_MAX_PLAYERS; player++)
        for (int i = 0; i < RP_COUNT(directions); i++) {
            RpControl control = {.about = directions[i].about,
                                 .group = RP_GROUP_MOVEMENT,
                                 .action = directions[i].action,
                                 .player = player,
                                 .shortcut = RP_NONE,
                                 .by_position = true};
            add(keymap, control, directions[i].name, player ? "_2" : "_1", directions[i].keys[player]);
        }
    for (RpShortcutId id = 0; id < RP_NO_SHORTCUT; id++) {
        const RpShortcut *shortcut = rp_shortcut(id);
        RpControl control = {
            .about = shortcut->about, .group = RP_GROUP_EVERYWHERE, .action = RP_NONE, .shortcut = (int)id};
        add(keymap, control, shortcut->name, "", shortcut->keys);
    }
    for (int group = RP_SHARED_GROUPS; group < rp_group_count(); group++) add_scene(keymap, group);
}

const char *rp_control_refusal(const RpControl *control, RpChord chord) {
    if (chord.key == RP_KEY_ESCAPE) return "Esc always goes back";
    if (control->by_position && chord.modifiers) return "movement takes a plain key";
    if (control->by_position && chord.key > '~' && chord.key < RP_KEY_ENTER)
        return "movement goes by position, so name the key that a US keyboard has there";
    return chord.modifiers == RP_SHIFT ? "Shift needs Ctrl or Alt with it" : NULL;
}
