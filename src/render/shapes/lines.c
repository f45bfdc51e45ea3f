#include "render/mesh.h"
#include "render/shapes.h"

void rp_draw_trail(RpDrawList *list, const RpVec *points, int count, float width, RpColor first, RpColor last) {
    width *= list->scale;
    if (!(width > 0) || !rp_rim_from_path(list, points, count, width, first) || list->rim.count < 2) return;
    rp_rim_sharpen(list, false);
    for (int i = 1; first != last && i < list->rim.count; i++)
        list->rim.items[i].color = rp_color_mix(first, last, (float)i / (float)(list->rim.count - 1));
    rp_mesh_stroke(list, 0, width, RP_BANDS_OPEN);
}

void rp_draw_polyline(RpDrawList *list, const RpVec *points, int count, float width, RpColor color) {
    rp_draw_trail(list, points, count, width, color, color);
}

void rp_draw_line(RpDrawList *list, RpVec from, RpVec to, float width, RpColor color) {
    if (width * list->scale < 3) {
        rp_draw_polyline(list, (RpVec[]){from, to}, 2, width, color);
        return;
    }
    /* Ends this wide need smoothing too. */
    RpVec side = rp_scale(rp_left(rp_direction(rp_sub(to, from), (RpVec){0, 0})), width / 2);
    RpVec corners[] = {rp_add(from, side), rp_add(to, side), rp_sub(to, side), rp_sub(from, side)};
    rp_draw_polygon(list, corners, 4, color);
}

void rp_draw_outline(RpDrawList *list, const RpVec *points, int count, float width, RpColor color) {
    width *= list->scale;
    if (!(width > 0) || !rp_rim_from_path(list, points, count, 2 * width, color)) return;
    rp_rim_sharpen(list, true);
    rp_mesh_stroke(list, 0, width, RP_BANDS_CLOSED);
}

void rp_draw_ring(RpDrawList *list, RpVec center, float radius, float width, RpColor color) {
    if (!(radius > 0 && width > 0) || !rp_draw_sees(list, center, radius + width)) return;
    rp_rim_from_circle(list, rp_in_pixels(list, center), (radius + width / 2) * list->scale, color);
    rp_mesh_stroke(list, radius * list->scale, width * list->scale, RP_BANDS_CLOSED);
}

void rp_draw_arc(RpDrawList *list, RpVec center, float radius, float from_angle, float to_angle, float width,
                 RpColor color) {
    if (!(radius > 0 && width > 0) || !rp_draw_sees(list, center, radius + width)) return;
    float sweep = rp_clamp(to_angle - from_angle, (float)(-2 * RP_PI), (float)(2 * RP_PI));
    rp_rim_from_arc(list, rp_in_pixels(list, center), (radius + width / 2) * list->scale, from_angle, sweep, color);
    rp_mesh_stroke(list, radius * list->scale, width * list->scale, RP_BANDS_OPEN);
}

void rp_draw_arrow(RpDrawList *list, RpVec from, RpVec to, float width, RpColor color) {
    RpVec along = rp_direction(rp_sub(to, from), (RpVec){1, 0});
    float head = rp_min(3 * width + 4, 0.6f * rp_length(rp_sub(to, from)));
    RpVec neck = rp_add_scaled(to, along, -head), wing = rp_scale(rp_left(along), head / 2);
    rp_draw_line(list, from, rp_add_scaled(neck, along, rp_min(head / 2, 0.5f)), width, color);
    rp_draw_polygon(list, (RpVec[]){to, rp_add(neck, wing), rp_sub(neck, wing)}, 3, color);
}
