/* Broad areas of colour, whose edges are hard so that they meet without seams. */
#include "render/mesh.h"
#include "render/shapes.h"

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
