/* The pointer. New pieces are drawn through the editor, and those that are placed are dragged by their grips. */
#include "scenes/puzzles/view.h"

#include "ui/ui.h"

#include <string.h>

#define DRAG_STARTS 0.5f /* fingertips */

static const RpPoint nowhere = {0, 0};

void rp_puzzle_take(RpView *view, int tool) {
    RpPuzzleView *display = view->state;
    rp_editor_take(&display->editor, tool);
    display->is_fresh_tool = true;
    display->drag.is_on = false;
}

int rp_puzzle_sort_in_hand(const RpView *view, const RpPlay *play) {
    const char *name = rp_tool(((const RpPuzzleView *)view->state)->editor.tool).name;
    int sort = rp_sort_named(name, strlen(name));
    return sort != RP_NONE && rp_bin_of(rp_puzzle_level(play), sort) ? sort : RP_NONE;
}

void rp_puzzle_send(RpView *view, RpCommand edit) {
    RpEditor *editor = &((RpPuzzleView *)view->state)->editor;
    editor->gestures++;
    rp_editor_send(editor, edit);
}

static bool is_over_tray(const RpView *view, RpPoint point) {
    return view->kind == RP_VIEW_WINDOW &&
           rp_rect_holds(((const RpPuzzleView *)view->state)->tray, rp_camera_to_screen(view->camera, point));
}

/* `point` is where the edit's one point is kept. */
static RpCommand edit_of_drag(const RpView *view, RpPoint pointer, RpPoint *point) {
    const RpPuzzleView *display = view->state;
    const RpPieceDrag *drag = &display->drag;
    *point = rp_editor_snap(&display->editor, pointer);
    if (is_over_tray(view, pointer)) return rp_command_do(RP_EDIT_DELETE, nowhere, 0);
    if (drag->end != RP_NONE)
        return (RpCommand){RP_COMMAND_DO, RP_EDIT_END, .point = {drag->end, 0}, .points = point, .point_count = 1};
    RpPoint by = {pointer.x - drag->start.x, pointer.y - drag->start.y};
    return rp_command_do(RP_EDIT_MOVE, rp_editor_snap(&display->editor, by), 0);
}

static RpCommand edit_of_tool(int tool, const RpPoint *points, int count) {
    return (RpCommand){RP_COMMAND_DO, RP_EDIT_USE, .text = rp_tool(tool).name, .points = points, .point_count = count};
}

/* In the window there are no modes to change: a press on a piece takes hold of it, unless the tool in hand is to go on
 * it or start from it. A script says what it means by its tool. */
static bool takes_hold(const RpView *view, const RpPlay *play, const RpPieces *pieces, RpPieceHit hit) {
    const RpPuzzleView *display = view->state;
    int sort = rp_puzzle_sort_in_hand(view, play);
    if (rp_tool(display->editor.tool).input == RP_INPUT_PICK) return true;
    if (view->kind != RP_VIEW_WINDOW || sort == RP_NONE) return false;
    if (rp_pieces_left(rp_puzzle_level(play), pieces, sort) <= 0) return true;
    if (hit.piece == RP_NONE) return false;
    if (rp_sort_form(sort) == RP_PIECE_MEMBER) return hit.end == RP_NONE;
    bool is_same = pieces->items[hit.piece].sort == sort;
    return !display->is_fresh_tool && (is_same || !rp_sort_attaches(sort) || hit.end != RP_NONE);
}

/* True if the press is not the editor's. */
static bool press(RpView *view, const RpPlay *play, float reach) {
    RpPuzzleView *display = view->state;
    RpPoint at = play->controls.pointer;
    if (rp_puzzle_run(play)->is_on && view->kind == RP_VIEW_WINDOW) {
        if (rp_puzzle_run(play)->outcome != RP_WON) rp_view_tap(view, RP_COMMON_ACTIONS + RP_DO_GO_BACK);
        return true;
    }
    RpPieces pieces;
    rp_puzzle_pieces(play, &pieces);
    RpPieceHit hit = rp_pieces_pick(rp_puzzle_level(play), &pieces, at, reach);
    if (!takes_hold(view, play, &pieces, hit)) return false;
    display->drag = (RpPieceDrag){hit.piece != RP_NONE, false, hit.end, at, reach};
    rp_view_send(view, rp_command_do(RP_EDIT_SELECT, at, reach));
    return true;
}

static void release(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    RpPoint point;
    if (display->drag.has_moved) rp_puzzle_send(view, edit_of_drag(view, play->controls.pointer, &point));
    display->drag.is_on = false;
}

