/* What is drawn over the open land: advice, the minimap and gauges, the verdict and the controls. */
#include "play/knobs.h"
#include "play/menus.h"
#include "render/ease.h"
#include "render/icons.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/planet/view.h"

#include <stdio.h>

/* Tells the player where to go, and what to do there. */

#define LAST_SECONDS 4.0f /* of a flame */
#define VENT_WARNING 12.0 /* m, like the next */
#define FIRE_WARNING 7.0

/* Whether a fire is on the way to his destination, and that near. */
static bool is_ahead(const RpPlay *play, int fire, double within) {
    double x = rp_planet_place(play).x, way = rp_planet_destination(play).x - x;
    double ahead = rp_planet_fire(play, fire)->position.x - x;
    return ahead * way > 0 && fabs(ahead) < fmin(fabs(way), within);
}

static const char *advice_with_flame(const RpView *view, const RpPlay *play, const RpFire *torch) {
    const RpPlanet *planet = play->state;
    bool is_near = fabs(rp_planet_destination(play).x - rp_planet_place(play).x) < 4;
    if (is_ahead(play, RP_CAMPFIRE, FIRE_WARNING)) return "Jump over the campfire";
    for (int vent = RP_FIRST_VENT; planet->lit == 1 && vent < RP_FIRST_STICK; vent++)
        if (is_ahead(play, vent, VENT_WARNING)) return "The vents are awake: they glow before they erupt";
    if (!is_near && torch->fuel - torch->burnt < LAST_SECONDS) return "Your flame is dying: any fire will renew it";
    if (planet->lit) return NULL;
    if (!is_near) return "Run to a beacon before the flame dies";
    return view->on_pad ? "Reach up to the bowl" : "Point at the bowl, or hold the {reach_up} key, to raise the stick";
}

static const char *advice(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    const RpFire *torch = rp_planet_torch(play);
    const char *urgent = rp_planet_urgent_advice(view, play);
    if (urgent) return urgent;
    if (planet->outcome == RP_LOST) return "Your suit has burnt up, so this run no longer counts";
    if (planet->outcome == RP_WON || planet->roaming) return NULL;
    if (!torch && man->held.serial) return "Only a stick will carry fire";
    if (!torch && !view->on_pad && rp_distance(rp_planet_destination(play), rp_planet_place(play)) < 2)
        return "Click, or press {grab}, to pick up the stick";
    if (!torch) return "Pick up a stick to carry fire";
    if (torch->lit) return advice_with_flame(view, play, torch);
    return planet->clock ? "Your stick is out: light it at any flame"
                         : "Dip your stick in the fire, then light five beacons";
}

/* Over his destination, or at the edge of the screen on the way to it. */
static void point_the_way(const RpView *view, const RpPlay *play) {
    RpDrawList *list = view->list;
    const RpFire *torch = rp_planet_torch(play);
    RpPoint destination = rp_planet_destination(play);
    RpVec at = rp_camera_to_screen(view->camera, (RpPoint){destination.x, destination.y + (torch ? 1.3 : 0.9)});
    float bob = 4 * sinf(5 * (float)view->time), width = list->screen.width;
    if (at.x > 20 && at.x < width - 20) {
        if (!torch || torch->lit)
            rp_draw_icon(list, RP_ICON_DOWN, (RpVec){at.x, rp_max(at.y, RP_CORNER_BAR + 14) + bob}, 30, RP_YELLOW);
        return;
    }
    RpVec sign = {rp_clamp(at.x, 48, width - 48), list->screen.height / 2};
    RpTextStyle style = rp_night_style(RP_TEXT_SMALL, RP_PAPER, RP_ALIGN_CENTER);
    rp_draw_round_rect(list, rp_rect_around(sign, 76, 80), RP_ROUNDING, RP_NIGHT_PLATE);
    rp_draw_text(list, (RpVec){sign.x, sign.y - 25}, style, !torch ? "Stick" : torch->lit ? "Beacon" : "Fire");
    rp_draw_icon(list, at.x < sign.x ? RP_ICON_LEFT : RP_ICON_RIGHT, (RpVec){sign.x + bob, sign.y}, 26, RP_YELLOW);
    rp_draw_textf(list, (RpVec){sign.x, sign.y + 25}, style, "%.0f m", fabs(destination.x - rp_planet_place(play).x));
}

/* The plate at the top: the land from end to end, the gauges and the clock. */

#define MINIMAP_WIDTH 230.0f
#define MINIMAP_MARGIN 6.0  /* m beyond the last beacons */
#define MINIMAP_RELIEF 1.3f /* units to a metre of height */
#define GAUGES_WIDTH 130.0f
#define CLOCK_WIDTH 104.0f
#define STATUS_WIDTH (MINIMAP_WIDTH + GAUGES_WIDTH + CLOCK_WIDTH + 3 * RP_GAP)
#define STRENGTH_WIDTH 180.0f

