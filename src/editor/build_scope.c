#include "editor/build_scope.h"

#include "editor/piece_fitting.h"
#include "editor/zones.h"

#include <stdio.h>
#include <string.h>

#define GRIP_REACH 1.6f /* fingertips: a build's grips are few, and far apart */
#define FAR_OUT 1.0f    /* m from its zones, where a click is not meant to place a piece */

int rp_sort_in_hand(const RpEditor *editor, const RpPlay *play) {
    const char *name = rp_tool(editor->tool).name;
    int sort = rp_sort_named(name, strlen(name));
    return sort != RP_NONE && rp_bin_for(rp_build_level(play), sort) ? sort : RP_NONE;
}

void rp_shown_pieces(const RpEditor *editor, const RpPlay *play, RpPieces *pieces) {
    if (editor->draft.is_shown)
        *pieces = editor->draft.build.pieces;
    else
        rp_build_pieces(play, pieces);
}

int rp_sort_at_work(const RpEditor *editor, const RpPlay *play) {
    RpPieces pieces;
    rp_shown_pieces(editor, play, &pieces);
    int dragged = editor->draft.is_shown ? rp_lone_piece(&editor->draft.build) : RP_NONE;
    if (dragged != RP_NONE) return pieces.items[dragged].sort;
    int sort = rp_sort_in_hand(editor, play);
    return sort != RP_NONE && rp_pieces_left(rp_build_level(play), &pieces, sort) > 0 ? sort : RP_NONE;
}

static RpObject pick(const RpPlay *play, RpPoint point, float *reach) {
    return rp_pick_built(play->world, rp_build_level(play), point, *reach);
}

/* In the window there are no modes to change, but a script says what it means by its tool. */
static bool is_modeless(const RpEditor *editor, const RpPlay *play) {
    return editor->view->kind == RP_VIEW_WINDOW && rp_sort_in_hand(editor, play) != RP_NONE;
}

static bool acts_as_hand(const RpEditor *editor, const RpPlay *play) {
    if (rp_tool(editor->tool).input == RP_INPUT_PICK) return true;
    RpPieces pieces;
    rp_build_pieces(play, &pieces);
    return is_modeless(editor, play) &&
           rp_pieces_left(rp_build_level(play), &pieces, rp_sort_in_hand(editor, play)) <= 0;
}

static bool is_of_sort(const RpPlay *play, RpObject object, int sort) {
    RpPuzzleBuild build = {0};
    rp_build_from_play(&build, play);
    int piece = rp_piece_owning(&build, object);
    rp_build_free(&build);
    return piece != RP_NONE && build.pieces.items[piece].sort == sort;
}

/* A press on a piece takes hold of it, unless the tool in hand is to go on it or start from it. */
static bool takes_hold(const RpEditor *editor, const RpPlay *play, RpPoint point, float reach) {
    if (acts_as_hand(editor, play)) return true;
    RpObject object = pick(play, point, &reach);
    if (!is_modeless(editor, play) || !rp_is_object(object)) return false;
    int sort = rp_sort_in_hand(editor, play);
    if (rp_sort_form(sort) == RP_PIECE_MEMBER) {
        RpPieces pieces;
        rp_build_pieces(play, &pieces);
        return !rp_is_near_member_end(&pieces, point);
    }
    return editor->has_used_tool && (rp_sort_rank(sort) == RP_STANDS_ALONE || is_of_sort(play, object, sort));
}

/* One far outside the zones, or beside the selection with a tool that is for dragging. */
static bool click_selects(const RpEditor *editor, const RpPlay *play, RpPoint point) {
    if (!is_modeless(editor, play)) return false;
    int sort = rp_sort_in_hand(editor, play);
    return rp_length(rp_shift_into_zone(rp_build_level(play), sort, rp_box_around(point, 0))) > FAR_OUT ||
           (rp_sort_form(sort) >= RP_PIECE_SPAN && !rp_selection_is_empty(rp_selection(play)));
}

