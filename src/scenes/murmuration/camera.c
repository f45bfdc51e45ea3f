#include "scenes/murmuration/camera.h"

#include "render/shapes.h"

#include <cglm/cam.h>
#include <cglm/mat4.h>

#define PLANES 5

RpCamera3 rp_camera3(RpDrawList *list, RpRect viewport, RpVec3 eye, RpVec3 target, float field) {
    mat4 view, projection;
    glm_lookat((vec3){eye.x, eye.y, eye.z}, (vec3){target.x, target.y, target.z}, (vec3){0, 1, 0}, view);
    glm_perspective(field, viewport.width / viewport.height, RP_NEAR_PLANE, 1e4f, projection);
    return (RpCamera3){list,
                       viewport,
                       eye,
                       .right = {view[0][0], view[1][0], view[2][0]},
                       .up = {view[0][1], view[1][1], view[2][1]},
                       .forward = {-view[0][2], -view[1][2], -view[2][2]},
                       .center = rp_rect_center(viewport),
                       .focal = projection[1][1] * viewport.height / 2};
}

RpVec3 rp_camera3_unproject(const RpCamera3 *camera, RpVec at, float depth) {
    RpVec3 point = rp_vec3_add_scaled(camera->eye, camera->forward, depth);
    point = rp_vec3_add_scaled(point, camera->right, (at.x - camera->center.x) * depth / camera->focal);
    return rp_vec3_add_scaled(point, camera->up, (camera->center.y - at.y) * depth / camera->focal);
}

/* Above 0 on the inner side of the near plane, or of one a little outside an edge of the viewport. */
static float inside(const RpCamera3 *camera, int plane, RpVec3 seen) {
    if (!plane) return seen.z - RP_NEAR_PLANE;
    float reach = 0.55f * (plane < 3 ? camera->viewport.width : camera->viewport.height) / camera->focal;
    return seen.z * reach + (plane < 3 ? seen.x : seen.y) * (plane % 2 ? 1.0f : -1);
}

static RpVec3 crossing(RpVec3 a, RpVec3 b, float a_inside, float b_inside) {
    return rp_vec3_lerp(a, b, a_inside / (a_inside - b_inside));
}

/* Sutherland and Hodgman's clipping. */
void rp_camera3_draw_polygon(const RpCamera3 *camera, const RpVec3 *corners, int count, RpColor color) {
    RpVec3 lists[2][RP_MAX_CORNERS + 2 * PLANES], *from = lists[0], *to = lists[1];
    for (int i = 0; i < count; i++) from[i] = rp_camera3_to_view(camera, corners[i]);
    for (int plane = 0; plane < PLANES; plane++) {
        int kept = 0;
        for (int i = 0; i < count && kept + 2 <= RP_COUNT(lists[0]); i++) {
            RpVec3 a = from[i], b = from[(i + 1) % count];
            float a_inside = inside(camera, plane, a), b_inside = inside(camera, plane, b);
            if (a_inside > 0) to[kept++] = a;
            if ((a_inside > 0) != (b_inside > 0)) to[kept++] = crossing(a, b, a_inside, b_inside);
        }
        RpVec3 *spare = from;
        from = to, to = spare, count = kept;
    }
    RpVec points[RP_COUNT(lists[0])];
    for (int i = 0; i < count; i++) points[i] = rp_camera3_project(camera, from[i]);
    if (count >= 3) rp_draw_polygon(camera->list, points, count, color);
}

void rp_camera3_draw_line(const RpCamera3 *camera, RpVec3 from, RpVec3 to, float width, RpColor color) {
    RpVec3 a = rp_camera3_to_view(camera, from), b = rp_camera3_to_view(camera, to);
    for (int plane = 0; plane < PLANES; plane++) {
        float a_inside = inside(camera, plane, a), b_inside = inside(camera, plane, b);
        if (a_inside <= 0 && b_inside <= 0) return;
        if (a_inside <= 0 || b_inside <= 0) *(a_inside <= 0 ? &a : &b) = crossing(a, b, a_inside, b_inside);
    }
    rp_draw_line(camera->list, rp_camera3_project(camera, a), rp_camera3_project(camera, b),
                 rp_min(2 * width * camera->focal / (a.z + b.z), 14), color);
}
