/* The backdrop, the zones and the world, and what is marked on them while the player builds. */
#include "scenes/puzzles/view.h"

#include "editor/marks.h"
#include "editor/zones.h"
#include "parts/goal/goal.h"
#include "play/auto_frame.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/brush.h"

#include <string.h>

#define RULING 0.5 /* m, between a zone's lines */
#define DASH 13.0f /* units */
#define MOST_BORDERS 40
#define BADGE 30.0f /* units */
#define BADGE_KEY 0x7a6f6e65u
#define MOST_ARROWS 12
#define HINT_STAGES 3 /* in which a long solution is given away */

RpBox rp_puzzle_sight(const RpWorld *level) {
    RpBox sight = rp_box_is_zero(level->level.view) ? rp_auto_frame_start(level).shown : level->level.view;
    const RpBuildZone *zone;
    const RpGoalZone *goal;
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++) sight = rp_box_union(sight, rp_build_zone_box(zone));
    for (int i = 0; (goal = rp_part(level, RP_PART_GOAL, i)); i++)
        sight = rp_box_union(sight, rp_box_around(rp_zone_pose(level, &goal->zone, 1).position,
                                                  rp_min(goal->zone.size.x, goal->zone.size.y) / 2));
    return sight;
}

static void draw_backdrop(RpDrawList *list, const RpCamera *camera, const RpPlay *play, double time) {
    static const RpDaylight daylights[] = {RP_MORNING, RP_NOON, RP_EVENING, RP_NOON, RP_EVENING, RP_MORNING};
    if (rp_draw_plain_sky(list, camera->viewport, play->world)) return;
    if (rp_is_in_space(play->world))
        rp_draw_space(list, camera->viewport);
    else
        rp_draw_hillside(list, camera, daylights[(unsigned)rp_puzzle(play)->now.level.chapter % RP_COUNT(daylights)],
                         time);
}

static void draw_dashes(RpDrawList *list, RpVec from, RpVec to, float radius, RpColor color) {
    int count = (int)rp_clamp(rp_length(rp_sub(to, from)) / DASH, 1, 200);
    for (int i = 0; i <= count; i++)
        rp_draw_capsule(list, rp_lerp(from, to, rp_max(((float)i - 0.24f) / (float)count, 0)),
                        rp_lerp(from, to, rp_min(((float)i + 0.24f) / (float)count, 1)), radius, color);
}

static RpRect rect_of(const RpCamera *camera, RpBox box) {
    RpVec low = rp_camera_to_screen(camera, box.low), high = rp_camera_to_screen(camera, box.high);
    return (RpRect){low.x, high.y, high.x - low.x, low.y - high.y};
}

/* A sheet of blueprint. */
static void draw_zone(RpDrawList *list, const RpCamera *camera, RpBox box, RpColor color) {
    RpRect rect = rect_of(camera, box);
    float pitch = rp_camera_length(camera, RULING);
    RpVec first = rp_camera_to_screen(
        camera, (RpPoint){RULING * floor(box.low.x / RULING + 1), RULING * ceil(box.high.y / RULING - 1)});
    rp_draw_rect(list, rect, rp_fade(color, 0.3f));
    for (int i = 0; pitch > 9 && i < 400 && first.x + pitch * (float)i < rect.x + rect.width - 1; i++)
        rp_draw_rect(list, (RpRect){first.x + pitch * (float)i, rect.y, 1, rect.height}, rp_fade(RP_WHITE, 0.22f));
    for (int i = 0; pitch > 9 && i < 400 && first.y + pitch * (float)i < rect.y + rect.height - 1; i++)
        rp_draw_rect(list, (RpRect){rect.x, first.y + pitch * (float)i, rect.width, 1}, rp_fade(RP_WHITE, 0.22f));
}

static bool is_in_like_zone(const RpWorld *level, const RpBuildZone *like, RpPoint point) {
    const RpBuildZone *zone;
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++)
        if (rp_box_holds(rp_build_zone_box(zone), point) &&
            !strcmp(rp_world_text(level, zone->tools), rp_world_text(level, like->tools)))
            return true;
    return false;
}

