#include "app/framing.h"

#define PLAYER_RATE 18.0f /* 1/s: the wheel feels direct, yet does not jump */
#define SHAKE_FADE 1.6f   /* per second */
#define WIDEST 0.01       /* times the zoom that fits the focus */
#define CLOSEST 1000.0
#define CLEARANCE 90.0f /* units, which leave room for force arrows */

static double within_world(double x) { return rp_clamp_double(x, -RP_MAX_POSITION, RP_MAX_POSITION); }

static void take_over(RpFraming *framing) {
    if (!framing->by_player) framing->goal = framing->camera;
    framing->by_player = true;
}

static RpCamera fit_focus(const RpView *view, RpRect viewport) {
    RpRect room = viewport;
    if (view->between_panels && viewport.width > 2 * (view->left_panel + view->side_panel)) {
        rp_cut_left(&room, view->left_panel, 0);
        rp_cut_right(&room, view->side_panel, 0);
    }
    RpCamera camera = rp_camera_fitting(room, view->focus, view->keep_floor);
    camera.viewport = viewport;
    rp_camera_pan(&camera, rp_sub(rp_rect_center(room), rp_rect_center(viewport)));
    return camera;
}

/* Shrinks what was between the scene's panels into what is left of that. The ground stays at its height. */
static void make_room(RpCamera *camera, const RpView *view, float covered) {
    RpRect room = camera->viewport;
    rp_cut_left(&room, view->left_panel, 0);
    rp_cut_right(&room, view->side_panel, 0);
    float left = rp_max(rp_camera_to_screen(camera, view->focus.low).x, room.x);
    float right = rp_min(rp_camera_to_screen(camera, view->focus.high).x, room.x + room.width);
    rp_cut_right(&room, covered, 0);
    if (right <= left || room.width <= 0) return;
    RpVec pivot = {(left + right) / 2, rp_camera_to_screen(camera, (RpPoint){0, 0}).y};
    if (!rp_rect_holds(camera->viewport, pivot)) pivot.y = rp_rect_center(room).y;
    rp_camera_zoom(camera, pivot, rp_min(room.width / (right - left), 1));
    rp_camera_pan(camera, (RpVec){rp_rect_center(room).x - pivot.x, 0});
}

void rp_framing_update(RpFraming *framing, RpView *view, RpRect viewport, float seconds) {
    RpCamera fitting = fit_focus(view, viewport);
    if (framing->covered > 0) make_room(&fitting, view, framing->covered);
    framing->fitting_zoom = fitting.zoom;
    if (view->take_camera) framing->by_player = false;
    view->take_camera = false;
    if (!framing->by_player) framing->goal = fitting;
    framing->goal.viewport = viewport;
    framing->goal.center = (RpPoint){within_world(framing->goal.center.x), within_world(framing->goal.center.y)};

    if (!framing->placed) framing->camera = framing->goal;
    framing->placed = true;
    rp_camera_ease(&framing->camera, &framing->goal, framing->by_player ? PLAYER_RATE : view->focus_rate, seconds);
    rp_camera_shake(&framing->camera, view->shake, view->time);
    view->shake = rp_max(0, view->shake - SHAKE_FADE * seconds);
}

RpBox rp_framing_chosen_sight(const RpFraming *framing, const RpView *view) {
    RpCamera camera = framing->goal;
    RpRect room = camera.viewport;
    if (view->between_panels || framing->covered > 0) {
        rp_cut_left(&room, view->left_panel, 0);
        rp_cut_right(&room, view->side_panel + framing->covered, 0);
    }
    if (!framing->by_player || room.width <= 0) return (RpBox){{0, 0}, {0, 0}};
    RpPoint low = rp_camera_to_world(&camera, (RpVec){room.x, room.y + room.height});
    RpPoint high = rp_camera_to_world(&camera, (RpVec){room.x + room.width, room.y});
    return (RpBox){{within_world(low.x), within_world(low.y)}, {within_world(high.x), within_world(high.y)}};
}

void rp_framing_pan(RpFraming *framing, RpVec by) {
    take_over(framing);
    rp_camera_pan(&framing->camera, by);
    rp_camera_pan(&framing->goal, by);
}

void rp_framing_uncover(RpFraming *framing, RpBox box, RpRect panel) {
    RpVec middle =
        rp_camera_to_screen(&framing->camera, (RpPoint){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2});
    if (!rp_rect_holds(panel, middle)) return;
    float half = rp_camera_length(&framing->camera, (float)(box.high.x - box.low.x) / 2);
    take_over(framing);
    rp_camera_pan(&framing->goal, (RpVec){panel.x - CLEARANCE - rp_min(half, CLEARANCE) - middle.x, 0});
}

void rp_framing_zoom(RpFraming *framing, RpVec pivot, double factor) {
    take_over(framing);
    double zoom = framing->goal.zoom;
    double allowed = rp_clamp_double(zoom * factor, WIDEST * framing->fitting_zoom, CLOSEST * framing->fitting_zoom);
    rp_camera_zoom(&framing->goal, pivot, allowed / zoom);
}
