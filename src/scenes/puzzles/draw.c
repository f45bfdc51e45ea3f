/* The backdrop, the zones and the world, and what is marked on them while the player builds. */
#include "scenes/puzzles/view.h"

#include "base/trig.h"
#include "editor/marks.h"
#include "parts/goal/goal.h"
#include "parts/zone/zone.h"
#include "play/auto_frame.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/brush.h"

#include <stdio.h>

#define RULING 0.5 /* m, between a zone's lines */
#define DASH 13.0f /* units */
#define MOST_BORDERS 40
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
static void draw_zone(RpDrawList *list, const RpCamera *camera, RpBox box) {
    RpRect rect = rect_of(camera, box);
    float pitch = rp_camera_length(camera, RULING);
    RpVec first = rp_camera_to_screen(
        camera, (RpPoint){RULING * floor(box.low.x / RULING + 1), RULING * ceil(box.high.y / RULING - 1)});
    rp_draw_rect(list, rect, rp_fade(RP_BLUE, 0.3f));
    for (int i = 0; pitch > 9 && i < 400 && first.x + pitch * (float)i < rect.x + rect.width - 1; i++)
        rp_draw_rect(list, (RpRect){first.x + pitch * (float)i, rect.y, 1, rect.height}, rp_fade(RP_WHITE, 0.22f));
    for (int i = 0; pitch > 9 && i < 400 && first.y + pitch * (float)i < rect.y + rect.height - 1; i++)
        rp_draw_rect(list, (RpRect){rect.x, first.y + pitch * (float)i, rect.width, 1}, rp_fade(RP_WHITE, 0.22f));
}

/* But for where another zone goes on from it. */
static void draw_border(RpDrawList *list, const RpCamera *camera, const RpWorld *level, RpPoint from, RpPoint to) {
    RpVec side = rp_between(from, to), outward = rp_scale(rp_right(rp_direction(side, (RpVec){1, 0})), 0.01f);
    int count = (int)rp_clamp(10 * rp_length(side) + 0.5f, 1, 200), first = 0;
    for (int i = 0; i <= count; i++) {
        RpPoint beyond = rp_moved(from, rp_add_scaled(outward, side, ((float)i + 0.5f) / (float)count));
        if (i < count && rp_length(rp_shift_into_zone(level, rp_box_around(beyond, 0))) > 0) continue;
        if (i > first)
            rp_draw_capsule(list,
                            rp_camera_to_screen(camera, rp_moved(from, rp_scale(side, (float)first / (float)count))),
                            rp_camera_to_screen(camera, rp_moved(from, rp_scale(side, (float)i / (float)count))),
                            rp_clamp(rp_camera_length(camera, 0.02f), 0.5f, 1.2f), RP_WHITE);
        first = i + 1;
    }
}

static void draw_zones(RpDrawList *list, const RpCamera *camera, const RpWorld *level) {
    const RpBuildZone *zone;
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++) {
        RpBox box = rp_build_zone_box(zone);
        const RpPoint corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}, box.low};
        draw_zone(list, camera, box);
        for (int side = 0; side < 4 && i < MOST_BORDERS; side++)
            draw_border(list, camera, level, corners[side], corners[side + 1]);
    }
}

void rp_puzzle_draw(RpView *view, const RpPlay *play) {
    const RpPuzzleView *display = view->state;
    bool builds = !rp_puzzle_run(play)->is_on;
    rp_puzzle_update_draft(view, play);
    draw_backdrop(view->list, view->camera, play, view->time);
    if (builds) draw_zones(view->list, view->camera, rp_puzzle_level(play));
    rp_draw_world(view->list, view->camera, display->draft.is_shown ? display->draft.world : play->world,
                  builds ? 1 : view->blend);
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
    RpCamera camera = rp_camera_fitting(area, rp_puzzle_sight(rp_puzzle_level(play)), true);
    draw_backdrop(list, &camera, play, 0);
    draw_zones(list, &camera, rp_puzzle_level(play));
    rp_draw_world(list, &camera, play->world, 1);
}

/* Marks. */

static void outline_piece(const RpView *view, const RpWorld *level, const RpPiece *piece, RpColor color) {
    RpPoint core[2];
    float radius = rp_camera_length(view->camera, rp_piece_extent(level, piece, core)) + 5;
    RpVec from = rp_camera_to_screen(view->camera, core[0]), to = rp_camera_to_screen(view->camera, core[1]);
    RpVec along = rp_direction(rp_sub(to, from), (RpVec){1, 0}), points[24];
    for (int i = 0; i < RP_COUNT(points); i++) {
        int half = RP_COUNT(points) / 2;
        RpVec out = rp_rotate(rp_rot(RP_PI * (i % half / (half - 1.0) - 0.5)), i < half ? along : rp_neg(along));
        points[i] = rp_add_scaled(i < half ? to : from, out, radius);
    }
    rp_draw_outline(view->list, points, RP_COUNT(points), 5, rp_fade(RP_WHITE, 0.9f));
    rp_draw_outline(view->list, points, RP_COUNT(points), 2.4f, color);
}

