#include "base/memory.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/charges/field_art.h"

#define FINE_CELL 12.0f   /* units */
#define COARSE_CELL 20.0f /* with many sources, or little time */
#define FEW_SOURCES 112
#define SOFT_VOLTS 1.5e5f /* levels are even below this, and multiply above it */
#define CONTOURS_A_LEVEL 2.0f
#define BRIGHTEST_LEVEL 4.4f
#define DENSEST 3 /* contours through one cell; more would only blur */

typedef struct Grid {
    float *levels;
    int columns, rows;
    RpRect rect;
} Grid;

static float level_of(float volts) { return asinhf(volts / SOFT_VOLTS); }

static RpColor color_of(float level) {
    float t = rp_clamp(fabsf(level) / BRIGHTEST_LEVEL, 0, 1);
    RpColor deep = level > 0 ? RP_RGB(0x7a2350) : RP_RGB(0x1d3f94);
    RpColor bright = level > 0 ? RP_RGB(0xe8643f) : RP_RGB(0x36a3e0);
    return t < 0.62f ? rp_color_mix(RP_NIGHT, deep, t * sqrtf(t) / 0.488f)
                     : rp_color_mix(deep, bright, (t - 0.62f) / 0.38f);
}

static RpVec node_at(const Grid *grid, int column, int row) {
    return (RpVec){grid->rect.x + grid->rect.width * (float)column / (float)(grid->columns - 1),
                   grid->rect.y + grid->rect.height * (float)row / (float)(grid->rows - 1)};
}

/* Marching squares: a contour joins the places where it crosses the cell's edges, in pairs. */
static void draw_contours(RpDrawList *list, const Grid *grid, int column, int row) {
    static const int across[4] = {0, 1, 1, 0}, down[4] = {0, 0, 1, 1};
    float values[4], low = INFINITY, high = -INFINITY;
    for (int i = 0; i < 4; i++) {
        values[i] = grid->levels[(row + down[i]) * grid->columns + column + across[i]] * CONTOURS_A_LEVEL + 0.5f;
        low = rp_min(low, values[i]);
        high = rp_max(high, values[i]);
    }
    if (high - low > DENSEST) return;
    RpColor color = rp_fade(RP_PAPER, 0.17f * (1 - (high - low) / DENSEST));
    for (int contour = (int)ceilf(low); (float)contour < high; contour++) {
        RpVec crossings[4];
        int count = 0;
        for (int i = 0; i < 4; i++) {
            int next = (i + 1) % 4;
            float from = values[i] - (float)contour, to = values[next] - (float)contour;
            if ((from < 0) != (to < 0))
                crossings[count++] =
                    rp_lerp(node_at(grid, column + across[i], row + down[i]),
                            node_at(grid, column + across[next], row + down[next]), from / (from - to));
        }
        for (int i = 0; i + 1 < count; i += 2) rp_draw_line(list, crossings[i], crossings[i + 1], 1, color);
    }
}

void rp_field_draw_map(RpDrawList *list, const RpCamera *camera, const RpField *field) {
    float cell = field->count <= FEW_SOURCES && list->detail == RP_DETAIL_FULL ? FINE_CELL : COARSE_CELL;
    Grid grid = {.rect = camera->viewport};
    grid.columns = (int)(grid.rect.width / cell) + 2;
    grid.rows = (int)(grid.rect.height / cell) + 2;
    int nodes = grid.columns * grid.rows;
    grid.levels = rp_allocate((size_t)nodes, sizeof *grid.levels);
    RpColor *colors = rp_allocate((size_t)nodes, sizeof *colors);
    for (int i = 0; i < nodes; i++) {
        RpPoint at = rp_camera_to_world(camera, node_at(&grid, i % grid.columns, i / grid.columns));
        grid.levels[i] = level_of(rp_field_potential(field, rp_as_vec(at)));
        colors[i] = color_of(grid.levels[i]);
    }
    rp_draw_color_grid(list, grid.rect, colors, grid.columns, grid.rows);
    for (int row = 0; row + 1 < grid.rows; row++)
        for (int column = 0; column + 1 < grid.columns; column++) draw_contours(list, &grid, column, row);
    free(colors);
    free(grid.levels);
}
