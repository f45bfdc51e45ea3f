/* How a scene is played on a gamepad. One that has no layout gets a pointer, which the left stick moves. */
#pragma once

#include "play/play.h"
#include "play/view.h"
#include "ui/key_caps.h"

typedef struct RpPadBinding {
    RpPadControl button;
    int action;
} RpPadBinding;

/* The d-pad is always the four directions, and the game keeps Start, Back, LB and the sticks' clicks. */
typedef struct RpPadLayout {
    /* What each does, for the help; it arrives as RP_COMMAND_TILT. One that is NULL pans the camera. */
    const char *sticks[RP_STICKS];
    const char *dpad;
    const RpPadBinding *bindings;
    int binding_count;
    bool zooms; /* with the triggers */
    /* The actions that need no button, and are offered in the pause menu. */
    const int *listed;
    int listed_count;
    /* Gives the hints that stand in for those of the overlay. */
    void (*hint)(RpView *view, const RpPlay *play);
} RpPadLayout;

/* The first that is bound to it, or RP_PAD_NOTHING. */
static inline RpPadControl rp_pad_button_for(const RpPadLayout *layout, int action) {
    if (action >= RP_ACTION_LEFT && action <= RP_ACTION_DOWN)
        return (RpPadControl)(RP_PAD_LEFT + action - RP_ACTION_LEFT);
    for (int i = 0; i < layout->binding_count; i++)
        if (layout->bindings[i].action == action) return layout->bindings[i].button;
    return RP_PAD_NOTHING;
}

static inline void rp_view_hint_pad(RpView *view, RpPadControl control, const char *text) {
    rp_view_hint_keys(view, rp_pad_cap(control), text);
}
