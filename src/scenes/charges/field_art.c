#include "scenes/charges/field_art.h"
#include "base/memory.h"
#include "render/shapes.h"
#include "render/theme.h"

#define FINE_CELL 12.0f   /* units */
#define COARSE_CELL 20.0f /* with many sources, or little time */
#define FEW_SOURCES 112
#define SOFT_VOLTS 1.5e5f /* levels are even below this, and multiply above it */
#define CONTOURS_A_LEVEL 2.0f
#define BRIGHTEST_LEVEL 4.4f
#define DENSEST 3 /* contours through one cell; more would only blur */

typedef struct PotentialGrid {
    float *levels;
    int columns, rows;
    RpRect rect;
} PotentialGrid;

static float level_of(float volts) { return asinhf(volts / SOFT_VOLTS); }

static RpColor color_of(float level) {
    float t = rp_clamp(fabsf(level) / BRIGHTEST_LEVEL, 0, 1);
    RpColor deep = level > 0 ? RP_RGB(0x7a2350) : RP_RGB(0x1d3f94);
    RpColor bright = level > 0 ? RP_RGB(0xe8643f) : RP_RGB(0x36a3e0);
    return t < 0.62f ? rp_color_mix(RP_NIGHT, deep, t * sqrtf(t) / 0.488f)
                     : rp_color_mix(deep, bright, (t - 0.62f) / 0.38f);
}

static RpVec node_at(const PotentialGrid *grid, int column, int row) {
    return (RpVec){grid->rect.x + grid->rect.width * (float)column / (float)(grid->columns - 1),
                   grid->rect.y + grid->rect.height * (float)row / (float)(grid->rows - 1)};
}

/* Marching squares: a contour joins the places where it crosses the cell's edges, in pairs. */
static void draw_contours(RpDrawList *list, const PotentialGrid *grid, int column, int row) {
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

void rp_field_draw_map(RpDrawList *list, const RpCamera *camera, const RpElectricField *field) {
    float cell = field->count <= FEW_SOURCES && list->detail == RP_DETAIL_FULL ? FINE_CELL : COARSE_CELL;
    PotentialGrid grid = {.rect = camera->viewport};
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

#define MOST_FROM_ONE 20 /* lines, from the largest charge */
#define MOST_IN_ALL 400
#define MOST_POINTS 160
#define SHORTEST_STRIDE 0.06f /* metres */
#define STRIDE_SHARE 0.3f     /* of the way to the nearest charge */
#define ARROW_SPACING 4.5f    /* metres */
#define ARROW_SPEED 1.1       /* metres a second */

typedef struct FieldLine {
    RpVec points[MOST_POINTS]; /* in the world */
    int count;
    bool ends_on_charge;
} FieldLine;

/* By the midpoint rule, along the field or, for a `way` of -1, against it. It gives up where the field vanishes. */
static void trace(FieldLine *line, const RpElectricField *field, RpVec at, float way, float sight_radius,
                  RpVec sight_center) {
    RpVec heading = {0, 0};
    float longest_stride = rp_max(sight_radius / 30, SHORTEST_STRIDE);
    line->ends_on_charge = false;
    for (line->count = 0; line->count < MOST_POINTS;) {
        line->points[line->count++] = at;
        RpFieldSample here = rp_field_sample(field, at);
        line->ends_on_charge = here.clearance < 0;
        float astray = rp_length(rp_sub(at, sight_center)) - sight_radius;
        if (line->ends_on_charge || astray > 2 * rp_max(sight_radius, 15)) return;

        float stride = rp_clamp(here.clearance * STRIDE_SHARE, SHORTEST_STRIDE, longest_stride + rp_max(astray, 0) / 4);
        RpVec middle = rp_add_scaled(at, rp_direction(here.field, heading), way * stride / 2);
        RpVec next = rp_direction(rp_field_sample(field, middle).field, (RpVec){0, 0});
        if (line->count > 1 && rp_dot(next, heading) <= 0) return;
        heading = next;
        at = rp_add_scaled(at, heading, way * stride);
    }
}

static void draw_arrowhead(RpDrawList *list, RpVec at, RpVec along, RpColor color) {
    RpVec back = rp_add_scaled(at, along, -4);
    RpVec corners[] = {rp_add_scaled(at, along, 4), rp_add_scaled(back, rp_left(along), 3),
                       rp_add_scaled(back, rp_right(along), 3)};
    rp_draw_polygon(list, corners, RP_COUNT(corners), color);
}

static void draw_line(RpDrawList *list, const RpCamera *camera, const FieldLine *line, float way, double time) {
    RpVec points[MOST_POINTS];
    for (int i = 0; i < line->count; i++)
        points[i] = rp_camera_to_screen(camera, (RpPoint){line->points[i].x, line->points[i].y});
    rp_draw_polyline(list, points, line->count, 1.3f, rp_fade(RP_PAPER, 0.3f));

    float drift = (float)fmod(time * ARROW_SPEED, ARROW_SPACING);
    float until_arrow = way > 0 ? drift : ARROW_SPACING - drift;
    for (int i = 1; i < line->count; i++) {
        float length = rp_length(rp_sub(line->points[i], line->points[i - 1]));
        if (until_arrow < length) {
            RpVec along = rp_scale(rp_direction(rp_sub(points[i], points[i - 1]), (RpVec){1, 0}), way);
            draw_arrowhead(list, rp_lerp(points[i - 1], points[i], until_arrow / length), along,
                           rp_fade(RP_PAPER, 0.5f));
            until_arrow += ARROW_SPACING;
        }
        until_arrow -= length;
    }
}

void rp_field_draw_lines(RpDrawList *list, const RpCamera *camera, const RpElectricField *field, double time) {
    float largest = 0, total = 0;
    for (int i = 0; i < field->count; i++) {
        if (field->radius[i] == 0) continue;
        largest = rp_max(largest, fabsf(field->strength[i]));
        total += fabsf(field->strength[i]);
    }
    if (total == 0) return;
    float lines_a_strength = rp_min(MOST_FROM_ONE / largest, MOST_IN_ALL / total);
    RpBox sight = rp_camera_sight(camera);
    RpVec sight_center = rp_between((RpPoint){0, 0}, camera->center);

    FieldLine line;
    for (int i = 0; i < field->count; i++) {
        int count = field->radius[i] > 0 ? (int)lroundf(fabsf(field->strength[i]) * lines_a_strength) : 0;
        float way = field->strength[i] > 0 ? 1.0f : -1.0f;
        for (int k = 0; k < count; k++) {
            float angle = 2 * (float)RP_PI * ((float)k + 0.5f) / (float)count;
            RpVec start = rp_add_scaled((RpVec){field->x[i], field->y[i]}, (RpVec){cosf(angle), sinf(angle)},
                                        field->radius[i] * 1.02f);
            trace(&line, field, start, way, rp_distance(sight.low, sight.high) / 2, sight_center);
            /* A line between two charges is the positive one's to draw. */
            if (way > 0 || !line.ends_on_charge) draw_line(list, camera, &line, way, time);
        }
    }
}
