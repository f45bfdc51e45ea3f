/* The camera, and the panel of sliders. */
#include "scenes/murmuration/look.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"

#include <stdio.h>

#define FIELD 0.86f /* radians */
#define RIDING_FIELD 1.15f
#define DRAG_TURN 0.005f    /* radians to a unit */
#define KEY_TURN 1.3f       /* radians a second */
#define USUAL_DISTANCE 1.3f /* times half the hall's width */

void rp_murmuration_open(RpView *view, const RpPlay *play) {
    RpMurmurationLook *look = view->state;
    if (play->starts == 1) look->yaw = 0.04f, look->pitch = -0.07f;
    look->placed = false;
    view->take_camera = true;
}

bool rp_murmuration_intercept(RpView *view, const RpPlay *play, int action) {
    (void)play;
    RpMurmurationLook *look = view->state;
    if (action == RP_MURMURATION_RIDE)
        look->ride = (look->ride + 1) % RP_RIDES;
    else if (action == RP_ACTION_BACK && look->ride)
        look->ride = RP_RIDE_NOTHING;
    else if (action == RP_MURMURATION_BINS)
        look->bins = !look->bins;
    else if (action == RP_MURMURATION_SLIDERS)
        look->hides_sliders = !look->hides_sliders;
    else
        return false;
    return true;
}

static RpSpot mixed(RpSpot from, RpSpot to, float share) { return rp_spot_add(from, rp_spot_add(to, from, -1), share); }

/* The wheel and the zoom keys work the game's flat camera, whose zoom stands here for nearness. */
static RpLens aim(RpView *view, const RpMurmuration *sky) {
    RpMurmurationLook *look = view->state;
    const RpCamera *camera = view->camera;
    const RpHall *hall = &sky->hall;
    float zoom =
        rp_clamp((float)(camera->zoom / rp_camera_fitting(camera->viewport, view->focus, false).zoom), 0.3f, 8);
    float seconds = look->placed ? view->elapsed : 1000;
    look->placed = true;
    look->interest = mixed(
        look->interest, mixed((RpSpot){0, 0.42f * hall->height, 0}, sky->middle, zoom > 1 ? 1 - 0.45f / zoom : 0.55f),
        rp_ease_share(1.2f, seconds));
    RpSpot back = {sinf(look->yaw) * cosf(look->pitch), sinf(look->pitch), cosf(look->yaw) * cosf(look->pitch)};
    RpSpot eye = rp_spot_add(look->interest, back, USUAL_DISTANCE * hall->half / zoom), target = look->interest;

    const RpBoid *mount = look->ride == RP_RIDE_HAWK ? &sky->hawk.boid : &sky->birds.items[0];
    RpSpot place = rp_spot_between_steps(mount, view->blend);
    look->boarded = rp_mix(look->boarded, look->ride ? 1 : 0, rp_ease_share(3.5f, seconds));
    look->course = mixed(look->course, rp_velocity_of(mount), rp_ease_share(3, seconds));
    look->seat = mixed(look->seat, place, rp_ease_share(10, seconds));
    RpVec heading = rp_direction((RpVec){look->course.x, look->course.z}, (RpVec){1, 0});
    float behind = (look->ride == RP_RIDE_HAWK ? 8 : 2.6f) / zoom;
    RpSpot saddle = rp_spot_add(look->seat, (RpSpot){-heading.x, 0.5f, -heading.y}, behind);
    RpSpot ahead = rp_spot_add(look->seat, (RpSpot){heading.x, 0.04f * look->course.y, heading.y}, 12);
    eye = mixed(eye, saddle, look->boarded);
    eye.y = rp_max(eye.y, 1.5f);
    return rp_lens(view->list, camera->viewport, eye, mixed(target, ahead, look->boarded),
                   rp_mix(FIELD, RIDING_FIELD, look->boarded));
}

void rp_murmuration_draw(RpView *view, const RpPlay *play) {
    RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    look->lens = aim(view, sky);
    rp_draw_hall(&look->lens, &sky->hall);
    if (look->bins) rp_draw_bird_bins(&look->lens, sky, &look->depths);
    rp_draw_birds(&look->lens, sky, view->blend, ((float)(play->step % 36000) + view->blend) / 60,
                  look->ride == RP_RIDE_BIRD ? 0 : -1, &look->depths);
}