/* A member's nodes are its grips. */
static void draw_grips(const RpView *view, const RpPiece *piece) {
    RpPieceForm form = rp_sort_form(piece->sort);
    for (int end = 0; end < 2 && form != RP_PIECE_MEMBER; end++) {
        RpVec at = rp_camera_to_screen(view->camera, rp_piece_end(piece, end));
        if (!rp_piece_has_grip(piece, end)) continue;
        if (form == RP_PIECE_AIMED)
            draw_dashes(view->list, rp_lerp(rp_camera_to_screen(view->camera, piece->from), at, 0.4f), at, 1.2f,
                        RP_WHITE);
        bool turns = form == RP_PIECE_AIMED || form == RP_PIECE_TURNED;
        rp_draw_circle(view->list, at, turns ? 10 : 8, RP_BLUE);
        rp_draw_circle(view->list, at, turns ? 8.3f : 6, RP_WHITE);
        if (turns) rp_draw_icon(view->list, RP_ICON_RESTART, at, 11, RP_BLUE);
    }
}

static void draw_ghost(const RpView *view, const RpWorld *level, const RpPiece *piece) {
    RpDrawList *list = view->list;
    RpPieceForm form = rp_sort_form(piece->sort);
    RpVec from = rp_camera_to_screen(view->camera, piece->from), to = rp_camera_to_screen(view->camera, piece->to);
    RpPoint core[2];
    for (int pass = 0; pass < 2; pass++) {
        RpColor color = pass ? RP_YELLOW : rp_fade(RP_INK, 0.6f);
        float width = pass ? 3.6f : 6;
        if (form >= RP_PIECE_TURNED) draw_dashes(list, from, to, width / 2, color);
        if (form == RP_PIECE_AIMED) rp_draw_arrow(list, from, to, width, color);
        if (form == RP_PIECE_POINT || form == RP_PIECE_ROUND)
            rp_draw_ring(list, from, rp_camera_length(view->camera, rp_piece_extent(level, piece, core)), width, color);
    }
    RpVec middle = rp_camera_to_screen(view->camera, rp_piece_middle(piece));
    rp_draw_circle(list, middle, 14, rp_fade(RP_PAPER, 0.92f));
    rp_draw_tool_icon(list, rp_rect_around(middle, 26, 26), rp_sort_tool(piece->sort));
}

static void draw_hinted_pieces(const RpView *view, const RpWorld *level, int stage) {
    RpPieces solution;
    rp_pieces_read(&solution, rp_world_text(level, level->level.puzzle.solution), &(RpError){0});
    int count = stage * ((solution.count + HINT_STAGES - 1) / HINT_STAGES);
    for (int i = 0; i < rp_min_int(count, solution.count); i++) draw_ghost(view, level, &solution.items[i]);
}

static void draw_tag(const RpView *view, RpPoint at, RpColor color, const char *text) {
    RpVec place = rp_add(rp_camera_to_screen(view->camera, at), (RpVec){0, -46});
    rp_draw_label(view->list, place, (RpTextStyle){RP_TEXT_SMALL, RP_PAPER, .weight = RP_BOLD},
                  (RpPlate){color, 9, 26, 9}, text);
}

static void mark_draft(const RpView *view, const RpPlay *play, const RpDraft *draft) {
    const RpWorld *level = rp_puzzle_level(play);
    const RpBuildEdit *build = &draft->build;
    const RpPiece *piece = build->changed == RP_NONE ? NULL : &build->pieces.items[build->changed];
    if (piece && !draft->is_sound) outline_piece(view, level, piece, RP_RED);
    if (!draft->is_sound) draw_tag(view, play->controls.pointer, rp_darken(RP_RED, 0.15f), draft->refusal.message);
    if (!piece || !draft->is_sound || rp_sort_form(piece->sort) < RP_PIECE_SPAN) return;
    float longest = rp_bin_length(rp_bin_of(level, piece->sort));
    if (rp_sort_form(piece->sort) == RP_PIECE_MEMBER && ((const RpPuzzleView *)view->state)->editor.drag.type)
        rp_draw_ring(view->list, rp_camera_to_screen(view->camera, piece->from),
                     rp_camera_length(view->camera, longest), 1.5f, rp_fade(RP_WHITE, 0.6f));
    char text[48];
    snprintf(text, sizeof text, "%.1f of %g m", rp_distance(piece->from, piece->to), (double)longest);
    draw_tag(view, play->controls.pointer, rp_fade(RP_INK, 0.85f), text);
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
    RpVec from = {display->tray.x + display->tray.width + 10, display->tray.y + 50};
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
    const RpWorld *level = rp_puzzle_level(play);
    const RpPuzzle *puzzle = play->state;
    if (puzzle->now.run.is_on) {
        if (puzzle->now.run.outcome == RP_PLAYING) rp_editor_mark_loads(&display->editor, play->world, false);
        return;
    }
    RpPieces pieces = display->draft.build.pieces;
    if (!display->draft.is_shown) rp_puzzle_pieces(play, &pieces);
    draw_velocities(view, level->physics);
    if (display->shows_hint) draw_hinted_pieces(view, level, display->hints - 1);
    if (puzzle->now.level.place == 1 && !pieces.count) draw_invitation(view, level);
    for (int i = 0; i < pieces.count; i++) {
        if (!display->draft.is_shown && (i == puzzle->now.selected || puzzle->now.selected == RP_ALL_PIECES))
            outline_piece(view, level, &pieces.items[i], RP_BLUE);
        draw_grips(view, &pieces.items[i]);
    }
    if (display->draft.is_shown) mark_draft(view, play, &display->draft);
}