/* But for where another zone for the same tools goes on from it. */
static void draw_border(RpDrawList *list, const RpCamera *camera, const RpWorld *level, const RpBuildZone *zone,
                        RpPoint from, RpPoint to) {
    RpVec side = rp_between(from, to), outward = rp_scale(rp_right(rp_direction(side, (RpVec){1, 0})), 0.01f);
    int count = (int)rp_clamp(10 * rp_length(side) + 0.5f, 1, 200), first = 0;
    for (int i = 0; i <= count; i++) {
        RpPoint beyond = rp_moved(from, rp_add_scaled(outward, side, ((float)i + 0.5f) / (float)count));
        if (i < count && !is_in_like_zone(level, zone, beyond)) continue;
        if (i > first)
            rp_draw_capsule(list,
                            rp_camera_to_screen(camera, rp_moved(from, rp_scale(side, (float)first / (float)count))),
                            rp_camera_to_screen(camera, rp_moved(from, rp_scale(side, (float)i / (float)count))),
                            rp_clamp(rp_camera_length(camera, 0.02f), 0.5f, 1.2f), RP_WHITE);
        first = i + 1;
    }
}

/* Those that do not take `sort` are faint, unless that is RP_NONE. */
static void draw_zones(RpDrawList *list, const RpCamera *camera, const RpWorld *level, int sort) {
    const RpBuildZone *zone;
    float opacity = list->opacity;
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++) {
        RpBox box = rp_build_zone_box(zone);
        const RpPoint corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}, box.low};
        list->opacity = opacity * (sort == RP_NONE || rp_zone_takes(level, zone, sort) ? 1 : 0.55f);
        draw_zone(list, camera, box, zone->tools.entry ? RP_VIOLET : RP_BLUE);
        for (int side = 0; side < 4 && i < MOST_BORDERS; side++)
            draw_border(list, camera, level, zone, corners[side], corners[side + 1]);
    }
    list->opacity = opacity;
}

void rp_puzzle_draw(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    bool builds = !rp_puzzle_run(play)->is_on;
    const RpWorld *world = rp_editor_update_draft(&display->editor, play);
    draw_backdrop(view->list, view->camera, play, view->time);
    if (builds) draw_zones(view->list, view->camera, rp_build_level(play), rp_sort_at_work(&display->editor, play));
    rp_draw_world(view->list, view->camera, world, builds ? 1 : view->blend);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    if (builds) rp_trace_draw(&display->trace, view->list, view->camera, rp_is_in_space(play->world));
}

/* All that moves in the quickest machine. */
void rp_puzzle_draw_ghost(RpView *view, const RpPlay *ghost) {
    RpBrush brush = rp_brush(view->list, view->camera, ghost->world, view->blend);
    const RpPhysics *physics = ghost->world->physics;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.type == RP_DYNAMIC) rp_draw_body(&brush, rp_body_at(physics, i), body);
    }
}

void rp_puzzle_draw_picture(RpDrawList *list, RpRect area, RpPlay *play) {
    RpCamera camera = rp_camera_fitting(area, rp_puzzle_sight(rp_build_level(play)), true);
    draw_backdrop(list, &camera, play, 0);
    draw_zones(list, &camera, rp_build_level(play), RP_NONE);
    rp_draw_world(list, &camera, play->world, 1);
}

/* Marks. */

static void paint_badge(RpDrawList *list, RpRect area, const void *tool) {
    rp_draw_tool_icon(list, area, *(const int *)tool);
}

static void draw_badge(RpDrawList *list, RpVec at, int sort) {
    int tool = rp_sort_tool(sort);
    rp_draw_circle(list, at, BADGE / 2, rp_fade(RP_PAPER, 0.92f));
    rp_draw_picture(list, rp_rect_around(at, BADGE - 4, BADGE - 4), BADGE_KEY + (uint64_t)tool, paint_badge, &tool);
}

/* Over each zone that is kept for some tools, those of them that are still in the bin. */
static void draw_zone_badges(const RpView *view, const RpWorld *level, const RpPieces *pieces) {
    const RpBuildZone *zone;
    for (int i = 0; i < MOST_BORDERS && (zone = rp_part(level, RP_PART_ZONE, i)); i++) {
        RpRect rect = rect_of(view->camera, rp_build_zone_box(zone));
        RpVec at = {rect.x, rect.y};
        for (int sort = 0; zone->tools.entry && rp_bin_tools[sort]; sort++) {
            if (!rp_zone_names(level, zone, sort) || rp_pieces_left(level, pieces, sort) <= 0) continue;
            draw_badge(view->list, at, sort);
            at.x += BADGE + 2;
        }
    }
}

