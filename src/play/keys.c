#include "play/keys.h"

#include "ui/key_caps.h"

#include <stdio.h>
#include <string.h>

#define NO_KEY "(no key)"

static bool is_pressed(const RpBoundKey *bound, const RpInput *input, int modifiers) {
    if (bound->chord.key == RP_KEY_NONE || bound->chord.modifiers != modifiers) return false;
    if (bound->position) return input->position == bound->position;
    return input->key == bound->chord.key || (bound->stands_for && input->key == bound->stands_for);
}

static const RpBinding *match_with(const RpKeys *keys, const RpInput *input, int modifiers) {
    for (const RpBinding *binding = keys->items; binding < keys->items + keys->count; binding++)
        for (int slot = 0; slot < RP_KEYS_A_CONTROL; slot++)
            if (is_pressed(&binding->keys[slot], input, modifiers)) return binding;
    return NULL;
}

/* Shift counts only where a control asks for it: it is often held for another reason. */
const RpBinding *rp_keys_match(const RpKeys *keys, const RpInput *input) {
    const RpBinding *exact = match_with(keys, input, input->modifiers);
    return exact ? exact : match_with(keys, input, input->modifiers & ~RP_SHIFT);
}

RpKeyName rp_binding_name(const RpBinding *binding) {
    const RpBoundKey *keys = binding->keys;
    bool second = keys[1].chord.key && (!keys[0].chord.key || (keys[0].is_off_layout && !keys[1].is_off_layout));
    return rp_chord_name(keys[second].chord);
}

RpKeyName rp_keys_name_for(const RpKeys *keys, int action, int player) {
    for (const RpBinding *binding = keys->items; binding < keys->items + keys->count; binding++)
        if (binding->action == action && binding->player == player) return rp_binding_name(binding);
    return (RpKeyName){0};
}

RpKeyName rp_keys_name(const RpKeys *keys, int action) {
    if (action == RP_ACTION_PRIMARY) return (RpKeyName){"Click"};
    if (action == RP_ACTION_SECONDARY) return (RpKeyName){"Right-click"};
    int first = action < RP_COMMON_ACTIONS;
    RpKeyName name = rp_keys_name_for(keys, action, first);
    return name.text[0] ? name : rp_keys_name_for(keys, action, !first);
}

static void append(char *text, size_t size, const char *more, size_t length) {
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%.*s", (int)length, more);
}

/* Empty unless all four have a key. */
static RpKeyName name_movement(const RpKeys *keys, int player, const char *arrows) {
    static const int order[] = {RP_ACTION_UP, RP_ACTION_LEFT, RP_ACTION_DOWN, RP_ACTION_RIGHT};
    RpKeyName spaced = {0}, joined = {0};
    for (int i = 0; i < RP_COUNT(order); i++) {
        RpKeyName name = rp_keys_name_for(keys, order[i], player);
        if (!name.text[0]) return name;
        append(spaced.text, sizeof spaced.text, " ", i > 0);
        append(spaced.text, sizeof spaced.text, name.text, sizeof name.text);
        append(joined.text, sizeof joined.text, name.text, sizeof name.text);
    }
    if (strcmp(spaced.text, "Up Left Down Right") == 0) snprintf(spaced.text, sizeof spaced.text, "%s", arrows);
    return strlen(joined.text) == RP_COUNT(order) ? joined : spaced;
}

static RpKeyName name_either_movement(const RpKeys *keys, const char *arrows) {
    RpKeyName name = name_movement(keys, 1, arrows);
    return name.text[0] ? name : name_movement(keys, 0, arrows);
}

static bool look_up(const RpKeys *keys, const char *name, RpKeyName *found) {
    static const char *const directions[] = {"left", "right", "up", "down"};
    for (int i = 0; i < RP_COUNT(directions); i++) {
        if (strcmp(name, directions[i]) != 0) continue;
        *found = rp_keys_name(keys, RP_ACTION_LEFT + i);
        return true;
    }
    for (const RpBinding *binding = keys->items; binding < keys->items + keys->count; binding++) {
        if (strcmp(name, binding->name) != 0) continue;
        *found = rp_binding_name(binding);
        return true;
    }
    if (rp_pad_control_of(name))
        *found = rp_key_name_of(rp_pad_label(keys->pad_family, rp_pad_control_of(name)));
    else if (strcmp(name, "move") == 0)
        *found = name_either_movement(keys, "Arrows");
    else if (strcmp(name, "arrows") == 0)
        *found = name_either_movement(keys, "the arrows");
    else if (strcmp(name, "move_1") == 0 || strcmp(name, "move_2") == 0)
        *found = name_movement(keys, name[5] - '1', "Arrows");
    else
        return false;
    return true;
}

RpWords rp_keys_words(const RpKeys *keys, const char *text) {
    RpWords words = {0};
    while (*text) {
        size_t length = 1 + strcspn(text + 1, "{}");
        char name[32] = {0};
        RpKeyName key;
        append(name, sizeof name, text + 1, length - 1);
        if (*text == '{' && text[length] == '}' && look_up(keys, name, &key)) {
            words.lacks_a_key |= !key.text[0];
            append(words.text, sizeof words.text, key.text[0] ? key.text : NO_KEY, sizeof key.text);
            length++;
        } else {
            append(words.text, sizeof words.text, text, length);
        }
        text += length;
    }
    return words;
}

RpWords rp_keys_tip(const char *text, RpKeyName key) {
    RpWords words = {.lacks_a_key = !key.text[0]};
    if (words.lacks_a_key)
        snprintf(words.text, sizeof words.text, "%s", text);
    else
        snprintf(words.text, sizeof words.text, "%s (%s)", text, key.text);
    return words;
}
