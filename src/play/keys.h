/* The keys as they are really bound in one scene, on the player's keyboard: for matching input, and for naming them. */
#pragma once

#include "play/command.h"
#include "ui/input.h"

#define RP_KEYS_A_CONTROL 2

typedef struct RpBoundKey {
    RpChord chord;      /* by its label */
    RpKey position;     /* if it goes by that instead */
    RpKey stands_for;   /* a label that this keyboard has only on its keypad, if at all; that works too */
    bool is_off_layout; /* so another of the control's keys is the better one to show */
} RpBoundKey;

typedef struct RpBinding {
    char name[32];
    int action, player; /* RP_NONE for a shortcut */
    int shortcut;       /* the game's number for it, or RP_NONE */
    int control;        /* its place in the game's keymap */
    RpBoundKey keys[RP_KEYS_A_CONTROL];
} RpBinding;

/* No two have the same key. All zero is an empty set; release it with rp_array_free. */
typedef struct RpKeys {
    RpBinding *items; /* with the next two, an RP_ARRAY */
    int32_t count, capacity;
    RpPadFamily pad_family; /* whose buttons are named */
} RpKeys;

/* What a key's press is for. NULL if nothing. */
const RpBinding *rp_keys_match(const RpKeys *keys, const RpInput *input);

/* Each is empty if there is no key. A direction is named by the second player's key, an arrow, if there is one. */
RpKeyName rp_binding_name(const RpBinding *binding);
RpKeyName rp_keys_name(const RpKeys *keys, int action);
RpKeyName rp_keys_name_for(const RpKeys *keys, int action, int player);

typedef struct RpWords {
    char text[768];
    bool lacks_a_key; /* one that it names is not bound */
} RpWords;

/* Puts keys in place of the names in braces: "Press {restart}". A name is that of an action or a shortcut, as in the
 * settings file, or else {move}, {move_1} and {move_2}, which give "Arrows" or "WASD", or {arrows}, which suits the
 * middle of a sentence, or a gamepad's button, as in {Pad A}. Other braces stay. */
RpWords rp_keys_words(const RpKeys *keys, const char *text);
/* "Undo (Ctrl+Z)", or only "Undo". */
RpWords rp_keys_tip(const char *text, RpKeyName key);
