/* Filled and soft shapes. An edge is made smooth by a fringe, one pixel wide, that fades to nothing. */
#include "render/shapes.h"

#include "render/mesh.h"

#define SPECK_PERIMETER 10.0f /* in pixels: under this, any shape looks like a dot */
#define PLATE_ROUNDING 6.0f   /* units */

static void disc_sprite(RpDrawList *list, RpVec center, float radius, RpColor color) {
    if (radius < 0.5f) {
        color = rp_fade(color, 4 * radius * radius);
        radius = 0.5f;
    }
    RpVec reach = {rp_disc_reach(radius), rp_disc_reach(radius)};
    rp_mesh_sprite(list, rp_sub(center, reach), rp_add(center, reach), rp_disc_sprite(radius), color);
}

/* Fills out to `distance` from the rim. What is under a pixel thick is drawn a pixel thick, and faint. */
static void fill_rim(RpDrawList *list, float distance, float thickness, RpBands bands) {
    float solid = rp_min(thickness, 1), inner = distance - solid / 2;
    if (list->detail == RP_DETAIL_LOW && thickness >= 1)
        rp_mesh_bands(list, &(RpContour){distance, 1}, 1, bands);
    else
        rp_mesh_bands(list, (RpContour[]){{inner, solid}, {inner + 1, 0}}, 2, bands);
}

static void shade_rim(RpDrawList *list, float distance, const RpGradient *gradient) {
    RpVec from = rp_in_pixels(list, gradient->from), along = rp_sub(rp_in_pixels(list, gradient->to), from);
    along = rp_scale(along, 1 / rp_max(rp_dot(along, along), 1e-6f));
    for (int i = 0; i < list->rim.count; i++) {
        RpRimPoint *point = &list->rim.items[i];
        float t = rp_dot(rp_sub(rp_add_scaled(point->at, point->out, distance), from), along);
        point->color = rp_color_mix(gradient->from_color, gradient->to_color, t);
    }
}

static void fill_polygon(RpDrawList *list, const RpVec *points, int count, float radius, RpColor color,
                         const RpGradient *gradient) {
    bool plain = count == 4 && radius == 0 && !gradient && list->detail != RP_DETAIL_LOW;
    if (plain && rp_mesh_plain_quad(list, points, color)) return;
    radius *= list->scale;
    if (!rp_rim_from_path(list, points, count, rp_max(radius, 0), color)) return;
    if (radius >= 1 || (radius > 0 && list->rim.count < 3)) {
        rp_rim_round(list, radius);
        if (gradient) shade_rim(list, radius, gradient);
        fill_rim(list, radius, 2 * radius, RP_BANDS_CONVEX);
        return;
    }
    RpRimShape shape = rp_rim_sharpen(list, true);
    if (list->rim.count < 3) return;
    /* Area over perimeter is half of a sliver's width, and a quarter of a square's. */
    float thickness = 2 * shape.area / shape.perimeter + 2 * radius;
    if (radius < 0) thickness = 4 * shape.area / shape.perimeter + 2 * radius;
    if (!(thickness > 0)) return;
    if (shape.perimeter < SPECK_PERIMETER) {
        RpVec middle = rp_lerp(list->rim.items[0].at, list->rim.items[list->rim.count / 2].at, 0.5f);
        disc_sprite(list, middle, rp_max(sqrtf(shape.area / (float)RP_PI) + radius, 0), color);
        return;
    }
    if (gradient) shade_rim(list, radius, gradient);
    fill_rim(list, radius, thickness, shape.convex ? RP_BANDS_CONVEX : RP_BANDS_STAR);
}

void rp_draw_circle(RpDrawList *list, RpVec center, float radius, RpColor color) {
    if (!(radius > 0) || !rp_draw_sees(list, center, radius)) return;
    center = rp_in_pixels(list, center);
    radius *= list->scale;
    if (radius <= RP_LARGEST_SPRITE_DISC) {
        disc_sprite(list, center, radius, color);
        return;
    }
    rp_rim_from_circle(list, center, radius, color);
    fill_rim(list, radius, radius, RP_BANDS_CONVEX);
}

void rp_draw_ellipse(RpDrawList *list, RpVec center, RpVec radii, float angle, RpColor color) {
    float longer = rp_max(radii.x, radii.y), shorter = rp_min(radii.x, radii.y);
    if (!(shorter > 0) || !rp_draw_sees(list, center, longer)) return;
    RpRot turn = {cosf(angle), -sinf(angle)};
    rp_rim_from_circle(list, rp_in_pixels(list, center), 2 * longer * list->scale, color);
    for (int i = 0; i < list->rim.count; i++) {
        RpRimPoint *point = &list->rim.items[i];
        RpVec unit = point->out;
        point->at = rp_add_scaled(point->at, rp_rotate(turn, (RpVec){unit.x * radii.x, unit.y * radii.y}), list->scale);
        point->out = rp_rotate(turn, rp_direction((RpVec){unit.x * radii.y, unit.y * radii.x}, unit));
    }
    fill_rim(list, 0, 2 * shorter * list->scale, RP_BANDS_CONVEX);
}

void rp_draw_capsule(RpDrawList *list, RpVec from, RpVec to, float radius, RpColor color) {
    fill_polygon(list, (RpVec[]){from, to}, 2, radius, color, NULL);
}

void rp_draw_polygon(RpDrawList *list, const RpVec *points, int count, RpColor color) {
    fill_polygon(list, points, count, 0, color, NULL);
}

void rp_draw_round_polygon(RpDrawList *list, const RpVec *points, int count, float radius, RpColor color) {
    fill_polygon(list, points, count, radius, color, NULL);
}

