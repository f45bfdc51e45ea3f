/* The murmuration on a gamepad: one stick is the hawk, and the other the camera. */
#include "scenes/murmuration/look.h"

static const RpPadBinding bindings[] = {{RP_PAD_A, RP_MURMURATION_STOOP}, {RP_PAD_Y, RP_MURMURATION_RIDE}};
static const int listed[] = {RP_MURMURATION_SLIDERS, RP_MURMURATION_BINS};

static void hint(RpView *view, const RpPlay *play) {
    (void)play;
    const RpMurmurationLook *look = view->state;
    rp_view_hint(view, RP_MURMURATION_STOOP, "Dive");
    rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Steer");
    rp_view_hint(view, RP_MURMURATION_RIDE, rp_next_ride_name(look->ride));
    if (!look->ride) rp_view_hint_pad(view, RP_PAD_RIGHT_STICK, "Orbit");
}

const RpPadLayout rp_murmuration_pad_layout = {
    .sticks = {"Steer the hawk", "Orbit"},
    .dpad = "Steer the hawk",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .zooms = true,
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = hint,
};
