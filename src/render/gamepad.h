/* What the player does to a gamepad, as plain data. Buttons are named as on an Xbox pad. */
#pragma once

#include "base/vec.h"

#define RP_MAX_GAMEPADS 4

typedef enum {
    RP_PAD_NOTHING,
    RP_PAD_A,
    RP_PAD_B,
    RP_PAD_X,
    RP_PAD_Y,
    RP_PAD_LEFT, /* of the d-pad, in the order of the actions */
    RP_PAD_RIGHT,
    RP_PAD_UP,
    RP_PAD_DOWN,
    RP_PAD_LB,
    RP_PAD_RB,
    RP_PAD_LT, /* a trigger is a button too */
    RP_PAD_RT,
    RP_PAD_LEFT_CLICK,
    RP_PAD_RIGHT_CLICK,
    RP_PAD_BACK,
    RP_PAD_START,
    RP_PAD_BUTTONS,
    RP_PAD_LEFT_STICK = RP_PAD_BUTTONS,
    RP_PAD_RIGHT_STICK,
    /* These are only shown, in hints. */
    RP_PAD_DPAD,
    RP_PAD_TRIGGERS,
    RP_PAD_CONTROLS
} RpPadControl;

/* Whose names are printed on its buttons. */
typedef enum { RP_PAD_XBOX, RP_PAD_PLAYSTATION, RP_PAD_NINTENDO, RP_PAD_FAMILIES } RpPadFamily;

typedef enum { RP_PAD_PLUGGED, RP_PAD_UNPLUGGED, RP_PAD_PRESSED, RP_PAD_RELEASED, RP_PAD_TILTED } RpPadEventType;

typedef struct RpPadEvent {
    RpPadEventType type;
    int slot; /* below RP_MAX_GAMEPADS; a pad that is plugged in again has the one it had */
    RpPadControl control;
    RpVec tilt;         /* of a stick: y is up, the length is at most 1, and it is zero within the dead zone */
    RpPadFamily family; /* of one that is plugged in */
} RpPadEvent;
