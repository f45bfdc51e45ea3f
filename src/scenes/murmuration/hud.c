/* What lies over the hall: the invitation, and the way to the hawk or the flock. */
#include "play/menus.h"
#include "render/ease.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/look.h"

#define GAUGE_HEIGHT 190.0f /* with room for a tag */
#define AMONG_THEM 20.0f    /* m from the middle of the flock */

static void draw_invitation(RpView *view) {
    RpMurmurationLook *look = view->state;
    const char *words = "You are the hawk. Dive, and see how many birds you can turn red with panic.";
    RpDrawList *list = view->list;
    look->invited = rp_mix(look->invited, !look->hunt.has_begun && !view->paused, rp_ease_share(4, view->elapsed));
    if (look->invited < 0.01f) return;
    RpTextStyle style = rp_centered(RP_TEXT_BODY, RP_INK, RP_BOLD);
    RpVec middle = {list->screen.width / 2, list->screen.height - RP_HINT_BAR - 32};
    list->opacity = look->invited;
    rp_draw_label(list, middle, style, (RpPlate){RP_PAPER, 18, 38, RP_ROUNDING}, words);
    list->opacity = 1;
}

/* A tag that points down at a spot, from `height` metres above it. While that is out of sight, the tag waits at the
 * nearest edge and points off that. */
static void draw_tag(const RpView *view, RpSpot spot, float height, const char *name, RpColor color) {
    const RpMurmurationLook *look = view->state;
    RpSpot seen = rp_lens_see(&look->lens, spot);
    /* What is behind is reached by turning to its side. */
    if (seen.z < RP_NEAREST) seen = (RpSpot){copysignf(10, seen.x), 0, RP_NEAREST};
    RpRect screen = view->list->screen;
    RpVec target = rp_lens_project(&look->lens, seen);
    RpVec at = {rp_clamp(target.x, look->hides_sliders ? 46 : RP_SLIDERS_WIDTH + 52, screen.width - 46),
                rp_clamp(target.y - 24 - rp_min(height * look->lens.focal / seen.z, 60), 30, screen.height - 120)};
    if (at.y < GAUGE_HEIGHT) at.x = rp_min(at.x, screen.width - RP_GAUGE_WIDTH - 52);
    RpTextStyle style = rp_centered(15, RP_PAPER, RP_BOLD);
    RpPlate plate = {color, 10, 23, 11};
    float half = rp_label_rect(view->list, at, style, plate, name).width / 2;
    RpVec way = rp_direction(rp_sub(target, at), (RpVec){0, 1});
    RpVec nib[] = {rp_add(at, (RpVec){(half + 16) * way.x, 20 * way.y}), rp_add_scaled(at, rp_left(way), 9),
                   rp_add_scaled(at, rp_right(way), 9)};
    rp_draw_polygon(view->list, nib, RP_COUNT(nib), color);
    rp_draw_label(view->list, at, style, plate, name);
}

static void point_the_way(const RpView *view, const RpMurmuration *sky) {
    const RpMurmurationLook *look = view->state;
    if (look->ride != RP_RIDE_HAWK) {
        draw_tag(view, rp_spot_between_steps(&sky->hawk.boid, view->blend), 1.6f, look->ride ? "Hawk" : "You",
                 rp_darken(RP_RED, 0.25f));
        return;
    }
    RpSpot seen = rp_lens_see(&look->lens, sky->middle);
    bool in_sight = seen.z > RP_NEAREST && rp_rect_holds(look->lens.viewport, rp_lens_project(&look->lens, seen));
    if (!in_sight && rp_spot_length(seen) > AMONG_THEM) draw_tag(view, sky->middle, 0, "Flock", RP_INK);
}

const char *rp_next_ride_name(RpRide ride) {
    static const char *const names[RP_RIDES] = {"Ride", "Ride a bird", "Get off"};
    return names[ride];
}

void rp_murmuration_overlay(RpView *view, const RpPlay *play) {
    const RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    rp_murmuration_follow_hands(view, play);
    point_the_way(view, sky);
    rp_murmuration_draw_hunt(view, play);
    draw_invitation(view);
    rp_murmuration_offer_sliders(view, play);

    rp_view_hint(view, RP_MURMURATION_STOOP, "Dive");
    rp_view_hint_keys(view, "{move}", "Steer");
    rp_view_hint(view, RP_MURMURATION_RIDE, rp_next_ride_name(look->ride));
    rp_view_hint(view, RP_ACTION_SECONDARY, "Fly there");
    if (!look->ride) rp_view_hint_keys(view, "Drag", "Orbit");
}
