#include "editor/piece_fitting.h"

#include "base/ring.h"
#include "base/trig.h"
#include "editor/nodes.h"
#include "editor/selection.h"
#include "editor/tools.h"
#include "editor/zones.h"

#define ZONE_SLACK 0.45f /* m: a piece that is no farther out of a zone was meant to be in it */
#define NODE_SNAP 0.33f  /* m */
#define SMALLEST_WHEEL 0.25f
#define CLICKED_LENGTH 2.0f
#define FINEST_BEND 0.015f /* m: a line that strays by less is straight */

static RpPoint to_millimetres(RpPoint point) {
    return (RpPoint){round(point.x * 1000) / 1000 + 0.0, round(point.y * 1000) / 1000 + 0.0};
}

static bool is_same_point(RpPoint a, RpPoint b) { return a.x == b.x && a.y == b.y; }

static float longest_of(const RpWorld *level, int sort) { return rp_bin_length(rp_bin_for(level, sort)); }

static void shift(RpPiece *piece, RpVec by) {
    for (int i = 0; i < piece->count; i++) piece->points[i] = to_millimetres(rp_moved(piece->points[i], by));
}

static RpPoint toward(RpPoint from, RpPoint to, float least, float most) {
    RpVec span = rp_between(from, to);
    float length = rp_length(span);
    if (length >= least && length <= most) return to;
    return rp_moved(from, rp_scale(rp_direction(span, (RpVec){1, 0}), rp_clamp(length, least, most)));
}

static RpPoint into_zone(const RpWorld *level, int sort, RpPoint point, float slack) {
    RpVec by = rp_shift_into_zone(level, sort, rp_box_around(point, 0));
    return rp_length(by) <= slack ? rp_moved(point, by) : point;
}

static void ease_into_zone(const RpWorld *level, RpPiece *piece, float slack) {
    RpVec by = rp_shift_into_zone(level, piece->sort, rp_piece_core_box(piece));
    if (rp_sort_form(piece->sort) == RP_PIECE_TURNED) slack = ZONE_SLACK + rp_piece_length(piece) / 2;
    shift(piece, rp_piece_is_in_zones(level, piece) || rp_length(by) > slack ? (RpVec){0, 0} : by);
}

/* Trusses. */

/* Moves `*nearest` to the end of a member, if one is within `reach` of the point; but not to `except`, if given. */
static bool find_member_end(const RpPieces *pieces, RpPoint point, float reach, const RpPoint *except,
                            RpPoint *nearest) {
    bool found = false;
    for (int i = 0; i < 2 * pieces->count; i++) {
        const RpPiece *piece = &pieces->items[i / 2];
        if (piece->count != 2) continue;
        RpPoint end = piece->points[i % 2];
        if (rp_distance(end, point) >= reach || (except && is_same_point(end, *except)) ||
            rp_sort_form(piece->sort) != RP_PIECE_MEMBER)
            continue;
        reach = rp_distance(end, point);
        *nearest = end;
        found = true;
    }
    return found;
}

bool rp_is_near_member_end(const RpPieces *pieces, RpPoint point) {
    return find_member_end(pieces, point, NODE_SNAP, NULL, &(RpPoint){0});
}

/* The level's own node or the end of a member, if one is near. */
static RpPoint snap_to_node(const RpWorld *level, const RpPieces *pieces, RpPoint point, const RpPoint *except) {
    const RpBody *node = rp_body(level->physics, rp_truss_node_near(level, point, NODE_SNAP));
    RpPoint nearest = node ? node->position : point;
    find_member_end(pieces, point, node ? rp_distance(nearest, point) : NODE_SNAP, except, &nearest);
    return nearest;
}

static void move_node(const RpWorld *level, RpPieces *pieces, int sort, RpPoint node, RpPoint to) {
    to = snap_to_node(level, pieces, to_millimetres(into_zone(level, sort, to, INFINITY)), &node);
    for (RpPiece *piece = pieces->items; piece < pieces->items + pieces->count; piece++)
        for (int end = 0; end < 2 && rp_sort_form(piece->sort) == RP_PIECE_MEMBER; end++)
            if (is_same_point(piece->points[end], node)) piece->points[end] = to;
}

/* Drawing. */

/* Where the free end of a span comes to be, when it is pulled toward a point. */
static RpPoint reach_for(const RpWorld *level, const RpPieces *pieces, int sort, RpPoint from, RpPoint to) {
    float longest = longest_of(level, sort);
    if (rp_sort_form(sort) == RP_PIECE_MEMBER) {
        RpPoint node = snap_to_node(level, pieces, to, &from);
        if (!is_same_point(node, to) && rp_distance(from, node) <= longest) return node;
    }
    to = toward(from, into_zone(level, sort, toward(from, to, 0, longest), longest), 0, longest);
    RpPoint node = rp_sort_form(sort) == RP_PIECE_MEMBER ? snap_to_node(level, pieces, to, &from) : to;
    return to_millimetres(rp_distance(from, node) <= longest ? node : to);
}

static RpVec usual_direction(int sort) {
    int kind = rp_sort_tool(sort) - RP_TOOL_PART;
    if (kind == RP_PART_TAP) return (RpVec){0, -1};
    if (kind == RP_PART_REFLECTOR) return (RpVec){0.7071f, 0.7071f};
    bool is_level = kind == RP_PART_LASER || rp_sort_form(sort) >= RP_PIECE_SPAN;
    return is_level ? (RpVec){1, 0} : (RpVec){0, 1};
}

static RpPiece laid_about(int sort, RpPoint middle, RpVec direction, float length) {
    RpVec half = rp_scale(direction, length / 2);
    return (RpPiece){sort, 2, {rp_moved(middle, rp_neg(half)), rp_moved(middle, half)}};
}