/* A tool that has just been picked is to be used, even on the end of another piece. */
static bool offers_handles(const RpEditor *editor, const RpPlay *play) {
    return acts_as_hand(editor, play) || (is_modeless(editor, play) && editor->has_used_tool && !editor->points.count);
}

static bool has_grips(const RpPiece *piece, bool is_selected, bool has_hand) {
    RpPieceForm form = rp_sort_form(piece->sort);
    if (form >= RP_PIECE_LINE) return is_selected;
    if (form == RP_PIECE_POINT) return rp_tool(rp_sort_tool(piece->sort)).group == RP_TOOLS_POUR;
    return form == RP_PIECE_SPAN || (form == RP_PIECE_MEMBER && has_hand);
}

static void list_grips(const RpEditor *editor, const RpPlay *play, RpGrips *grips) {
    *grips = (RpGrips){.reach = GRIP_REACH};
    if (!offers_handles(editor, play)) return;
    RpPieces pieces;
    rp_shown_pieces(editor, play, &pieces);
    int sort = rp_sort_in_hand(editor, play);
    int lone = editor->draft.is_shown ? rp_lone_piece(&editor->draft.build) : rp_build_state(play)->now.selected;
    bool has_hand = acts_as_hand(editor, play) || rp_sort_form(sort) != RP_PIECE_MEMBER;
    for (int i = pieces.count; i--;) {
        const RpPiece *piece = &pieces.items[i];
        for (int n = has_grips(piece, i == lone, has_hand) ? piece->count : 0; n--;)
            rp_add_grip(grips, piece->points[n], rp_corner_number(i, n));
    }
}

static unsigned list_handles(const RpEditor *editor, const RpPlay *play) {
    if (!acts_as_hand(editor, play) && !is_modeless(editor, play)) return 0;
    RpPieces pieces;
    rp_build_pieces(play, &pieces);
    int lone = rp_build_state(play)->now.selected;
    RpPieceForm form = lone >= 0 && lone < pieces.count ? rp_sort_form(pieces.items[lone].sort) : RP_PIECE_POINT;
    bool turns = form == RP_PIECE_AIMED || form == RP_PIECE_TURNED || form >= RP_PIECE_LINE;
    return RP_HANDLE_REMOVE | (turns ? RP_HANDLE_TURN : 0u) | (form == RP_PIECE_ROUND ? RP_HANDLE_SCALE : 0u);
}

/* How much of its length a piece has used. */
static void describe(RpDraft *draft, const RpPiece *piece, bool is_new) {
    const RpBin *bin = rp_bin_for(draft->build.level, piece->sort);
    RpPieceForm form = rp_sort_form(piece->sort);
    if (bin && (form >= RP_PIECE_SPAN || form == RP_PIECE_ROUND))
        snprintf(draft->reading, sizeof draft->reading, "%.2f of %g m", rp_piece_length(piece),
                 (double)rp_bin_length(bin));
    if (bin && is_new && form == RP_PIECE_MEMBER)
        draft->reach_from = piece->points[0], draft->reach = rp_bin_length(bin);
}

static void make_draft(RpDraft *draft, const RpPlay *play, const RpCommand *edit) {
    RpPuzzleBuild *build = &draft->build;
    rp_build_from_play(build, play);
    int count = build->pieces.count;
    draft->is_sound = rp_edit_check_arguments(edit, &draft->refusal) && rp_build_edit(build, edit, &draft->refusal);
    rp_build_list_selected(build, &draft->selection);
    bool is_new = build->pieces.count > count;
    int changed = is_new ? count : rp_lone_piece(build);
    if (changed != RP_NONE && edit->id != RP_EDIT_MOVE && edit->id != RP_EDIT_TURN)
        describe(draft, &build->pieces.items[changed], is_new);
}

const RpEditScope rp_build_scope = {pick, takes_hold, click_selects, list_grips, list_handles, make_draft};
