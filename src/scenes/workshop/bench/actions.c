/* What keys and buttons ask for. */
#include "formats/file_kind.h"
#include "scenes/workshop/edits/transfer.h"
#include "scenes/workshop/panels/panels.h"
#include "scenes/workshop/storage/keep.h"

#include <string.h>

static bool copy(RpView *view, const RpPlay *play) {
    const RpWorkshop *shop = play->state;
    RpBytes text = {0};
    RpError error;
    bool copied = view->clipboard.copy && rp_copy_text(play->world, &shop->selection, &text, &error);
    if (copied) view->clipboard.copy(text.items);
    if (view->clipboard.copy) rp_bench_tell(view->state, RP_TOAST_NOTE, "%s", copied ? "Copied" : error.message);
    rp_array_free(&text);
    return copied;
}

static void paste(RpView *view, const RpPlay *play) {
    RpBytes text = {0};
    RpError error = {"The clipboard is empty."};
    if (view->clipboard.paste) view->clipboard.paste(&text, &error);
    if (text.count > 0 && text.count <= RP_EDIT_MAX_TEXT) {
        rp_bench_send(view,
                      (RpCommand){RP_COMMAND_DO, RP_EDIT_PASTE,
                                  .point = rp_bench_snap(view->state, play->controls.pointer), .text = text.items});
    } else {
        rp_bench_tell(view->state, RP_TOAST_NOTE, "%s", text.count ? "The clipboard holds over 32 MB." : error.message);
    }
    rp_array_free(&text);
}

static void show_dialog(RpView *view, RpDialog dialog) {
    RpBench *bench = view->state;
    if (view->kind != RP_VIEW_WINDOW) return;
    bench->dialog = dialog;
    bench->dialog_is_new = true;
    if (dialog == RP_DIALOG_OPEN) rp_bench_show_shelf(view, bench->shelf);
    rp_view_send(view, (RpCommand){.type = RP_COMMAND_CANCEL});
}

void rp_bench_do(RpView *view, const RpPlay *play, int action) {
    RpBench *bench = view->state;
    const RpSelection *selection = rp_workshop_selection(play);
    RpBox box = rp_selection_box(selection, play->world);
    bool has_box = box.low.x <= box.high.x;
    RpPoint origin = {0, 0}, beside = {has_box ? box.high.x - box.low.x + 0.25 : 0, 0};
    bench->gestures++;
    if (action == RP_DO_UNDO ? view->undos : action == RP_DO_REDO && view->redos)
        rp_listener_cue(&view->listener, rp_cue(action == RP_DO_UNDO ? RP_CUE_REMOVE : RP_CUE_PLACE));
    switch (action) {
    case RP_TOOL_PART:
        rp_bench_take(bench,
                      bench->tool < RP_TOOL_PART || bench->tool + 1 == RP_TOOLS ? RP_TOOL_PART : bench->tool + 1);
        break;
    case RP_DO_UNDO: rp_view_send(view, (RpCommand){.type = RP_COMMAND_UNDO}); break;
    case RP_DO_REDO: rp_view_send(view, (RpCommand){.type = RP_COMMAND_REDO}); break;
    case RP_DO_DELETE: rp_bench_edit(view, RP_EDIT_DELETE, origin, 0); break;
    case RP_DO_DUPLICATE: rp_bench_edit(view, RP_EDIT_DUPLICATE, rp_bench_snap(bench, beside), 0); break;
    case RP_DO_MIRROR: rp_bench_edit(view, RP_EDIT_MIRROR, has_box ? rp_middle_of(box) : origin, 0); break;
    case RP_DO_FREEZE: rp_bench_edit(view, RP_EDIT_FREEZE, origin, 0); break;
    case RP_DO_SELECT_ALL: rp_view_send(view, rp_edit(RP_EDIT_SELECT_ALL, origin, 0)); break;
    case RP_DO_COPY:
    case RP_DO_CUT:
        if (copy(view, play) && action == RP_DO_CUT) rp_bench_edit(view, RP_EDIT_DELETE, origin, 0);
        break;
    case RP_DO_PASTE: paste(view, play); break;
    case RP_DO_SNAP: bench->snaps = !bench->snaps; break;
    case RP_DO_WORLD:
        bench->shows_world = !bench->shows_world || has_box;
        if (has_box) rp_view_send(view, rp_edit(RP_EDIT_DESELECT, origin, 0));
        break;
    case RP_DO_OPEN: show_dialog(view, RP_DIALOG_OPEN); break;
    case RP_DO_SAVE: show_dialog(view, RP_DIALOG_SAVE); break;
    case RP_DO_FINISH: rp_bench_finish_polygon(view); break;
    default: rp_bench_take(bench, action); break;
    }
}

static bool step_back(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->dialog)
        bench->dialog = RP_DIALOG_NONE;
    else if (bench->gesture.type || bench->path.count)
        rp_bench_drop_gesture(view->state);
    else if (!rp_selection_is_empty(rp_workshop_selection(play)))
        rp_view_send(view, rp_edit(RP_EDIT_DESELECT, (RpPoint){0, 0}, 0));
    else if (bench->shows_world)
        bench->shows_world = false;
    else
        return false;
    return true;
}

bool rp_bench_intercept(RpView *view, const RpPlay *play, int action) {
    if (action == RP_ACTION_BACK) return step_back(view, play);
    int own = action - RP_COMMON_ACTIONS;
    if (own < 0 || own >= RP_HOLD_SPARE_1) return false;
    bool is_behind_dialog = ((const RpBench *)view->state)->dialog && own != RP_DO_OPEN && own != RP_DO_SAVE;
    if (!is_behind_dialog) rp_bench_do(view, play, own);
    return true;
}

static bool take_key(RpView *view, const RpPlay *play, const RpInput *input) {
    RpBench *bench = view->state;
    bool control = input->modifiers & RP_CONTROL;
    if (bench->dialog) return !control && input->key < RP_KEY_ENTER;
    for (RpPartKindId kind = 0; input->modifiers == RP_SHIFT && kind < RP_PART_KINDS; kind++) {
        if (input->key != rp_part_letter(kind)) continue;
        rp_bench_take(bench, RP_TOOL_PART + kind);
        return true;
    }
    /* Commands act here, and not as presses, so that undo and redo can repeat. */
    const RpBinding *binding = rp_keys_match(view->keys, input);
    int action = binding ? binding->action - RP_COMMON_ACTIONS : RP_NONE;
    if (action < RP_DO_UNDO || action >= RP_HOLD_SPARE_1) return false;
    if (!input->repeat || action <= RP_DO_REDO) rp_bench_do(view, play, action);
    return true;
}

bool rp_bench_input(RpView *view, const RpPlay *play, const RpInput *input) {
    ((RpBench *)view->state)->modifiers = input->modifiers;
    if (input->type == RP_INPUT_KEY_DOWN) return take_key(view, play, input);
    if (input->type != RP_INPUT_DROP || rp_file_kind(input->text) != RP_FILE_WORLD) return false;
    rp_keep_open(view, play, input->text);
    return true;
}
