/* The arena, which is a dark gridded floor between walls with lit edges, and all that is in it. */
#include "parts/barrel/barrel.h"
#include "parts/craft/art.h"
#include "render/ease.h"
#include "render/labels.h"
#include "scenes/ricochet/view.h"

#define SPILL 0.3f      /* m of floor that an edge lights */
#define LEAST_TILE 9.0f /* units, under which there is no grid or glow */
#define CRATE_COLOR RP_RGB(0x8f9bd9)
#define BARREL_COLOR RP_RGB(0xff5a28)
enum { MOST_POINTERS = 12, CROWNING_STEPS = 2 * RP_STEPS_PER_SECOND };

typedef enum { PATTERN_GRID, PATTERN_CHECKS, PATTERN_DOTS } Pattern;

typedef struct FloorLook {
    RpColor rock, floor, pattern_color;
    RpColor left_light, right_light;
    Pattern pattern;
} FloorLook;

static const FloorLook floor_looks[RP_FLOORS] = {
    {RP_RGB(0x07061a), RP_RGB(0x1b1a4a), RP_RGB(0x2a2968), RP_RGB(0x3d8bff), RP_RGB(0xa257ff), PATTERN_GRID},
    {RP_RGB(0x0f0710), RP_RGB(0x2b1830), RP_RGB(0x3e2442), RP_RGB(0xff8a4a), RP_RGB(0xd05a9a), PATTERN_GRID},
    {RP_RGB(0x0a0812), RP_RGB(0x1d1a30), RP_RGB(0x252139), RP_RGB(0xffc95a), RP_RGB(0xff9440), PATTERN_CHECKS},
    {RP_RGB(0x030e12), RP_RGB(0x0c2a31), RP_RGB(0x1a4a50), RP_RGB(0x25d0a8), RP_RGB(0x3d9bff), PATTERN_DOTS},
    {RP_RGB(0x060a18), RP_RGB(0x14203c), RP_RGB(0x1a2949), RP_RGB(0x9fe4ff), RP_RGB(0xb4b0ff), PATTERN_CHECKS},
    {RP_RGB(0x10060c), RP_RGB(0x2a1420), RP_RGB(0x4a2432), RP_RGB(0xff5a5a), RP_RGB(0xff9a4a), PATTERN_DOTS},
    {RP_RGB(0x0b0a08), RP_RGB(0x21201c), RP_RGB(0x333127), RP_RGB(0xd8d040), RP_RGB(0xff7a30), PATTERN_GRID},
    {RP_RGB(0x09051a), RP_RGB(0x1e1240), RP_RGB(0x26184e), RP_RGB(0x30e0d0), RP_RGB(0xff50c0), PATTERN_CHECKS},
    {RP_RGB(0x0a0312), RP_RGB(0x200e30), RP_RGB(0x3e1c58), RP_RGB(0xc050ff), RP_RGB(0xff50a0), PATTERN_DOTS},
};

