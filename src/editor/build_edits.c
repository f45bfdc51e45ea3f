#include "editor/build_edits.h"

#include "editor/piece_fitting.h"
#include "editor/tools.h"

#include <string.h>

#define LIFT 0.05f /* m, by which a piece is raised again and again, out of what it was put into */
#define MOST_LIFTS 9

void rp_build_pieces(const RpPlay *play, RpPieces *pieces) {
    rp_pieces_read(pieces, rp_build_text(play), &(RpError){0});
}

static void select_all(RpPuzzleBuild *build, bool on) {
    for (int i = 0; i < RP_MAX_PIECES; i++) build->is_selected[i] = on && i < build->pieces.count;
}

void rp_build_from_play(RpPuzzleBuild *build, const RpPlay *play) {
    int lone = rp_build_state(play)->now.selected;
    build->level = rp_build_level(play);
    rp_build_pieces(play, &build->pieces);
    rp_build_make(build, &(RpError){0});
    select_all(build, false);
    rp_build_select(build, rp_selection(play));
    /* Liquid is no object. */
    if (lone >= 0 && lone < build->pieces.count) build->is_selected[lone] = true;
}

void rp_build_to_play(RpPuzzleBuild *build, RpPlay *play) {
    RpBuildState *state = play->state;
    RpBytes text = {0};
    rp_pieces_write(&build->pieces, &text);
    state->now.pieces = rp_pool_add_text(&build->world->pool, text.count ? text.items : "");
    state->now.selected = rp_lone_piece(build);
    rp_build_list_selected(build, &state->edits.selection);
    rp_world_replace(play->world, build->world);
    rp_array_free(&text);
}

/* Selecting. */

static int piece_with_point_near(const RpPieces *pieces, RpPoint point, float reach) {
    for (int i = 0; i < pieces->count; i++)
        for (int n = rp_piece_core_count(&pieces->items[i]); n--;)
            if (rp_distance(pieces->items[i].points[n], point) <= reach) return i;
    return RP_NONE;
}

/* One that has poured liquid is found only by its point. */
static int pick(const RpPuzzleBuild *build, RpPoint point, float reach) {
    int piece = piece_with_point_near(&build->pieces, point, 0);
    if (piece == RP_NONE) piece = rp_piece_owning(build, rp_pick_built(build->world, build->level, point, reach));
    return piece != RP_NONE ? piece : piece_with_point_near(&build->pieces, point, 2 * reach);
}

static void change_selection(RpPuzzleBuild *build, const RpCommand *command, float reach) {
    if (command->id == RP_EDIT_DESELECT || command->id == RP_EDIT_SELECT_ALL) {
        select_all(build, command->id == RP_EDIT_SELECT_ALL);
    } else if (command->id != RP_EDIT_SELECT_BOX) {
        int piece = pick(build, command->point, reach);
        if (piece != RP_NONE) build->is_selected[piece] ^= true;
    } else if (command->point_count) {
        RpSelection within = {0};
        RpBox box = rp_box_union(rp_box_around(command->points[0], 0),
                                 rp_box_around(command->points[command->point_count - 1], 0));
        rp_select_box(&within, build->world, box);
        rp_build_select(build, &within);
        rp_selection_free(&within);
    }
}

static bool has_selection(const RpPuzzleBuild *build) {
    return memchr(build->is_selected, true, RP_MAX_PIECES) != NULL;
}

/* Changing. */

static bool refuse(RpError *error) { return rp_fail(error, "Only your own pieces can be changed."); }

static void remove_piece(RpPuzzleBuild *build, int index) {
    RpPieces *pieces = &build->pieces;
    size_t after = (size_t)(--pieces->count - index);
    memmove(pieces->items + index, pieces->items + index + 1, after * sizeof(RpPiece));
    memmove(build->is_selected + index, build->is_selected + index + 1, after * sizeof(bool));
    build->is_selected[pieces->count] = false;
}

static void remove_selected(RpPuzzleBuild *build) {
    for (int i = build->pieces.count; i--;)
        if (build->is_selected[i]) remove_piece(build, i);
}

static bool add_selected(RpPuzzleBuild *build, RpPiece piece, RpError *error) {
    if (build->pieces.count == RP_MAX_PIECES) return rp_fail(error, "A build has at most %d pieces.", RP_MAX_PIECES);
    build->is_selected[build->pieces.count] = true;
    build->pieces.items[build->pieces.count++] = piece;
    return true;
}

static bool erases(const RpCommand *command) {
    return rp_tool_named(command->text, strcspn(command->text, " ")) == RP_TOOL_ERASE;
}

static bool use(RpPuzzleBuild *build, const RpCommand *command, float reach, RpError *error) {
    if (!command->point_count) return refuse(error);
    select_all(build, false);
    if (erases(command)) {
        int index = pick(build, command->points[command->point_count - 1], reach);
        if (index != RP_NONE) remove_piece(build, index);
        return index != RP_NONE || refuse(error);
    }
    int sort = rp_sort_named(command->text, strcspn(command->text, " "));
    if (sort == RP_NONE || !rp_bin_for(build->level, sort)) return rp_fail(error, "That is not in this puzzle's bin.");
    return add_selected(
        build, rp_piece_drawn(build->level, &build->pieces, sort, command->points, command->point_count), error);
}

