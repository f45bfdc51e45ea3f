#include "render/camera.h"

#include "render/ease.h"

#define WIDEST_SHAKE 0.025f /* of the viewport's height */

static double allowed_zoom(double zoom) { return rp_clamp_double(zoom, RP_MIN_ZOOM, RP_MAX_ZOOM); }

RpBox rp_camera_sight(const RpCamera *camera) {
    RpRect seen = rp_rect_moved(camera->viewport, -camera->shake.x, -camera->shake.y);
    return (RpBox){rp_camera_to_world(camera, (RpVec){seen.x, seen.y + seen.height}),
                   rp_camera_to_world(camera, (RpVec){seen.x + seen.width, seen.y})};
}

RpCamera rp_camera_fitting(RpRect viewport, RpBox focus, bool keep_floor) {
    double width = fmax(focus.high.x - focus.low.x, 1e-9), height = fmax(focus.high.y - focus.low.y, 1e-9);
    RpCamera camera = {.viewport = viewport,
                       .center = {(focus.low.x + focus.high.x) / 2, (focus.low.y + focus.high.y) / 2},
                       .zoom = allowed_zoom(fmin(viewport.width / width, viewport.height / height))};
    if (keep_floor) camera.center.y = focus.low.y + viewport.height / camera.zoom / 2;
    return camera;
}

/* Easing the metres in sight, rather than the zoom, moves each edge straight to its goal: a floor stays put. */
void rp_camera_ease(RpCamera *camera, const RpCamera *goal, float rate, float seconds) {
    double share = rp_ease_share(rate, seconds);
    camera->viewport = goal->viewport;
    camera->center.x += (goal->center.x - camera->center.x) * share;
    camera->center.y += (goal->center.y - camera->center.y) * share;
    camera->zoom = 1 / ((1 - share) / allowed_zoom(camera->zoom) + share / goal->zoom);
}

void rp_camera_pan(RpCamera *camera, RpVec by) {
    camera->center.x -= by.x / camera->zoom;
    camera->center.y += by.y / camera->zoom;
}

void rp_camera_zoom(RpCamera *camera, RpVec pivot, double factor) {
    RpPoint before = rp_camera_to_world(camera, pivot);
    camera->zoom = allowed_zoom(camera->zoom * factor);
    RpPoint after = rp_camera_to_world(camera, pivot);
    camera->center.x += before.x - after.x;
    camera->center.y += before.y - after.y;
}

/* Two waves that never line up look like noise, yet are smooth. The square keeps small impacts subtle. */
void rp_camera_shake(RpCamera *camera, float strength, double time) {
    strength = rp_clamp(strength, 0, 1);
    RpVec wobble = {(float)(0.6 * sin(time * 61) + 0.4 * sin(time * 37 + 1)),
                    (float)(0.6 * sin(time * 53 + 2) + 0.4 * sin(time * 43 + 4))};
    camera->shake = rp_scale(wobble, strength * strength * WIDEST_SHAKE * camera->viewport.height);
}