void rp_draw_polygon_gradient(RpDrawList *list, const RpVec *points, int count, float radius, RpGradient gradient) {
    fill_polygon(list, points, count, radius, rp_color_mix(gradient.from_color, gradient.to_color, 0.5f), &gradient);
}

void rp_draw_circle_gradient(RpDrawList *list, RpVec center, float radius, RpColor middle, RpColor rim) {
    if (!(radius > 0) || !rp_draw_sees(list, center, radius)) return;
    radius *= list->scale;
    rp_rim_from_circle(list, rp_in_pixels(list, center), radius, rim);
    fill_rim(list, radius, 2 * radius, RP_BANDS_STAR);
    list->vertices.items[list->vertices.count - 1].color = rp_mesh_color(list, middle);
}

/* The corners of what is left of `rect` when `radius`, which is first made to fit, is taken off all round. */
static void rect_core(RpRect rect, float *radius, RpVec corners[4]) {
    *radius = rp_clamp(*radius, 0, rp_min(rect.width, rect.height) / 2);
    RpRect core = rp_rect_inset(rect, *radius);
    corners[0] = (RpVec){core.x, core.y};
    corners[1] = (RpVec){core.x + core.width, core.y};
    corners[2] = (RpVec){core.x + core.width, core.y + core.height};
    corners[3] = (RpVec){core.x, core.y + core.height};
}

/* Panels and buttons are few, and are what is looked at closely, so their edges stay smooth when all others go. Returns
 * the detail to put back. */
static RpDetail smooth_if_a_plate(RpDrawList *list, float radius) {
    RpDetail detail = list->detail;
    if (radius >= PLATE_ROUNDING) list->detail = RP_DETAIL_FULL;
    return detail;
}

void rp_draw_round_rect_gradient(RpDrawList *list, RpRect rect, float radius, RpColor top, RpColor bottom) {
    if (!(rect.width > 0 && rect.height > 0)) return;
    RpVec corners[4];
    rect_core(rect, &radius, corners);
    RpDetail detail = smooth_if_a_plate(list, radius);
    rp_draw_polygon_gradient(list, corners, 4, radius, rp_gradient_down(rect, top, bottom));
    list->detail = detail;
}

void rp_draw_round_rect(RpDrawList *list, RpRect rect, float radius, RpColor color) {
    rp_draw_round_rect_gradient(list, rect, radius, color, color);
}

void rp_draw_round_rect_outline(RpDrawList *list, RpRect rect, float radius, float width, RpColor color) {
    if (!(rect.width > 0 && rect.height > 0)) return;
    RpVec corners[4];
    radius = rp_max(radius, width / 2 + 1 / list->scale);
    rect_core(rect, &radius, corners);
    if (!rp_rim_from_path(list, corners, 4, (radius + width) * list->scale, color)) return;
    RpDetail detail = smooth_if_a_plate(list, radius);
    rp_rim_round(list, radius * list->scale);
    rp_mesh_stroke(list, radius * list->scale, width * list->scale, RP_BANDS_CLOSED);
    list->detail = detail;
}

void rp_draw_soft_ellipse(RpDrawList *list, RpVec center, RpVec radii, RpColor color) {
    if (!(radii.x > 0 && radii.y > 0)) return;
    RpVec low = rp_in_pixels(list, rp_sub(center, radii)), high = rp_in_pixels(list, rp_add(center, radii));
    if (rp_mesh_sees(list, low, high, 0)) rp_mesh_sprite(list, low, high, RP_SOFT_SPRITE, color);
}

void rp_draw_glow(RpDrawList *list, RpVec center, float radius, RpColor color) {
    if (list->detail == RP_DETAIL_LOW) return;
    RpBlend before = rp_draw_blend(list, RP_BLEND_ADD);
    rp_draw_soft_ellipse(list, center, (RpVec){radius, radius}, color);
    rp_draw_blend(list, before);
}

/* Pulls a convex rim in by as much of `wanted` as it has room for, and returns how much that was. */
static float shrink_rim(RpDrawList *list, float wanted) {
    RpRimShape shape = rp_rim_sharpen(list, true);
    if (list->rim.count < 3) return 0;
    float by = rp_min(wanted, shape.area / shape.perimeter);
    for (RpRimPoint *point = list->rim.items; point < list->rim.items + list->rim.count; point++)
        point->at = rp_add_scaled(point->at, point->out, -by);
    return by;
}

void rp_draw_shadow(RpDrawList *list, const RpVec *points, int count, float radius, float blur, RpColor color) {
    radius *= list->scale;
    blur = rp_max(blur * list->scale, 1);
    if (list->detail == RP_DETAIL_LOW || !rp_rim_from_path(list, points, count, radius + blur, color)) return;
    if (radius < blur / 2) radius += shrink_rim(list, blur / 2 - radius);
    float inner = rp_max(radius - blur / 2, 0), outer = radius + blur / 2;
    rp_rim_round(list, outer / 4); /* a blurred curve can be coarse */
    RpContour contours[] = {
        {inner, 1}, {rp_mix(inner, outer, 0.25f), 0.86f}, {rp_mix(inner, outer, 0.7f), 0.17f}, {outer, 0}};
    if (blur < 6) contours[1] = contours[3];
    rp_mesh_bands(list, contours, blur < 6 ? 2 : 4, RP_BANDS_CONVEX);
}

void rp_draw_rect_shadow(RpDrawList *list, RpRect rect, float radius, float blur, RpColor color) {
    if (!(rect.width > 0 && rect.height > 0)) return;
    RpVec corners[4];
    radius = rp_max(radius, blur / 2);
    rect_core(rect, &radius, corners);
    rp_draw_shadow(list, corners, 4, radius, blur, color);
}