static bool move_corner(RpPuzzleBuild *build, double number, RpPoint to, RpError *error) {
    if (!(number >= 0 && number < rp_corner_number(build->pieces.count, 0))) return refuse(error);
    int index = (int)number / RP_MAX_PIECE_POINTS, point = (int)number % RP_MAX_PIECE_POINTS;
    RpPiece *piece = &build->pieces.items[index];
    if (point >= piece->count) return refuse(error);
    select_all(build, false);
    build->is_selected[index] = true;
    rp_piece_move_point(build->level, &build->pieces, piece, point, to);
    return true;
}

/* Members snap to those that stay, and not to where they were themselves. */
static void move_selected(RpPuzzleBuild *build, RpVec by) {
    RpPieces staying;
    staying.count = 0;
    for (int i = 0; i < build->pieces.count; i++)
        if (!build->is_selected[i]) staying.items[staying.count++] = build->pieces.items[i];
    for (int i = 0; i < build->pieces.count; i++)
        if (build->is_selected[i]) rp_piece_shift(build->level, &staying, &build->pieces.items[i], by);
}

/* A lone piece turns about its own place. */
static void turn_selected(RpPuzzleBuild *build, RpPoint pivot, double angle, bool mirrors) {
    int lone = rp_lone_piece(build);
    if (lone != RP_NONE) pivot = rp_piece_middle(&build->pieces.items[lone]);
    for (int i = 0; i < build->pieces.count; i++)
        if (build->is_selected[i]) rp_piece_turn(build->level, &build->pieces.items[i], pivot, angle, mirrors);
}

static bool duplicate_selected(RpPuzzleBuild *build, RpVec by, RpError *error) {
    for (int i = 0, count = build->pieces.count; i < count; i++) {
        if (build->is_selected[i] && !add_selected(build, build->pieces.items[i], error)) return false;
        build->is_selected[i] = false;
    }
    move_selected(build, by);
    return true;
}

static bool change(RpPuzzleBuild *build, const RpCommand *command, float reach, RpError *error) {
    if (command->id == RP_EDIT_USE) return use(build, command, reach, error);
    if (command->id == RP_EDIT_OPEN) {
        select_all(build, false);
        return rp_pieces_read(&build->pieces, command->text, error) || rp_fail_within(error, "The build ");
    }
    /* A replay's record may hold any text. */
    for (int i = 0; i < build->pieces.count; i++)
        if (!rp_bin_for(build->level, build->pieces.items[i].sort)) return refuse(error);
    if (command->id == RP_EDIT_CORNER) return move_corner(build, command->value, command->point, error);
    if (!has_selection(build)) return refuse(error);
    double amount = rp_clamp_double(command->value, -1e3, 1e3);
    switch (command->id) {
    case RP_EDIT_DELETE: remove_selected(build); return true;
    case RP_EDIT_MOVE: move_selected(build, rp_as_vec(command->point)); return true;
    case RP_EDIT_MIRROR: turn_selected(build, command->point, 0, true); return true;
    case RP_EDIT_TURN: turn_selected(build, command->point, amount, false); return true;
    case RP_EDIT_DUPLICATE: return duplicate_selected(build, rp_as_vec(command->point), error);
    case RP_EDIT_SCALE:
        for (int i = 0; i < build->pieces.count; i++)
            if (build->is_selected[i]) rp_piece_scale(build->level, &build->pieces.items[i], amount);
        return true;
    default: return rp_fail(error, "That cannot be done in a puzzle.");
    }
}

/* A piece that stands alone, and is put a little into something, comes to rest on it. */
static bool lift_clear(RpPuzzleBuild *build) {
    int lone = rp_lone_piece(build);
    if (lone == RP_NONE) return false;
    RpPiece *piece = &build->pieces.items[lone], put = *piece;
    RpPieceForm form = rp_sort_form(piece->sort);
    if (form != RP_PIECE_POINT && form != RP_PIECE_LOOP) return false;
    for (int i = 0; i < MOST_LIFTS; i++) {
        rp_piece_shift(build->level, NULL, piece, (RpVec){0, LIFT});
        if (!rp_build_make(build, &(RpError){0}).type) return true;
    }
    *piece = put;
    rp_build_make(build, &(RpError){0});
    return false;
}

static bool make_sound(RpPuzzleBuild *build, bool has_added, RpError *error) {
    for (;;) {
        RpBuildFault fault = rp_build_make(build, error);
        if (!fault.type) return true;
        /* What was on a piece that has gone goes back to the bin too. */
        bool is_orphan = !has_added && !build->is_selected[fault.piece] &&
                         (fault.type == RP_BUILD_IS_LOOSE || !has_selection(build));
        if (!is_orphan) return fault.type == RP_BUILD_OVERLAPS && lift_clear(build);
        remove_piece(build, fault.piece);
    }
}

bool rp_build_edit(RpPuzzleBuild *build, const RpCommand *command, RpError *error) {
    float reach = (float)rp_clamp_double(command->value, 0, 1e3);
    if (command->id <= RP_EDIT_SELECT_ALL) {
        change_selection(build, command, reach);
        return true;
    }
    bool adds = command->id == RP_EDIT_USE && !erases(command);
    if (!change(build, command, reach, error) || !make_sound(build, adds, error)) return false;
    /* A frame round each member would be in the way of the next. */
    int lone = rp_lone_piece(build);
    if ((adds || command->id == RP_EDIT_CORNER) && lone != RP_NONE &&
        rp_sort_form(build->pieces.items[lone].sort) == RP_PIECE_MEMBER)
        build->is_selected[lone] = false;
    return true;
}
