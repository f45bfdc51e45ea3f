/* Perspective: from the hall to the screen. */
#pragma once

#include "render/list.h"
#include "scenes/murmuration/rules.h"

#define RP_NEAR_PLANE 0.6f /* m: what is nearer the eye is cut away */
#define RP_MAX_CORNERS 16

typedef struct RpCamera3 {
    RpDrawList *list;
    RpRect viewport;
    RpVec3 eye, right, up, forward;
    RpVec center;
    float focal; /* units to a metre, at a depth of one metre */
} RpCamera3;

/* It never rolls, so the horizon is level. `field` is the angle from the viewport's top to its bottom. */
RpCamera3 rp_camera3(RpDrawList *list, RpRect viewport, RpVec3 eye, RpVec3 target, float field);

/* A direction, and a point, in the camera's frame: right, up and depth. */
static inline RpVec3 rp_camera3_rotate(const RpCamera3 *camera, RpVec3 way) {
    return (RpVec3){rp_vec3_dot(way, camera->right), rp_vec3_dot(way, camera->up), rp_vec3_dot(way, camera->forward)};
}
static inline RpVec3 rp_camera3_to_view(const RpCamera3 *camera, RpVec3 point) {
    return rp_camera3_rotate(camera, rp_vec3_between(camera->eye, point));
}
/* Of a point in that frame, which is in front. */
static inline RpVec rp_camera3_project(const RpCamera3 *camera, RpVec3 seen) {
    float scale = camera->focal / seen.z;
    return (RpVec){camera->center.x + seen.x * scale, camera->center.y - seen.y * scale};
}
/* The point that is seen at a place on the screen, at a depth. */
RpVec3 rp_camera3_unproject(const RpCamera3 *camera, RpVec at, float depth);

/* Both are cut to what is in sight. The polygon is flat and convex; the line's `width` is in metres. */
void rp_camera3_draw_polygon(const RpCamera3 *camera, const RpVec3 *corners, int count, RpColor color);
void rp_camera3_draw_line(const RpCamera3 *camera, RpVec3 from, RpVec3 to, float width, RpColor color);
