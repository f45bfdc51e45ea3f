/* The launcher on a gamepad. */
#include "scenes/launcher/show.h"

static const RpPadBinding bindings[] = {
    {RP_PAD_A, RP_ACTION_FIRE}, {RP_PAD_B, RP_ACTION_CANCEL}, {RP_PAD_X, RP_ACTION_TUCK}, {RP_PAD_Y, RP_ACTION_LEVELS}};
static const int listed[] = {RP_ACTION_LEVELS};

static void hint(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    if (game->aim != RP_AIM_NONE) {
        rp_view_hint(view, RP_ACTION_FIRE, "Fire");
        rp_view_hint_pad(view, RP_PAD_DPAD, "Fine aim");
        if (game->aim == RP_AIM_KEYS) rp_view_hint(view, RP_ACTION_CANCEL, "Cancel");
    } else if (game->turn == RP_TURN_LOADED) {
        rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Pull the sling back");
        rp_view_hint_pad(view, RP_PAD_RIGHT_STICK, "Look round");
        rp_view_hint(view, RP_ACTION_LEVELS, "Levels");
    } else if (rp_show_shot_press(play)) {
        rp_view_hint(view, RP_ACTION_FIRE, rp_show_shot_press(play));
    }
}

const RpPadLayout rp_launcher_pad_layout = {
    .sticks = {[RP_LEFT_STICK] = "Pull the sling back"},
    .dpad = "Aim finely",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .zooms = true,
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = hint,
};
