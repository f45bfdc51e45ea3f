#include "editor/build_edits.h"

#include "base/trig.h"
#include "editor/edits.h"
#include "editor/nodes.h"
#include "editor/tools.h"

#include <string.h>

#define ZONE_SLACK 0.45f /* m: a piece that is no farther out of a zone was meant to be in it */
#define NODE_SNAP 0.33f  /* m */
#define SMALLEST_WHEEL 0.25f
#define LIFT 0.05f /* m, by which a piece is raised again and again, out of what it was put into */
#define MOST_LIFTS 9

static RpPoint to_millimetres(RpPoint point) {
    return (RpPoint){round(point.x * 1000) / 1000 + 0.0, round(point.y * 1000) / 1000 + 0.0};
}

static void shift(RpPiece *piece, RpVec by) {
    piece->from = to_millimetres(rp_moved(piece->from, by));
    piece->to = to_millimetres(rp_moved(piece->to, by));
}

static RpPoint toward(RpPoint from, RpPoint to, float least, float most) {
    RpVec span = rp_between(from, to);
    float length = rp_length(span);
    if (length >= least && length <= most) return to;
    return rp_moved(from, rp_scale(rp_direction(span, (RpVec){1, 0}), rp_clamp(length, least, most)));
}

static RpPoint into_zone(const RpWorld *level, RpPoint point, float slack) {
    RpVec by = rp_shift_into_zone(level, rp_box_around(point, 0));
    return rp_length(by) <= slack ? rp_moved(point, by) : point;
}

static void ease_into_zone(const RpWorld *level, RpPiece *piece) {
    RpPoint core[2];
    rp_piece_extent(level, piece, core);
    RpVec by = rp_shift_into_zone(level, rp_box_union(rp_box_around(core[0], 0), rp_box_around(core[1], 0)));
    float slack = ZONE_SLACK + (rp_sort_form(piece->sort) == RP_PIECE_TURNED ? rp_distance(core[0], core[1]) / 2 : 0);
    shift(piece, rp_piece_is_in_zones(level, piece) || rp_length(by) > slack ? (RpVec){0, 0} : by);
}

static bool is_same_point(RpPoint a, RpPoint b) { return a.x == b.x && a.y == b.y; }

/* The level's own node or the end of a member, if one is near; but not `except`, which may be NULL. */
static RpPoint snap_to_node(const RpWorld *level, const RpPieces *pieces, RpPoint point, const RpPoint *except) {
    const RpBody *node = rp_body(level->physics, rp_truss_node_near(level, point, NODE_SNAP));
    RpPoint nearest = node ? node->position : point;
    float least = node ? rp_distance(nearest, point) : NODE_SNAP;
    for (int i = 0; i < 2 * pieces->count; i++) {
        RpPoint end = rp_piece_end(&pieces->items[i / 2], i % 2);
        if (rp_distance(end, point) >= least || (except && is_same_point(end, *except)) ||
            rp_sort_form(pieces->items[i / 2].sort) != RP_PIECE_MEMBER)
            continue;
        least = rp_distance(end, point);
        nearest = end;
    }
    return nearest;
}

/* Where the free end of a span comes to be, when it is pulled toward a point. */
static RpPoint reach_for(const RpWorld *level, const RpPieces *pieces, int sort, RpPoint from, RpPoint to) {
    float longest = rp_bin_length(rp_bin_of(level, sort));
    if (rp_sort_form(sort) == RP_PIECE_MEMBER) {
        RpPoint node = snap_to_node(level, pieces, to, &from);
        if (!is_same_point(node, to) && rp_distance(from, node) <= longest) return node;
    }
    to = toward(from, into_zone(level, toward(from, to, 0, longest), longest), 0, longest);
    RpPoint node = rp_sort_form(sort) == RP_PIECE_MEMBER ? snap_to_node(level, pieces, to, &from) : to;
    return to_millimetres(rp_distance(from, node) <= longest ? node : to);
}

static RpVec usual_direction(int sort) {
    int tool = rp_sort_tool(sort) - RP_TOOL_PART;
    if (tool == RP_PART_TAP) return (RpVec){0, -1};
    if (tool == RP_PART_REFLECTOR) return (RpVec){0.7071f, 0.7071f};
    bool is_level = tool == RP_PART_LASER || rp_sort_form(sort) >= RP_PIECE_SPAN;
    return is_level ? (RpVec){1, 0} : (RpVec){0, 1};
}

static void lay_about(RpPiece *piece, RpPoint middle, RpVec direction, float length) {
    piece->from = rp_moved(middle, rp_scale(direction, -length / 2));
    piece->to = rp_moved(middle, rp_scale(direction, length / 2));
}

