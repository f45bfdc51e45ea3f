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

/* Movement keys go by position and the rest by label, so on some layouts two controls want one key. */

/* The characters on a US keyboard that other layouts may lack. All have the letters and the digits. */
#define US_PUNCTUATION "-=[]\\;'`,./"

static RpKey label_at(const RpLayout *layout, RpKey position) {
    RpKey label = position < RP_COUNT(layout->labels) ? layout->labels[position] : RP_KEY_NONE;
    return label ? label : position;
}

static bool is_punctuation(RpKey key) { return key > ' ' && key <= '~' && strchr(US_PUNCTUATION, key); }

static bool is_on_layout(const RpLayout *layout, RpKey label) {
    if (!is_punctuation(label)) return true;
    for (RpKey position = '!'; position <= '~'; position++)
        if ((is_punctuation(position) || (position >= 'A' && position <= 'Z')) && label_at(layout, position) == label)
            return true;
    return false;
}

static const RpBoundKey *holder_of(const RpKeys *keys, RpChord chord) {
    for (const RpBinding *binding = keys->items; binding < keys->items + keys->count; binding++)
        for (int slot = 0; slot < RP_KEYS_A_CONTROL; slot++)
            if (rp_same_chord(binding->keys[slot].chord, chord)) return &binding->keys[slot];
    return NULL;
}

/* A label that movement has taken is swapped for the one that movement has left: on AZERTY, Z for W and Q for A. */
static RpChord out_of_the_way(const RpKeys *keys, RpChord chord) {
    for (int hops = 0; hops < keys->count; hops++) {
        const RpBoundKey *holder = holder_of(keys, chord);
        if (!holder || !holder->position) break;
        chord.key = holder->position;
    }
    return chord;
}

static void add_binding(RpKeys *keys, const RpKeymap *keymap, int index, const RpLayout *layout) {
    const RpControl *control = &keymap->controls[index];
    assert(keys->count < RP_MAX_BINDINGS);
    RpBinding *binding = &keys->items[keys->count++];
    *binding = (RpBinding){
        .action = control->action, .player = control->player, .shortcut = control->shortcut, .control = index};
    memcpy(binding->name, control->name, sizeof binding->name);
    for (int slot = 0; slot < RP_KEYS_A_CONTROL; slot++) {
        RpBoundKey bound = {.chord = control->keys[slot]};
        if (bound.chord.key == RP_KEY_NONE) continue;
        if (control->by_position) {
            bound.position = bound.chord.key;
            if (label_at(layout, bound.position) != RP_KEY_DEAD) bound.chord.key = label_at(layout, bound.position);
        } else {
            bound.is_off_layout = !is_on_layout(layout, bound.chord.key);
        }
        if (!holder_of(keys, bound.chord)) binding->keys[slot] = bound;
    }
}

static void move_the_displaced(RpKeys *keys, RpBinding *binding, const RpControl *control, const RpLayout *layout) {
    for (int slot = 0; slot < RP_KEYS_A_CONTROL && !control->by_position; slot++) {
        if (binding->keys[slot].chord.key || !control->keys[slot].key) continue;
        RpChord moved = out_of_the_way(keys, control->keys[slot]);
        if (!holder_of(keys, moved))
            binding->keys[slot] = (RpBoundKey){.chord = moved, .is_off_layout = !is_on_layout(layout, moved.key)};
    }
}

/* A control whose only key this keyboard lacks gets the one in its place, if that is free. */
static void find_stand_in(RpKeys *keys, RpBinding *binding, const RpLayout *layout) {
    RpBoundKey *first = &binding->keys[0], second = binding->keys[1];
    if (!first->is_off_layout || (second.chord.key && !second.is_off_layout)) return;
    RpChord stand_in = {label_at(layout, first->chord.key), first->chord.modifiers};
    if (stand_in.key != RP_KEY_DEAD && !holder_of(keys, stand_in))
        *first = (RpBoundKey){.chord = stand_in, .stands_for = first->chord.key};
}

/* Whoever comes first keeps a key. */
typedef enum { BY_POSITION, THE_SCENES_OWN, SHORTCUTS, PRIORITIES } KeyPriority;

static KeyPriority priority_of(const RpControl *control) {
    return control->by_position ? BY_POSITION : control->shortcut == RP_NONE ? THE_SCENES_OWN : SHORTCUTS;
}

