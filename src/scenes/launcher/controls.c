/* What the mouse and the keys do at each moment, as far as the view is concerned. */
#include "scenes/launcher/show.h"

const char *rp_show_shot_press(const RpPlay *play) {
    if (rp_launcher_can_tuck(play)) return "Tuck into a ball";
    if (!rp_launcher_can_hurry(play)) return NULL;
    return ((const RpLauncher *)play->state)->outcome == RP_WON ? "Carry on" : "Next ragdoll";
}

static void name_controls(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    if (game->aim == RP_AIM_KEYS) {
        rp_view_hint(view, RP_ACTION_FIRE, "Fire");
        rp_view_hint(view, RP_ACTION_UP, "Higher");
        rp_view_hint(view, RP_ACTION_DOWN, "Lower");
        rp_view_hint(view, RP_ACTION_LEFT, "Harder");
        rp_view_hint(view, RP_ACTION_RIGHT, "Softer");
        rp_view_hint(view, RP_ACTION_CANCEL, "Cancel");
    } else if (game->aim != RP_AIM_NONE) {
        rp_view_hint_keys(view, "Let go", "Fire");
        rp_view_hint(view, RP_ACTION_SECONDARY, "Cancel");
    } else if (game->turn == RP_TURN_LOADED) {
        rp_view_hint_keys(view, "Drag", "Pull the sling, or look round");
        rp_view_hint(view, RP_ACTION_FIRE, "Aim by keys");
        rp_view_hint_keys(view, "Wheel", "Zoom");
    } else if (rp_show_shot_press(play)) {
        rp_view_hint(view, RP_ACTION_PRIMARY, "or");
        rp_view_hint(view, RP_ACTION_FIRE, rp_show_shot_press(play));
    }
    if (game->aim == RP_AIM_NONE && rp_launcher_has_fired(play)) rp_view_hint_keys(view, "{restart}", "Retry");
    if (game->aim == RP_AIM_NONE && play->setup.file[0]) rp_view_hint_keys(view, "{workshop}", "Edit");
}

void rp_show_controls(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    /* A press that has just cancelled or fired must not turn into a pan. */
    if (game->aim != RP_AIM_NONE && game->aim != RP_AIM_KEYS)
        view->drag_pans = false;
    else if (!rp_play_holds(play, 0, RP_ACTION_PRIMARY))
        view->drag_pans = true;
    name_controls(view, play);
}

bool rp_launcher_intercept(RpView *view, const RpPlay *play, int action) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    bool back = action == RP_ACTION_BACK, calls_off = back && game->aim != RP_AIM_NONE;
    if (!rp_level_menu_toggle(&show->menu, view, play, action) && !calls_off)
        return show->menu.open && !back && action != RP_ACTION_CANCEL;
    rp_view_tap(view, RP_ACTION_CANCEL);
    return true;
}
