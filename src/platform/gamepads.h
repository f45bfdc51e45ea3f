/* SDL's controllers, as the game's pads. */
#pragma once

#include "render/gamepad.h"

#include <SDL.h>

typedef struct RpGamepad {
    SDL_GameController *controller; /* NULL while the slot is empty */
    uint64_t identity;              /* of the pad that has, or last had, the slot; 0 if none has */
    RpVec raw[2], reported[2];      /* each stick as it is, and as the game knows it */
    bool pulled[2];                 /* the triggers */
} RpGamepad;

typedef struct RpGamepads {
    RpGamepad slots[RP_MAX_GAMEPADS];
    bool started, active;
} RpGamepads;

/* Where SDL has no joysticks there are simply no pads. Those that are already plugged in arrive as events. */
void rp_gamepads_open(RpGamepads *pads);
void rp_gamepads_close(RpGamepads *pads);

/* False if the game has no use for it, as for a stick that drifts within its dead zone. */
bool rp_gamepads_translate(RpGamepads *pads, const SDL_Event *event, RpPadEvent *out);
/* While pads are the active device, the cursor is hidden and the screen is kept from blanking. */
void rp_gamepads_set_active(RpGamepads *pads, bool active);
/* Sleeps until there is an event, other than such drift. False if the time ran out first. */
bool rp_gamepads_wait(RpGamepads *pads, int milliseconds);