static bool is_in(const RpControl *control, const RpScene *scene) {
    return control->group < RP_SHARED_GROUPS || rp_group_scene(control->group) == scene;
}

void rp_keymap_resolve(const RpKeymap *keymap, const RpLayout *layout, const RpScene *scene, RpKeys *keys) {
    keys->count = 0;
    for (KeyPriority priority = 0; priority < PRIORITIES; priority++)
        for (int i = 0; i < keymap->count; i++)
            if (priority_of(&keymap->controls[i]) == priority && is_in(&keymap->controls[i], scene))
                add_binding(keys, keymap, i, layout);
    for (RpBinding *binding = keys->items; binding < keys->items + keys->count; binding++)
        move_the_displaced(keys, binding, &keymap->controls[binding->control], layout);
    for (int i = 0; i < keys->count; i++) find_stand_in(keys, &keys->items[i], layout);
}

static bool has_slot(const RpKeySlot *slots, int count, RpKeySlot slot) {
    for (int i = 0; i < count; i++)
        if (slots[i].control == slot.control && slots[i].slot == slot.slot) return true;
    return false;
}

int rp_keymap_conflicts(const RpKeymap *keymap, const RpLayout *layout, RpRebinding rebinding,
                        RpKeySlot conflicts[RP_MAX_CONTROLS]) {
    int count = 0;
    for (int group = RP_GROUP_EVERYWHERE; group < rp_group_count(); group++) {
        if (!is_in(&keymap->controls[rebinding.target.control], rp_group_scene(group))) continue;
        RpKeys keys;
        rp_keymap_resolve(keymap, layout, rp_group_scene(group), &keys);
        for (const RpBinding *binding = keys.items; binding < keys.items + keys.count; binding++)
            for (RpKeySlot conflict = {binding->control, 0}; conflict.slot < RP_KEYS_A_CONTROL; conflict.slot++)
                if (conflict.control != rebinding.target.control &&
                    rp_same_chord(binding->keys[conflict.slot].chord, rebinding.chord) &&
                    !has_slot(conflicts, count, conflict))
                    conflicts[count++] = conflict;
    }
    return count;
}

bool rp_keymap_gives_way(const RpKeymap *keymap, RpKeySlot target, RpKeySlot conflict) {
    return keymap->controls[target.control].group >= RP_SHARED_GROUPS &&
           keymap->controls[conflict.control].group == RP_GROUP_EVERYWHERE && conflict.slot > 0;
}

void rp_keymap_unbind(RpKeymap *keymap, RpKeySlot slot) {
    RpControl *control = &keymap->controls[slot.control];
    if (rp_control_is_fixed(control, slot.slot)) return;
    if (slot.slot == 0) control->keys[0] = control->keys[1];
    control->keys[1] = (RpChord){0};
}

/* A control that had been moved out of the key's way stays where it was moved to, whatever becomes of the key. */
static void pin_the_displaced(RpKeymap *keymap, const RpLayout *layout, RpChord chord) {
    for (int group = RP_GROUP_EVERYWHERE; group < rp_group_count(); group++) {
        RpKeys keys;
        rp_keymap_resolve(keymap, layout, rp_group_scene(group), &keys);
        for (const RpBinding *binding = keys.items; binding < keys.items + keys.count; binding++) {
            RpControl *control = &keymap->controls[binding->control];
            for (int slot = 0; slot < RP_KEYS_A_CONTROL; slot++)
                if (control->group == group && !control->by_position && rp_same_chord(control->keys[slot], chord) &&
                    binding->keys[slot].chord.key)
                    control->keys[slot] = binding->keys[slot].chord;
        }
    }
}

void rp_keymap_bind(RpKeymap *keymap, const RpLayout *layout, RpRebinding rebinding) {
    RpKeySlot conflicts[RP_MAX_CONTROLS];
    int count = rp_keymap_conflicts(keymap, layout, rebinding, conflicts);
    pin_the_displaced(keymap, layout, rebinding.chord);
    for (int i = 0; i < count; i++)
        if (!rp_keymap_gives_way(keymap, rebinding.target, conflicts[i])) rp_keymap_unbind(keymap, conflicts[i]);
    RpControl *control = &keymap->controls[rebinding.target.control];
    control->keys[control->keys[0].key ? rebinding.target.slot : 0] =
        control->by_position ? (RpChord){rebinding.position, 0} : rebinding.chord;
    if (rp_same_chord(control->keys[0], control->keys[1])) control->keys[1] = (RpChord){0};
}
