#include "draw/ease.h"
#include "draw/labels.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "scenes/planet/show.h"

#include <stdio.h>

#define BAR_HEIGHT 44.0f
#define PLATE RP_RGBA(0x140f30, 170)
#define BANNER_STAYS 14   /* seconds */
#define LAST_SECONDS 4.0f /* of a flame */
#define VENT_WARNING 12.0 /* m */

static RpTextStyle style_of(float size, RpColor color, RpAlign align) {
    return (RpTextStyle){
        .size = size, .color = color, .weight = RP_BOLD, .align = align, .shadow = RP_RGBA(0x0b0820, 160)};
}

static void draw_flame_sign(RpDrawList *list, RpVec at, float size, bool lit) {
    for (int layer = 0; layer < 2; layer++) {
        float radius = size * (layer ? 0.17f : 0.32f);
        RpVec middle = {at.x, at.y + 0.5f * size - radius - (float)layer};
        RpVec tongue[] = {{middle.x - 0.9f * radius, middle.y - 0.45f * radius},
                          {middle.x + 0.15f * radius, middle.y - 2.3f * radius},
                          {middle.x + 0.9f * radius, middle.y - 0.45f * radius}};
        RpVec flick[] = {{middle.x - radius, middle.y}, {middle.x - 1.05f * radius, middle.y - 1.6f * radius}, middle};
        RpColor color = !lit ? (layer ? RP_RGB(0x2a2044) : RP_RGB(0x7a6a8a)) : layer ? RP_YELLOW : RP_ORANGE;
        rp_draw_circle(list, middle, radius, color);
        rp_draw_polygon(list, tongue, 3, color);
        rp_draw_polygon(list, flick, 3, color);
    }
    if (lit) rp_draw_glow(list, at, size, RP_RGBA(0xff9a40, 70));
}

static void draw_gauge(RpDrawList *list, RpVec at, const char *label, float share, RpColor color) {
    rp_draw_text(list, at, (RpTextStyle){.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM}, label);
    rp_draw_meter(list, (RpRect){at.x + 46, at.y - 3, 70, 7}, share, RP_RGBA(0x6b6280, 130),
                  rp_fade(color, share > 0 ? 1 : 0));
}

static void draw_standing(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpPlanetShow *show = view->state;
    const RpFire *torch = rp_planet_torch(play);
    RpDrawList *list = view->list;
    float x = RP_CORNER_BAR, middle = RP_EDGE + BAR_HEIGHT / 2, soot = rp_planet_player(play)->soot;
    rp_draw_round_rect(list, (RpRect){x, RP_EDGE, show->best > 0 ? 446 : 356, BAR_HEIGHT}, RP_ROUNDING, PLATE);
    for (int i = 0; i < RP_BEACONS; i++)
        draw_flame_sign(list, (RpVec){x + 24 + 24 * (float)i, middle}, 22, i < planet->lit);
    draw_gauge(list, (RpVec){x + 146, middle - 9}, "Flame", torch && torch->lit ? 1 - torch->burnt / torch->fuel : 0,
               RP_ORANGE);
    draw_gauge(list, (RpVec){x + 146, middle + 9}, "Suit", 1 - soot, soot > 0.6f ? RP_RED : RP_TEAL);
    rp_draw_textf(list, (RpVec){x + 342, middle}, style_of(RP_TEXT_BODY, RP_PAPER, RP_ALIGN_RIGHT), "%.1f s",
                  (double)planet->clock / RP_STEPS_PER_SECOND);
    if (show->best > 0)
        rp_draw_textf(list, (RpVec){x + 356, middle},
                      (RpTextStyle){.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM, .max_width = 84}, "best %.1f s",
                      show->best);
}

static void offer_strength(RpView *view, const RpPlay *play) {
    RpRect panel = {view->list->screen.width - 190, RP_EDGE, 180, 56};
    float strength = rp_planet_player(play)->strength;
    char shown[16];
    snprintf(shown, sizeof shown, "%.1f", strength);
    view->list->opacity = 0.8f;
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    view->list->opacity = 1;
    if (rp_ui_slider(view->ui, (RpRect){panel.x + 14, panel.y + 6, panel.width - 28, 44}, "Strength", shown, &strength,
                     RP_LEAST_STRENGTH, RP_MOST_STRENGTH))
        rp_view_send(view, rp_command_own(RP_PLANET_SET_STRENGTH, strength));
}

static bool nears_a_vent(const RpPlay *play) {
    double x = rp_planet_place(play).x, way = rp_planet_errand(play).x - x;
    for (int vent = 0; vent < RP_VENTS; vent++) {
        double ahead = rp_planet_fire(play, RP_FIRST_VENT + vent)->position.x - x;
        if (ahead * way > 0 && fabs(ahead) < fmin(fabs(way), VENT_WARNING)) return true;
    }
    return false;
}

static const char *advice_with_flame(const RpView *view, const RpPlay *play, const RpFire *torch) {
    const RpPlanet *planet = play->state;
    bool is_near = fabs(rp_planet_errand(play).x - rp_planet_place(play).x) < 4;
    if (planet->lit == 1 && nears_a_vent(play)) return "The vents are awake: they glow before they erupt";
    if (!is_near && torch->fuel - torch->burnt < LAST_SECONDS) return "Your flame is dying: any fire will renew it";
    if (planet->lit) return NULL;
    if (!is_near) return "Run to a beacon before the flame dies";
    return view->on_pad ? "Reach up to the bowl" : "Point at the bowl, or hold the {reach_up} key, to raise the stick";
}

