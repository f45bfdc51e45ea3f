#include "platform/gamepads.h"

#include "base/array.h"
#include "base/state.h"

/* As shares of a stick's travel. Worn sticks rest well off centre, and few reach the rim in every direction. */
#define DEAD_ZONE 0.24f
#define FULL_TILT 0.95f
#define LEAST_CHANGE 0.012f /* below which a held stick is only trembling */
/* A trigger goes down at one and up at the other, so that it does not chatter. */
#define TRIGGER_DOWN 0.45f
#define TRIGGER_UP 0.3f
#define POLL_MILLISECONDS 25
#define NO_SLOT (-1)

void rp_gamepads_open(RpGamepads *pads) {
    *pads = (RpGamepads){.started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0};
}

void rp_gamepads_close(RpGamepads *pads) {
    for (int slot = 0; slot < RP_MAX_GAMEPADS; slot++)
        if (pads->slots[slot].controller) SDL_GameControllerClose(pads->slots[slot].controller);
    if (pads->started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    *pads = (RpGamepads){0};
}

static int slot_of(const RpGamepads *pads, SDL_JoystickID instance) {
    for (int slot = 0; slot < RP_MAX_GAMEPADS; slot++) {
        SDL_GameController *controller = pads->slots[slot].controller;
        if (controller && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller)) == instance) return slot;
    }
    return NO_SLOT;
}

/* SDL numbers a pad anew each time it is plugged in. Its model and serial number stay. */
static uint64_t identity_of(SDL_GameController *controller) {
    SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    const char *serial = SDL_GameControllerGetSerial(controller);
    uint64_t identity = rp_hash_bytes(0, &model, sizeof model);
    return (serial ? rp_hash_bytes(identity, serial, SDL_strlen(serial)) : identity) | 1;
}

/* The one that it had, or else the first: so a spare pad takes the place of one whose battery has died. */
static int free_slot_for(const RpGamepads *pads, uint64_t identity) {
    int first = NO_SLOT;
    for (int slot = 0; slot < RP_MAX_GAMEPADS; slot++) {
        if (pads->slots[slot].controller) continue;
        if (pads->slots[slot].identity == identity) return slot;
        if (first == NO_SLOT) first = slot;
    }
    return first;
}

/* SDL gives a Nintendo pad's buttons by their labels, so its A is ours too. */
static RpPadFamily family_of(SDL_GameController *controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return RP_PAD_PLAYSTATION;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return RP_PAD_NINTENDO;
    default: return RP_PAD_XBOX;
    }
}

static bool plug(RpGamepads *pads, int device, RpPadEvent *out) {
    if (slot_of(pads, SDL_JoystickGetDeviceInstanceID(device)) != NO_SLOT) return false;
    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (!controller) return false;
    uint64_t identity = identity_of(controller);
    int slot = free_slot_for(pads, identity);
    if (slot == NO_SLOT) {
        SDL_GameControllerClose(controller);
        return false;
    }
    pads->slots[slot] = (RpGamepad){.controller = controller, .identity = identity};
    *out = (RpPadEvent){RP_PAD_PLUGGED, .slot = slot, .family = family_of(controller)};
    return true;
}

static bool unplug(RpGamepads *pads, SDL_JoystickID instance, RpPadEvent *out) {
    *out = (RpPadEvent){RP_PAD_UNPLUGGED, .slot = slot_of(pads, instance)};
    if (out->slot == NO_SLOT) return false;
    SDL_GameControllerClose(pads->slots[out->slot].controller);
    pads->slots[out->slot].controller = NULL;
    return true;
}