static void follow_hands(RpView *view, const RpPlay *play) {
    RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    RpVec pointer = rp_ui_pointer(view->ui), moved = rp_sub(pointer, look->pointer);
    look->pointer = pointer;
    if (view->kind != RP_VIEW_WINDOW) return;
    int turn = rp_play_holds(play, 0, RP_MURMURATION_ORBIT_RIGHT) - rp_play_holds(play, 0, RP_MURMURATION_ORBIT_LEFT);
    RpVec swing =
        rp_scale(rp_add(rp_play_stick(play, 0, RP_RIGHT_STICK), (RpVec){(float)turn, 0}), KEY_TURN * view->elapsed);
    if (rp_play_holds(play, 0, RP_ACTION_PRIMARY)) swing = rp_add_scaled(swing, (RpVec){-moved.x, moved.y}, DRAG_TURN);
    look->yaw += swing.x;
    look->pitch = rp_clamp(look->pitch + swing.y, -0.35f, 1.35f);
    if (!rp_play_holds(play, 0, RP_ACTION_SECONDARY) || view->paused) return;
    /* The lure is under the pointer, as deep as the flock. */
    float depth = look->ride ? 40 : rp_max(rp_lens_see(&look->lens, sky->middle).z, 10);
    RpSpot lure = rp_lens_unproject(&look->lens, pointer, depth);
    if (rp_spot_length(rp_spot_add(lure, sky->hawk.lure, -1)) > 0.5f)
        rp_view_send(
            view, (RpCommand){.type = RP_COMMAND_OWN, .id = RP_LURE_HAWK, .point = {lure.x, lure.z}, .value = lure.y});
    rp_draw_icon(view->list, RP_ICON_TARGET, pointer, 30, rp_fade(RP_PAPER, 0.8f));
}

/* A tag over it, or at the edge of the screen that is nearest to it. */
static void point_out_hawk(const RpView *view, const RpMurmuration *sky) {
    const RpMurmurationLook *look = view->state;
    RpSpot seen = rp_lens_see(&look->lens, rp_spot_between_steps(&sky->hawk.boid, view->blend));
    if (look->ride == RP_RIDE_HAWK || seen.z < 4) return;
    RpRect screen = view->list->screen;
    RpVec at = rp_lens_project(&look->lens, seen);
    at = (RpVec){rp_clamp(at.x, 40, screen.width - 40),
                 rp_clamp(at.y - 14 - 1.2f * look->lens.focal / seen.z, 24, screen.height - 120)};
    rp_draw_round_rect(view->list, rp_rect_around(at, 50, 20), 10, rp_fade(rp_darken(RP_RED, 0.25f), 0.85f));
    rp_draw_text(view->list, at,
                 (RpTextStyle){.size = 13, .color = RP_PAPER, .weight = RP_BOLD, .align = RP_ALIGN_CENTER}, "Hawk");
}

static void offer_slider(RpView *view, const RpMurmuration *sky, RpRect rect, RpSliderId id) {
    const RpSlider *slider = &rp_murmuration_sliders[id];
    char shown[24];
    if (id == RP_BIRDS) {
        /* By the square root, to give small flocks room. */
        float root = sqrtf(rp_clamp((float)sky->birds.count, slider->low, slider->high));
        snprintf(shown, sizeof shown, "%d", sky->birds.count);
        if (rp_ui_slider(view->ui, rect, slider->label, shown, &root, sqrtf(slider->low), sqrtf(slider->high)))
            rp_view_send(view, rp_command_own(id, 100 * roundf(root * root / 100)));
        return;
    }
    float value = sky->settings[id];
    int tenths = (int)lroundf(10 * value);
    if (id == RP_SIGHT)
        snprintf(shown, sizeof shown, "%d.%d m", tenths / 10, tenths % 10);
    else
        snprintf(shown, sizeof shown, "%d%%", (int)lroundf(100 * value));
    if (rp_ui_slider(view->ui, rect, slider->label, shown, &value, slider->low, slider->high))
        rp_view_send(view, rp_command_own(id, roundf(20 * value) / 20));
}

const char *rp_next_ride_name(RpRide ride) {
    static const char *const names[RP_RIDES] = {"Ride a bird", "Ride the hawk", "Get off"};
    return names[ride];
}

void rp_murmuration_overlay(RpView *view, const RpPlay *play) {
    const RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    follow_hands(view, play);
    point_out_hawk(view, sky);
    if (!look->hides_sliders) {
        RpRect panel = {10, RP_CORNER_BAR, 188, 46 * RP_SLIDERS + 20}, inside = rp_rect_inset(panel, RP_GAP);
        rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
        for (RpSliderId id = 0; id < RP_SLIDERS; id++) offer_slider(view, sky, rp_cut_top(&inside, 44, 2), id);
    }
    RpWords tip = rp_view_tip(view, "Show or hide them", RP_MURMURATION_SLIDERS);
    RpButton sliders = {.label = "Sliders", .look = RP_BUTTON_DARK, .tip = tip.text};
    if (rp_ui_button(view->ui, (RpRect){RP_CORNER_BAR, 10, 134, 44}, sliders))
        rp_view_send(view, rp_command_press(RP_MURMURATION_SLIDERS));

    rp_view_hint(view, RP_MURMURATION_STOOP, "Hawk: dive");
    rp_view_hint_keys(view, "{move}", "Steer");
    rp_view_hint(view, RP_ACTION_SECONDARY, "Call it");
    rp_view_hint(view, RP_MURMURATION_RIDE, rp_next_ride_name(look->ride));
    if (!look->ride) rp_view_hint_keys(view, "Drag", "Orbit");
    rp_view_hint_keys(view, "Wheel", "Zoom");
    rp_view_hint(view, RP_MURMURATION_BINS, "Bins");
}
