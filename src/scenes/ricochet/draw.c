/* The arena, which is a dark gridded floor between walls with lit edges, and all that is in it. */
#include "parts/barrel/barrel.h"
#include "parts/craft/art.h"
#include "render/ease.h"
#include "render/labels.h"
#include "scenes/ricochet/view.h"

#define VOID_COLOR RP_RGB(0x07061a)
#define FLOOR_COLOR RP_RGB(0x1b1a4a)
#define GRID_COLOR RP_RGB(0x2a2968)
#define LEFT_LIGHT RP_RGB(0x3d8bff)
#define RIGHT_LIGHT RP_RGB(0xa257ff)
#define SPILL 0.3f      /* m of floor that an edge lights */
#define LEAST_TILE 9.0f /* units, under which there is no grid or glow */
#define CRATE_COLOR RP_RGB(0x8f9bd9)
#define BARREL_COLOR RP_RGB(0xff5a28)
enum { MOST_POINTERS = 12 };

typedef struct MapPainter {
    RpDrawList *list;
    const RpCamera *camera;
    const RpMap *map;
    int left, top, right, bottom; /* the tiles in sight; the last two are just outside */
    float tile;                   /* in units */
} MapPainter;

static RpVec corner(const MapPainter *painter, int column, int row) {
    return rp_camera_to_screen(painter->camera, (RpPoint){column, painter->map->rows - row});
}