static bool press(const RpGamepads *pads, const SDL_ControllerButtonEvent *event, RpPadEvent *out) {
    static const RpPadControl buttons[] = {
        [SDL_CONTROLLER_BUTTON_A] = RP_PAD_A,
        [SDL_CONTROLLER_BUTTON_B] = RP_PAD_B,
        [SDL_CONTROLLER_BUTTON_X] = RP_PAD_X,
        [SDL_CONTROLLER_BUTTON_Y] = RP_PAD_Y,
        [SDL_CONTROLLER_BUTTON_BACK] = RP_PAD_BACK,
        [SDL_CONTROLLER_BUTTON_START] = RP_PAD_START,
        [SDL_CONTROLLER_BUTTON_LEFTSTICK] = RP_PAD_LEFT_CLICK,
        [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = RP_PAD_RIGHT_CLICK,
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = RP_PAD_LB,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = RP_PAD_RB,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = RP_PAD_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = RP_PAD_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = RP_PAD_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = RP_PAD_RIGHT,
    };
    *out = (RpPadEvent){event->state == SDL_PRESSED ? RP_PAD_PRESSED : RP_PAD_RELEASED, slot_of(pads, event->which),
                        .control = event->button < RP_COUNT(buttons) ? buttons[event->button] : RP_PAD_NOTHING};
    return out->slot != NO_SLOT && out->control != RP_PAD_NOTHING;
}

static bool pull(RpGamepad *pad, int trigger, float share, RpPadEvent *out) {
    bool pulled = share > (pad->pulled[trigger] ? TRIGGER_UP : TRIGGER_DOWN);
    if (pulled == pad->pulled[trigger]) return false;
    pad->pulled[trigger] = pulled;
    out->type = pulled ? RP_PAD_PRESSED : RP_PAD_RELEASED;
    out->control = trigger ? RP_PAD_RT : RP_PAD_LT;
    return true;
}

/* The dead zone is round, so that no direction snaps to an axis, and the tilt grows from 0 at its edge. */
static bool tilt(RpGamepad *pad, int stick, RpPadEvent *out) {
    float travel = rp_length(pad->raw[stick]), share = rp_min((travel - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1);
    RpVec now = share > 0 ? rp_scale(pad->raw[stick], share / travel) : (RpVec){0, 0};
    float change = rp_length(rp_sub(now, pad->reported[stick]));
    if (change <= (share > 0 ? LEAST_CHANGE : 0)) return false;
    out->type = RP_PAD_TILTED;
    out->control = stick ? RP_PAD_RIGHT_STICK : RP_PAD_LEFT_STICK;
    out->tilt = pad->reported[stick] = now;
    return true;
}

static bool move_axis(RpGamepads *pads, const SDL_ControllerAxisEvent *event, RpPadEvent *out) {
    *out = (RpPadEvent){.slot = slot_of(pads, event->which)};
    if (out->slot == NO_SLOT) return false;
    RpGamepad *pad = &pads->slots[out->slot];
    float share = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: pad->raw[0].x = share; return tilt(pad, 0, out);
    case SDL_CONTROLLER_AXIS_LEFTY: pad->raw[0].y = -share; return tilt(pad, 0, out);
    case SDL_CONTROLLER_AXIS_RIGHTX: pad->raw[1].x = share; return tilt(pad, 1, out);
    case SDL_CONTROLLER_AXIS_RIGHTY: pad->raw[1].y = -share; return tilt(pad, 1, out);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return pull(pad, 0, share, out);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return pull(pad, 1, share, out);
    default: return false;
    }
}

bool rp_gamepads_translate(RpGamepads *pads, const SDL_Event *event, RpPadEvent *out) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: return plug(pads, event->cdevice.which, out);
    case SDL_CONTROLLERDEVICEREMOVED: return unplug(pads, event->cdevice.which, out);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return press(pads, &event->cbutton, out);
    case SDL_CONTROLLERAXISMOTION: return move_axis(pads, &event->caxis, out);
    default: return false;
    }
}

void rp_gamepads_set_active(RpGamepads *pads, bool active) {
    if (active == pads->active) return;
    pads->active = active;
    SDL_ShowCursor(active ? SDL_DISABLE : SDL_ENABLE);
    (active ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

static bool next_axis(SDL_Event *event, SDL_eventaction action) {
    return SDL_PeepEvents(event, 1, action, SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERAXISMOTION) == 1;
}

/* Takes drift off the queue, and leaves all else on it. */
static bool has_real_event(RpGamepads *pads) {
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_JOYBUTTONUP);
    for (SDL_Event event; next_axis(&event, SDL_PEEKEVENT); next_axis(&event, SDL_GETEVENT)) {
        RpGamepads after = *pads;
        RpPadEvent unused;
        if (move_axis(&after, &event.caxis, &unused)) return true;
        *pads = after;
    }
    return SDL_HasEvents(SDL_FIRSTEVENT, SDL_RENDER_DEVICE_RESET);
}

/* With a joystick about, SDL's own wait polls a thousand times a second. */
bool rp_gamepads_wait(RpGamepads *pads, int milliseconds) {
    if (!pads->started || SDL_NumJoysticks() <= 0) return SDL_WaitEventTimeout(NULL, milliseconds);
    for (; milliseconds > 0; milliseconds -= POLL_MILLISECONDS) {
        if (has_real_event(pads)) return true;
        SDL_Delay(POLL_MILLISECONDS);
    }
    return false;
}
