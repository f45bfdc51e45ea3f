/* Planet X on a gamepad: one stick is his legs, and the other his arm. */
#include "scenes/planet/show.h"

static const RpPadBinding bindings[] = {{RP_PAD_A, RP_PLANET_JUMP},   {RP_PAD_RT, RP_PLANET_GRAB},
                                        {RP_PAD_RB, RP_PLANET_THROW}, {RP_PAD_X, RP_PLANET_SLUMP},
                                        {RP_PAD_Y, RP_PLANET_WAVE},   {RP_PAD_B, RP_PLANET_CHEER}};
static const int listed[] = {RP_PLANET_NEW_LAND, RP_PLANET_STRENGTH, RP_PLANET_CAMERA};

static void hint(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (planet->roaming) {
        rp_view_hint_pad(view, RP_PAD_DPAD, "Look around");
        return;
    }
    if (man->burning > 0) rp_view_hint(view, RP_ACTION_DOWN, "Roll");
    if (!man->walking) rp_view_hint(view, RP_PLANET_SLUMP, "Stand");
    rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Walk");
    rp_view_hint(view, RP_PLANET_JUMP, "Jump");
    rp_view_hint_pad(view, RP_PAD_RIGHT_STICK, "Reach");
    rp_view_hint(view, RP_PLANET_GRAB, man->held.serial ? "Put down" : "Grab");
    if (man->held.serial) rp_view_hint(view, RP_PLANET_THROW, "Throw");
}

const RpPadLayout rp_planet_pad_layout = {
    .sticks = {"Walk and run; down to crouch or roll", "Reach, and aim a throw"},
    .dpad = "Walk, jump and crouch",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = hint,
};