/* It keeps to the zones, stops where its length runs out, and is made simpler until a piece can hold it. */
static RpPiece line_drawn(const RpWorld *level, int sort, const RpPoint *points, int count) {
    RpPoint start = into_zone(level, sort, points[0], ZONE_SLACK), last = start;
    float left = longest_of(level, sort);
    RP_ARRAY(RpVec) line = {0};
    rp_array_push(&line, (RpVec){0, 0});
    for (int i = 1; i < count && left > FINEST_BEND; i++) {
        RpPoint next = toward(last, into_zone(level, sort, points[i], left), 0, left);
        left -= rp_distance(last, next);
        rp_array_push(&line, rp_between(start, last = next));
    }
    for (int doublings = 0; line.count > RP_MAX_PIECE_POINTS; doublings++)
        line.count = rp_line_simplify(line.items, line.count, ldexpf(FINEST_BEND, doublings));
    RpPiece piece = {.sort = sort, .count = rp_max_int(line.count, rp_sort_form(sort) == RP_PIECE_LOOP ? 3 : 2)};
    for (int i = 0; i < piece.count; i++)
        piece.points[i] = to_millimetres(rp_moved(start, line.items[rp_min_int(i, line.count - 1)]));
    rp_array_free(&line);
    return piece;
}

/* A click gives a level line, or a wedge. */
static RpPiece piece_clicked(const RpWorld *level, int sort, RpPoint at) {
    bool is_loop = rp_sort_form(sort) == RP_PIECE_LOOP;
    float length = rp_min(longest_of(level, sort) / (is_loop ? 1.5f : 1), CLICKED_LENGTH);
    RpPiece piece = laid_about(sort, at, usual_direction(sort), length);
    if (is_loop) piece.points[piece.count++] = rp_moved(piece.points[1], (RpVec){0, length / 2});
    return piece;
}

RpPiece rp_piece_drawn(const RpWorld *level, const RpPieces *others, int sort, const RpPoint *points, int count) {
    RpPoint from = points[0], to = points[count - 1], middle = rp_middle_of((RpBox){from, to});
    float length = longest_of(level, sort);
    RpPieceForm form = rp_sort_form(sort);
    bool is_click = is_same_point(from, to) && count <= 2;
    RpVec direction = rp_direction(rp_between(from, to), usual_direction(sort));
    RpPiece piece = {sort, 2, {from}};
    if (form == RP_PIECE_POINT) {
        piece = (RpPiece){sort, 1, {rp_sort_tool(sort) == RP_TOOL_BOX ? middle : from}};
    } else if (form == RP_PIECE_AIMED) {
        piece.points[1] = rp_moved(from, rp_scale(direction, length));
    } else if (form == RP_PIECE_ROUND) {
        piece.points[1] =
            toward(from, is_click ? rp_moved(from, (RpVec){0.5f, 0}) : to, rp_min(SMALLEST_WHEEL, length), length);
    } else if (form == RP_PIECE_TURNED) {
        piece = laid_about(sort, middle, direction, length);
    } else if (is_click) {
        piece = piece_clicked(level, sort, from);
    } else if (form >= RP_PIECE_LINE) {
        return line_drawn(level, sort, points, count);
    } else {
        from = to_millimetres(into_zone(level, sort, from, ZONE_SLACK));
        if (form == RP_PIECE_MEMBER) from = snap_to_node(level, others, from, NULL);
        return (RpPiece){sort, 2, {from, reach_for(level, others, sort, from, to)}};
    }
    ease_into_zone(level, &piece, ZONE_SLACK + (is_click && form >= RP_PIECE_SPAN ? CLICKED_LENGTH / 2 : 0));
    return piece;
}

/* Changing. */

void rp_piece_shift(const RpWorld *level, const RpPieces *others, RpPiece *piece, RpVec by) {
    shift(piece, by);
    ease_into_zone(level, piece, ZONE_SLACK);
    if (rp_sort_form(piece->sort) != RP_PIECE_MEMBER) return;
    piece->points[0] = snap_to_node(level, others, piece->points[0], NULL);
    piece->points[1] = reach_for(level, others, piece->sort, piece->points[0], piece->points[1]);
}

void rp_piece_turn(const RpWorld *level, RpPiece *piece, RpPoint pivot, double angle, bool mirrors) {
    for (int i = 0; i < piece->count; i++) {
        RpVec arm = rp_rotate(rp_rot(angle), rp_between(pivot, piece->points[i]));
        piece->points[i] = rp_moved(pivot, (RpVec){mirrors ? -arm.x : arm.x, arm.y});
    }
    ease_into_zone(level, piece, ZONE_SLACK);
}

void rp_piece_scale(const RpWorld *level, RpPiece *piece, double factor) {
    if (rp_sort_form(piece->sort) != RP_PIECE_ROUND) return;
    RpPoint hub = piece->points[0], rim = rp_moved(hub, rp_scale(rp_between(hub, piece->points[1]), (float)factor));
    *piece = rp_piece_drawn(level, NULL, piece->sort, (RpPoint[]){hub, rim}, 2);
}

void rp_piece_move_point(const RpWorld *level, RpPieces *pieces, RpPiece *piece, int index, RpPoint to) {
    RpPieceForm form = rp_sort_form(piece->sort);
    if (form == RP_PIECE_MEMBER)
        move_node(level, pieces, piece->sort, piece->points[index], to);
    else if (form == RP_PIECE_SPAN)
        piece->points[index] = reach_for(level, pieces, piece->sort, piece->points[!index], to);
    else if (form == RP_PIECE_POINT || form >= RP_PIECE_LINE)
        piece->points[index] = to_millimetres(into_zone(level, piece->sort, to, INFINITY));
}
