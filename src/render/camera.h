/* Between the world (metres, y up) and a viewport on the screen (units, y down). */
#pragma once

#include "render/rect.h"

/* Units to a metre. */
#define RP_MIN_ZOOM 0.01
#define RP_MAX_ZOOM 1e6

typedef struct RpCamera {
    RpRect viewport;
    RpPoint center; /* seen at the viewport's middle */
    double zoom;    /* units to a metre */
    RpVec shake;    /* in units; it moves the picture, but not where the player points */
} RpCamera;

static inline RpVec rp_camera_to_screen(const RpCamera *camera, RpPoint p) {
    RpVec middle = rp_add(rp_rect_center(camera->viewport), camera->shake);
    return (RpVec){middle.x + (float)((p.x - camera->center.x) * camera->zoom),
                   middle.y - (float)((p.y - camera->center.y) * camera->zoom)};
}
static inline RpPoint rp_camera_to_world(const RpCamera *camera, RpVec at) {
    RpVec from_middle = rp_sub(at, rp_rect_center(camera->viewport));
    return (RpPoint){camera->center.x + from_middle.x / camera->zoom, camera->center.y - from_middle.y / camera->zoom};
}
/* Metres as units, and an offset in the world as one on the screen. */
static inline float rp_camera_length(const RpCamera *camera, float metres) { return metres * (float)camera->zoom; }
static inline RpVec rp_camera_offset(const RpCamera *camera, RpVec v) {
    return (RpVec){v.x * (float)camera->zoom, -v.y * (float)camera->zoom};
}
/* All of the world that is in sight. */
RpBox rp_camera_sight(const RpCamera *camera);

/* The closest camera that sees all of `focus`. With `keep_floor`, spare height goes above it rather than round it. */
RpCamera rp_camera_fitting(RpRect viewport, RpBox focus, bool keep_floor);
/* Closes in on `goal` at `rate` per second, the same at any frame rate, and takes its viewport at once. */
void rp_camera_ease(RpCamera *camera, const RpCamera *goal, float rate, float seconds);
/* The world moves `by` on the screen, as if dragged. */
void rp_camera_pan(RpCamera *camera, RpVec by);
/* What is at `pivot` on the screen stays there. */
void rp_camera_zoom(RpCamera *camera, RpVec pivot, double factor);
/* Sets the shake for this moment. `strength` runs from 0 to 1. */
void rp_camera_shake(RpCamera *camera, float strength, double time);
