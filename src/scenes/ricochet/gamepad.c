/* Ricochet on a gamepad: one stick flies and the other aims. */
#include "scenes/ricochet/show.h"

static const RpPadBinding bindings[] = {
    {RP_PAD_RT, RP_RICOCHET_FIRE}, {RP_PAD_RB, RP_RICOCHET_FIRE}, {RP_PAD_A, RP_RICOCHET_FIRE}};
static const int listed[] = {RP_RICOCHET_ARENA};

static void hint(RpView *view, const RpPlay *play) {
    bool alone = rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1;
    rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Fly");
    rp_view_hint_pad(view, RP_PAD_RIGHT_STICK, "Aim");
    rp_view_hint(view, RP_RICOCHET_FIRE, "Fire");
    for (int player = 0; !alone && player < RP_MAX_PLAYERS; player++)
        if (!view->has_pad[player]) rp_ricochet_hint_keys(view, player);
}

const RpPadLayout rp_ricochet_pad_layout = {
    .sticks = {"Fly", "Aim"},
    .dpad = "Fly",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = hint,
};
