#include "render/shapes.h"

#include "render/mesh.h"

/* Most shapes are boxes, so their four corners are computed as one vector. */
typedef float FourCorners __attribute__((vector_size(16)));
typedef int32_t CornerMask __attribute__((vector_size(16)));

static FourCorners next(FourCorners c) { return (FourCorners){c[1], c[2], c[3], c[0]}; }
static FourCorners previous(FourCorners c) { return (FourCorners){c[3], c[0], c[1], c[2]}; }
static bool all(CornerMask v) { return v[0] & v[1] & v[2] & v[3]; }

/* A quick way to fill four points, in units, with smooth edges. False, with nothing drawn, if they are far from a box
 * or little more than a pixel thick. */
static bool fill_plain_quad(RpDrawList *list, const RpVec *points, RpColor color) {
    FourCorners x = (FourCorners){points[0].x, points[1].x, points[2].x, points[3].x} * list->scale;
    FourCorners y = (FourCorners){points[0].y, points[1].y, points[2].y, points[3].y} * list->scale;
    RpClip clip = list->pen.clip;
    if (all(x < (float)clip.left - 1) || all(x > (float)clip.right + 1) || all(y < (float)clip.top - 1) ||
        all(y > (float)clip.bottom + 1))
        return true;

    FourCorners along_x = next(x) - x, along_y = next(y) - y, lengths = along_x * along_x + along_y * along_y;
    if (!all(lengths > 2)) return false;
    for (int i = 0; i < 4; i++) lengths[i] = sqrtf(lengths[i]);
    along_x /= lengths;
    along_y /= lengths;
    /* The sine of each corner's turn. They agree in sign if it is convex. */
    FourCorners turns = previous(along_x) * along_y - previous(along_y) * along_x;
    if (turns[0] < 0) turns = -turns;
    if (!all(turns > 0.7f)) return false;
    FourCorners out_x = (previous(along_x) - along_x) / (2 * turns),
                out_y = (previous(along_y) - along_y) / (2 * turns);

    color = rp_mesh_color(list, color);
    RpMesh mesh = rp_mesh_add(list, 8, 10);
    rp_mesh_quad(&mesh, 0, 1, 2, 3);
    for (int i = 0; i < 4; i++) {
        mesh.vertices[i] = (RpVertex){.at = {x[i] - out_x[i], y[i] - out_y[i]}, .color = color};
        mesh.vertices[4 + i] = (RpVertex){.at = {x[i] + out_x[i], y[i] + out_y[i]}, .color = color & 0xffffff};
        rp_mesh_quad(&mesh, i, (i + 1) % 4, 4 + (i + 1) % 4, 4 + i);
    }
    return true;
}

/* Filled and soft shapes. An edge is made smooth by a fringe, one pixel wide, that fades to nothing. */

#define DOT_PERIMETER 10.0f /* in pixels: under this, any shape looks like a dot */
#define PLATE_ROUNDING 6.0f /* units */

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
    if (plain && fill_plain_quad(list, points, color)) return;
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
    if (shape.perimeter < DOT_PERIMETER) {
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

/* Lines. */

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

/* Broad areas of colour, whose edges are hard so that they meet without seams. */

static RpVertex vertex_at(const RpDrawList *list, RpVec pixel, RpColor color) {
    return (RpVertex){.at = pixel, .color = rp_mesh_color(list, color)};
}

void rp_draw_color_grid(RpDrawList *list, RpRect rect, const RpColor *colors, int columns, int rows) {
    RpVec low = {roundf(rect.x * list->scale), roundf(rect.y * list->scale)};
    RpVec high = {roundf((rect.x + rect.width) * list->scale), roundf((rect.y + rect.height) * list->scale)};
    if (columns < 2 || rows < 2 || !(rect.width > 0 && rect.height > 0) || !rp_mesh_sees(list, low, high, 1)) return;
    high = (RpVec){rp_max(high.x, low.x + 1), rp_max(high.y, low.y + 1)};

    RpMesh mesh = rp_mesh_add(list, columns * rows, 2 * (columns - 1) * (rows - 1));
    for (int row = 0, i = 0; row < rows; row++)
        for (int column = 0; column < columns; column++, i++) {
            RpVec at = {rp_mix(low.x, high.x, (float)column / (float)(columns - 1)),
                        rp_mix(low.y, high.y, (float)row / (float)(rows - 1))};
            mesh.vertices[i] = vertex_at(list, at, colors[i]);
            if (row > 0 && column > 0) rp_mesh_quad(&mesh, i - columns - 1, i - columns, i, i - 1);
        }
}

void rp_draw_rect_gradient(RpDrawList *list, RpRect rect, RpColor top, RpColor bottom) {
    rp_draw_color_grid(list, rect, (RpColor[]){top, top, bottom, bottom}, 2, 2);
}

void rp_draw_rect(RpDrawList *list, RpRect rect, RpColor color) { rp_draw_rect_gradient(list, rect, color, color); }

void rp_draw_triangle(RpDrawList *list, const RpVec points[3], const RpColor colors[3]) {
    if (!rp_rim_from_path(list, points, 3, 0, 0)) return;
    RpMesh mesh = rp_mesh_add(list, 3, 1);
    for (int i = 0; i < 3; i++) mesh.vertices[i] = vertex_at(list, rp_in_pixels(list, points[i]), colors[i]);
    rp_mesh_triangle(&mesh, 0, 1, 2);
}

/* Columns reach down only to the deepest valley. One wide quad, which is far quicker to fill, does the rest. */
void rp_draw_skyline(RpDrawList *list, const RpVec *points, int count, float bottom, RpColor top_color,
                     RpColor bottom_color) {
    if (!rp_rim_from_path(list, points, count, INFINITY, top_color) || list->rim.count < 2) return;
    rp_rim_sharpen(list, false);
    RpRimPoint *rim = list->rim.items;
    count = list->rim.count;
    bottom *= list->scale;
    float peak = rim[0].at.y, valley = peak;
    for (int i = 0; i < count; i++) {
        peak = rp_min(peak, rim[i].at.y);
        valley = rp_max(valley, rim[i].at.y + 1);
    }
    if (!(peak < bottom)) return;
    valley = rp_min(valley, bottom);
    RpColor valley_color = rp_color_mix(top_color, bottom_color, (valley - peak) / (bottom - peak));

    RpMesh mesh = rp_mesh_add(list, 2 * count + 2, 2 * count);
    for (int i = 0; i < count; i++) {
        rim[i].at.y = rp_min(rim[i].at.y, bottom);
        rim[i].color = rp_color_mix(top_color, bottom_color, (rim[i].at.y - peak) / (bottom - peak));
        mesh.vertices[i] = vertex_at(list, rim[i].at, rim[i].color);
        mesh.vertices[count + i] = vertex_at(list, (RpVec){rim[i].at.x, valley}, valley_color);
        if (i > 0) rp_mesh_quad(&mesh, i - 1, i, count + i, count + i - 1);
    }
    mesh.vertices[2 * count] = vertex_at(list, (RpVec){rim[count - 1].at.x, bottom}, bottom_color);
    mesh.vertices[2 * count + 1] = vertex_at(list, (RpVec){rim[0].at.x, bottom}, bottom_color);
    rp_mesh_quad(&mesh, count, 2 * count - 1, 2 * count, 2 * count + 1);
    rp_mesh_bands(list, (RpContour[]){{0, 1}, {1, 0}}, 2, RP_BANDS_OPEN);
}