static const char *advice(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    const RpFire *torch = rp_planet_torch(play);
    if (man->burning > 0)
        return view->on_pad ? "You're on fire! Hold the left stick down to roll"
                            : "You're on fire! Hold {down} to roll";
    if (!man->walking) return view->on_pad ? "Press {Pad X} to get up" : "Press {slump} to get up";
    if (planet->quest != RP_QUEST_ON || planet->roaming) return NULL;
    if (!torch) return man->held.serial ? "Only a stick will carry fire" : "Pick up a stick to carry fire";
    if (torch->lit) return advice_with_flame(view, play, torch);
    return planet->clock ? "Your stick is out: light it at any flame"
                         : "Dip your stick in the fire, then light five beacons";
}

/* On a plate, as flames may be behind it. */
static void draw_advice(const RpView *view, const char *text) {
    RpVec middle = {view->list->screen.width / 2, view->list->screen.height - RP_HINT_BAR - 44};
    rp_draw_label(view->list, middle, style_of(21, RP_PAPER, RP_ALIGN_CENTER), (RpPlate){PLATE, 18, 42, 21}, text);
}

/* Over his errand, or at the edge of the screen on the way to it. */
static void point_the_way(const RpView *view, const RpPlay *play) {
    RpDrawList *list = view->list;
    RpPoint errand = rp_planet_errand(play);
    RpVec at = rp_camera_to_screen(view->camera, (RpPoint){errand.x, errand.y + 1.3});
    float bob = 4 * sinf(5 * (float)view->time), width = list->screen.width;
    if (at.x > 20 && at.x < width - 20) {
        const RpFire *torch = rp_planet_torch(play);
        if (!torch || torch->lit)
            rp_draw_icon(list, RP_ICON_DOWN, (RpVec){at.x, rp_max(at.y, RP_EDGE + BAR_HEIGHT + 24) + bob}, 30,
                         RP_YELLOW);
        return;
    }
    RpVec sign = {rp_clamp(at.x, 44, width - 44), list->screen.height / 2};
    rp_draw_round_rect(list, rp_rect_around(sign, 64, 64), RP_ROUNDING, PLATE);
    rp_draw_icon(list, at.x < sign.x ? RP_ICON_LEFT : RP_ICON_RIGHT, (RpVec){sign.x + bob, sign.y - 10}, 26, RP_YELLOW);
    rp_draw_textf(list, (RpVec){sign.x, sign.y + 17}, style_of(RP_TEXT_SMALL, RP_PAPER, RP_ALIGN_CENTER), "%.0f m",
                  fabs(errand.x - rp_planet_place(play).x));
}

static void draw_banner(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpPlanetShow *show = view->state;
    RpDrawList *list = view->list;
    float since = (float)planet->over_for * RP_STEP;
    double seconds = (double)planet->clock / RP_STEPS_PER_SECOND;
    bool won = planet->quest == RP_QUEST_WON,
         best = !view->rewound && rp_planet_is_home(play) && (show->best == 0 || seconds < show->best);
    RpVec at = {list->screen.width / 2, list->screen.height - RP_HINT_BAR - 80};
    list->opacity = rp_ease_out(2 * since) * rp_clamp(BANNER_STAYS - since, 0, 1);
    rp_draw_text(list, at, style_of(36, won ? RP_YELLOW : RP_PAPER, RP_ALIGN_CENTER),
                 won ? "All five beacons burn!" : "Your suit has burnt up");
    RpTextStyle note = style_of(RP_TEXT_BODY, RP_PAPER, RP_ALIGN_CENTER);
    at.y += 40;
    if (won)
        rp_draw_textf(list, at, note, best ? "%.1f s: your best time" : "%.1f s", seconds);
    else
        rp_draw_text(list, at, note,
                     view->on_pad ? "Start again from the menu, and roll sooner"
                                  : rp_view_words(view, "Press {restart} to try again, and roll sooner").text);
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
    if (planet->quest != RP_QUEST_ON) {
        rp_view_hint_keys(view, "{restart}", "Again");
        rp_view_hint(view, RP_PLANET_NEW_LAND, "New land");
    }
    if (man->burning > 0) rp_view_hint(view, RP_ACTION_DOWN, "Roll");
    rp_view_hint_keys(view, "{left_1} {right_1}", "Walk, run");
    rp_view_hint(view, RP_ACTION_UP, "Jump");
    rp_view_hint_keys(view, "Mouse", "Reach");
    rp_view_hint(view, RP_ACTION_PRIMARY, man->held.serial ? "Throw" : "Grab");
    rp_view_hint(view, RP_PLANET_SLUMP, man->walking ? "Slump" : "Stand");
}

void rp_planet_overlay(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    draw_goal(view, play);
    mark_prize(view, play);
    if (planet->quest == RP_QUEST_ON) point_the_way(view, play);
    bool banner = planet->quest != RP_QUEST_ON && planet->over_for < BANNER_STAYS * RP_STEPS_PER_SECOND;
    const char *text = advice(view, play);
    if (banner)
        draw_banner(view, play);
    else if (text && !view->paused) /* the timeline then has its place */
        draw_advice(view, rp_view_words(view, text).text);
    draw_standing(view, play);
    offer_strength(view, play);
    give_hints(view, play);
}
