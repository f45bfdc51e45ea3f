/* Movement keys go by position and the rest by label, so on some layouts two controls want one key. */
#include "app/input/keymap.h"

#include <assert.h>
#include <string.h>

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
typedef enum { BY_POSITION, THE_SCENES_OWN, SHORTCUTS, RANKS } Rank;

static Rank rank_of(const RpControl *control) {
    return control->by_position ? BY_POSITION : control->shortcut == RP_NONE ? THE_SCENES_OWN : SHORTCUTS;
}

static bool is_in(const RpControl *control, const RpScene *scene) {
    return control->group < RP_SHARED_GROUPS || rp_group_scene(control->group) == scene;
}

void rp_keymap_resolve(const RpKeymap *keymap, const RpLayout *layout, const RpScene *scene, RpKeys *keys) {
    keys->count = 0;
    for (Rank rank = 0; rank < RANKS; rank++)
        for (int i = 0; i < keymap->count; i++)
            if (rank_of(&keymap->controls[i]) == rank && is_in(&keymap->controls[i], scene))
                add_binding(keys, keymap, i, layout);
    for (RpBinding *binding = keys->items; binding < keys->items + keys->count; binding++)
        move_the_displaced(keys, binding, &keymap->controls[binding->control], layout);
    for (int i = 0; i < keys->count; i++) find_stand_in(keys, &keys->items[i], layout);
}

static bool has_slot(const RpSlot *slots, int count, RpSlot slot) {
    for (int i = 0; i < count; i++)
        if (slots[i].control == slot.control && slots[i].slot == slot.slot) return true;
    return false;
}

int rp_keymap_rivals(const RpKeymap *keymap, const RpLayout *layout, RpRebinding wish, RpSlot rivals[RP_MAX_CONTROLS]) {
    int count = 0;
    for (int group = RP_GROUP_EVERYWHERE; group < rp_group_count(); group++) {
        if (!is_in(&keymap->controls[wish.target.control], rp_group_scene(group))) continue;
        RpKeys keys;
        rp_keymap_resolve(keymap, layout, rp_group_scene(group), &keys);
        for (const RpBinding *binding = keys.items; binding < keys.items + keys.count; binding++)
            for (RpSlot rival = {binding->control, 0}; rival.slot < RP_KEYS_A_CONTROL; rival.slot++)
                if (rival.control != wish.target.control &&
                    rp_same_chord(binding->keys[rival.slot].chord, wish.chord) && !has_slot(rivals, count, rival))
                    rivals[count++] = rival;
    }
    return count;
}

bool rp_keymap_gives_way(const RpKeymap *keymap, RpSlot target, RpSlot rival) {
    return keymap->controls[target.control].group >= RP_SHARED_GROUPS &&
           keymap->controls[rival.control].group == RP_GROUP_EVERYWHERE && rival.slot > 0;
}

void rp_keymap_unbind(RpKeymap *keymap, RpSlot slot) {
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

void rp_keymap_bind(RpKeymap *keymap, const RpLayout *layout, RpRebinding wish) {
    RpSlot rivals[RP_MAX_CONTROLS];
    int count = rp_keymap_rivals(keymap, layout, wish, rivals);
    pin_the_displaced(keymap, layout, wish.chord);
    for (int i = 0; i < count; i++)
        if (!rp_keymap_gives_way(keymap, wish.target, rivals[i])) rp_keymap_unbind(keymap, rivals[i]);
    RpControl *control = &keymap->controls[wish.target.control];
    control->keys[control->keys[0].key ? wish.target.slot : 0] =
        control->by_position ? (RpChord){wish.position, 0} : wish.chord;
    if (rp_same_chord(control->keys[0], control->keys[1])) control->keys[1] = (RpChord){0};
}
