/* The camera, its controls, and the sounds as heard from it. */
#include "scenes/murmuration/view.h"
#include "render/ease.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/ui.h"

#define HEARING_DISTANCE 55.0f /* m */
#define NIGHTFALL RP_RGBA(0x2a2470, 120)
#define USUAL_FLOCK 5000.0f
#define FIELD 0.86f /* radians */
#define RIDING_FIELD 1.15f
#define DRAG_TURN 0.005f /* radians to a unit */
#define KEY_TURN 1.3f    /* radians a second */
#define USUAL_ORBIT ((RpVec){0.04f, RP_USUAL_PITCH})
#define USUAL_DISTANCE 1.3f /* times half the hall's width */

static RpCue heard_at(const RpView *view, RpCueId id, RpVec3 point, float strength, float octaves) {
    const RpMurmurationView *display = view->state;
    RpVec3 seen = rp_camera3_to_view(&display->camera, point);
    float distance = rp_max(rp_vec3_length(seen), 1);
    return rp_cue_at(id, rp_listener_point_across(&view->listener, rp_clamp(1.6f * seen.x / distance, -1, 1)),
                     strength * rp_min(sqrtf(HEARING_DISTANCE / distance), 1.5f), octaves);
}

static void play_sounds(RpView *view, const RpPlay *play) {
    const RpMurmuration *game = play->state;
    const RpBoid *hawk = &game->hawk.boid;
    float birds = (float)rp_max_int(game->birds.count, 1), panic = sqrtf((float)game->alarmed / birds);
    float crowd = sqrtf(sqrtf(birds / USUAL_FLOCK));
    rp_listener_cue(&view->listener,
                    heard_at(view, RP_CUE_WINGS, game->middle, crowd * (0.3f + 1.5f * panic), 0.8f * panic));

    float haste = rp_max(rp_vec3_length(rp_velocity_of(hawk)) / RP_BIRD_SPEED - 1.2f, 0);
    rp_listener_cue(&view->listener, heard_at(view, RP_CUE_RUSH, rp_position_of(hawk), 0.8f * haste, haste - 0.4f));
    rp_listener_tally(&view->listener, heard_at(view, RP_CUE_SCREECH, rp_position_of(hawk), 1, 0), rp_hawk_dives(play));
}

void rp_murmuration_open(RpView *view, const RpPlay *play) {
    RpMurmurationView *display = view->state;
    if (play->starts == 1) display->wanted = USUAL_ORBIT;
    display->placed = false;
    display->hunt = (RpHunt){0};
    display->has_mounted = display->flies_on = false;
    display->caught = 0;
    display->since_catch = INFINITY;
    view->take_camera = true;
}

bool rp_murmuration_intercept(RpView *view, const RpPlay *play, int action) {
    (void)play;
    RpMurmurationView *display = view->state;
    if (action == RP_MURMURATION_RIDE)
        display->ride = (display->ride + 1) % RP_RIDES;
    else if (action == RP_ACTION_BACK && display->ride)
        display->ride = RP_RIDE_NOTHING;
    else if (action == RP_MURMURATION_BINS)
        display->bins = !display->bins;
    else if (action == RP_MURMURATION_SLIDERS)
        display->hides_sliders = !display->hides_sliders;
    else
        return false;
    return true;
}

void rp_murmuration_watch(RpView *view, const RpPlay *play) {
    RpMurmurationView *display = view->state;
    const RpChase *chase = &((const RpMurmuration *)play->state)->chase;
    /* Nobody can aim from the far side of the hall. */
    if (rp_chase_is_on(chase) && !display->has_mounted && view->kind != RP_VIEW_PREVIEW) {
        display->has_mounted = display->hides_sliders = true;
        display->ride = RP_RIDE_HAWK;
    }
    display->since_catch = chase->caught > display->caught ? 0 : display->since_catch + RP_STEP;
    display->caught = chase->caught;
    rp_listener_tally(&view->listener, (RpCue){RP_CUE_UPGRADE, 1, .octaves = rp_pentatonic(chase->caught % 8)},
                      chase->caught);
    rp_hunt_follow(&display->hunt, view, play, display->ride == RP_RIDE_HAWK);
    play_sounds(view, play);
}