typedef struct Minimap {
    RpRect area;
    const RpTerrain *terrain;
    double left, right;
} Minimap;

/* The ground there. What is beyond an end is shown at it. */
static RpVec on_minimap(const Minimap *minimap, double x) {
    x = rp_clamp_double(x, minimap->left, minimap->right);
    float rise = rp_terrain_height(minimap->terrain, 0, x) - rp_terrain_height(minimap->terrain, 0, 0);
    return (RpVec){minimap->area.x +
                       minimap->area.width * (float)((x - minimap->left) / (minimap->right - minimap->left)),
                   minimap->area.y + 30 - rp_clamp(MINIMAP_RELIEF * rise, -7, 7)};
}

static void draw_minimap(RpDrawList *list, RpRect area, const RpPlay *play) {
    enum { POINTS = 60 };
    Minimap minimap = {.area = area, .terrain = &((const RpPlanet *)play->state)->terrain};
    for (int i = RP_FIRST_BEACON; i < RP_FIRST_VENT; i++) {
        minimap.left = fmin(minimap.left, rp_planet_fire(play, i)->position.x - MINIMAP_MARGIN);
        minimap.right = fmax(minimap.right, rp_planet_fire(play, i)->position.x + MINIMAP_MARGIN);
    }
    RpVec ridge[POINTS];
    for (int i = 0; i < POINTS; i++)
        ridge[i] = on_minimap(&minimap, minimap.left + (minimap.right - minimap.left) * i / (POINTS - 1));
    rp_draw_polyline(list, ridge, POINTS, 2, rp_fade(RP_TEAL, 0.7f));
    for (int i = RP_CAMPFIRE; i < RP_FIRST_STICK; i++) {
        const RpFire *fire = rp_planet_fire(play, i);
        RpVec foot = on_minimap(&minimap, fire->position.x);
        float size = i == RP_CAMPFIRE ? 11 : 19;
        if (i < RP_FIRST_VENT)
            rp_draw_flame_sign(list, (RpVec){foot.x, foot.y - size / 2 - 1}, size, fire->lit);
        else
            rp_draw_circle(list, foot, 2 + 2 * rp_vent_pressure(rp_planet_vent(play, i - RP_FIRST_VENT)),
                           fire->lit ? RP_YELLOW : RP_RED);
    }
    RpVec him = on_minimap(&minimap, rp_planet_place(play).x);
    rp_draw_circle(list, him, 5.5f, RP_NIGHT);
    rp_draw_circle(list, him, 4, RP_PAPER);
}

static void draw_status_bar(const RpView *view, const RpPlay *play) {
    RpDrawList *list = view->list;
    RpRect plate = {RP_CORNER_BAR, RP_EDGE, STATUS_WIDTH, RP_BAR_HEIGHT};
    float middle = rp_rect_center(plate).y;
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_NIGHT_PLATE);
    rp_cut_left(&plate, RP_GAP, 0);
    draw_minimap(list, rp_cut_left(&plate, MINIMAP_WIDTH, RP_GAP), play);
    rp_draw_life_gauges(list, (RpVec){rp_cut_left(&plate, GAUGES_WIDTH, 0).x, middle}, play);
    rp_draw_planet_clock(view, rp_rect_center(plate), play, rp_planet_goal(play).thresholds[RP_STARS - 1]);
}

/* At the end of that plate, or under it in a narrow window. */
static void offer_expeditions(RpView *view) {
    RpWords tip = rp_view_tip(view, "Twelve journeys that take some thought", RP_PLANET_LEVELS);
    RpButton button = {"Expeditions", RP_ICON_GRID, RP_BUTTON_PRIMARY, .tip = tip.text};
    RpRect rect = {RP_CORNER_BAR + STATUS_WIDTH + RP_EDGE, RP_EDGE, rp_ui_button_width(view->ui, button),
                   RP_BAR_HEIGHT};
    if (rect.x + rect.width + STRENGTH_WIDTH + 2 * RP_EDGE > view->list->screen.width)
        rect.x = RP_EDGE, rect.y = RP_CORNER_BAR;
    if (rp_ui_button(view->ui, rect, button)) rp_view_tap(view, RP_PLANET_LEVELS);
}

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

void rp_open_land_overlay(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    rp_draw_hand_marks(view, play);
    if (planet->outcome == RP_PLAYING && !planet->roaming) point_the_way(view, play);
    bool has_verdict = planet->outcome != RP_PLAYING && planet->over_for < VERDICT_STAYS * RP_STEPS_PER_SECOND;
    if (!view->has_timeline && has_verdict) show_verdict(view, play);
    if (!view->has_timeline && !has_verdict)
        rp_draw_planet_advice(view, view->list->screen.height - RP_HINT_BAR - 44, advice(view, play));
    draw_status_bar(view, play);
    offer_expeditions(view);
    offer_strength(view, play);
    give_hints(view, play);
}
