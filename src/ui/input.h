/* What the player does to the window, as plain data. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/vec.h"
#include "render/gamepad.h"
#include "world/keys.h"

/* A key that prints is its character, with letters as capitals: 'W', '1', ' '. The others follow Unicode. */
typedef int RpKey;
enum {
    RP_KEY_NONE = 0,
    RP_KEY_SPACE = ' ',
    RP_KEY_ENTER = 0x110000,
    RP_KEY_ESCAPE,
    RP_KEY_TAB,
    RP_KEY_BACKSPACE,
    RP_KEY_DELETE,
    RP_KEY_LEFT,
    RP_KEY_RIGHT,
    RP_KEY_UP,
    RP_KEY_DOWN,
    RP_KEY_HOME,
    RP_KEY_END,
    RP_KEY_PAGE_UP,
    RP_KEY_PAGE_DOWN,
    RP_KEY_F1, /* F2 is one more, and so on */
    RP_KEY_F12 = RP_KEY_F1 + 11,
};
#define RP_KEY_F(number) (RP_KEY_F1 + (number)-1)

enum { RP_SHIFT = 1, RP_CONTROL = 2, RP_ALT = 4 };

typedef enum { RP_MOUSE_LEFT, RP_MOUSE_RIGHT, RP_MOUSE_MIDDLE } RpMouseButton;

typedef enum {
    RP_INPUT_QUIT,
    RP_INPUT_KEY_DOWN,
    RP_INPUT_KEY_UP,
    RP_INPUT_TEXT,
    RP_INPUT_POINTER, /* it moved */
    RP_INPUT_BUTTON_DOWN,
    RP_INPUT_BUTTON_UP,
    RP_INPUT_WHEEL,
    RP_INPUT_DROP, /* of the file named in `text` */
    RP_INPUT_FOCUS_GAINED,
    RP_INPUT_FOCUS_LOST,
    RP_INPUT_RESIZE, /* the next frame has the new size */
    RP_INPUT_PAD,
} RpInputType;

typedef struct RpInput {
    RpInputType type;
    RpVec pointer;  /* in units; set in every event */
    RpKey key;      /* by its label, for shortcuts */
    RpKey position; /* the key that a US keyboard has in its place, for movement */
    int modifiers;  /* that are held */
    bool repeat;    /* the key was down already */
    RpMouseButton button;
    float wheel;      /* notches, away from the player */
    const char *text; /* UTF-8; good until the next event */
    RpPadEvent pad;
} RpInput;

/* The system's clipboard. Both are NULL outside a window. Pasting adds to `text`, and fails if it gets none. */
typedef struct RpClipboard {
    void (*copy)(const char *text);
    bool (*paste)(RpBytes *text, RpError *error);
} RpClipboard;

/* The same for a key's release as for its press, even if the layout has changed between them. */
static inline RpKey rp_key_identity(const RpInput *input) { return input->position ? input->position : input->key; }

/* A key, and the modifiers that must be held with it. */
typedef struct RpChord {
    RpKey key;
    int modifiers;
} RpChord;

static inline bool rp_same_chord(RpChord a, RpChord b) { return a.key == b.key && a.modifiers == b.modifiers; }

typedef struct RpKeyName {
    char text[64];
} RpKeyName;

/* "T", "é", "Space", "Enter", "Esc", "Left", "F3", and so on, in any letter case. RP_KEY_NONE if there is no such key.
 */
RpKey rp_key_named(const char *name);
/* The same after any of "Ctrl+", "Alt+" and "Shift+". */
RpChord rp_chord_named(const char *name);
/* For what is not a key of the keyboard, such as "Drag". */
RpKeyName rp_key_name_of(const char *text);
/* Empty for no key. */
RpKeyName rp_chord_name(RpChord chord);

/* RP_NO_KEY if it is none that a machine can have. */
RpTrigger rp_machine_key_of(const RpInput *input);

/* What is printed on the keys, by the character that a US keyboard has in each one's place. All zero is a US one. */
typedef struct RpLayout {
    RpKey labels[128];
} RpLayout;
/* As a label: the key prints nothing by itself, as an accent does. */
#define RP_KEY_DEAD (-1)