/* From the points of a gesture, as its tool would take them. */
static RpPiece piece_drawn(const RpWorld *level, const RpPieces *pieces, int sort, RpPoint from, RpPoint to) {
    float length = rp_bin_length(rp_bin_of(level, sort));
    RpPieceForm form = rp_sort_form(sort);
    bool is_click = is_same_point(from, to);
    RpVec direction = rp_direction(rp_between(from, to), usual_direction(sort));
    RpPoint middle = rp_middle_of((RpBox){from, to});
    RpPiece piece = {sort, from, from};
    if (form == RP_PIECE_POINT && rp_sort_tool(sort) == RP_TOOL_BOX) {
        piece.from = piece.to = middle;
    } else if (form == RP_PIECE_AIMED) {
        piece.to = rp_moved(from, rp_scale(direction, length));
    } else if (form == RP_PIECE_ROUND) {
        piece.to =
            toward(from, is_click ? rp_moved(from, (RpVec){0.5f, 0}) : to, rp_min(SMALLEST_WHEEL, length), length);
    } else if (form == RP_PIECE_TURNED || (form > RP_PIECE_TURNED && is_click)) {
        lay_about(&piece, middle, direction, form == RP_PIECE_TURNED ? length : rp_min(length, 2));
    } else if (form > RP_PIECE_TURNED) {
        piece.from = to_millimetres(into_zone(level, from, ZONE_SLACK));
        if (form == RP_PIECE_MEMBER) piece.from = snap_to_node(level, pieces, piece.from, NULL);
        piece.to = reach_for(level, pieces, sort, piece.from, to);
        return piece;
    }
    ease_into_zone(level, &piece);
    return piece;
}

static void move_node(const RpWorld *level, RpPieces *pieces, RpPoint node, RpPoint to) {
    to = snap_to_node(level, pieces, to_millimetres(into_zone(level, to, INFINITY)), &node);
    for (RpPiece *piece = pieces->items; piece < pieces->items + pieces->count; piece++) {
        if (rp_sort_form(piece->sort) != RP_PIECE_MEMBER) continue;
        if (is_same_point(piece->from, node)) piece->from = to;
        if (is_same_point(piece->to, node)) piece->to = to;
    }
}

static void move_end(const RpWorld *level, RpPieces *pieces, RpPiece *piece, int end, RpPoint to) {
    RpPieceForm form = rp_sort_form(piece->sort);
    if (!rp_piece_has_grip(piece, end)) return;
    if (form == RP_PIECE_MEMBER) {
        move_node(level, pieces, rp_piece_end(piece, end), to);
    } else if (form == RP_PIECE_SPAN) {
        *(end ? &piece->to : &piece->from) = reach_for(level, pieces, piece->sort, rp_piece_end(piece, !end), to);
    } else if (form == RP_PIECE_TURNED) {
        RpVec out = rp_direction(rp_between(rp_piece_middle(piece), to), (RpVec){1, 0});
        lay_about(piece, rp_piece_middle(piece), end ? out : rp_neg(out), rp_bin_length(rp_bin_of(level, piece->sort)));
        ease_into_zone(level, piece);
    } else {
        *piece = piece_drawn(level, pieces, piece->sort, piece->from, to);
    }
}

static void move(const RpWorld *level, RpPieces *pieces, RpPiece *piece, RpVec by) {
    RpPiece moved = *piece;
    shift(&moved, by);
    ease_into_zone(level, &moved);
    piece->sort = rp_sort_named("box", 3); /* for now, so that it does not snap to where it was */
    if (rp_sort_form(moved.sort) == RP_PIECE_MEMBER) {
        moved.from = snap_to_node(level, pieces, moved.from, NULL);
        moved.to = reach_for(level, pieces, moved.sort, moved.from, moved.to);
    }
    *piece = moved;
}

/* About its middle. */
static void turn(const RpWorld *level, RpPiece *piece, double angle, bool mirrors) {
    RpPoint middle = rp_piece_middle(piece);
    for (int end = 0; end < 2; end++) {
        RpVec arm = rp_rotate(rp_rot(angle), rp_between(middle, rp_piece_end(piece, end)));
        *(end ? &piece->to : &piece->from) = rp_moved(middle, (RpVec){mirrors ? -arm.x : arm.x, arm.y});
    }
    ease_into_zone(level, piece);
}

static void remove_piece(RpBuildEdit *build, int index) {
    RpPieces *pieces = &build->pieces;
    memmove(pieces->items + index, pieces->items + index + 1, (size_t)(--pieces->count - index) * sizeof(RpPiece));
    build->selected = build->selected == index ? RP_NONE : build->selected - (build->selected > index);
    build->changed = build->changed == index ? RP_NONE : build->changed - (build->changed > index);
}

static bool add_piece(RpBuildEdit *build, RpPiece piece, RpError *error) {
    if (build->pieces.count == RP_MAX_PIECES) return rp_fail(error, "A build has at most %d pieces.", RP_MAX_PIECES);
    build->changed = build->pieces.count++;
    build->selected = RP_NONE;
    build->pieces.items[build->changed] = piece;
    return true;
}

