/* What is drawn over the planet: marks for his hand, the verdict, the strength slider and the controls. */
#include "play/knobs.h"
#include "play/menus.h"
#include "render/ease.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/planet/show.h"

#include <stdio.h>

#define STRENGTH_WIDTH 180.0f
#define VERDICT_STAYS 20 /* seconds */
#define VERDICT_WIDTH 620.0f
#define VERDICT_HEIGHT 112.0f

static void offer_strength(RpView *view, const RpPlay *play) {
    RpRect room = {view->list->screen.width - STRENGTH_WIDTH - RP_EDGE, RP_EDGE, STRENGTH_WIDTH,
                   view->list->screen.height / 2};
    rp_ui_begin_panel(view->ui, (RpPanelSpec){"strength", room, RP_PANEL_DARK, .padding = 10, .rows = RP_ROWS_STACKED});
    rp_knob_row(view, play, RP_PLANET_SET_STRENGTH);
    rp_ui_end_panel(view->ui);
}

static void draw_win(const RpView *view, const RpPlay *play, RpVec at) {
    RpGoal goal = rp_planet_goal(play);
    int stars = rp_goal_stars(&goal);
    for (int i = 0; i < RP_STARS; i++)
        rp_draw_icon(view->list, RP_ICON_STAR, (RpVec){at.x - 150 + 28 * (float)i, at.y}, 26,
                     i < stars ? RP_YELLOW : rp_fade(RP_PAPER_DIM, 0.3f));
    RpTextStyle note = rp_night_style(RP_TEXT_BODY, RP_PAPER, RP_ALIGN_LEFT);
    if (stars < RP_STARS)
        rp_draw_textf(view->list, (RpVec){at.x - 68, at.y}, note, "%.1f s. Another star at %.0f s", goal.value,
                      goal.thresholds[stars]);
    else
        rp_draw_textf(view->list, (RpVec){at.x - 68, at.y}, note, "%.1f s, which is under par", goal.value);
    char best[32];
    snprintf(best, sizeof best, "%.1f s", view->best_before);
    if (goal.level) rp_draw_record_note(view, (RpVec){at.x, at.y + 28}, true, best);
}

/* Not the other games' card, which would hide the fireworks and take the keys from one who wants to play on. */
static void show_verdict(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    RpDrawList *list = view->list;
    float since = (float)planet->over_for * RP_STEP;
    bool won = planet->outcome == RP_WON;
    RpRect panel = {(list->screen.width - VERDICT_WIDTH) / 2,
                    list->screen.height - RP_HINT_BAR - VERDICT_HEIGHT - RP_GAP, VERDICT_WIDTH, VERDICT_HEIGHT};
    list->opacity = rp_ease_out(2 * since) * rp_clamp(VERDICT_STAYS - since, 0, 1);
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    panel = rp_rect_inset(panel, RP_GAP);
    RpRect buttons = rp_cut_right(&panel, 150, RP_GAP);
    if (rp_ui_button(view->ui, rp_cut_top(&buttons, (buttons.height - RP_GAP) / 2, RP_GAP),
                     (RpButton){"Again", RP_ICON_RESTART, .look = RP_BUTTON_PRIMARY}))
        rp_view_send(view, rp_command_restart(RP_NONE, 0));
    if (rp_ui_button(view->ui, buttons, (RpButton){"New land", RP_ICON_SWAP, .look = RP_BUTTON_DARK}))
        rp_view_send(view, rp_planet_new_land(play));
    RpVec at = {rp_rect_center(panel).x, panel.y + (won && rp_planet_goal(play).level ? 14.0f : 26.0f)};
    rp_draw_text(list, at, rp_night_style(30, won ? RP_YELLOW : RP_PAPER, RP_ALIGN_CENTER),
                 won ? "All five beacons burn!" : "Your suit has burnt up");
    at.y += 36;
    if (won)
        draw_win(view, play, at);
    else
        rp_draw_text(list, at, rp_centered(RP_TEXT_BODY, RP_PAPER, RP_REGULAR), "Roll as soon as you catch fire");
    list->opacity = 1;
}

static void draw_goal(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (planet->aim != RP_AIM_BY_KEYS || man->burning > 0) return;
    rp_draw_ring(view->list, rp_camera_to_screen(view->camera, man->wish.goal), 7, 2, rp_fade(RP_PAPER, 0.7f));
}

static void mark_prize(const RpView *view, const RpPlay *play) {
    const RpSpaceman *man = rp_planet_player(play);
    RpBodyId prize = man->wanted.serial ? man->wanted : rp_planet_prize(play);
    const RpBody *body = rp_body(play->world->physics, prize);
    if (!body || man->posture != RP_STANDING || man->burning > 0 || rp_spaceman_of(play->world, prize)) return;
    RpPoint middle = rp_to_world(rp_body_pose_between(body, view->blend), body->local_center);
    rp_draw_ring(view->list, rp_camera_to_screen(view->camera, middle),
                 rp_camera_length(view->camera, body->reach + 0.12f), 2, rp_fade(RP_YELLOW, 0.7f));
}

static void give_hints(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (planet->roaming) {
        rp_view_hint_keys(view, "{move}", "Look around");
        rp_view_hint(view, RP_PLANET_CAMERA, "Back to him");
        return;
    }
    if (planet->outcome != RP_PLAYING) {
        rp_view_hint_keys(view, "{restart}", "Again");
        rp_view_hint(view, RP_PLANET_NEW_LAND, "New land");
    }
    if (man->burning > 0) rp_view_hint_keys(view, "{down_1}", "Roll");
    rp_view_hint_keys(view, "{left_1} {right_1}", "Walk, run");
    rp_view_hint_keys(view, "{up_1}", "Jump");
    rp_view_hint_keys(view, "Mouse", "Reach");
    rp_view_hint(view, RP_ACTION_PRIMARY, man->held.serial ? "Throw" : "Grab");
    rp_view_hint(view, RP_PLANET_SLUMP, man->walking ? "Slump" : "Stand");
}

void rp_planet_overlay(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    draw_goal(view, play);
    mark_prize(view, play);
    if (planet->outcome == RP_PLAYING && !planet->roaming) rp_planet_point_the_way(view, play);
    bool has_verdict = planet->outcome != RP_PLAYING && planet->over_for < VERDICT_STAYS * RP_STEPS_PER_SECOND;
    if (!view->has_timeline && has_verdict) show_verdict(view, play);
    if (!view->has_timeline && !has_verdict) rp_planet_advise(view, play);
    rp_planet_draw_standing(view, play);
    offer_strength(view, play);
    give_hints(view, play);
}
