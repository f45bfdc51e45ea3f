#include "render/mesh.h"

#include <string.h>

#define TURN ((float)(2 * RP_PI))
#define LONGEST_MITRE 3.0f
#define SHORTEST_EDGE 1e-3f
#define MOST_SEGMENTS 512

bool rp_rim_from_path(RpDrawList *list, const RpVec *points, int count, float reach, RpColor color) {
    if (count <= 0) return false;
    rp_array_reserve(&list->rim, count);
    RpRimPoint *rim = list->rim.items;
    RpVec low = rp_in_pixels(list, points[0]), high = low;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        RpVec at = rp_in_pixels(list, points[i]);
        if (kept > 0 && fabsf(at.x - rim[kept - 1].at.x) + fabsf(at.y - rim[kept - 1].at.y) < SHORTEST_EDGE) continue;
        low = (RpVec){rp_min(low.x, at.x), rp_min(low.y, at.y)};
        high = (RpVec){rp_max(high.x, at.x), rp_max(high.y, at.y)};
        rim[kept++] = (RpRimPoint){.at = at, .color = color};
    }
    list->rim.count = kept;
    return rp_mesh_sees(list, low, high, reach + 1);
}

/* A chord over an angle a strays from its arc by r a^2 / 8. */
static int segments_for(const RpDrawList *list, float radius, float sweep) {
    float stray = list->detail == RP_DETAIL_FULL ? 0.12f : 0.35f;
    return (int)rp_clamp(fabsf(sweep) * sqrtf(rp_max(radius, 1) / (8 * stray)) + 1, 1, MOST_SEGMENTS);
}

/* A positive sweep turns from x toward y. */
static void append_arc(RpDrawList *list, RpRimPoint from, float radius, float sweep) {
    int segments = segments_for(list, radius, sweep), first = list->rim.count;
    RpRot step = {cosf(sweep / (float)segments), sinf(sweep / (float)segments)};
    rp_array_resize(&list->rim, first + segments + 1);
    for (int i = 0; i <= segments; i++) {
        list->rim.items[first + i] = from;
        from.out = rp_rotate(step, from.out);
    }
}

void rp_rim_from_arc(RpDrawList *list, RpVec center, float radius, float from_angle, float sweep, RpColor color) {
    list->rim.count = 0;
    append_arc(list, (RpRimPoint){center, {cosf(from_angle), -sinf(from_angle)}, color}, radius, -sweep);
}

void rp_rim_from_circle(RpDrawList *list, RpVec center, float radius, RpColor color) {
    list->rim.count = 0;
    append_arc(list, (RpRimPoint){center, {1, 0}, color}, radius, TURN);
    list->rim.count--;
}

/* Leaves in each point the normal of the edge that starts there. The area is positive if these point outward. */
static RpRimShape find_normals(RpDrawList *list, bool closed) {
    RpRimPoint *rim = list->rim.items;
    int count = list->rim.count;
    if (closed && count > 1 && rp_length(rp_sub(rim[0].at, rim[count - 1].at)) < SHORTEST_EDGE)
        count = --list->rim.count;
    RpRimShape shape = {.convex = true};
    for (int i = 0; i < count; i++) {
        RpVec edge = rp_sub(rim[i + 1 < count ? i + 1 : 0].at, rim[i].at);
        float length = rp_length(edge);
        rim[i].out = length > 0 ? rp_scale(rp_right(edge), 1 / length) : (RpVec){1, 0};
        shape.perimeter += length;
        shape.area += rp_cross(rp_sub(rim[i].at, rim[0].at), edge) / 2;
    }
    return shape;
}

static RpVec mitre(RpVec before, RpVec after) {
    RpVec sum = rp_add(before, after);
    float spread = 1 + rp_dot(before, after);
    if (spread * LONGEST_MITRE * LONGEST_MITRE > 2) return rp_scale(sum, 1 / spread);
    return rp_scale(rp_direction(sum, (RpVec){0, 0}), LONGEST_MITRE);
}

RpRimShape rp_rim_sharpen(RpDrawList *list, bool closed) {
    RpRimShape shape = find_normals(list, closed);
    RpRimPoint *rim = list->rim.items;
    int count = list->rim.count;
    if (!closed && count > 1) rim[count - 1].out = rim[count - 2].out;
    float side = closed && shape.area < 0 ? -1 : 1;
    RpVec before = rim[closed ? count - 1 : 0].out;
    for (int i = 0; i < count; i++) {
        RpVec after = rim[i].out;
        shape.convex &= rp_cross(before, after) * side > -1e-4f;
        rim[i].out = rp_scale(mitre(before, after), side);
        before = after;
    }
    shape.area *= side;
    return shape;
}