static bool refuse(RpError *error) { return rp_fail(error, "Only your own pieces can be changed."); }

static bool use(RpBuildEdit *build, const RpWorld *level, const RpCommand *command, float reach, RpError *error) {
    size_t length = strcspn(command->text, " ");
    if (!command->point_count) return refuse(error);
    RpPoint from = command->points[0], to = command->points[command->point_count - 1];
    if (rp_tool_named(command->text, length) == RP_TOOL_ERASE) {
        int index = rp_pieces_pick(level, &build->pieces, to, reach).piece;
        if (index != RP_NONE) remove_piece(build, index);
        return index != RP_NONE || refuse(error);
    }
    int sort = rp_sort_named(command->text, length);
    if (sort == RP_NONE || !rp_bin_of(level, sort)) return rp_fail(error, "That is not in this puzzle's bin.");
    return add_piece(build, piece_drawn(level, &build->pieces, sort, from, to), error);
}

static bool change(RpBuildEdit *build, const RpWorld *level, const RpCommand *command, float reach, RpError *error) {
    RpPieces *pieces = &build->pieces;
    if (command->id == RP_EDIT_USE) return use(build, level, command, reach, error);
    if (command->id == RP_EDIT_OPEN || (command->id == RP_EDIT_DELETE && build->selected == RP_ALL_PIECES)) {
        build->selected = RP_NONE;
        return rp_pieces_read(pieces, command->id == RP_EDIT_OPEN ? command->text : "", error) ||
               rp_fail_within(error, "The build ");
    }
    if (build->selected < 0 || build->selected >= pieces->count) return refuse(error);
    RpPiece *piece = &pieces->items[build->changed = build->selected], copy = *piece;
    if (!rp_bin_of(level, piece->sort)) return refuse(error);
    switch (command->id) {
    case RP_EDIT_DELETE: remove_piece(build, build->selected); return true;
    case RP_EDIT_MOVE: move(level, pieces, piece, rp_as_vec(command->point)); return true;
    case RP_EDIT_MIRROR: turn(level, piece, 0, true); return true;
    case RP_EDIT_TURN: turn(level, piece, rp_clamp_double(command->value, -1e3, 1e3), false); return true;
    case RP_EDIT_END:
        if (command->point_count)
            move_end(level, pieces, piece, command->point.x != 0, command->points[command->point_count - 1]);
        return true;
    case RP_EDIT_DUPLICATE:
        shift(&copy, (RpVec){0.6f, 0.6f});
        ease_into_zone(level, &copy);
        return add_piece(build, copy, error);
    default: return rp_fail(error, "That cannot be done in a puzzle.");
    }
}

/* A piece that stands alone, and is put a little into something, comes to rest on it. */
static bool lift_clear(RpBuildEdit *build, RpWorld *world, const RpWorld *level) {
    if (build->changed == RP_NONE || rp_sort_form(build->pieces.items[build->changed].sort) != RP_PIECE_POINT)
        return false;
    RpPiece *piece = &build->pieces.items[build->changed], put = *piece;
    for (int i = 0; i < MOST_LIFTS; i++) {
        shift(piece, (RpVec){0, LIFT});
        if (!rp_build_make(world, level, &build->pieces, &(RpError){0}).type) return true;
    }
    *piece = put;
    rp_build_make(world, level, &build->pieces, &(RpError){0});
    return false;
}

bool rp_build_edit(RpBuildEdit *build, RpWorld *world, const RpWorld *level, const RpCommand *command, RpError *error) {
    float reach = (float)rp_clamp_double(command->value, 0, 1e3);
    build->changed = RP_NONE;
    if (command->id <= RP_EDIT_SELECT_ALL) {
        bool picks = command->id == RP_EDIT_SELECT || command->id == RP_EDIT_SELECT_JOINED;
        build->selected = picks ? rp_pieces_pick(level, &build->pieces, command->point, reach).piece
                          : command->id == RP_EDIT_SELECT_ALL ? RP_ALL_PIECES
                                                              : RP_NONE;
        return true;
    }
    if (!change(build, level, command, reach, error)) return false;
    for (;;) {
        RpBuildFault fault = rp_build_make(world, level, &build->pieces, error);
        if (!fault.type) return true;
        /* What was on a piece that has gone goes back to the bin too. */
        bool is_orphan = command->id != RP_EDIT_USE && fault.piece != build->changed &&
                         (fault.type == RP_BUILD_IS_LOOSE || build->changed == RP_NONE);
        if (!is_orphan) return fault.type == RP_BUILD_OVERLAPS && lift_clear(build, world, level);
        remove_piece(build, fault.piece);
    }
}
