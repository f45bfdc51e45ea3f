/* Gamepads, as SDL's virtual joysticks. There are more of them than the game has slots. */
#include "soak.h"

#include "unit/gamepad/virtual_pad.h"

static void plug_or_unplug(Soak *soak, int which) {
    SDL_Joystick **pad = &soak->pads[which];
    if (*pad) pad_unplug(*pad);
    *pad = *pad ? NULL : pad_plug((Uint16)(1 + which % 2));
    frames(soak, 1);
}

void work_a_pad(Soak *soak) {
    int which = below(soak, one_in(soak, 3) ? PADS : 1);
    if (!soak->pads[which] || one_in(soak, 8)) plug_or_unplug(soak, which);
    SDL_Joystick *pad = soak->pads[which];
    for (int count = pad ? below(soak, 12) : 0; count > 0; count--) {
        int button = one_in(soak, 3) ? SDL_CONTROLLER_BUTTON_A : below(soak, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);
        RpVec travel;
        travel.x = between(soak, -1, 1);
        travel.y = between(soak, -1, 1);
        pad_stick(pad, one_in(soak, 2) ? LEFT_STICK : RIGHT_STICK, one_in(soak, 3) ? (RpVec){0, 0} : travel);
        pad_trigger(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, fabsf(travel.x));
        pad_trigger(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, one_in(soak, 12));
        pad_button(pad, button, one_in(soak, 2));
        frames(soak, 1);
        pad_button(pad, button, false);
        soak->outcome.tallies[TALLY_PADS]++;
    }
    if (pad && !one_in(soak, 8)) put_pads_down(soak);
}

void put_pads_down(Soak *soak) {
    for (int i = 0; i < PADS; i++) {
        if (!soak->pads[i]) continue;
        pad_stick(soak->pads[i], LEFT_STICK, (RpVec){0, 0});
        pad_stick(soak->pads[i], RIGHT_STICK, (RpVec){0, 0});
        pad_trigger(soak->pads[i], SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
        pad_trigger(soak->pads[i], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    }
}
