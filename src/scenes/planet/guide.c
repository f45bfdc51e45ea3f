/* Tells the player where to go, and what to do there. */
#include "render/icons.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/planet/show.h"

#define LAST_SECONDS 4.0f /* of a flame */
#define VENT_WARNING 12.0 /* m, like the next */
#define FIRE_WARNING 7.0

/* Whether a fire is on the way to his errand, and that near. */
static bool is_ahead(const RpPlay *play, int fire, double within) {
    double x = rp_planet_place(play).x, way = rp_planet_errand(play).x - x;
    double ahead = rp_planet_fire(play, fire)->position.x - x;
    return ahead * way > 0 && fabs(ahead) < fmin(fabs(way), within);
}

static const char *advice_with_flame(const RpView *view, const RpPlay *play, const RpFire *torch) {
    const RpPlanet *planet = play->state;
    bool is_near = fabs(rp_planet_errand(play).x - rp_planet_place(play).x) < 4;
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
    if (man->burning > 0)
        return view->on_pad ? "You're on fire! Hold the left stick down to roll"
                            : "You're on fire! Hold {down_1} to roll";
    if (!man->walking) return view->on_pad ? "Press {Pad X} to get up" : "Press {slump} to get up";
    if (planet->outcome == RP_LOST) return "Your suit has burnt up, so this run no longer counts";
    if (planet->outcome == RP_WON || planet->roaming) return NULL;
    if (!torch && man->held.serial) return "Only a stick will carry fire";
    if (!torch && !view->on_pad && rp_distance(rp_planet_errand(play), rp_planet_place(play)) < 2)
        return "Click, or press {grab}, to pick up the stick";
    if (!torch) return "Pick up a stick to carry fire";
    if (torch->lit) return advice_with_flame(view, play, torch);
    return planet->clock ? "Your stick is out: light it at any flame"
                         : "Dip your stick in the fire, then light five beacons";
}

/* On a plate, as flames may be behind it. */
void rp_planet_advise(const RpView *view, const RpPlay *play) {
    const char *text = advice(view, play);
    RpVec middle = {view->list->screen.width / 2, view->list->screen.height - RP_HINT_BAR - 44};
    if (text)
        rp_draw_label(view->list, middle, rp_night_style(21, RP_PAPER, RP_ALIGN_CENTER),
                      (RpPlate){RP_NIGHT_PLATE, 18, 42, 21}, rp_view_words(view, text).text);
}

/* Over his errand, or at the edge of the screen on the way to it. */
void rp_planet_point_the_way(const RpView *view, const RpPlay *play) {
    RpDrawList *list = view->list;
    const RpFire *torch = rp_planet_torch(play);
    RpPoint errand = rp_planet_errand(play);
    RpVec at = rp_camera_to_screen(view->camera, (RpPoint){errand.x, errand.y + (torch ? 1.3 : 0.9)});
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
    rp_draw_textf(list, (RpVec){sign.x, sign.y + 25}, style, "%.0f m", fabs(errand.x - rp_planet_place(play).x));
}