void rp_rim_round(RpDrawList *list, float radius) {
    float side = find_normals(list, true).area < 0 ? -1 : 1;
    int corners = list->rim.count;
    if (corners == 1) {
        rp_rim_from_circle(list, list->rim.items[0].at, radius, list->rim.items[0].color);
        return;
    }
    for (int i = 0; i < corners; i++) {
        RpRimPoint corner = list->rim.items[i];
        RpVec before = list->rim.items[i > 0 ? i - 1 : corners - 1].out;
        float sweep = atan2f(fabsf(rp_cross(before, corner.out)), rp_dot(before, corner.out));
        corner.out = rp_scale(before, side);
        append_arc(list, corner, radius, sweep * side);
    }
    list->rim.count -= corners;
    memmove(list->rim.items, list->rim.items + corners, (size_t)list->rim.count * sizeof *list->rim.items);
}

/* From side to side, which makes fewer slivers than a fan does. */
static void fill_convex(RpMesh *mesh, int count) {
    for (int low = 0, high = count - 1; high - low >= 2; low++, high--) {
        rp_mesh_triangle(mesh, low, low + 1, high);
        if (high - low > 2) rp_mesh_triangle(mesh, low + 1, high - 1, high);
    }
}

static void fill_star(RpMesh *mesh, int count, int middle) {
    RpVec sum = {0, 0};
    for (int i = 0; i < count; i++) {
        sum = rp_add(sum, mesh->vertices[i].at);
        rp_mesh_triangle(mesh, middle, i, i + 1 < count ? i + 1 : 0);
    }
    mesh->vertices[middle] = (RpVertex){.at = rp_scale(sum, 1 / (float)count), .color = mesh->vertices[0].color};
}

void rp_mesh_bands(RpDrawList *list, const RpContour *contours, int count, RpBands bands) {
    const RpRimPoint *rim = list->rim.items;
    int points = list->rim.count, edges = bands == RP_BANDS_OPEN ? points - 1 : points;
    if (points < 2) return;
    int filling = bands == RP_BANDS_CONVEX ? points - 2 : bands == RP_BANDS_STAR ? points : 0;
    RpMesh mesh = rp_mesh_add(list, count * points + (bands == RP_BANDS_STAR), 2 * (count - 1) * edges + filling);

    for (int c = 0; c < count; c++) {
        float distance = contours[c].distance;
        uint32_t opacity = (uint32_t)(rp_clamp(contours[c].opacity * list->opacity, 0, 1) * 256);
        for (int i = 0; i < points; i++) {
            RpColor color = (rim[i].color & 0xffffff) | (rp_color_alpha(rim[i].color) * opacity >> 8) << 24;
            mesh.vertices[c * points + i] = (RpVertex){rp_add_scaled(rim[i].at, rim[i].out, distance), color, {0, 0}};
        }
    }
    if (bands == RP_BANDS_CONVEX) fill_convex(&mesh, points);
    if (bands == RP_BANDS_STAR) fill_star(&mesh, points, count * points);
    for (int inner = 0; inner < (count - 1) * points; inner += points)
        for (int i = 0; i < edges; i++) {
            int next = i + 1 < points ? i + 1 : 0;
            rp_mesh_quad(&mesh, inner + i, inner + next, inner + points + next, inner + points + i);
        }
}

void rp_mesh_stroke(RpDrawList *list, float distance, float width, RpBands bands) {
    float half = rp_max(width, 1) / 2, opacity = rp_min(width, 1);
    if (list->detail == RP_DETAIL_LOW) {
        rp_mesh_bands(list, (RpContour[]){{distance - half, opacity}, {distance + half, opacity}}, 2, bands);
    } else if (width <= 1) {
        rp_mesh_bands(list, (RpContour[]){{distance - 1, 0}, {distance, opacity}, {distance + 1, 0}}, 3, bands);
    } else {
        RpContour contours[] = {{distance - half - 0.5f, 0},
                                {distance - half + 0.5f, 1},
                                {distance + half - 0.5f, 1},
                                {distance + half + 0.5f, 0}};
        rp_mesh_bands(list, contours, RP_COUNT(contours), bands);
    }
}
