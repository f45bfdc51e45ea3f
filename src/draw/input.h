/* What the player does to the window, as plain data. */
#pragma once

#include "base/vec.h"
#include "draw/gamepad.h"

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

/* "T", "Space", "Enter", "Escape", "Left", "F3", and so on, in any letter case. RP_KEY_NONE if there is no such key. */
RpKey rp_key_named(const char *name);
