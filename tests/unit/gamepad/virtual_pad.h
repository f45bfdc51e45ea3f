/* One of SDL's virtual joysticks, laid out as a standard controller. */
#pragma once

#include "check.h"

#include "base/vec.h"

#include <SDL.h>

#define PAD(button) SDL_CONTROLLER_BUTTON_##button
#define LEFT_STICK SDL_CONTROLLER_AXIS_LEFTX
#define RIGHT_STICK SDL_CONTROLLER_AXIS_RIGHTX

static inline void pad_trigger(SDL_Joystick *pad, SDL_GameControllerAxis axis, float share) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(SDL_JOYSTICK_AXIS_MAX * (2 * share - 1)));
}

/* y is up. */
static inline void pad_stick(SDL_Joystick *pad, SDL_GameControllerAxis stick, RpVec travel) {
    SDL_JoystickSetVirtualAxis(pad, (int)stick, (Sint16)(SDL_JOYSTICK_AXIS_MAX * travel.x));
    SDL_JoystickSetVirtualAxis(pad, (int)stick + 1, (Sint16)(-SDL_JOYSTICK_AXIS_MAX * travel.y));
}

static inline void pad_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
}

static inline SDL_Joystick *pad_plug_from(Uint16 maker, Uint16 model) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_VirtualJoystickDesc desc = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    SDL_CONTROLLER_AXIS_MAX,
                                    SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                    .vendor_id = maker,
                                    .product_id = model};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
    assert_non_null(pad);
    pad_trigger(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    pad_trigger(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    return pad;
}

/* From a maker that does not exist. */
static inline SDL_Joystick *pad_plug(Uint16 model) { return pad_plug_from(0xfff0, model); }

static inline void pad_unplug(SDL_Joystick *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad);
}
