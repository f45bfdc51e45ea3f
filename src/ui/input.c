#include "ui/input.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

/* A key's first name is the one that is shown. */
static const struct {
    const char *name;
    RpKey key;
} named_keys[] = {
    {"Space", RP_KEY_SPACE},         {"Enter", RP_KEY_ENTER}, {"Return", RP_KEY_ENTER},  {"Esc", RP_KEY_ESCAPE},
    {"Escape", RP_KEY_ESCAPE},       {"Tab", RP_KEY_TAB},     {"Delete", RP_KEY_DELETE}, {"Del", RP_KEY_DELETE},
    {"Backspace", RP_KEY_BACKSPACE}, {"Left", RP_KEY_LEFT},   {"Right", RP_KEY_RIGHT},   {"Up", RP_KEY_UP},
    {"Down", RP_KEY_DOWN},           {"Home", RP_KEY_HOME},   {"End", RP_KEY_END},       {"Page Up", RP_KEY_PAGE_UP},
    {"Page Down", RP_KEY_PAGE_DOWN},
};

static const struct {
    const char *prefix;
    int modifier;
} modifiers[] = {{"Ctrl+", RP_CONTROL}, {"Alt+", RP_ALT}, {"Shift+", RP_SHIFT}};

static int capital(int c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; }

/* What follows `start` in `text`, whatever the letter case and the spaces. NULL if it does not start so. */
static const char *after(const char *text, const char *start) {
    for (;; text++, start++) {
        text += strspn(text, " ");
        start += strspn(start, " ");
        if (!*start) return text;
        if (capital(*text) != capital(*start)) return NULL;
    }
}

RpKey rp_key_named(const char *name) {
    if (!name || !*name) return RP_KEY_NONE;
    const uint8_t *bytes = (const uint8_t *)name;
    if (!bytes[1]) return bytes[0] >= ' ' && bytes[0] <= '~' ? capital(bytes[0]) : RP_KEY_NONE;
    if (!bytes[2] && bytes[0] >= 0xc2 && bytes[0] < 0xe0 && (bytes[1] & 0xc0) == 0x80) {
        RpKey letter = (bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f);
        bool is_capital = letter >= 0xc0 && letter <= 0xde && letter != 0xd7; /* keys report these in lower case */
        return letter <= 0xa0 ? RP_KEY_NONE : is_capital ? letter + 0x20 : letter;
    }
    for (int i = 0; i < RP_COUNT(named_keys); i++) {
        const char *rest = after(name, named_keys[i].name);
        if (rest && !*rest) return named_keys[i].key;
    }
    char *end = NULL;
    long number = capital(name[0]) == 'F' ? strtol(name + 1, &end, 10) : 0;
    return number >= 1 && number <= 12 && !*end ? RP_KEY_F((int)number) : RP_KEY_NONE;
}

RpChord rp_chord_named(const char *name) {
    int held = 0;
    for (int round = 0; round < RP_COUNT(modifiers); round++)
        for (int i = 0; i < RP_COUNT(modifiers); i++) {
            const char *rest = after(name, modifiers[i].prefix);
            if (!rest) continue;
            name = rest;
            held |= modifiers[i].modifier;
        }
    RpKey key = rp_key_named(name);
    return (RpChord){key, key ? held : 0};
}

static void name_key(RpKey key, char *name, size_t size) {
    for (int i = 0; i < RP_COUNT(named_keys); i++) {
        if (named_keys[i].key != key) continue;
        snprintf(name, size, "%s", named_keys[i].name);
        return;
    }
    if (key >= RP_KEY_F1)
        snprintf(name, size, "F%d", key - RP_KEY_F1 + 1);
    else if (key >= 0x80)
        snprintf(name, size, "%c%c", 0xc0 | key >> 6, 0x80 | (key & 0x3f));
    else
        snprintf(name, size, "%c", key);
}

RpKeyName rp_key_name_of(const char *text) {
    RpKeyName name;
    snprintf(name.text, sizeof name.text, "%s", text);
    return name;
}

RpKeyName rp_chord_name(RpChord chord) {
    RpKeyName name = {0};
    if (chord.key == RP_KEY_NONE) return name;
    size_t length = 0;
    for (int i = 0; i < RP_COUNT(modifiers); i++)
        if (chord.modifiers & modifiers[i].modifier)
            length += (size_t)snprintf(name.text + length, sizeof name.text - length, "%s", modifiers[i].prefix);
    name_key(chord.key, name.text + length, sizeof name.text - length);
    return name;
}

static RpTrigger machine_key_labelled(RpKey label) {
    for (RpTrigger key = RP_ON_LEFT; label && key < RP_TRIGGERS; key++)
        if (rp_key_named(rp_machine_key_labels[key]) == label) return key;
    return RP_NO_KEY;
}

/* A key with a letter of another script stands for the one that a US keyboard has in its place. */
RpTrigger rp_machine_key_of(const RpInput *input) {
    if (input->modifiers & (RP_CONTROL | RP_ALT)) return RP_NO_KEY;
    return machine_key_labelled(input->key) ? machine_key_labelled(input->key) : machine_key_labelled(input->position);
}
