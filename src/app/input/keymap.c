#include "app/input/keymap.h"

#include "scenes/table.h"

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
    rp_array_push(keymap, control);
}

static void add_scene(RpKeymap *keymap, int group) {
    const RpScene *scene = rp_group_scene(group);
    for (int action = RP_COMMON_ACTIONS; action < rp_action_count(scene); action++) {
        RpAction own = rp_action(scene, action);
        if (!own.about && !own.key) continue; /* it is only for scripts and widgets */
        RpControl control = {
            .about = own.about ? own.about : own.name, .group = group, .action = action, .shortcut = RP_NONE};
        control.by_position = own.by_position;
        add(keymap, control, own.name, "", own.key);
        control.player = 1;
        if (own.second_key) add(keymap, control, own.name, "_2", own.second_key);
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
    const RpControl *control = &keymap->items[index];
    rp_array_push(keys, (RpBinding){0});
    RpBinding *binding = &keys->items[keys->count - 1];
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
static void find_substitute(RpKeys *keys, RpBinding *binding, const RpLayout *layout) {
    RpBoundKey *first = &binding->keys[0], second = binding->keys[1];
    if (!first->is_off_layout || (second.chord.key && !second.is_off_layout)) return;
    RpChord substitute = {label_at(layout, first->chord.key), first->chord.modifiers};
    if (substitute.key != RP_KEY_DEAD && !holder_of(keys, substitute))
        *first = (RpBoundKey){.chord = substitute, .stands_for = first->chord.key};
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
            if (priority_of(&keymap->items[i]) == priority && is_in(&keymap->items[i], scene))
                add_binding(keys, keymap, i, layout);
    for (RpBinding *binding = keys->items; binding < keys->items + keys->count; binding++)
        move_the_displaced(keys, binding, &keymap->items[binding->control], layout);
    for (int i = 0; i < keys->count; i++) find_substitute(keys, &keys->items[i], layout);
}

void rp_keys_usual(const RpScene *scene, RpKeys *keys) {
    RpKeymap keymap = {0};
    rp_keymap_reset(&keymap);
    rp_keymap_resolve(&keymap, &(RpLayout){0}, scene, keys);
    rp_array_free(&keymap);
}

static bool has_slot(const RpKeySlots *slots, RpKeySlot slot) {
    for (int i = 0; i < slots->count; i++)
        if (slots->items[i].control == slot.control && slots->items[i].slot == slot.slot) return true;
    return false;
}

RpKeySlots rp_keymap_conflicts(const RpKeymap *keymap, const RpLayout *layout, RpRebinding rebinding) {
    RpKeySlots conflicts = {0};
    RpKeys keys = {0};
    for (int group = RP_GROUP_EVERYWHERE; group < rp_group_count(); group++) {
        if (!is_in(&keymap->items[rebinding.target.control], rp_group_scene(group))) continue;
        rp_keymap_resolve(keymap, layout, rp_group_scene(group), &keys);
        for (int i = 0; i < keys.count; i++)
            for (RpKeySlot other = {keys.items[i].control, 0}; other.slot < RP_KEYS_A_CONTROL; other.slot++)
                if (other.control != rebinding.target.control &&
                    rp_same_chord(keys.items[i].keys[other.slot].chord, rebinding.chord) &&
                    !has_slot(&conflicts, other))
                    rp_array_push(&conflicts, other);
    }
    rp_array_free(&keys);
    return conflicts;
}

bool rp_keymap_gives_way(const RpKeymap *keymap, RpKeySlot target, RpKeySlot conflict) {
    return keymap->items[target.control].group >= RP_SHARED_GROUPS &&
           keymap->items[conflict.control].group == RP_GROUP_EVERYWHERE && conflict.slot > 0;
}

void rp_keymap_unbind(RpKeymap *keymap, RpKeySlot slot) {
    RpControl *control = &keymap->items[slot.control];
    if (rp_control_is_fixed(control, slot.slot)) return;
    if (slot.slot == 0) control->keys[0] = control->keys[1];
    control->keys[1] = (RpChord){0};
}

/* A control that had been moved out of the key's way stays where it was moved to, whatever becomes of the key. */
static void pin_the_displaced(RpKeymap *keymap, const RpLayout *layout, RpChord chord) {
    RpKeys keys = {0};
    for (int group = RP_GROUP_EVERYWHERE; group < rp_group_count(); group++) {
        rp_keymap_resolve(keymap, layout, rp_group_scene(group), &keys);
        for (const RpBinding *binding = keys.items; binding < keys.items + keys.count; binding++) {
            RpControl *control = &keymap->items[binding->control];
            for (int slot = 0; slot < RP_KEYS_A_CONTROL; slot++)
                if (control->group == group && !control->by_position && rp_same_chord(control->keys[slot], chord) &&
                    binding->keys[slot].chord.key)
                    control->keys[slot] = binding->keys[slot].chord;
        }
    }
    rp_array_free(&keys);
}

void rp_keymap_bind(RpKeymap *keymap, const RpLayout *layout, RpRebinding rebinding) {
    RpKeySlots conflicts = rp_keymap_conflicts(keymap, layout, rebinding);
    pin_the_displaced(keymap, layout, rebinding.chord);
    for (int i = 0; i < conflicts.count; i++)
        if (!rp_keymap_gives_way(keymap, rebinding.target, conflicts.items[i]))
            rp_keymap_unbind(keymap, conflicts.items[i]);
    rp_array_free(&conflicts);
    RpControl *control = &keymap->items[rebinding.target.control];
    control->keys[control->keys[0].key ? rebinding.target.slot : 0] =
        control->by_position ? (RpChord){rebinding.position, 0} : rebinding.chord;
    if (rp_same_chord(control->keys[0], control->keys[1])) control->keys[1] = (RpChord){0};
}