static RpRect span(const MapPainter *painter, int left, int top, int right, int bottom) {
    RpVec low = corner(painter, left, top), high = corner(painter, right, bottom);
    return (RpRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void draw_floor(const MapPainter *painter) {
    for (int row = painter->top; row < painter->bottom; row++)
        for (int column = painter->left, first = column; column <= painter->right; column++) {
            if (column < painter->right && rp_map_is_open_at(painter->map, column, row)) continue;
            RpRect run = span(painter, first, row, column, row + 1);
            if (column > first) rp_draw_rect(painter->list, run, painter->tile < LEAST_TILE ? LEFT_LIGHT : FLOOR_COLOR);
            if (column > first && painter->tile >= LEAST_TILE) {
                rp_draw_rect(painter->list, (RpRect){run.x, run.y, run.width, 1}, GRID_COLOR);
                for (int i = first + 1; i < column; i++)
                    rp_draw_rect(painter->list, (RpRect){corner(painter, i, row).x, run.y, 1, run.height}, GRID_COLOR);
            }
            first = column + 1;
        }
}

static RpColor light_at(const MapPainter *painter, RpVec at) {
    RpRect viewport = painter->camera->viewport;
    return rp_color_mix(LEFT_LIGHT, RIGHT_LIGHT, 1.6f * (at.x - viewport.x) / viewport.width - 0.3f);
}

static void draw_spill(const MapPainter *painter, RpVec from, RpVec to, RpVec out, float strength) {
    RpColor first = rp_fade(light_at(painter, from), strength), last = rp_fade(light_at(painter, to), strength);
    RpVec far_from = rp_add(from, out), far_to = rp_add(to, out);
    rp_draw_triangle(painter->list, (RpVec[]){from, to, far_to}, (RpColor[]){first, last, rp_fade(last, 0)});
    rp_draw_triangle(painter->list, (RpVec[]){from, far_to, far_from},
                     (RpColor[]){first, rp_fade(last, 0), rp_fade(first, 0)});
}

/* `out` points from the wall to the floor. */
static void draw_edge(const MapPainter *painter, RpVec from, RpVec to, RpVec out, bool glow) {
    if (glow) {
        draw_spill(painter, from, to, rp_scale(out, SPILL * painter->tile), 0.3f);
        draw_spill(painter, from, to, rp_scale(out, -0.6f * SPILL * painter->tile), 0.36f);
        return;
    }
    float width = rp_clamp(0.06f * painter->tile, 1, 4);
    RpVec over = rp_scale(rp_direction(rp_sub(to, from), out), width / 2),
          ends[] = {rp_sub(from, over), rp_add(to, over)};
    rp_draw_trail(painter->list, ends, 2, width, rp_lighten(light_at(painter, from), 0.25f),
                  rp_lighten(light_at(painter, to), 0.25f));
}

/* Along each line between rows, or between columns, in runs that have floor on the same side. */
static void draw_edges(const MapPainter *painter, bool level, bool glow) {
    int first_line = level ? painter->top : painter->left, last_line = level ? painter->bottom : painter->right;
    int first = level ? painter->left : painter->top, end = level ? painter->right : painter->bottom;
    for (int line = first_line; line <= last_line; line++)
        for (int i = first, start = first, run_side = 0; i <= end; i++) {
            int column = level ? i : line, row = level ? line : i;
            int side = rp_map_is_open_at(painter->map, column, row) -
                       rp_map_is_open_at(painter->map, column - !level, row - level);
            if (i == end) side = 0;
            if (side == run_side) continue;
            if (run_side)
                draw_edge(painter, corner(painter, level ? start : line, level ? line : start),
                          corner(painter, column, row),
                          level ? (RpVec){0, (float)run_side} : (RpVec){(float)run_side, 0}, glow);
            start = i;
            run_side = side;
        }
}

static int within(double x, int most) { return (int)rp_clamp_double(x, 0, most); }

static void draw_map(RpDrawList *list, const RpCamera *camera, const RpMap *map) {
    RpBox sight = rp_camera_sight(camera);
    MapPainter painter = {list,
                          camera,
                          map,
                          .left = within(sight.low.x - 1, map->columns),
                          .top = within(map->rows - sight.high.y - 1, map->rows),
                          .right = within(sight.high.x + 2, map->columns),
                          .bottom = within(map->rows - sight.low.y + 2, map->rows),
                          .tile = (float)camera->zoom};
    rp_draw_rect(list, camera->viewport, VOID_COLOR);
    draw_floor(&painter);
    for (int glow = list->detail != RP_DETAIL_LOW; painter.tile >= LEAST_TILE && glow >= 0; glow--) {
        draw_edges(&painter, true, glow);
        draw_edges(&painter, false, glow);
    }
}

static void draw_crate(RpDrawList *list, RpVec at, float half, float line) {
    RpVec corners[] = {
        {at.x - half, at.y - half}, {at.x + half, at.y - half}, {at.x + half, at.y + half}, {at.x - half, at.y + half}};
    rp_draw_neon(list, corners, 4, line, CRATE_COLOR);
    for (int i = 0; i < 2; i++) rp_draw_line(list, corners[i], corners[i + 2], 0.6f * line, rp_fade(CRATE_COLOR, 0.6f));
}

static void draw_barrel(const RpView *view, RpVec at, float radius, float line, bool lit) {
    RpDrawList *list = view->list;
    RpColor color = lit ? RP_WHITE : BARREL_COLOR;
    float pulse = 0.3f + 0.1f * rp_flicker(view->list, sinf(5 * (float)view->time));
    rp_draw_soft_ellipse(list, at, (RpVec){2.4f * radius, 2.4f * radius}, rp_fade(color, lit ? 0.9f : pulse));
    rp_draw_circle_gradient(list, at, radius, color, rp_darken(color, 0.35f));
    rp_draw_ring(list, at, radius, 0.7f * line, rp_lighten(color, 0.3f));
    RpVec burst[12];
    for (int i = 0; i < RP_COUNT(burst); i++) {
        float turn = (float)RP_PI * (float)i / 6, out = radius * (i % 2 ? 0.3f : 0.72f);
        burst[i] = (RpVec){at.x + out * sinf(turn), at.y + out * cosf(turn)};
    }
    rp_draw_polygon(list, burst, RP_COUNT(burst), RP_NIGHT);
}

static void draw_props(const RpView *view, const RpWorld *world) {
    float line = rp_max(rp_camera_length(view->camera, 0.05f), 1);
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || body->spec.type != RP_DYNAMIC || rp_craft_of(world, id)) continue;
        RpVec at = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position);
        float reach = rp_camera_length(view->camera, body->reach);
        const RpBarrel *barrel = rp_part_of(world, RP_PART_BARREL, id);
        if (!rp_draw_sees(view->list, at, 3 * reach)) continue;
        if (barrel)
            draw_barrel(view, at, reach, line, barrel->fuse > 0);
        else
            draw_crate(view->list, at, reach / sqrtf(2), line);
    }
}