static void draw_hinted_piece(const RpView *view, const RpPiece *piece) {
    RpDrawList *list = view->list;
    RpPieceForm form = rp_sort_form(piece->sort);
    RpVec seen[RP_MAX_PIECE_POINTS] = {{0}};
    for (int i = 0; i < piece->count; i++) seen[i] = rp_camera_to_screen(view->camera, piece->points[i]);
    for (int pass = 0; pass < 2; pass++) {
        RpColor color = pass ? RP_YELLOW : rp_fade(RP_INK, 0.6f);
        float width = pass ? 3.6f : 6;
        for (int i = form != RP_PIECE_LOOP; form >= RP_PIECE_TURNED && i < piece->count; i++)
            draw_dashes(list, seen[(i ? i : piece->count) - 1], seen[i], width / 2, color);
        if (form == RP_PIECE_AIMED) rp_draw_arrow(list, seen[0], seen[1], width, color);
        if (form == RP_PIECE_POINT) rp_draw_ring(list, seen[0], 0.7f * BADGE, width, color);
        if (form == RP_PIECE_ROUND) rp_draw_ring(list, seen[0], rp_length(rp_sub(seen[1], seen[0])), width, color);
    }
    draw_badge(list, form == RP_PIECE_LINE ? seen[0] : rp_camera_to_screen(view->camera, rp_piece_middle(piece)),
               piece->sort);
}

static void draw_hinted_pieces(const RpView *view, const RpWorld *level, int stage) {
    RpPieces solution;
    rp_pieces_read(&solution, rp_world_text(level, level->level.puzzle.solution), &(RpError){0});
    int count = stage * ((solution.count + HINT_STAGES - 1) / HINT_STAGES);
    for (int i = 0; i < rp_min_int(count, solution.count); i++) draw_hinted_piece(view, &solution.items[i]);
}

/* Of what will be moving from the start. */
static void draw_velocities(const RpView *view, const RpPhysics *physics) {
    for (int i = 0, drawn = 0; i < rp_body_slots(physics) && drawn < MOST_ARROWS; i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body || rp_length(body->velocity) == 0) continue;
        RpVec way = rp_direction(rp_camera_offset(view->camera, body->velocity), (RpVec){1, 0});
        RpVec from = rp_add_scaled(rp_camera_to_screen(view->camera, rp_body_center(body)), way,
                                   rp_camera_length(view->camera, body->reach) + 7);
        rp_draw_arrow(view->list, from, rp_add_scaled(from, way, 46), 4, rp_fade(RP_WHITE, 0.85f));
        drawn++;
    }
}

/* In the very first puzzle, the way from the tray to the zone. */
static void draw_invitation(const RpView *view, const RpWorld *level) {
    const RpPuzzleView *display = view->state;
    const RpBuildZone *zone = rp_part(level, RP_PART_ZONE, 0);
    if (!zone) return;
    RpVec from = {display->editor.tray.x + display->editor.tray.width + 10, display->editor.tray.y + 50};
    RpVec to = rp_camera_to_screen(view->camera, zone->position), bend = {from.x + 0.2f * (to.x - from.x), to.y + 30};
    for (int i = 0; i <= 18; i++) {
        float share = (float)i / 22;
        RpVec at = rp_lerp(rp_lerp(from, bend, share), rp_lerp(bend, to, share), share);
        rp_draw_circle(view->list, at, 4.6f, rp_fade(RP_INK, 0.35f));
        rp_draw_circle(view->list, at, 3.4f, RP_WHITE);
    }
    rp_draw_circle(view->list, to, 22, rp_fade(RP_WHITE, 0.9f));
    rp_draw_icon(view->list, RP_ICON_PLUS, to, 22, RP_BLUE);
}

void rp_puzzle_draw_marks(RpView *view, const RpPlay *play) {
    const RpPuzzleView *display = view->state;
    const RpWorld *level = rp_build_level(play);
    const RpPuzzle *puzzle = play->state;
    if (puzzle->now.run.is_on) {
        if (puzzle->now.run.outcome == RP_PLAYING) rp_editor_mark_loads(&display->editor, play->world, false);
        return;
    }
    RpPieces pieces;
    rp_shown_pieces(&display->editor, play, &pieces);
    draw_zone_badges(view, level, &pieces);
    draw_velocities(view, level->physics);
    if (display->shows_hint) draw_hinted_pieces(view, level, display->hints - 1);
    if (puzzle->now.level.place == 1 && !pieces.count) draw_invitation(view, level);
    rp_editor_draw_marks(&display->editor, play);
}
