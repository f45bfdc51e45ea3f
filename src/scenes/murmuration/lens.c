#include "scenes/murmuration/lens.h"

#include "render/shapes.h"

#include <cglm/cam.h>
#include <cglm/mat4.h>

#define PLANES 5

RpLens rp_lens(RpDrawList *list, RpRect viewport, RpSpot eye, RpSpot target, float field) {
    mat4 view, projection;
    glm_lookat((vec3){eye.x, eye.y, eye.z}, (vec3){target.x, target.y, target.z}, (vec3){0, 1, 0}, view);
    glm_perspective(field, viewport.width / viewport.height, RP_NEAREST, 1e4f, projection);
    return (RpLens){list,
                    viewport,
                    eye,
                    .right = {view[0][0], view[1][0], view[2][0]},
                    .up = {view[0][1], view[1][1], view[2][1]},
                    .forward = {-view[0][2], -view[1][2], -view[2][2]},
                    .center = rp_rect_center(viewport),
                    .focal = projection[1][1] * viewport.height / 2};
}

RpSpot rp_lens_unproject(const RpLens *lens, RpVec at, float depth) {
    RpSpot spot = rp_spot_add(lens->eye, lens->forward, depth);
    spot = rp_spot_add(spot, lens->right, (at.x - lens->center.x) * depth / lens->focal);
    return rp_spot_add(spot, lens->up, (lens->center.y - at.y) * depth / lens->focal);
}

/* Above 0 on the inner side of the near plane, or of one a little outside an edge of the viewport. */
static float inside(const RpLens *lens, int plane, RpSpot seen) {
    if (!plane) return seen.z - RP_NEAREST;
    float reach = 0.55f * (plane < 3 ? lens->viewport.width : lens->viewport.height) / lens->focal;
    return seen.z * reach + (plane < 3 ? seen.x : seen.y) * (plane % 2 ? 1.0f : -1);
}

static RpSpot crossing(RpSpot a, RpSpot b, float a_inside, float b_inside) {
    return rp_spot_mix(a, b, a_inside / (a_inside - b_inside));
}

/* Sutherland and Hodgman's clipping. */
void rp_lens_draw_polygon(const RpLens *lens, const RpSpot *corners, int count, RpColor color) {
    RpSpot lists[2][RP_MAX_CORNERS + 2 * PLANES], *from = lists[0], *to = lists[1];
    for (int i = 0; i < count; i++) from[i] = rp_lens_see(lens, corners[i]);
    for (int plane = 0; plane < PLANES; plane++) {
        int kept = 0;
        for (int i = 0; i < count && kept + 2 <= RP_COUNT(lists[0]); i++) {
            RpSpot a = from[i], b = from[(i + 1) % count];
            float a_inside = inside(lens, plane, a), b_inside = inside(lens, plane, b);
            if (a_inside > 0) to[kept++] = a;
            if ((a_inside > 0) != (b_inside > 0)) to[kept++] = crossing(a, b, a_inside, b_inside);
        }
        RpSpot *spare = from;
        from = to, to = spare, count = kept;
    }
    RpVec points[RP_COUNT(lists[0])];
    for (int i = 0; i < count; i++) points[i] = rp_lens_project(lens, from[i]);
    if (count >= 3) rp_draw_polygon(lens->list, points, count, color);
}

void rp_lens_draw_line(const RpLens *lens, RpSpot from, RpSpot to, float width, RpColor color) {
    RpSpot a = rp_lens_see(lens, from), b = rp_lens_see(lens, to);
    for (int plane = 0; plane < PLANES; plane++) {
        float a_inside = inside(lens, plane, a), b_inside = inside(lens, plane, b);
        if (a_inside <= 0 && b_inside <= 0) return;
        if (a_inside <= 0 || b_inside <= 0) *(a_inside <= 0 ? &a : &b) = crossing(a, b, a_inside, b_inside);
    }
    rp_draw_line(lens->list, rp_lens_project(lens, a), rp_lens_project(lens, b),
                 rp_min(2 * width * lens->focal / (a.z + b.z), 14), color);
}