typedef struct MapPainter {
    const FloorLook *look;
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

static void draw_pattern(const MapPainter *painter, int first, int end, int row) {
    RpColor color = painter->look->pattern_color;
    RpRect run = span(painter, first, row, end, row + 1);
    if (painter->look->pattern == PATTERN_GRID)
        rp_draw_rect(painter->list, (RpRect){run.x, run.y, run.width, 1}, color);
    for (int column = first; column < end; column++) {
        RpRect tile = span(painter, column, row, column + 1, row + 1);
        if (painter->look->pattern == PATTERN_DOTS)
            rp_draw_rect(painter->list, rp_rect_around(rp_rect_center(tile), 3, 3), color);
        else if (painter->look->pattern == PATTERN_CHECKS ? (column + row) % 2 : column > first)
            rp_draw_rect(painter->list,
                         painter->look->pattern == PATTERN_CHECKS ? tile : (RpRect){tile.x, tile.y, 1, tile.height},
                         color);
    }
}

static void draw_floor(const MapPainter *painter) {
    for (int row = painter->top; row < painter->bottom; row++)
        for (int column = painter->left, first = column; column <= painter->right; column++) {
            if (column < painter->right && rp_map_is_open_at(painter->map, column, row)) continue;
            RpRect run = span(painter, first, row, column, row + 1);
            if (column > first)
                rp_draw_rect(painter->list, run,
                             painter->tile < LEAST_TILE ? painter->look->left_light : painter->look->floor);
            if (column > first && painter->tile >= LEAST_TILE) draw_pattern(painter, first, column, row);
            first = column + 1;
        }
}

static RpColor light_at(const MapPainter *painter, RpVec at) {
    RpRect viewport = painter->camera->viewport;
    return rp_color_mix(painter->look->left_light, painter->look->right_light,
                        1.6f * (at.x - viewport.x) / viewport.width - 0.3f);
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

/* Rings on the floor, where a boss starts. */
static void draw_emblem(const MapPainter *painter) {
    RpVec middle =
        rp_camera_to_screen(painter->camera, (RpPoint){painter->map->columns / 2.0, painter->map->rows / 2.0});
    RpColor color = rp_fade(painter->look->left_light, 0.13f);
    rp_draw_ring(painter->list, middle, 1.7f * painter->tile, 0.06f * painter->tile, color);
    for (int i = 0; i < 8; i++) {
        float turn = (float)RP_PI * (float)i / 4;
        rp_draw_arc(painter->list, middle, 2.2f * painter->tile, turn + 0.1f, turn + 0.68f, 0.3f * painter->tile,
                    color);
    }
}

static int within(double x, int most) { return (int)rp_clamp_double(x, 0, most); }

static void draw_map(RpDrawList *list, const RpCamera *camera, const RpMap *map, int floor) {
    RpBox sight = rp_camera_sight(camera);
    MapPainter painter = {&floor_looks[floor - 1],
                          list,
                          camera,
                          map,
                          .left = within(sight.low.x - 1, map->columns),
                          .top = within(map->rows - sight.high.y - 1, map->rows),
                          .right = within(sight.high.x + 2, map->columns),
                          .bottom = within(map->rows - sight.low.y + 2, map->rows),
                          .tile = (float)camera->zoom};
    rp_draw_rect(list, camera->viewport, painter.look->rock);
    draw_floor(&painter);
    if (rp_floor_plan(floor)->lair) draw_emblem(&painter);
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
    rp_paint_parts(&brush, RP_PART_OBSTACLE, rp_obstacle_art.middle);
    rp_paint_parts(&brush, RP_PART_SHIP, rp_ship_art.back);
    rp_paint_parts(&brush, RP_PART_UPGRADE, rp_upgrade_art.front);
    rp_paint_parts(&brush, RP_PART_BULLET, rp_bullet_art.front);
    rp_paint_parts(&brush, RP_PART_ENEMY, rp_enemy_art.front);
    rp_paint_parts(&brush, RP_PART_BOSS, rp_boss_art.front);
    rp_paint_parts(&brush, RP_PART_SHIP, rp_ship_art.front);
}

static void draw_bolt(const RpView *view, const RpFlash *flash, RpColor color) {
    enum { POINTS = 8 };
    RpVec points[POINTS], across = rp_left(rp_direction(flash->bolt, flash->bolt));
    for (int i = 0; i < POINTS; i++) {
        float aside = i % (POINTS - 1) ? 0.5f * rp_speckle((uint64_t)(100 * rp_length(flash->bolt)), i) - 0.25f : 0;
        RpVec along = rp_add_scaled(rp_scale(flash->bolt, (float)i / (POINTS - 1)), across, aside);
        points[i] = rp_camera_to_screen(view->camera, rp_moved(flash->at, along));
    }
    rp_draw_polyline(view->list, points, POINTS, 7, rp_fade(color, 0.25f * flash->left));
    rp_draw_polyline(view->list, points, POINTS, 2, rp_fade(color, 1.5f * flash->left));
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
        if (rp_length(flash->bolt) > 0) draw_bolt(view, flash, color);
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
    for (RpPartKindId kind = RP_PART_SHIP; kind != RP_NO_PART; kind = rp_next_flying_kind(kind))
        for (int i = 0, count = rp_part_count(world, kind); count <= MOST_POINTERS && i < count; i++) {
            const RpCraft *craft = rp_part(world, kind, i);
            RpVec at = rp_camera_to_screen(view->camera, rp_body(world->physics, craft->body)->position);
            if (!rp_rect_holds(view->camera->viewport, at))
                rp_draw_edge_pointer(view->list, inner, at, rp_world_color(craft->color));
        }
}

/* Over each of those that have lasted longest so far, and so stand to pass on their genes. */
static void draw_crowns(const RpView *view, const RpPlay *play) {
    static const RpVec crown[] = {{-6, 4}, {-8, -4}, {-3, 0}, {0, -6}, {3, 0}, {8, -4}, {6, 4}};
    const RpMatch *match = rp_ricochet_match(play);
    if (match->floor == 1 || rp_ricochet_is_duel(play)) return;
    for (int i = 0; i < RP_SURVIVORS; i++) {
        const RpEnemy *enemy = rp_part_of(play->world, RP_PART_ENEMY, match->genes.survivors[i]);
        if (!enemy || rp_genes_lasted(&match->genes, play->world, i) < CROWNING_STEPS) continue;
        const RpBody *body = rp_body(play->world->physics, enemy->craft.body);
        RpVec at = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position),
              points[RP_COUNT(crown)];
        at.y -= rp_camera_length(view->camera, 1.5f * body->reach) + (enemy->intent == RP_WANDERING ? 10.0f : 26.0f);
        for (int n = 0; n < RP_COUNT(crown); n++) points[n] = rp_add(at, crown[n]);
        rp_draw_polygon(view->list, points, RP_COUNT(points), RP_NEON_GOLD);
    }
}

/* A new floor comes up out of the dark. */
static void draw_arrival(const RpView *view, const RpPlay *play) {
    const RpMatch *match = rp_ricochet_match(play);
    float dark = 1 - rp_ricochet_wave_age(play) / 0.6f;
    if (dark > 0 && match->wave_began > 0 && match->wave == rp_floor_first_wave(match->floor))
        rp_draw_rect(view->list, view->camera->viewport, rp_fade(floor_looks[match->floor - 1].rock, dark));
}

void rp_ricochet_draw(RpView *view, const RpPlay *play) {
    const RpRicochet *game = play->state;
    draw_map(view->list, view->camera, &game->map, game->match.floor);
    draw_flashes(view);
    RpBlend blend = rp_draw_blend(view->list, RP_BLEND_ADD);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    rp_draw_blend(view->list, blend);
    draw_props(view, play->world);
    draw_combat(view, play->world);
    if (view->kind == RP_VIEW_PREVIEW) return;
    draw_crowns(view, play);
    draw_arrival(view, play);
    draw_pointers(view, play->world);
    draw_callouts(view);
}

/* On another floor, it would fly through this one's walls. */
void rp_ricochet_draw_ghost(RpView *view, const RpPlay *ghost) {
    RpBrush brush = rp_brush(view->list, view->camera, ghost->world, view->blend);
    if (rp_ricochet_match(ghost)->floor == ((const RpRicochetView *)view->state)->floor)
        rp_paint_parts(&brush, RP_PART_SHIP, rp_ship_art.front);
}
