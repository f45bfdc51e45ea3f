/* What lies over the hall: the invitation, and the way to the hawk or the flock. */
#include "draw/ease.h"
#include "draw/labels.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/menus.h"
#include "scenes/murmuration/look.h"

static void draw_invitation(RpView *view) {
    RpMurmurationLook *look = view->state;
    const char *words = "You are the hawk. Dive, and see how much of the flock you can panic at once.";
    RpDrawList *list = view->list;
    look->invited = rp_mix(look->invited, !look->hunt.has_begun && !view->paused, rp_ease_share(4, view->elapsed));
    if (look->invited < 0.01f) return;
    RpTextStyle style = rp_centered(RP_TEXT_BODY, RP_INK, RP_BOLD);
    RpVec middle = {list->screen.width / 2, list->screen.height - RP_HINT_BAR - 32};
    list->opacity = look->invited;
    rp_draw_label(list, middle, style, (RpPlate){RP_PAPER, 18, 38, RP_ROUNDING}, words);
    list->opacity = 1;
}

/* A tag that points down at it. While it is out of sight, the tag waits at the nearest edge and points off that. */
static void point_out_hawk(const RpView *view, const RpMurmuration *sky) {
    const RpMurmurationLook *look = view->state;
    if (look->ride == RP_RIDE_HAWK) return;
    RpSpot seen = rp_lens_see(&look->lens, rp_spot_between_steps(&sky->hawk.boid, view->blend));
    seen.z = rp_max(seen.z, RP_NEAREST);
    RpRect screen = view->list->screen;
    RpVec hawk = rp_lens_project(&look->lens, seen);
    RpVec at = {rp_clamp(hawk.x, look->hides_sliders ? 40 : RP_SLIDERS_WIDTH + 46, screen.width - 40),
                rp_clamp(hawk.y - 24 - rp_min(1.2f * look->lens.focal / seen.z, 60), 30, screen.height - 120)};
    RpVec way = rp_direction(rp_sub(hawk, at), (RpVec){0, 1}), tip = rp_add(at, (RpVec){29 * way.x, 18 * way.y});
    RpColor color = rp_darken(RP_RED, 0.25f);
    RpVec nib[] = {tip, rp_add_scaled(at, rp_left(way), 9), rp_add_scaled(at, rp_right(way), 9)};
    rp_draw_polygon(view->list, nib, RP_COUNT(nib), color);
    rp_draw_round_rect(view->list, rp_rect_around(at, 42, 20), 10, color);
    rp_draw_text(view->list, at, rp_centered(13, RP_PAPER, RP_BOLD), "You");
}

const char *rp_next_ride_name(RpRide ride) {
    static const char *const names[RP_RIDES] = {"Ride a bird", "Ride the hawk", "Get off"};
    return names[ride];
}

void rp_murmuration_overlay(RpView *view, const RpPlay *play) {
    const RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    rp_murmuration_follow_hands(view, play);
    point_out_hawk(view, sky);
    rp_murmuration_draw_hunt(view, sky);
    draw_invitation(view);
    rp_murmuration_offer_sliders(view, sky);

    rp_view_hint(view, RP_MURMURATION_STOOP, "Dive");
    rp_view_hint_keys(view, "{move}", "Steer");
    rp_view_hint(view, RP_ACTION_SECONDARY, "Fly there");
    rp_view_hint(view, RP_MURMURATION_RIDE, rp_next_ride_name(look->ride));
    if (!look->ride) rp_view_hint_keys(view, "Drag", "Orbit");
}