/* The wheel and the zoom keys work the game's flat camera, whose zoom stands here for nearness. */
static RpCamera3 aim(RpView *view, const RpMurmuration *game) {
    RpMurmurationView *display = view->state;
    const RpCamera *flat = view->camera;
    const RpHall *hall = &game->hall;
    float zoom = rp_clamp((float)(flat->zoom / rp_camera_fitting(flat->viewport, view->focus, false).zoom), 0.3f, 8);
    float seconds = display->placed ? view->elapsed : 1000;
    display->placed = true;
    display->orbit_center = rp_vec3_lerp(
        display->orbit_center,
        rp_vec3_lerp((RpVec3){0, 0.42f * hall->height, 0}, game->middle, zoom > 1 ? 1 - 0.45f / zoom : 0.55f),
        rp_ease_share(1.2f, seconds));
    display->orbit = rp_lerp(display->orbit, display->wanted, rp_ease_share(2.5f, seconds));
    float yaw = display->orbit.x, pitch = display->orbit.y;
    RpVec3 back = {sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch)};
    RpVec3 eye = rp_vec3_add_scaled(display->orbit_center, back, USUAL_DISTANCE * hall->half / zoom),
           target = display->orbit_center;

    const RpBoid *mount = display->ride == RP_RIDE_HAWK ? &game->hawk.boid : &game->birds.items[0];
    RpVec3 place = rp_position_between_steps(mount, view->blend);
    display->riding = rp_mix(display->riding, display->ride ? 1 : 0, rp_ease_share(3.5f, seconds));
    display->course = rp_vec3_lerp(display->course, rp_velocity_of(mount), rp_ease_share(3, seconds));
    display->ridden_place = rp_vec3_lerp(display->ridden_place, place, rp_ease_share(10, seconds));
    RpVec heading = rp_direction((RpVec){display->course.x, display->course.z}, (RpVec){1, 0});
    float behind = (display->ride == RP_RIDE_HAWK ? 8 : 2.6f) / zoom;
    RpVec3 rider_eye = rp_vec3_add_scaled(display->ridden_place, (RpVec3){-heading.x, 0.5f, -heading.y}, behind);
    RpVec3 ahead =
        rp_vec3_add_scaled(display->ridden_place, (RpVec3){heading.x, 0.04f * display->course.y, heading.y}, 12);
    eye = rp_vec3_lerp(eye, rider_eye, display->riding);
    eye.y = rp_max(eye.y, 1.5f);
    return rp_camera3(view->list, flat->viewport, eye, rp_vec3_lerp(target, ahead, display->riding),
                      rp_mix(FIELD, RIDING_FIELD, display->riding));
}

void rp_murmuration_draw(RpView *view, const RpPlay *play) {
    RpMurmurationView *display = view->state;
    const RpMurmuration *game = play->state;
    display->camera = aim(view, game);
    rp_draw_hall(&display->camera, &game->hall);
    float dusk = (float)game->chase.clock / RP_DAYLIGHT_STEPS;
    if (dusk > 0) rp_draw_rect(view->list, view->camera->viewport, rp_fade(NIGHTFALL, dusk * dusk));
    if (display->bins) rp_draw_bird_bins(&display->camera, game, &display->depths);
    rp_draw_birds(&display->camera, game, view->blend, ((float)(play->step % 36000) + view->blend) * RP_STEP,
                  display->ride == RP_RIDE_BIRD ? 0 : -1, &display->depths);
}

void rp_murmuration_draw_ghost(RpView *view, const RpPlay *ghost) {
    const RpMurmurationView *display = view->state;
    rp_draw_lone_hawk(&display->camera, ghost->state, view->blend,
                      ((float)(ghost->step % 36000) + view->blend) * RP_STEP);
}

static void orbit(const RpView *view, const RpPlay *play, RpVec dragged) {
    RpMurmurationView *display = view->state;
    if (display->camera_resets != view->camera_resets) {
        display->camera_resets = view->camera_resets;
        display->ride = RP_RIDE_NOTHING;
        display->orbit.x = remainderf(display->orbit.x, 2 * (float)RP_PI);
        display->wanted = USUAL_ORBIT;
    }
    int turn = rp_play_axis(play, 0, RP_MURMURATION_ORBIT_LEFT, RP_MURMURATION_ORBIT_RIGHT);
    RpVec swing =
        rp_scale(rp_add(rp_play_stick(play, 0, RP_RIGHT_STICK), (RpVec){(float)turn, 0}), KEY_TURN * view->elapsed);
    if (rp_play_holds(play, 0, RP_ACTION_PRIMARY))
        swing = rp_add_scaled(swing, (RpVec){-dragged.x, dragged.y}, DRAG_TURN);
    /* While riding it could not be seen, and would be a surprise on getting off. */
    if (display->ride || rp_length(swing) == 0) return;
    display->wanted = display->orbit =
        (RpVec){display->orbit.x + swing.x, rp_clamp(display->orbit.y + swing.y, -0.35f, 1.35f)};
}

void rp_murmuration_follow_controls(RpView *view, const RpPlay *play) {
    RpMurmurationView *display = view->state;
    const RpMurmuration *game = play->state;
    RpVec pointer = rp_ui_pointer(view->ui), moved = rp_sub(pointer, display->pointer);
    display->pointer = pointer;
    if (view->kind != RP_VIEW_WINDOW) return;
    orbit(view, play, moved);
    if (!rp_play_holds(play, 0, RP_ACTION_SECONDARY) || view->paused) return;
    /* The lure is under the pointer, as deep as the flock. */
    float depth = display->ride ? 40 : rp_max(rp_camera3_to_view(&display->camera, game->middle).z, 10);
    RpVec3 lure = rp_camera3_unproject(&display->camera, pointer, depth);
    if (rp_vec3_length(rp_vec3_between(game->hawk.lure, lure)) > 0.5f)
        rp_view_send(view, rp_command_do(RP_LURE_HAWK, (RpPoint){lure.x, lure.z}, lure.y));
    rp_draw_icon(view->list, RP_ICON_TARGET, pointer, 30, rp_fade(RP_PAPER, 0.8f));
}
