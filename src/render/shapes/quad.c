/* Boxes are most of any crowd, so their four corners are worked out side by side. */
#include "render/mesh.h"

typedef float Corners __attribute__((vector_size(16)));
typedef int32_t Verdicts __attribute__((vector_size(16)));

static Corners next(Corners c) { return (Corners){c[1], c[2], c[3], c[0]}; }
static Corners previous(Corners c) { return (Corners){c[3], c[0], c[1], c[2]}; }
static bool all(Verdicts v) { return v[0] & v[1] & v[2] & v[3]; }

bool rp_mesh_plain_quad(RpDrawList *list, const RpVec *points, RpColor color) {
    Corners x = (Corners){points[0].x, points[1].x, points[2].x, points[3].x} * list->scale;
    Corners y = (Corners){points[0].y, points[1].y, points[2].y, points[3].y} * list->scale;
    RpClip clip = list->pen.clip;
    if (all(x < (float)clip.left - 1) || all(x > (float)clip.right + 1) || all(y < (float)clip.top - 1) ||
        all(y > (float)clip.bottom + 1))
        return true;

    Corners along_x = next(x) - x, along_y = next(y) - y, lengths = along_x * along_x + along_y * along_y;
    if (!all(lengths > 2)) return false;
    for (int i = 0; i < 4; i++) lengths[i] = sqrtf(lengths[i]);
    along_x /= lengths;
    along_y /= lengths;
    /* The sine of each corner's turn. They agree in sign if it is convex. */
    Corners turns = previous(along_x) * along_y - previous(along_y) * along_x;
    if (turns[0] < 0) turns = -turns;
    if (!all(turns > 0.7f)) return false;
    Corners out_x = (previous(along_x) - along_x) / (2 * turns), out_y = (previous(along_y) - along_y) / (2 * turns);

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
