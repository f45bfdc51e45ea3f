#include "editor/icon.h"

#include "render/shapes.h"

static void draw_shape(RpDrawList *list, const RpIconShape *shape, RpVec center, float unit, float grown,
                       RpColor color) {
    RpVec points[24] = {0};
    for (int i = 0; i < shape->count; i++)
        points[i] = rp_add_scaled(center, (RpVec){shape->xy[2 * i], shape->xy[2 * i + 1]}, unit);
    float radius = (shape->radius + grown) * unit;
    if (shape->type == RP_ICON_SPIKES) {
        RpVec middle = points[0];
        int corners = 2 * (int)shape->xy[3];
        for (int i = 0; i < corners; i++) {
            float turn = 2 * (float)RP_PI * (float)i / (float)corners;
            points[i] =
                rp_add_scaled(middle, (RpVec){cosf(turn), sinf(turn)}, i % 2 ? (shape->xy[2] + grown) * unit : radius);
        }
        rp_draw_polygon(list, points, corners, color);
    } else if (shape->count == 1) {
        rp_draw_circle(list, points[0], radius, color);
    } else if (shape->type == RP_ICON_SOLID && shape->count > 2) {
        if (grown > 0)
            for (int i = 0; i < shape->count; i++)
                rp_draw_capsule(list, points[i], points[(i + 1) % shape->count], radius, color);
        else
            rp_draw_polygon(list, points, shape->count, color);
    } else {
        for (int i = 1; i < shape->count; i++) rp_draw_capsule(list, points[i - 1], points[i], radius, color);
    }
}

void rp_draw_icon_shapes(RpDrawList *list, const RpIconShape *shapes, RpVec center, float size) {
    RpDetail detail = list->detail;
    list->detail = RP_DETAIL_FULL;
    for (const RpIconShape *shape = shapes; shape->count; shape++) {
        if (shape->type != RP_ICON_MARK)
            draw_shape(list, shape, center, size / 20, 0.9f, rp_darken(shape->color, 0.7f));
        draw_shape(list, shape, center, size / 20, 0, shape->color);
    }
    list->detail = detail;
}