/* A tap beside the selection only drops it, and one outside the zones does nothing. */
static bool is_idle_tap(const RpView *view, const RpPlay *play) {
    const RpDrag *drag = &((const RpPuzzleView *)view->state)->editor.drag;
    bool is_outside = rp_length(rp_shift_into_zone(rp_puzzle_level(play), rp_box_around(drag->start, 0))) > 1;
    return view->kind == RP_VIEW_WINDOW && drag->type == RP_DRAG_TOOL && !drag->has_moved &&
           (is_outside || rp_puzzle(play)->now.selected != RP_NONE);
}

static void follow_edit(RpView *view, const RpPlay *play, const RpCommand *command) {
    RpPuzzleView *display = view->state;
    if (command->id == RP_EDIT_USE && !*rp_puzzle(play)->edits.refusal.message) display->is_fresh_tool = false;
    if (command->id != RP_PUZZLE_GO && command->id != RP_EDIT_GO_BACK) return;
    rp_particles_clear(&view->particles);
    rp_editor_cancel_drag(&display->editor);
    display->drag.is_on = false;
    view->clock_request = RP_CLOCK_PLAY;
    if (command->id != RP_PUZZLE_GO) return;
    /* Undoing and rewinding are how a puzzle is solved, so they cost it no stars. */
    view->rewound = view->slowed = display->has_kept_win = false;
    display->is_own_run = true;
    rp_goal_open(view, play);
}

void rp_puzzle_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    RpPuzzleView *display = view->state;
    RpPieceDrag *drag = &display->drag;
    bool is_primary = command->id == RP_ACTION_PRIMARY;
    if (command->type == RP_COMMAND_DO) follow_edit(view, play, command);
    if (command->type == RP_COMMAND_CANCEL) drag->is_on = false;
    if (command->type == RP_COMMAND_POINT && drag->is_on)
        drag->has_moved |= rp_distance(drag->start, command->point) > DRAG_STARTS * drag->reach;
    if (command->type == RP_COMMAND_RELEASE && is_primary && drag->is_on) release(view, play);
    if (command->type == RP_COMMAND_RELEASE && is_primary && is_idle_tap(view, play)) {
        rp_editor_cancel_drag(&display->editor);
        rp_view_send(view, rp_command_do(RP_EDIT_DESELECT, nowhere, 0));
    }
    if (command->type == RP_COMMAND_PRESS && is_primary &&
        press(view, play, command->value > 0 ? (float)command->value : rp_view_fingertip(view)))
        return;
    rp_editor_hear(&display->editor, play, command);
}

/* False if there is no gesture to show. */
static bool edit_under_way(const RpView *view, const RpPlay *play, RpPoint points[2], RpCommand *edit) {
    const RpPuzzleView *display = view->state;
    const RpEditor *editor = &display->editor;
    RpPoint pointer = play->controls.pointer;
    if (display->drag.is_on) {
        *edit = edit_of_drag(view, pointer, points);
        return display->drag.has_moved;
    }
    if (display->carried != RP_NONE) {
        points[0] = rp_editor_snap(editor, pointer);
        *edit = edit_of_tool(rp_sort_tool(display->carried), points, 1);
        return !is_over_tray(view, pointer);
    }
    if (editor->drag.type != RP_DRAG_TOOL || rp_puzzle_sort_in_hand(view, play) == RP_NONE) return false;
    *edit = edit_of_tool(editor->tool, points, rp_editor_span(editor, play->world, pointer, points));
    return editor->drag.has_moved || (rp_tool(editor->tool).is_clicked && !is_idle_tap(view, play));
}

void rp_puzzle_update_draft(RpView *view, const RpPlay *play) {
    RpDraft *draft = &((RpPuzzleView *)view->state)->draft;
    RpPoint points[2] = {nowhere, nowhere};
    RpCommand edit;
    bool was_shown = draft->is_shown;
    draft->is_shown = !rp_puzzle_run(play)->is_on && edit_under_way(view, play, points, &edit);
    if (!draft->is_shown) return;
    uint64_t key =
        rp_hash_bytes(rp_hash_bytes((uint64_t)edit.id, points, sizeof points), &edit.point, sizeof edit.point);
    if (was_shown && key == draft->key) return;
    if (!draft->world) draft->world = rp_world_create(1);
    draft->key = key;
    draft->build.selected = rp_puzzle(play)->now.selected;
    rp_puzzle_pieces(play, &draft->build.pieces);
    rp_world_copy(draft->world, play->world);
    draft->is_sound = rp_edit_check_arguments(&edit, &draft->refusal) &&
                      rp_build_edit(&draft->build, draft->world, rp_puzzle_level(play), &edit, &draft->refusal);
}

void rp_puzzle_drop_carried(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    RpPoint points[2];
    RpCommand edit;
    if (edit_under_way(view, play, points, &edit)) rp_puzzle_send(view, edit);
    display->carried = RP_NONE;
}