/* Not every part, as the barrels have a look of their own here. */
static void draw_combat(const RpView *view, const RpWorld *world) {
    RpBrush brush = rp_brush(view->list, view->camera, world, view->blend);
    rp_paint_parts(&brush, RP_PART_SHIP, rp_ship_art.back);
    rp_paint_parts(&brush, RP_PART_UPGRADE, rp_upgrade_art.front);
    rp_paint_parts(&brush, RP_PART_BULLET, rp_bullet_art.front);
    rp_paint_parts(&brush, RP_PART_ENEMY, rp_enemy_art.front);
    rp_paint_parts(&brush, RP_PART_SHIP, rp_ship_art.front);
}

static void draw_flashes(const RpView *view) {
    const RpRicochetView *display = view->state;
    RpBlend blend = rp_draw_blend(view->list, RP_BLEND_ADD);
    for (const RpFlash *flash = display->flashes; flash < display->flashes + RP_ARENA_FLASHES; flash++) {
        if (flash->left == 0) continue;
        RpVec at = rp_camera_to_screen(view->camera, flash->at);
        float radius = rp_camera_length(view->camera, flash->radius);
        RpColor color = rp_flash(view->list, flash->color);
        rp_draw_glow(view->list, at, radius, rp_fade(color, 0.8f * flash->left * flash->left));
        if (flash->rings)
            rp_draw_ring(view->list, at, radius * rp_ease_out(1.05f - flash->left), 1 + 5 * flash->left,
                         rp_fade(color, flash->left));
    }
    rp_draw_blend(view->list, blend);
}

static void draw_callouts(const RpView *view) {
    const RpRicochetView *display = view->state;
    for (const RpCallout *callout = display->callouts; callout < display->callouts + RP_ARENA_CALLOUTS; callout++) {
        if (callout->left == 0) continue;
        RpTextStyle style =
            rp_neon_style(callout->is_large ? 24 : 18, rp_fade(callout->color, 4 * callout->left), RP_ALIGN_CENTER);
        style.shadow = rp_fade(RP_BLACK, 4 * callout->left);
        RpVec at = rp_camera_to_screen(view->camera, callout->at);
        float half = rp_text_width(view->list, style, callout->text) / 2 + RP_GAP;
        if (rp_rect_holds(view->list->screen, at)) at.x = rp_clamp(at.x, half, view->list->screen.width - half);
        at.y -= 32 + 24 * rp_ease_out(1 - callout->left);
        if (at.y > -RP_CORNER_BAR) at.y = rp_max(at.y, RP_CORNER_BAR + style.size / 2);
        rp_draw_text(view->list, at, style, callout->text);
    }
}

/* At the screen's edge, toward foes that are out of sight, once there are few enough to hunt down. */
static void draw_pointers(const RpView *view, const RpWorld *world) {
    RpRect inner = rp_rect_inset(view->camera->viewport, 18);
    rp_cut_top(&inner, RP_CORNER_BAR, 0);
    rp_cut_bottom(&inner, 2 * RP_HINT_BAR, 0);
    for (RpPartKindId kind = RP_PART_SHIP; kind <= RP_PART_ENEMY; kind++)
        for (int i = 0, count = rp_part_count(world, kind); count <= MOST_POINTERS && i < count; i++) {
            const RpCraft *craft = rp_part(world, kind, i);
            RpVec at = rp_camera_to_screen(view->camera, rp_body(world->physics, craft->body)->position);
            if (!rp_rect_holds(view->camera->viewport, at))
                rp_draw_edge_pointer(view->list, inner, at, rp_world_color(craft->color));
        }
}

void rp_ricochet_draw(RpView *view, const RpPlay *play) {
    const RpRicochet *game = play->state;
    draw_map(view->list, view->camera, &game->map);
    draw_flashes(view);
    RpBlend blend = rp_draw_blend(view->list, RP_BLEND_ADD);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    rp_draw_blend(view->list, blend);
    draw_props(view, play->world);
    draw_combat(view, play->world);
    if (view->kind == RP_VIEW_PREVIEW) return;
    draw_pointers(view, play->world);
    draw_callouts(view);
}
