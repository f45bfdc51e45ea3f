/* The camera, and the hands that move it. */
#include "scenes/murmuration/look.h"

#include "render/ease.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/ui.h"

#define FIELD 0.86f /* radians */
#define RIDING_FIELD 1.15f
#define DRAG_TURN 0.005f /* radians to a unit */
#define KEY_TURN 1.3f    /* radians a second */
#define USUAL_ORBIT ((RpVec){0.04f, RP_USUAL_PITCH})
#define USUAL_DISTANCE 1.3f /* times half the hall's width */

void rp_murmuration_open(RpView *view, const RpPlay *play) {
    RpMurmurationLook *look = view->state;
    if (play->starts == 1) look->wanted = USUAL_ORBIT;
    look->placed = false;
    look->hunt = (RpHunt){.has_begun = look->hunt.has_begun};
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

void rp_murmuration_watch(RpView *view, const RpPlay *play) {
    RpMurmurationLook *look = view->state;
    rp_hunt_follow(&look->hunt, view, play, look->ride == RP_RIDE_HAWK);
    rp_murmuration_sound(view, play);
}

/* The wheel and the zoom keys work the game's flat camera, whose zoom stands here for nearness. */
static RpLens aim(RpView *view, const RpMurmuration *sky) {
    RpMurmurationLook *look = view->state;
    const RpCamera *camera = view->camera;
    const RpHall *hall = &sky->hall;
    float zoom =
        rp_clamp((float)(camera->zoom / rp_camera_fitting(camera->viewport, view->focus, false).zoom), 0.3f, 8);
    float seconds = look->placed ? view->elapsed : 1000;
    look->placed = true;
    look->interest =
        rp_spot_mix(look->interest,
                    rp_spot_mix((RpSpot){0, 0.42f * hall->height, 0}, sky->middle, zoom > 1 ? 1 - 0.45f / zoom : 0.55f),
                    rp_ease_share(1.2f, seconds));
    look->orbit = rp_lerp(look->orbit, look->wanted, rp_ease_share(2.5f, seconds));
    float yaw = look->orbit.x, pitch = look->orbit.y;
    RpSpot back = {sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch)};
    RpSpot eye = rp_spot_add(look->interest, back, USUAL_DISTANCE * hall->half / zoom), target = look->interest;

    const RpBoid *mount = look->ride == RP_RIDE_HAWK ? &sky->hawk.boid : &sky->birds.items[0];
    RpSpot place = rp_spot_between_steps(mount, view->blend);
    look->boarded = rp_mix(look->boarded, look->ride ? 1 : 0, rp_ease_share(3.5f, seconds));
    look->course = rp_spot_mix(look->course, rp_velocity_of(mount), rp_ease_share(3, seconds));
    look->seat = rp_spot_mix(look->seat, place, rp_ease_share(10, seconds));
    RpVec heading = rp_direction((RpVec){look->course.x, look->course.z}, (RpVec){1, 0});
    float behind = (look->ride == RP_RIDE_HAWK ? 8 : 2.6f) / zoom;
    RpSpot saddle = rp_spot_add(look->seat, (RpSpot){-heading.x, 0.5f, -heading.y}, behind);
    RpSpot ahead = rp_spot_add(look->seat, (RpSpot){heading.x, 0.04f * look->course.y, heading.y}, 12);
    eye = rp_spot_mix(eye, saddle, look->boarded);
    eye.y = rp_max(eye.y, 1.5f);
    return rp_lens(view->list, camera->viewport, eye, rp_spot_mix(target, ahead, look->boarded),
                   rp_mix(FIELD, RIDING_FIELD, look->boarded));
}

void rp_murmuration_draw(RpView *view, const RpPlay *play) {
    RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    look->lens = aim(view, sky);
    rp_draw_outdoors(&look->lens, &sky->hall);
    rp_draw_hall(&look->lens, &sky->hall);
    if (look->bins) rp_draw_bird_bins(&look->lens, sky, &look->depths);
    rp_draw_birds(&look->lens, sky, view->blend, ((float)(play->step % 36000) + view->blend) * RP_STEP,
                  look->ride == RP_RIDE_BIRD ? 0 : -1, &look->depths);
}

static void orbit(const RpView *view, const RpPlay *play, RpVec dragged) {
    RpMurmurationLook *look = view->state;
    if (look->camera_resets != view->camera_resets) {
        look->camera_resets = view->camera_resets;
        look->ride = RP_RIDE_NOTHING;
        look->orbit.x = remainderf(look->orbit.x, 2 * (float)RP_PI);
        look->wanted = USUAL_ORBIT;
    }
    int turn = rp_play_axis(play, 0, RP_MURMURATION_ORBIT_LEFT, RP_MURMURATION_ORBIT_RIGHT);
    RpVec swing =
        rp_scale(rp_add(rp_play_stick(play, 0, RP_RIGHT_STICK), (RpVec){(float)turn, 0}), KEY_TURN * view->elapsed);
    if (rp_play_holds(play, 0, RP_ACTION_PRIMARY))
        swing = rp_add_scaled(swing, (RpVec){-dragged.x, dragged.y}, DRAG_TURN);
    /* From the saddle it could not be seen, and would be a surprise on getting off. */
    if (look->ride || rp_length(swing) == 0) return;
    look->wanted = look->orbit = (RpVec){look->orbit.x + swing.x, rp_clamp(look->orbit.y + swing.y, -0.35f, 1.35f)};
}

void rp_murmuration_follow_hands(RpView *view, const RpPlay *play) {
    RpMurmurationLook *look = view->state;
    const RpMurmuration *sky = play->state;
    RpVec pointer = rp_ui_pointer(view->ui), moved = rp_sub(pointer, look->pointer);
    look->pointer = pointer;
    if (view->kind != RP_VIEW_WINDOW) return;
    orbit(view, play, moved);
    if (!rp_play_holds(play, 0, RP_ACTION_SECONDARY) || view->paused) return;
    /* The lure is under the pointer, as deep as the flock. */
    float depth = look->ride ? 40 : rp_max(rp_lens_see(&look->lens, sky->middle).z, 10);
    RpSpot lure = rp_lens_unproject(&look->lens, pointer, depth);
    if (rp_spot_length(rp_spot_way(sky->hawk.lure, lure)) > 0.5f)
        rp_view_send(view, rp_command_do(RP_LURE_HAWK, (RpPoint){lure.x, lure.z}, lure.y));
    rp_draw_icon(view->list, RP_ICON_TARGET, pointer, 30, rp_fade(RP_PAPER, 0.8f));
}
