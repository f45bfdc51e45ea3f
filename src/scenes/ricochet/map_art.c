/* The arena: a dark gridded floor, and walls whose edges are lit. */
#include "render/shapes.h"
#include "scenes/ricochet/show.h"

#define VOID_COLOR RP_RGB(0x07061a)
#define FLOOR_COLOR RP_RGB(0x1b1a4a)
#define GRID_COLOR RP_RGB(0x2a2968)
#define LEFT_LIGHT RP_RGB(0x3d8bff)
#define RIGHT_LIGHT RP_RGB(0xa257ff)
#define SPILL 0.3f      /* m of floor that an edge lights */
#define LEAST_TILE 9.0f /* units, under which there is no grid or glow */

typedef struct Canvas {
    RpDrawList *list;
    const RpCamera *camera;
    const RpMap *map;
    int left, top, right, bottom; /* the tiles in sight; the last two are just outside */
    float tile;                   /* in units */
} Canvas;

static RpVec corner(const Canvas *canvas, int column, int row) {
    return rp_camera_to_screen(canvas->camera, (RpPoint){column, canvas->map->rows - row});
}

static RpRect span(const Canvas *canvas, int left, int top, int right, int bottom) {
    RpVec low = corner(canvas, left, top), high = corner(canvas, right, bottom);
    return (RpRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void draw_floor(const Canvas *canvas) {
    for (int row = canvas->top; row < canvas->bottom; row++)
        for (int column = canvas->left, first = column; column <= canvas->right; column++) {
            if (column < canvas->right && rp_map_is_open_at(canvas->map, column, row)) continue;
            RpRect run = span(canvas, first, row, column, row + 1);
            if (column > first) rp_draw_rect(canvas->list, run, canvas->tile < LEAST_TILE ? LEFT_LIGHT : FLOOR_COLOR);
            if (column > first && canvas->tile >= LEAST_TILE) {
                rp_draw_rect(canvas->list, (RpRect){run.x, run.y, run.width, 1}, GRID_COLOR);
                for (int i = first + 1; i < column; i++)
                    rp_draw_rect(canvas->list, (RpRect){corner(canvas, i, row).x, run.y, 1, run.height}, GRID_COLOR);
            }
            first = column + 1;
        }
}

static RpColor light_at(const Canvas *canvas, RpVec at) {
    RpRect viewport = canvas->camera->viewport;
    return rp_color_mix(LEFT_LIGHT, RIGHT_LIGHT, 1.6f * (at.x - viewport.x) / viewport.width - 0.3f);
}

static void draw_spill(const Canvas *canvas, RpVec from, RpVec to, RpVec out, float strength) {
    RpColor first = rp_fade(light_at(canvas, from), strength), last = rp_fade(light_at(canvas, to), strength);
    RpVec far_from = rp_add(from, out), far_to = rp_add(to, out);
    rp_draw_triangle(canvas->list, (RpVec[]){from, to, far_to}, (RpColor[]){first, last, rp_fade(last, 0)});
    rp_draw_triangle(canvas->list, (RpVec[]){from, far_to, far_from},
                     (RpColor[]){first, rp_fade(last, 0), rp_fade(first, 0)});
}

/* `out` points from the wall to the floor. */
static void draw_edge(const Canvas *canvas, RpVec from, RpVec to, RpVec out, bool glow) {
    if (glow) {
        draw_spill(canvas, from, to, rp_scale(out, SPILL * canvas->tile), 0.3f);
        draw_spill(canvas, from, to, rp_scale(out, -0.6f * SPILL * canvas->tile), 0.36f);
        return;
    }
    float width = rp_clamp(0.06f * canvas->tile, 1, 4);
    RpVec over = rp_scale(rp_direction(rp_sub(to, from), out), width / 2),
          ends[] = {rp_sub(from, over), rp_add(to, over)};
    rp_draw_trail(canvas->list, ends, 2, width, rp_lighten(light_at(canvas, from), 0.25f),
                  rp_lighten(light_at(canvas, to), 0.25f));
}

/* Along each line between rows, or between columns, in runs that have floor on the same side. */
static void draw_edges(const Canvas *canvas, bool level, bool glow) {
    int first_line = level ? canvas->top : canvas->left, last_line = level ? canvas->bottom : canvas->right;
    int first = level ? canvas->left : canvas->top, end = level ? canvas->right : canvas->bottom;
    for (int line = first_line; line <= last_line; line++)
        for (int i = first, start = first, run_side = 0; i <= end; i++) {
            int column = level ? i : line, row = level ? line : i;
            int side = rp_map_is_open_at(canvas->map, column, row) -
                       rp_map_is_open_at(canvas->map, column - !level, row - level);
            if (i == end) side = 0;
            if (side == run_side) continue;
            if (run_side)
                draw_edge(canvas, corner(canvas, level ? start : line, level ? line : start),
                          corner(canvas, column, row),
                          level ? (RpVec){0, (float)run_side} : (RpVec){(float)run_side, 0}, glow);
            start = i;
            run_side = side;
        }
}

static int within(double x, int most) { return (int)rp_clamp_double(x, 0, most); }

void rp_ricochet_draw_map(RpDrawList *list, const RpCamera *camera, const RpMap *map) {
    RpBox sight = rp_camera_sight(camera);
    Canvas canvas = {list,
                     camera,
                     map,
                     .left = within(sight.low.x - 1, map->columns),
                     .top = within(map->rows - sight.high.y - 1, map->rows),
                     .right = within(sight.high.x + 2, map->columns),
                     .bottom = within(map->rows - sight.low.y + 2, map->rows),
                     .tile = (float)camera->zoom};
    rp_draw_rect(list, camera->viewport, VOID_COLOR);
    draw_floor(&canvas);
    for (int glow = list->detail != RP_DETAIL_LOW; canvas.tile >= LEAST_TILE && glow >= 0; glow--) {
        draw_edges(&canvas, true, glow);
        draw_edges(&canvas, false, glow);
    }
}
